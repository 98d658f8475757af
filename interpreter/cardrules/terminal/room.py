"""A hosted table: the lobby where guests take seats, and then the game. It knows nothing of SSH."""

import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from cardrules.engine.records import CannotStart
from cardrules.model.ruleset import Ruleset
from cardrules.source.shelf import Shelf
from cardrules.source.text import fold, joined, quote
from cardrules.table.new_game import bots_for, start_game, table_size
from cardrules.table.pacing import Pacer
from cardrules.table.saves import Destination, Hosting, SaveError, Setup
from cardrules.table.table import Table
from cardrules.table.typed_lines import player_named
from cardrules.terminal.lines import Line, Look, line, refusal
from cardrules.terminal.printing import local_look, show
from cardrules.terminal.screen import Face, Screen

# Thirty-two signs that are hard to mistake for one another, so sixteen of them hold 80 bits.
_SIGNS = "abcdefghijkmnpqrstuvwxyz23456789"
_NAME = re.compile(r"[^\W\d_][\w-]{0,15}")
_LOBBY_WORDS = ("start", "quit", "help")


def new_code() -> str:
    return "-".join("".join(secrets.choice(_SIGNS) for _ in range(4)) for _ in range(4))


class Guest(Protocol):
    """One connection's screen."""

    @property
    def face(self) -> Face: ...

    @face.setter
    def face(self, face: Face) -> None: ...

    def refresh(self) -> None: ...


@dataclass(frozen=True)
class Plan:
    """A game that is yet to start. With `names`, only they may sit. `seats` counts the bots too."""

    ruleset: Ruleset
    shelf: Shelf
    names: Sequence[str]
    seats: int | None
    bots: int
    kinds: Sequence[str]
    seed: int | None
    pace: int
    patience: int
    destination: Destination

    @property
    def room_for(self) -> int:
        return len(self.names) or (self.seats or max(self.ruleset.sizes)) - self.bots

    def size(self, people: int) -> int:
        return self.seats or table_size(self.ruleset, (len(self.names) or people) + self.bots)

    def check(self) -> None:
        """Raises CannotStart now, and not once the guests have gathered."""
        if not 0 < self.room_for <= self.size(self.room_for) - self.bots:
            raise CannotStart("There are not seats enough for those people and bots.")
        if self.names or self.size(1) not in self.ruleset.sizes:
            bots = bots_for(self.names, self.size(1), self.kinds)
            start_game(self.ruleset, self.names, [*bots], self.seed, self.shelf)

    def start(self, people: Sequence[str], hosting: Hosting) -> Table:
        bots = bots_for(people, self.size(len(people)), self.kinds)
        game = start_game(self.ruleset, people, [*bots], self.seed, self.shelf)
        setup = Setup(bots, self.pace, hosting)
        return Table(game, setup, self.destination.start(game, setup), patience=self.patience)


