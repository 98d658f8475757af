"""A hosted table: the lobby where guests take seats, and then the game."""

import re
import secrets
from dataclasses import dataclass, field, replace
from typing import Protocol

from cardrules.engine.records import CannotStart, Illegal
from cardrules.source.text import fold, quote
from cardrules.table.plan import Plan
from cardrules.table.real_time import Pacer
from cardrules.table.saves import Hosting, SaveError
from cardrules.table.table import Note, Table
from cardrules.table.typed_lines import player_named

# Thirty-two signs that are hard to mistake for one another, so sixteen of them hold 80 bits.
_SIGNS = "abcdefghijkmnpqrstuvwxyz23456789"
_NAME = re.compile(r"[^\W\d_][\w-]{0,15}")
_LOBBY_WORDS = ("start", "quit", "help")


def new_code() -> str:
    return "-".join("".join(secrets.choice(_SIGNS) for _ in range(4)) for _ in range(4))


@dataclass(eq=False)
class Member:
    name: str
    token: str = field(default_factory=new_code)


class Listener(Protocol):
    """One connection to a room."""

    def refresh(self) -> None: ...

    def dismiss(self, reason: str) -> None: ...


class Room:
    """Has a `table` once its `plan` is started."""

    def __init__(self, hosting: Hosting, game: Plan | Table) -> None:
        self.hosting = hosting
        self.members = [Member(*each) for each in hosting.seat_codes.items()]
        self.listeners: dict[Listener, Member | None] = {}
        self.notes: list[Note] = []
        self.plan = game if isinstance(game, Plan) else None
        self.table: Table | None = None
        self._pacer: Pacer | None = None
        if isinstance(game, Table):
            self._open(game)

    @property
    def now(self) -> int:
        return self._pacer.now if self._pacer else 0

    def knows(self, code: str) -> bool:
        return _same(code, self.hosting.code) or self.member_with(code) is not None

    def member_with(self, token: str) -> Member | None:
        return next((each for each in self.members if _same(token, each.token)), None)

    def connect(self, listener: Listener, member: Member | None = None) -> None:
        for other in [each for each, whose in self.listeners.items() if member and whose is member]:
            del self.listeners[other]
            other.dismiss("Your seat has been opened from another terminal.")
        self.listeners[listener] = member
        if self.table and member:
            self.table.welcome_back(member.name)
            self.notes.append(Note(f"{member.name} is connected."))
        self.changed()

    def disconnect(self, listener: Listener) -> None:
        """A seat in a game is kept for its owner. One in the lobby is free again."""
        if member := self.listeners.pop(listener, None):
            self.notes.append(Note(f"{member.name} has disconnected."))
            if not self.table:
                self.members.remove(member)
        self.changed()

    def join(self, listener: Listener, name: str) -> None:
        """Raises Refused."""
        assert self.plan
        if player_named(name, [each.name for each in self.members]):
            raise Illegal(f"{quote(name)} is taken.")
        if len(self.members) >= self.plan.room_for:
            raise Illegal("The table is full.")
        if self.plan.names and not player_named(name, self.plan.names):
            raise Illegal(f"No seat is kept for {quote(name)}.")
        if not self.plan.names and (not _NAME.fullmatch(name) or fold(name) in _LOBBY_WORDS):
            raise Illegal("A name is one word of up to 16 letters and digits, and starts with a letter.")
        self.listeners[listener] = member = Member(player_named(name, self.plan.names) or name)
        self.members.append(member)
        self.notes.append(Note(f"{member.name} sits down."))
        if len(self.members) == self.plan.room_for:
            self.start()

    def start(self) -> None:
        assert self.plan
        tokens = {each.name: each.token for each in self.members}
        people = [name for name in self.plan.names or tokens if name in tokens]
        try:
            self._open(self.plan.start(people, replace(self.hosting, seat_codes=tokens)))
        except (CannotStart, SaveError) as error:
            self.notes.append(Note(str(error), kind="refusal"))

    def close(self, reason: str) -> None:
        listeners, self.listeners = self.listeners, {}
        self.changed()
        for listener in listeners:
            listener.dismiss(reason)

    def changed(self) -> None:
        """The clock stands still while nobody is here, so that no vote times out behind their backs."""
        if self._pacer:
            self._pacer.run() if any(self.listeners.values()) else self._pacer.stop()
        for listener in [*self.listeners]:
            listener.refresh()

    def _open(self, table: Table) -> None:
        self.table, self.plan, self._pacer = table, None, Pacer(table, self.changed)


def _same(typed: str, code: str) -> bool:
    return secrets.compare_digest(typed.lower().encode("utf-8", "replace"), code.encode("utf-8", "replace"))
