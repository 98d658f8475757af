"""The SSH server in front of some Rooms. A code, given as the user's name, is all that lets anyone in."""

import asyncio
import ipaddress
import socket
import time
import warnings
from contextlib import suppress

from cardrules.table.rooms import Rooms
from cardrules.table.storage import private_folder, write_private
from cardrules.terminal.listening import HostError, listen

with warnings.catch_warnings():
    # As it loads, asyncssh sets off warnings about kinds of key that a table does not use.
    warnings.simplefilter("ignore")
    import asyncssh

    from cardrules.terminal.ssh_session import Session

# CARD, on a telephone's keys.
_USUAL_PORT = 2273
# Connections that have given no name. Past either number the oldest is dropped, so idle ones lock nobody out.
_STRANGERS = 64
_STRANGERS_AT_ONE_ADDRESS = 24
_WRONG_CODE_SECONDS = 1.0
_SECONDS_TO_LEAVE = 5


class Door:
    """A listening server, and the connections that it has let in."""

    server: asyncssh.SSHAcceptor

    def __init__(self, rooms: Rooms, listener: socket.socket, address: str, fingerprint: str) -> None:
        self.rooms = rooms
        self.fingerprint = fingerprint
        self.callers: list[_Caller] = []
        bound, self.port = listener.getsockname()[:2]
        self.is_loopback = ipaddress.ip_address(bound).is_loopback
        self._address = socket.gethostname() if ipaddress.ip_address(bound).is_unspecified else address

    def command(self, code: str) -> str:
        return f"ssh -p {self.port} {code}@{self._address}"

    def make_room_for(self, caller: "_Caller") -> None:
        self.callers.append(caller)
        strangers = [each for each in self.callers if not (each.session and each.session.guest.member)]
        near = [each for each in strangers if each.address == caller.address]
        if len(near) > _STRANGERS_AT_ONE_ADDRESS:
            near[0].hang_up()
        elif len(strangers) > _STRANGERS:
            strangers[0].hang_up()

    async def close(self) -> None:
        """Once the rooms are closed. It gives each guest's last screen time to reach them."""
        self.server.close()
        guests = [each.connection for each in self.callers if each.session]
        if leaving := [asyncio.create_task(each.wait_closed()) for each in guests]:
            await asyncio.wait(leaving, timeout=_SECONDS_TO_LEAVE)
        for caller in [*self.callers]:
            caller.hang_up()


class _Caller(asyncssh.SSHServer):
    """Forwarding of every kind is refused, as it is unless a server says otherwise."""

    def __init__(self, door: Door) -> None:
        self._door = door
        self._code = ""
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
        """False lets the caller in. To refuse without hanging up would have ssh ask for a password."""
        rooms, first_try, self._has_tried = self._door.rooms, not self._has_tried, True
        if first_try:
            await asyncio.sleep(rooms.wrong_codes.delay(self.address, time.monotonic()))
            if rooms.find(username):
                self._code = username
                return False
            rooms.wrong_codes.note(self.address, time.monotonic())
            await asyncio.sleep(_WRONG_CODE_SECONDS)
        reason = "That is not a code of this table. Ask the host for the ssh command."
        self.connection.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, reason)
        return True

    def session_requested(self) -> Session | bool:
        if self.session or not (found := self._door.rooms.find(self._code)):
            return False
        self.session = Session(*found, self._door.command)
        return self.session


async def open_door(rooms: Rooms, address: str, port: int | None) -> Door:
    """With no `port`: the one that the rooms last had, or the usual one, or any. Raises HostError."""
    key = _host_key()
    listener = listen(address, (rooms.port or _USUAL_PORT) if port is None else port, any_port=port is None)
    door = Door(rooms, listener, address, key.get_fingerprint())
    door.server = await asyncssh.listen(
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
    rooms.port = door.port
    for room in rooms:
        rooms.keep(room)
    return door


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
