"""The tables of one process, and the browsers that come to them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from cardrules.engine.records import Illegal
from cardrules.table.rooms import Rooms
from cardrules.table.thinking import Work
from cardrules.web import limits
from cardrules.web.guest import Guest, Send, message, say_goodbye
from cardrules.web.orders import plan_of
from cardrules.web.shapes import Data
from cardrules.web.worker import REFUSALS, reason_for

if TYPE_CHECKING:
    from cardrules.terminal.ssh_server import Door


class Hall:
    """Slow bots go to `thinkers`, and sentences to `readers`. Without them, both are done on the spot."""

    def __init__(self, folder: str, thinkers: Work | None = None, readers: Work | None = None) -> None:
        self.rooms = Rooms(folder, thinkers, limits.TABLES)
        self.door: Door | None = None
        self._readers = readers or _on_the_spot

    async def let_in_ssh(self, address: str) -> None:
        """Raises HostError."""
        from cardrules.terminal.ssh_server import open_door

        self.door = await open_door(self.rooms, address, None)

    def open(self, order: Data, code: str) -> str:
        """With a `player`, the game begins at once, and this gives their token. Raises any of REFUSALS."""
        room = self.rooms.open(plan_of(order), code)
        if not order.get("player"):
            return ""
        try:
            room.start(member := room.join(order["player"]))
        except BaseException:
            self.rooms.forget(room, "")
            raise
        return member.token

    def enter(self, code: str, token: str, link: str, send: Send) -> Guest | None:
        """A token that is not of this table counts as none."""
        room, _ = self.rooms.find(code) or (None, None)
        if not room:
            say_goodbye(send, _no_table(code), forget=True)
            return None
        home, member = self.rooms.find(token) or (None, None)
        if (
            not (member := member if home is room else None)
            and len(room.listeners) >= limits.CONNECTIONS_TO_ONE_TABLE
        ):
            say_goodbye(
                send, f"This table has {limits.CONNECTIONS_TO_ONE_TABLE} connections, which is the limit."
            )
            return None
        send(message("welcome", link=link, ssh=self.door.command(room.code) if self.door else ""))
        return Guest(room, member, send, self._readers)

    async def close(self) -> None:
        self.rooms.close("The server has stopped. Your seat is kept.")
        if self.door:
            await self.door.close()


def _no_table(code: str) -> str:
    return f"There is no table with the code {code[:24].upper()}. It may be mistyped, or closed."


async def _on_the_spot(function: Callable[..., Any], *arguments: Any) -> Any:
    try:
        return function(*arguments)
    except REFUSALS as error:
        raise Illegal(reason_for(error)) from None
