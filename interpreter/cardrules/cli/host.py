"""`cardrules host`."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from cardrules.cli import one_game
from cardrules.cli.common import (
    Settings,
    exit_on_errors,
    load_ruleset,
    require_packages,
    seed_option,
    set_option,
    with_option,
)
from cardrules.simulation.pool import Pool
from cardrules.source.shelf import Shelf
from cardrules.table.plan import Plan
from cardrules.table.room import Room
from cardrules.table.rooms import Rooms
from cardrules.table.saves import HOSTED
from cardrules.table.table import Table
from cardrules.terminal.guest import Onlooker
from cardrules.terminal.lines import Line, line
from cardrules.terminal.printing import local_look, show
from cardrules.terminal.signals import stopping

if TYPE_CHECKING:
    from cardrules.terminal.ssh_server import Door


@click.command()
@click.argument("game", required=False)
@one_game.players_option
@click.option(
    "--seats", type=click.IntRange(1, 200), metavar="N", help="The size of the table, bots included."
)
@one_game.bots_option
@one_game.kinds_option
@with_option
@set_option
@click.option(
    "--offer",
    metavar="RULE",
    multiple=True,
    help="Guests may propose these and sentences, but no other shipped rule. Repeatable.",
)
@click.option("--listen", default="127.0.0.1", metavar="ADDRESS", help="0.0.0.0 lets in other machines.")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="2273, or any that is free.")
@click.option(
    "--timeout",
    type=click.IntRange(1, 86_400),
    default=60,
    metavar="SECONDS",
    help="How long the table waits for an answer or a turn (60).",
)
@seed_option
@one_game.pace_option
@one_game.save_option
@one_game.overwrite_option
@one_game.resume_option
def command(
    game: str | None,
    people: list[str],
    seats: int | None,
    bots: int | None,
    kinds: list[str],
    house_rules: tuple[str, ...],
    settings: Settings,
    offer: tuple[str, ...],
    listen: str,
    port: int | None,
    timeout: int,
    seed: int | None,
    pace: int | None,
    save_to: str | None,
    overwrite: bool,
    resume: str | None,
) -> None:
    """Open a table that friends join with ssh, a terminal each."""
    require_packages("Hosting", "asyncssh")
    changes: dict[str, Any] = {"patience": timeout * 1000}
    changes |= {"offered": _offered(offer)} if offer else {}
    changes |= {} if pace is None else {"pace": pace}

    def open_room(rooms: Rooms) -> Room:
        if resume is not None:
            save = one_game.save_to_resume(HOSTED)
            return rooms.resume_save(save, one_game.destination(HOSTED, save_to, overwrite, save), **changes)
        if game is None:
            raise click.UsageError("Name a game to host, or go on with one by --resume.")
        ruleset = load_ruleset(game, house_rules, settings)
        plan = Plan(ruleset, names=people, seats=seats, bots=bots or 0, kinds=kinds, seed=seed, **changes)
        return rooms.open(plan, destination=one_game.destination(HOSTED, save_to, overwrite))

    with Pool(1) as pool, one_game.exit_on_refusal():
        # A worker that is forked later would inherit the sockets, and the lock on the save.
        pool.submit(int)
        table = asyncio.run(_host(pool, open_room, listen, port))
    if table:
        show(one_game.farewell(table, "host", HOSTED))


def _offered(names: Sequence[str]) -> list[str]:
    with exit_on_errors():
        return [Shelf().read(name).key for name in names]


async def _host(
    pool: Pool, open_room: Callable[[Rooms], Room], address: str, port: int | None
) -> Table | None:
    """Serves until the host stops it, or a game is over and the last guest has gone."""
    from cardrules.terminal.ssh_server import open_door

    rooms = Rooms(HOSTED, partial(asyncio.get_running_loop().run_in_executor, pool))
    room = open_room(rooms)
    stop, had_guests = asyncio.Event(), False

    def redraw() -> None:
        nonlocal had_guests
        show(window.news())
        has_guests = any(room.listeners.values())
        if room.stage == "over" and had_guests and not has_guests:
            stop.set()
        had_guests = has_guests

    window = Onlooker(room, local_look(), redraw)
    try:
        door = await open_door(rooms, address, port)
        with stopping(stop.set):
            room.connect(window)
            show(_invitation(room, door))
            await stop.wait()
        rooms.close("The host has closed the table.")
        await door.close()
    finally:
        if not room.games:
            rooms.forget(room, "")
    return room.table


def _invitation(room: Room, door: "Door") -> list[Line]:
    def command(code: str, whose: str = "") -> Line:
        return Line((whose and f"  {whose}:", f"  {door.command(code)}"), "bold", whole=True)

    if room.games:
        lines = [line(f"The table is open again, on port {door.port}. Each seat has a code of its own:")]
        lines += [command(each.token, each.name) for each in room.seated]
        lines += [line("Anyone else joins with:"), command(room.code)]
    else:
        lines = [line("The table is open. Each player, you included, joins with:"), command(room.code)]
        lines += [line("Be the first to join: the first may remove a guest.")]
    lines += [line("The first time, ssh shows the table's key. It should be:"), line(f"  {door.fingerprint}")]
    if door.is_loopback:
        lines.append(line("Only this machine can reach it. To let in your network, add --listen 0.0.0.0"))
    return [*lines, line("Ctrl-C closes the table.", style="dim"), line()]
