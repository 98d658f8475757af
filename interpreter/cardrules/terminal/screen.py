"""One screen at the table: what it has been shown, and what a line typed at it does."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from cardrules.engine.records import Event, Refused, Unreadable
from cardrules.engine.view import View
from cardrules.source.shelf import ENDINGS
from cardrules.source.text import closest, fold, quote, suggest
from cardrules.table.table import Table
from cardrules.table.typed_lines import check_length, move_named, on_enter, split_speaker
from cardrules.terminal import panel
from cardrules.terminal.commands import Command, Request, available, command_named
from cardrules.terminal.lines import Line, Look, line, refusal

RECAP = 12


class Face:
    """What a prompt shows and types at. The prompt acts on `wiped` and `rings`, and leaves on `left`.

    `echo` is the line just typed. It goes before any reply, but not before a move, which the log repeats.
    """

    def __init__(self, look: Look) -> None:
        self.look = look
        self.left = False
        self.wiped = False
        self.rings = False
        self.echo: Line | None = None
        self._lines: list[Line] = []

    @property
    def speaker(self) -> str | None:
        """Whose a line is when it names nobody."""
        return None

    @property
    def private(self) -> bool:
        """Whether the speaker has the screen to themselves."""
        return True

    @property
    def pressing(self) -> bool:
        """Whether a screen that cannot be redrawn should print the panel now."""
        return True

    def tell(self, *lines: Line) -> None:
        if lines and self.echo:
            self._lines.append(self.echo)
            self.echo = None
        self._lines += lines

    def news(self) -> list[Line]:
        """What is to be printed, once."""
        lines, self._lines, self.echo = self._lines, [], None
        return lines

    def panel(self) -> list[Line]:
        """How things stand."""
        return []

    def hear(self, text: str, at: int) -> None:
        """A line that was typed, `at` that time on the game's clock."""

    def completions(self, text: str) -> list[str]:
        """What the last word could be."""
        return []

    def reaction(self) -> str | None:
        """A move out of turn that is worth making now, for one key to fill in."""
        return None


