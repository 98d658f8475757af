"""A Room as text, for one guest: the lobby, their seat or the onlookers' view, and the time between games."""

from collections.abc import Callable
from functools import partial

from cardrules.engine.records import Illegal, Refused
from cardrules.source.text import fold, joined
from cardrules.table.members import Member
from cardrules.table.room import HOST, Room
from cardrules.terminal import panel
from cardrules.terminal.commands import Command, Request
from cardrules.terminal.lines import Line, Look, Span, line, refusal
from cardrules.terminal.screen import Face, Screen


class Onlooker(Face):
    """A room's listener, which shows what anyone may see. `redraw` prints what is new."""

    def __init__(self, room: Room, look: Look, redraw: Callable[[], None]) -> None:
        super().__init__(look)
        self.room = room
        self._redraw = redraw
        self._noted = len(room.notes)
        self._screen: Screen | None = None
        self._ended = False

    @property
    def _seat(self) -> str | None:
        return HOST

    def refresh(self) -> None:
        room, screen = self.room, self._screen
        if screen:
            self.tell(*screen.news())
        self.tell(*panel.note_lines(room.notes.since(self._noted, self._seat)))
        self._noted = len(room.notes)
        if not (screen and screen.table is room.table and screen.viewer == (self._seat or None)):
            screen = self._screen = self._new_screen()
            self._ended = False
            self.tell(*(screen.news() if screen else ()))
        if screen and room.stage == "over" and not self._ended:
            self._ended = True
            self.tell(*screen.ending(), *self._tally())
        self._redraw()

    def dismiss(self, reason: str) -> None:
        self.left = True

    def _new_screen(self) -> Screen | None:
        return Screen(self.room.table, [], self.look, guest={}) if self.room.table else None

    def _tally(self) -> list[Line]:
        wins = ", ".join(f"{name} {count}" for name, count in self.room.tally.items())
        return [line(Span("Games won this evening: ", "bold"), wins)] if wins else []