class Room:
    """Has a `table` once its `plan` is started. `on_end` is called when the game is over."""

    def __init__(self, hosting: Hosting, game: Plan | Table, on_end: Callable[[], None]) -> None:
        self.code = hosting.code
        self.seat_codes = dict(hosting.seat_codes)
        self.port = hosting.port
        self.address = ""
        self.guests: dict[Guest, str | None] = {}
        self.plan = game if isinstance(game, Plan) else None
        self.table: Table | None = None
        self._offered = hosting.offered
        self._on_end = on_end
        self._console = Face(local_look())
        self._pacer: Pacer | None = None
        if isinstance(game, Table):
            self._open(game)

    def command(self, code: str) -> Line:
        return Line((f"  ssh -p {self.port} {code}@{self.address}",), "bold", whole=True)

    def knows(self, code: str) -> bool:
        return _same(code, self.code) or self._seat_of(code) is not None

    def arrive(self, guest: Guest, code: str) -> None:
        """Gives the guest their first face."""
        look, name = guest.face.look, self._seat_of(code)
        if name is None and self.table:
            guest.face.tell(*refusal("The game has begun. To come back to a seat, use that seat's own code."))
            guest.face.left = True
            return
        for other in [each for each, seat in self.guests.items() if name and seat == name]:
            del self.guests[other]
            self._dismiss(other, "Your seat has been opened from another terminal.")
        self.guests[guest] = name
        if self.table and name:
            guest.face = Screen(self.table, [name], look, guest=True)
            self.table.welcome_back(name)
            self._announce(f"{name} is connected.")
        elif self.plan:
            guest.face = _Lobby(self, self.plan, guest, look)

    def hear(self, guest: Guest, text: str) -> None:
        if guest in self.guests and not guest.face.left:
            guest.face.hear(text, self._pacer.now if self._pacer else 0)
            self.changed()

    def leave(self, guest: Guest) -> None:
        """A seat in a game is kept for its owner. One in the lobby is free again."""
        if name := self.guests.pop(guest, None):
            self._announce(f"{name} has disconnected.")
            if self.table:
                guest.face.tell(line("Your seat is kept. To come back:"), self.command(self.seat_codes[name]))
            else:
                del self.seat_codes[name]
        self.changed()

    def close(self, reason: str) -> None:
        if self._pacer:
            self._pacer.stop()
        guests, self.guests = self.guests, {}
        for guest in guests:
            self._dismiss(guest, reason)

    def sit(self, guest: Guest, name: str) -> None:
        self.guests[guest] = name
        self.seat_codes[name] = new_code()
        self._announce(f"{name} sits down.")
        if self.plan and len(self.seat_codes) == self.plan.room_for:
            self.start()

    def start(self) -> None:
        assert self.plan is not None
        people = [name for name in self.plan.names or self.seat_codes if name in self.seat_codes]
        try:
            table = self.plan.start(people, Hosting(self.code, self.seat_codes, self._offered, self.port))
        except (CannotStart, SaveError) as error:
            self._console.tell(*refusal(str(error)))
            reason = str(error) if isinstance(error, CannotStart) else "The host cannot save the game."
            for guest in self.guests:
                guest.face.tell(*refusal(reason))
            return
        self._open(table)
        for guest, name in [*self.guests.items()]:
            if name is None:
                del self.guests[guest]
                self._dismiss(guest, "The game has begun without you.")
                continue
            earlier = guest.face.news()
            guest.face = Screen(table, [name], guest.face.look, guest=True)
            guest.face.tell(*earlier, line("If you lose the connection, this brings you back to your seat:"))
            guest.face.tell(self.command(self.seat_codes[name]), line("`help` lists what you can type."))

    def changed(self) -> None:
        """The clock stands still while nobody is here, so that no vote times out behind their backs."""
        if self._pacer and self.guests:
            self._pacer.run()
        elif self._pacer:
            self._pacer.stop()
        over = self.table is not None and self.table.finished
        for face in self._faces():
            if over and isinstance(face, Screen) and not face.left:
                face.tell(*face.news(), *face.ending())
                face.left = True
        show(self._console.news())
        for guest in [*self.guests]:
            guest.refresh()
        if over:
            self.guests.clear()
            self._on_end()

    def _open(self, table: Table) -> None:
        earlier = self._console.news()
        self.table, self.plan = table, None
        self._pacer = Pacer(table, self.changed)
        self._console = Screen(table, [], self._console.look)
        self._console.tell(*earlier)

    def _announce(self, text: str) -> None:
        for face in self._faces():
            face.tell(line(text, style="dim"))

    def _faces(self) -> list[Face]:
        return [self._console, *(guest.face for guest in self.guests)]

    def _seat_of(self, code: str) -> str | None:
        return next((name for name, own in self.seat_codes.items() if _same(code, own)), None)

    def _dismiss(self, guest: Guest, reason: str) -> None:
        guest.face.tell(line(reason, style="yellow"))
        guest.face.left = True
        guest.refresh()


class _Lobby(Face):
    def __init__(self, room: Room, plan: Plan, guest: Guest, look: Look) -> None:
        super().__init__(look)
        self._room = room
        self._plan = plan
        self._guest = guest
        self.tell(line(f"Welcome to {plan.ruleset.title}.", style="bold"))

    @property
    def speaker(self) -> str | None:
        return self._room.guests.get(self._guest)

    def panel(self) -> list[Line]:
        seated = [*self._room.seat_codes]
        lines = [line(f"At the table: {joined(seated, 'and') or 'nobody yet'}.")]
        if self.speaker:
            return [*lines, line("Wait for the others, or type `start`: bots will fill the empty seats.")]
        question = f"Who are you: {joined(self._free())}?" if self._plan.names else "What is your name?"
        return [*lines, line(question, style="bold cyan")]

    def completions(self, text: str) -> list[str]:
        words = ["start", "quit"] if self.speaker else self._free()
        return [word for word in words if fold(word).startswith(fold(text))]

    def hear(self, text: str, at: int) -> None:
        word = text.strip()
        if fold(word) == "quit":
            self.left = True
        elif fold(word) in ("", "help"):
            self.tell(*self.panel()[1:], line("`quit` leaves."))
        elif self.speaker and fold(word) == "start":
            self._room.start()
        elif problem := self._objection(word):
            self.tell(*refusal(problem))
        else:
            self._room.sit(self._guest, player_named(word, self._plan.names) or word)

    def _free(self) -> list[str]:
        return [name for name in self._plan.names if name not in self._room.seat_codes]

    def _objection(self, name: str) -> str | None:
        if self.speaker:
            return "The game has not begun. Type `start` or `quit`."
        if player_named(name, [*self._room.seat_codes]):
            return f"{quote(name)} is taken."
        if len(self._room.seat_codes) >= self._plan.room_for:
            return "The table is full."
        if self._plan.names:
            return None if player_named(name, self._plan.names) else f"No seat is kept for {quote(name)}."
        if not _NAME.fullmatch(name) or fold(name) in _LOBBY_WORDS:
            return "A name is one word of up to 16 letters and digits, and starts with a letter."
        return None


def _same(typed: str, code: str) -> bool:
    return secrets.compare_digest(typed.lower().encode("utf-8", "replace"), code.encode("utf-8", "replace"))