class Screen(Face):
    """`seats` are the people who type here. All that it shows comes from the View of its `viewer`.

    For a `guest`, it is given their room's commands, and the room's listener shows the notes.
    """

    def __init__(
        self, table: Table, seats: Sequence[str], look: Look, *, guest: Mapping[str, Command] | None = None
    ) -> None:
        super().__init__(look)
        self.table = table
        self.seats = seats
        self.guest = guest is not None
        self.commands = {**(guest or {}), **available(self.guest)}
        self.viewer = seats[0] if len(seats) == 1 else None
        self.passed = False
        self._noted = 0
        self._read = {name: self._recap_start(name) for name in [None, *seats]}
        self._public_when_read = dict.fromkeys(seats, self._read[None])

    @property
    def view(self) -> View:
        return self.table.game.view(self.viewer)

    @property
    def speaker(self) -> str | None:
        return self.viewer

    @property
    def pressing(self) -> bool:
        return self.viewer in (*self.table.needed(), *self.table.could_react())

    def news(self) -> list[Line]:
        self._catch_up()
        return super().news()

    def panel(self) -> list[Line]:
        view = self.view
        return [*panel.table_lines(view, self.look), *panel.task_lines(view)]

    def ending(self) -> list[Line]:
        view = self.table.game.view(None)
        return [line(), *panel.table_lines(view, self.look), *panel.score_lines(view)]

    def close(self) -> None:
        """Leaves nothing on the screen that others should not see."""

    def turn_to(self, name: str) -> None:
        """Shows another person's view from now on, starting with what they alone were told meanwhile."""
        self._catch_up()
        if name != self.viewer:
            self.tell(*panel.event_lines(self._private_events(name)))
            self._mark_read(name)
            self.viewer = name

    def hear(self, text: str, at: int) -> None:
        """Sets `passed` if the line was empty, and so asks the table to get on."""
        self.passed = False
        self._catch_up()
        try:
            check_length(text)
            name, words = split_speaker(text, self.table.game.players)
            if name and name not in self.seats:
                raise Unreadable(f"You cannot speak for {name}.")
            self._hear_from(name, words, at)
        except Refused as refused:
            self._catch_up()
            part = f"{refused.rest}: " if refused.rest and ";" in text else ""
            self.tell(*refusal(part + refused.reason))

    def speaker_of(self, words: str) -> str | None:
        """A line that names nobody is the speaker's, unless only the last to speak has that call to make."""
        game = self.table.game
        last = next((each.player for each in reversed(game.inputs) if each.player in self.seats), None)
        if last and last != self.speaker and not game.asked:
            theirs = move_named(game.view(last), words)
            ours = move_named(game.view(self.speaker), words) if self.speaker else None
            if theirs and theirs.offered and not theirs.on_turn and not (ours and ours.offered):
                return last
        return self.speaker or last

    def completions(self, text: str) -> list[str]:
        name, _ = split_speaker(text, self.seats)
        if name:
            text = text.partition(":")[2]
        text = text.lstrip()
        view = self.table.game.view(self.viewer if name in (None, self.viewer) else None)
        first, space, rest = text.partition(" ")
        if space and (command := command_named(view, text, self.commands)):
            return [*view.complete(rest)] if command[0] in ("why", "help") else self._rule_names(command)
        words = [*view.complete(text)]
        move = move_named(view, text)
        if space and " " not in rest and not self.guest and move and " RULE" in move.usage:
            words += [name for name in _files_here() if name.startswith(rest)]
        if not space and (first or not words):
            speakers = [f"{each}:" for each in self.seats if len(self.seats) > 1 and not name]
            words += [each for each in (*self.commands, *speakers) if fold(each).startswith(fold(first))]
        return [*dict.fromkeys(words)]

    def reaction(self) -> str | None:
        if self.viewer not in self.table.could_react():
            return None
        free = [
            each for each in self.view.candidates(Random(0)) if each.kind == "free" and each.preference >= 0
        ]
        return max(free, key=lambda each: each.preference).line if free else None

    def _hear_from(self, name: str | None, words: str, at: int) -> None:
        name = name or self.speaker_of(words)
        if name:
            self.turn_to(name)
        self._take(name, words, at)

    def _take(self, name: str | None, words: str, at: int) -> None:
        view = self.table.game.view(name)
        command = command_named(view, words, self.commands)
        if name and command != ("quit", ""):
            self.table.welcome_back(name)
        if command:
            self._run(*command)
        elif not words and not on_enter(view):
            self.passed = True
        elif name is None:
            raise Unreadable("You are only watching. `help` lists what you can type.")
        else:
            self._say(name, words or on_enter(view), at)

    def _run(self, name: str, words: str) -> None:
        if name not in self.commands:
            raise Unreadable(f"`{name}` is not open to a guest.")
        request = Request(self.table, self.view, self.look, words, self.commands)
        self.tell(*self.commands[name].answer(request))
        self.left = name == "quit"

    def _say(self, name: str, words: str, at: int) -> None:
        held = len(self.table.held_for(name))
        try:
            self.table.enter(name, words, at)
        except Unreadable as unreadable:
            unreadable.reason = self._other_meaning(name, words) or unreadable.reason
            raise
        self.echo = None
        self._catch_up()
        for waiting in self.table.held_for(name)[held:]:
            self.tell(line(f"{quote(waiting)} will be said as soon as it can be.", style="dim"))

    def _other_meaning(self, name: str, words: str) -> str | None:
        """For a line that the game could not read: a command or a speaker's name, misspelt."""
        view = self.table.game.view(name)
        first = words.split()[0]
        if move_named(view, words) or ";" in words:
            return None
        if first.endswith(":"):
            return f"Nobody here is called {quote(first[:-1])}.{suggest(first[:-1], self.seats)}"
        meant = closest(first, [*self.commands, *(move.name for move in view.moves())])
        if meant in self.commands and not view.question:
            return f"{quote(first)} is not a move or a command. Did you mean {quote(meant)}?"
        return None

    def _rule_names(self, command: tuple[str, str]) -> list[str]:
        names = sorted({rule.name for rule in self.view.ruleset.rules}) if command[0] == "rules" else []
        return [name for name in names if name.startswith(fold(command[1]))]

    def _recap_start(self, name: str | None) -> int:
        """A game that is under way is not told again from its start."""
        game = self.table.game
        return max(len(game.view(name).log(0)) - RECAP, 0) if game.inputs else 0

    def _catch_up(self) -> None:
        if events := self.view.log(self._read[self.viewer]):
            self.tell(*panel.event_lines(events))
            self._read[self.viewer] += len(events)
            if len(self.seats) > 1:
                self._mark_read(self.viewer)
        if not self.guest:
            self.tell(*panel.note_lines(self.table.notes.since(self._noted, *self.seats)))
            self._noted = len(self.table.notes)

    def _mark_read(self, name: str | None) -> None:
        for each in {name, None}:
            self._read[each] += len(self.table.game.view(each).log(self._read[each]))
        if name:
            self._public_when_read[name] = self._read[None]

    def _private_events(self, name: str) -> list[Event]:
        game = self.table.game
        public = Counter(game.view(None).log(self._public_when_read[name]))
        private = []
        for event in game.view(name).log(self._read[name]):
            public[event] -= 1
            if public[event] < 0:
                private.append(event)
        return private


def _files_here() -> list[str]:
    try:
        return sorted(name for name in os.listdir() if name.lower().endswith(ENDINGS))
    except OSError:
        return []
