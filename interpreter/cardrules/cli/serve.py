"""`cardrules serve`."""

import asyncio
import io
import sys
from collections.abc import Iterator
from socket import socket
from typing import TYPE_CHECKING

import click

from cardrules.cli.common import require_packages
from cardrules.cli.many_games import block_for
from cardrules.cli.one_game import exit_on_refusal
from cardrules.source.text import counted, plain
from cardrules.terminal.listening import HostError, listen
from cardrules.terminal.signals import stopping

if TYPE_CHECKING:
    from cardrules.web.server import Server

# Like `host`'s 2273, among the ports that web servers use.
_USUAL_PORT = 8273


@click.command()
@click.option(
    "--listen", "address", default="127.0.0.1", metavar="ADDRESS", help="0.0.0.0 lets in other machines."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=_USUAL_PORT,
    metavar="N",
    help=f"{_USUAL_PORT}. 0 takes any that is free.",
)
@click.option("--url", metavar="URL", help="The address that guests use, if it is a proxy's or a name.")
@click.option("--ssh", is_flag=True, help="Let guests join the same tables with ssh.")
def command(address: str, port: int, url: str | None, ssh: bool) -> None:
    """Serve tables that friends join in a browser, with one link."""
    require_packages("Serving", "aiohttp", "psutil", "segno", *["asyncssh"] * ssh)
    with exit_on_refusal(), listen(address, port) as listener:
        asyncio.run(_serve(listener, address, url, ssh))


async def _serve(listener: socket, address: str, url: str | None, ssh: bool) -> None:
    from cardrules.web.server import Server

    try:
        server = Server(listener, address, url, ssh=ssh)
        problems = await server.tables.resume()
    except OSError as error:
        raise HostError(f"Tables cannot be kept in {error.filename}: {error.strerror}.") from None
    stop = asyncio.Event()
    async with server.running():
        with stopping(stop.set):
            click.echo("\n".join([*map(plain, problems), *_invitation(server)]))
            await stop.wait()
    click.echo("Stopped. The same command brings every table back.")


def _invitation(server: "Server") -> Iterator[str]:
    link = str(server.gate.link)
    yield f"The tables are open at {link}"
    yield from _qr_code(link)
    if tables := len(server.tables):
        yield f"Brought back from last time: {counted(tables, 'table')}."
    if door := server.tables.hall.door:
        yield f"From a terminal, guests join with: {door.command('CODE')}"
        yield f"The first time, ssh shows this key: {door.fingerprint}"
    if server.gate.is_private:
        yield "Only this machine can reach them. To let in your network, add --listen 0.0.0.0"
    yield "Ctrl-C stops the server."


def _qr_code(link: str) -> list[str]:
    """White on black whatever the terminal's colours, and nothing where it has no blocks to draw with."""
    import segno

    segno.make_qr(link).terminal(drawn := io.StringIO(), compact=True, border=2)
    if block_for(sys.stdout.encoding).isascii():
        return []
    return [click.style(row, fg="bright_white", bg="black") for row in drawn.getvalue().splitlines()]