class Guest(Onlooker):
    """`command` gives the way to join with a code."""

    def __init__(self, room: Room, look: Look, redraw: Callable[[], None], command: Callable[[str], str]):
        super().__init__(room, look, redraw)
        self.member: Member | None = None
        self._command = command
        self._needed = False
        self._bell = True
        self._knows_the_way_back = False
        self._deeds: dict[str, tuple[str, str, Callable[[Member, str], object]]] = {
            "say": ("say WORDS", "Talk to everyone here.", room.talk),
            "who": ("who", "Show who is here, and the evening's tally.", lambda *_: self.tell(*self._who())),
            "start": ("start", "Begin the game. Bots fill the empty seats.", lambda me, _: room.start(me)),
            "rematch": ("rematch", "After a game, ask for another.", lambda me, _: room.rematch(me)),
            "sit": ("sit [BOT]", "Stop watching, and take a free seat or a bot's.", room.sit),
            "remove": ("remove NAME", "Send a guest away, if you opened the table.", room.remove),
            "bell": ("bell [off]", "Ring when you are needed, or do not.", self._set_bell),
        }

    @property
    def speaker(self) -> str | None:
        return self.member.name if self.member else None

    @property
    def pressing(self) -> bool:
        return self.room.stage != "playing" or not self._screen or self._screen.pressing

    @property
    def _seat(self) -> str | None:
        return self.member.seat if self.member else None

    def arrive(self, member: Member | None) -> None:
        self.member, self._knows_the_way_back = member, member is not None
        self.tell(line(f"Welcome to {self.room.plan.ruleset.title}.", style="bold"))
        if not self.room.table:
            self.tell(*panel.how_to_play(self.room.plan.ruleset, self.look))
        elif not member:
            self.tell(line("The game has begun. To come back to a seat, use that seat's own code."))
        self.room.connect(self, member)

    def depart(self, *, for_good: bool = False) -> None:
        """A place is given up if its guest has no code to come back with."""
        room, member = self.room, self.member
        self.left = True
        if self not in room.listeners:
            return
        room.disconnect(self)
        if member and (for_good or not self._knows_the_way_back):
            room.leave(member)
        if member and member.seat and room.stage == "playing":
            self.tell(line("Your seat is kept. To come back:"), self._way_back(member))

    def refresh(self) -> None:
        needed = bool(self.member and self.room.is_needed(self.member))
        warned = any(each.kind == "warning" for each in self.room.notes.since(self._noted, self._seat))
        self.rings |= self._bell and (warned or (needed and not self._needed))
        self._needed = needed
        super().refresh()

    def dismiss(self, reason: str) -> None:
        self.tell(line(reason, style="yellow"))
        self.left = True
        self._redraw()

    def panel(self) -> list[Line]:
        room, stage = self.room, self.room.stage
        if self.member is None:
            return [*self._who(), line(self._question(), style="bold cyan")]
        if self._screen and stage == "playing":
            free = "`sit` takes a bot's seat." if room.free_seats() else "`sit` joins the next game."
            watching = [] if self._seat else [line(f"You are watching. {free}", style="dim")]
            aliases = [f"{each.name} plays as {each.seat}." for each in room.seated if each.seat != each.name]
            known_as = [line(" ".join(aliases), style="dim")] if aliases else []
            return [*self._screen.panel(), *known_as, *watching]
        if not self._seat:
            task = "You are watching. `sit` takes a seat."
        elif stage == "lobby":
            task = "Talk while you wait, or type `start`: bots will fill the empty seats."
        elif self.member.name in room.again:
            task = "Waiting for the others to type `rematch`. `start` begins at once."
        else:
            task = "Type `rematch` to play again in the same seats, or `quit`."
        return [*(self._who() if stage == "lobby" else []), line(task)]

    def completions(self, text: str) -> list[str]:
        first, space, rest = text.lstrip().partition(" ")
        if self.member is None:
            words = self._names_kept()
        elif space and fold(first) in ("remove", "sit"):
            guests = [each.name for each in self.room.members if each is not self.member]
            words, text = guests if fold(first) == "remove" else self.room.free_seats(), rest
        elif self._screen:
            return self._screen.completions(text)
        else:
            words = [*self._deeds, "help", "quit"]
        return [word for word in words if fold(word).startswith(fold(text))]

    def reaction(self) -> str | None:
        return self._screen.reaction() if self._screen else None

    def hear(self, text: str, at: int) -> None:
        if self.left:
            return
        if screen := self._screen:
            screen.echo, self.echo = self.echo, None
            screen.hear(text, at)
            self.tell(*screen.news())
            if screen.left:
                return self.depart(for_good=True)
        else:
            try:
                self._hear_before_the_game(text.strip())
            except Refused as refused:
                self.tell(*refusal(refused.reason))
        self.room.changed()

    def _hear_before_the_game(self, text: str) -> None:
        word, _, rest = text.partition(" ")
        word = fold(word).removeprefix("/")
        if fold(text) in ("quit", "exit"):
            self.depart(for_good=True)
        elif self.member is None and fold(text) in ("", "help", "watch"):
            self.tell(line(self._question()), line("`watch NAME` only watches, and `quit` leaves."))
        elif self.member is None:
            self.member = self.room.join(rest if word == "watch" else text, watch=word == "watch")
            self.room.connect(self, self.member)
        elif fold(text) == "help":
            self.tell(*(line(f"  {usage:<13}{about}") for usage, about, _ in self._deeds.values()))
            self.tell(line(f"  {'quit':<13}Leave the table."))
        elif word in self._deeds and (not rest or " " in self._deeds[word][0]):
            self._deeds[word][2](self.member, rest)
        else:
            self.echo = None
            self.room.talk(self.member, text)

    def _answer(self, name: str, request: Request) -> list[Line]:
        assert self.member
        self._deeds[name][2](self.member, request.words)
        return []

    def _new_screen(self) -> Screen | None:
        table, member = self.room.table, self.member
        if not (table and member):
            return None
        if member.seat and not self._knows_the_way_back:
            self._knows_the_way_back = True
            self.tell(line("If you lose the connection, this brings you back to your seat:"))
            self.tell(self._way_back(member), line("`help` lists what you can type."))
        commands = {
            name: Command(usage, about, partial(self._answer, name))
            for name, (usage, about, _) in self._deeds.items()
        }
        return Screen(table, [member.seat] if member.seat else [], self.look, guest=commands)

    def _way_back(self, member: Member) -> Line:
        return Line((f"  {self._command(member.token)}",), "bold", whole=True)

    def _names_kept(self) -> list[str]:
        here = {each.name for each in self.room.members}
        return [name for name in self.room.plan.names if name not in here and not self.room.table]

    def _question(self) -> str:
        if self.room.table:
            return "What is your name? You can watch, and then take a bot's seat."
        return f"Who are you: {joined(names)}?" if (names := self._names_kept()) else "What is your name?"

    def _who(self) -> list[Line]:
        room = self.room
        seated = [each.name + ("" if room.is_here(each) else " (not connected)") for each in room.seated]
        lines = [line(f"At the table: {joined([*seated, *room.free_seats()], 'and') or 'nobody yet'}.")]
        if watchers := [each.name for each in room.members if not each.seat]:
            lines.append(line(f"Watching: {joined(watchers, 'and')}."))
        return [*lines, *self._tally()]

    def _set_bell(self, _member: Member, words: str) -> None:
        if fold(words) not in ("", "on", "off"):
            raise Illegal("Type `bell on` or `bell off`.")
        self._bell = fold(words) != "off"
        self.tell(line("The bell rings when you are needed." if self._bell else "The bell is off."))
