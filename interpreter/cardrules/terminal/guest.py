"""A Room as text, for one guest: the lobby, and then their seat."""

from collections.abc import Callable

from cardrules.engine.records import Refused
from cardrules.source.text import fold, joined
from cardrules.table.room import Room
from cardrules.terminal.lines import Line, Look, line, refusal
from cardrules.terminal.screen import Face, Screen, note_lines


class Guest(Face):
    """A room's listener. `redraw` shows what is new, and `command` gives the way to join with a code."""

    def __init__(self, room: Room, look: Look, redraw: Callable[[], None], command: Callable[[str], Line]):
        super().__init__(look)
        self._room = room
        self._redraw = redraw
        self._command = command
        self._noted = len(room.notes)
        self._screen: Screen | None = None

    @property
    def speaker(self) -> str | None:
        return member.name if (member := self._room.listeners.get(self)) else None

    @property
    def pressing(self) -> bool:
        return not self._screen or self._screen.pressing

    def arrive(self, code: str) -> None:
        room, member = self._room, self._room.member_with(code)
        if room.plan:
            self.tell(line(f"Welcome to {room.plan.ruleset.title}.", style="bold"))
        elif not member:
            return self.dismiss("The game has begun. To come back to a seat, use that seat's own code.")
        room.connect(self, member)

    def depart(self) -> None:
        if self._room.table and not self._room.table.finished and (member := self._room.listeners.get(self)):
            self.tell(line("Your seat is kept. To come back:"), self._command(member.token))
        self.left = True
        self._room.disconnect(self)

    def refresh(self) -> None:
        room = self._room
        self.tell(*note_lines(room.notes[self._noted :]))
        self._noted = len(room.notes)
        if room.table and not self._screen:
            self._sit_down()
        if self._screen and self._screen.table.finished and not self.left:
            self.tell(*self._screen.news(), *self._screen.ending())
            self.left = True
        self._redraw()

    def dismiss(self, reason: str) -> None:
        if not self.left:
            self.tell(line(reason, style="yellow"))
        self.left = True
        self._redraw()

    def news(self) -> list[Line]:
        return super().news() + (self._screen.news() if self._screen else [])

    def panel(self) -> list[Line]:
        if self._screen or not (plan := self._room.plan):
            return self._screen.panel() if self._screen else []
        seated = joined((each.name for each in self._room.members), "and") or "nobody yet"
        asked = f"Who are you: {joined(self.completions(''))}?" if plan.names else "What is your name?"
        wait = line("Wait for the others, or type `start`: bots will fill the empty seats.")
        return [line(f"At the table: {seated}."), wait if self.speaker else line(asked, style="bold cyan")]

    def completions(self, text: str) -> list[str]:
        if self._screen or not (plan := self._room.plan):
            return self._screen.completions(text) if self._screen else []
        free = [name for name in plan.names if all(name != each.name for each in self._room.members)]
        return [
            word
            for word in (["start", "quit"] if self.speaker else free)
            if fold(word).startswith(fold(text))
        ]

    def reaction(self) -> str | None:
        return self._screen.reaction() if self._screen else None

    def hear(self, text: str, at: int) -> None:
        if self.left:
            return
        if self._screen:
            self._screen.echo, self.echo = self.echo, None
            self._screen.hear(text, at)
            self.left = self._screen.left
        else:
            self._hear_in_lobby(text.strip())
        self._room.changed()

    def _hear_in_lobby(self, word: str) -> None:
        if fold(word) == "quit":
            self.left = True
        elif fold(word) in ("", "help"):
            self.tell(*self.panel()[1:], line("`quit` leaves."))
        elif self.speaker and fold(word) == "start":
            self._room.start()
        elif self.speaker:
            self.tell(*refusal("The game has not begun. Type `start` or `quit`."))
        else:
            try:
                self._room.join(self, word)
            except Refused as refused:
                self.tell(*refusal(refused.reason))

    def _sit_down(self) -> None:
        assert self._room.table
        if not (member := self._room.listeners.get(self)):
            return self.dismiss("The game has begun without you.")
        self._screen = Screen(self._room.table, [member.name], self.look, guest=True)
        self.tell(line("If you lose the connection, this brings you back to your seat:"))
        self.tell(self._command(member.token), line("`help` lists what you can type."))


class Onlooker(Guest):
    """The host's own window, which has no seat."""

    def _sit_down(self) -> None:
        assert self._room.table
        self._screen = Screen(self._room.table, [], self.look)
