"""The SSH server around a Room. A code, given as the user's name, is all that lets anyone in."""

import asyncio
import errno
import ipaddress
import signal
import socket
import sys
import time
from contextlib import suppress
from dataclasses import replace

import asyncssh

from cardrules.table.plan import Plan
from cardrules.table.rate_limits import WrongCodes
from cardrules.table.room import Room
from cardrules.table.saves import Hosting
from cardrules.table.storage import private_folder, write_private
from cardrules.table.table import Table
from cardrules.terminal.guest import Onlooker
from cardrules.terminal.lines import Line, line
from cardrules.terminal.printing import local_look, show
from cardrules.terminal.ssh_session import Session

# Connections that have no seat. Past either number the oldest is dropped, so idle ones lock nobody out.
_STRANGERS = 64
_STRANGERS_AT_ONE_ADDRESS = 24
_WRONG_CODE_SECONDS = 1.0
_SECONDS_TO_LEAVE = 5


class HostError(Exception):
    """A table that cannot be opened, with the reason in a player's words."""


class Door:
    """Keeps count of connections, and of the wrong codes that each address has tried lately."""

    def __init__(self, room: Room, address: str) -> None:
        self.room = room
        self.address = address
        self.callers: list[_Caller] = []
        self.wrong_codes = WrongCodes()

    def command(self, code: str) -> Line:
        return Line((f"  ssh -p {self.room.hosting.port} {code}@{self.address}",), "bold", whole=True)

    def make_room_for(self, caller: "_Caller") -> None:
        self.callers.append(caller)
        strangers = [each for each in self.callers if not (each.session and each.session.face.speaker)]
        near = [each for each in strangers if each.address == caller.address]
        if len(near) > _STRANGERS_AT_ONE_ADDRESS:
            near[0].hang_up()
        elif len(strangers) > _STRANGERS:
            strangers[0].hang_up()


class _Caller(asyncssh.SSHServer):
    """Forwarding of every kind is refused, as it is unless a server says otherwise."""

    def __init__(self, door: Door) -> None:
        self._door = door
        self._code: str | None = None
        self._has_tried = False
        self.address = ""
        self.session: Session | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.connection = conn
        self.address = (conn.get_extra_info("peername") or [""])[0]
        self._door.make_room_for(self)

    def connection_lost(self, exc: Exception | None) -> None:
        with suppress(ValueError):
            self._door.callers.remove(self)

    def hang_up(self) -> None:
        self.connection_lost(None)
        self.connection.abort()

    async def begin_auth(self, username: str) -> bool:
        """False lets the caller in. There is no other way in to offer, so true turns them away."""
        if self._has_tried:
            return True
        self._has_tried = True
        await asyncio.sleep(self._door.wrong_codes.delay(self.address, time.monotonic()))
        if self._door.room.knows(username):
            self._code = username
            return False
        self._door.wrong_codes.note(self.address, time.monotonic())
        await asyncio.sleep(_WRONG_CODE_SECONDS)
        self.connection.send_auth_banner(
            "That is not a code of this table. Ask the host for the ssh command.\n"
        )
        return True

    def session_requested(self) -> Session | bool:
        if self.session or self._code is None:
            return False
        self.session = Session(self._door.room, self._code, self._door.command)
        return self.session


def host(hosting: Hosting, game: Plan | Table, address: str, port: int | None) -> Table | None:
    """Serves until the game ends or the host stops it. With no `port`, the usual one or any other."""
    return asyncio.run(_serve(hosting, game, address, port))


async def _serve(hosting: Hosting, game: Plan | Table, address: str, port: int | None) -> Table | None:
    stopping = asyncio.Event()
    key = _host_key()
    listener = _listen(address, hosting.port if port is None else port, any_port=port is None)
    bound, bound_port = listener.getsockname()[:2]
    room = Room(replace(hosting, port=bound_port), game)
    reach = ipaddress.ip_address(bound)
    door = Door(room, socket.gethostname() if reach.is_unspecified else address)

    def redraw() -> None:
        show(window.news())
        if window.left:
            stopping.set()

    window = Onlooker(room, local_look(), redraw, door.command)
    server = await asyncssh.listen(
        sock=listener,
        server_factory=lambda: _Caller(door),
        server_host_keys=[key],
        config=None,
        gss_host=None,
        agent_forwarding=False,
        compression_algs=["none"],
        encoding=None,
        line_editor=False,
        window=16_384,
        # asyncssh's own limit turns the newest away, so that idle connections would lock guests out.
        max_startups=None,
        login_timeout=120,
        keepalive_interval=15,
    )
    if sys.platform != "win32":
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    try:
        show(_invitation(door, key.get_fingerprint(), reach.is_loopback))
        room.connect(window)
        await stopping.wait()
    finally:
        server.close()
        room.disconnect(window)
        room.close("The host has closed the table.")
        await _see_off(door)
    return room.table


async def _see_off(door: Door) -> None:
    """Gives each guest's last screen time to reach them."""
    leaving = [asyncio.create_task(each.connection.wait_closed()) for each in door.callers if each.session]
    if leaving:
        await asyncio.wait(leaving, timeout=_SECONDS_TO_LEAVE)
    for caller in [*door.callers]:
        caller.hang_up()


def _invitation(door: Door, fingerprint: str, loopback: bool) -> list[Line]:
    hosting = door.room.hosting
    lines = [line("The table is open. Each player, you included, joins with:"), door.command(hosting.code)]
    if door.room.table:
        lines = [line(f"The table is open again, on port {hosting.port}. Each seat keeps its code.")]
    lines += [line("The first time, ssh shows the table's key. It should be:"), line(f"  {fingerprint}")]
    if loopback:
        lines.append(line("Only this machine can reach it. To let in your network, add --listen 0.0.0.0"))
    return [*lines, line("Ctrl-C closes the table.", style="dim"), line()]


def _listen(address: str, port: int, *, any_port: bool) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        return socket.create_server((address, port), family=family)
    except (OSError, TypeError) as error:
        taken = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
        if taken and any_port:
            return _listen(address, 0, any_port=False)
        advice = "Choose another with --port." if taken else "--listen takes an address of this machine."
        raise HostError(f"The table cannot listen on {address}, port {port}. {advice}") from None


def _host_key() -> asyncssh.SSHKey:
    """Kept from game to game, so that a friend's ssh recognises the table."""
    try:
        path = private_folder("keys") / "host_ed25519"
        if not path.exists():
            with suppress(FileExistsError):
                write_private(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise HostError(f"The table's key cannot be kept in {error.filename}: {error.strerror}.") from None
    except asyncssh.KeyImportError:
        raise HostError(f"The table's key, {path}, is damaged. Delete it, and a new one is made.") from None
