"""Several people at one keyboard: the screen clears between them, so that no hand shows."""

from collections.abc import Sequence

from cardrules.engine.records import Unreadable
from cardrules.table.table import Table
from cardrules.terminal import panel
from cardrules.terminal.commands import available, command_named
from cardrules.terminal.lines import Line, Look, Span, line
from cardrules.terminal.screen import RECAP, Screen


class SharedScreen(Screen):
    """While there is no `viewer` it shows only what all may see, and Enter opens the next person's hand."""

    def __init__(self, table: Table, seats: Sequence[str], look: Look) -> None:
        super().__init__(table, seats, look)
        self._wanted_by: str | None = None

    @property
    def speaker(self) -> str | None:
        return self.viewer or self._next

    @property
    def private(self) -> bool:
        return self.viewer is not None

    @property
    def _next(self) -> str | None:
        return self._wanted_by or next(iter(self.table.awaited()), None)

    def panel(self) -> list[Line]:
        lines = super().panel()
        following = self._next
        if self.viewer is None and following:
            question = self.table.game.view(following).question
            lines = panel.table_lines(self.view, self.look)
            if question and question.kind == "vote" and not self._wanted_by:
                how = f"{following}: type yes or no, or press Enter to see your hand first."
                return [*lines, line(question.text, style="bold cyan"), line(how)]
            lines.append(line(Span(f"Pass the keyboard to {following}", "bold green"), ", then press Enter."))
        elif self.viewer and self.viewer not in self.table.awaited():
            onward = f" and pass the keyboard to {following}" if following else ""
            lines.append(line(f"Press Enter to hide your hand{onward}.", style="bold yellow"))
        return lines

    def turn_to(self, name: str) -> None:
        """Only the person themselves opens their hand."""

    def close(self) -> None:
        if self.viewer:
            self._hide()

    def _hear_from(self, name: str | None, words: str, at: int) -> None:
        speaker = name or self.speaker_of(words)
        command = command_named(self.table.game.view(speaker), words)
        if not words:
            self._hand_over(name, at)
        elif command and not available(False)[command[0]].private:
            self._run(*command)
        elif speaker is None:
            raise Unreadable(f"Say who is speaking, as in `{self.seats[0]}: {words[:40]}`.")
        elif command and speaker != self.viewer:
            self._hand_over(speaker, at)
        else:
            self._speak(speaker, words, at)

    def _speak(self, name: str, words: str, at: int) -> None:
        game = self.table.game
        inputs, read, public = len(game.inputs), self._read[name], self._read[None]
        self._take(name, words, at)
        if len(game.inputs) == inputs:
            return
        self._wanted_by = None
        told_a_secret = name == self.viewer and game.view(name).log(read) != game.view(None).log(public)
        busy = game.paused or name in (game.turn, *self.table.awaited(), *self.table.could_react())
        others_asked = bool(game.asked) and name not in game.asked and bool(self.table.needed())
        if name == self.viewer and not told_a_secret and (others_asked or not busy):
            self._hide()

    def _hand_over(self, name: str | None, at: int) -> None:
        """Enter, or `Bo:` alone to ask for the keyboard."""
        if name and name != self.viewer:
            self._wanted_by = name
            self.close()
        elif self.viewer in self.table.awaited():
            self._take(self.viewer, "", at)
        elif self.viewer:
            self._hide()
        elif following := self._next:
            self._open(following)
        else:
            self.passed = True

    def _open(self, name: str) -> None:
        self._wipe()
        view = self.table.game.view(name)
        recent = view.log(max(len(view.log(0)) - RECAP, 0))
        earlier = [event for event in self._private_events(name) if event not in recent]
        self.tell(*panel.event_lines([*earlier, *recent]))
        self._mark_read(name)
        self.viewer, self._wanted_by = name, None

    def _hide(self) -> None:
        self._wipe()
        self.viewer = None
        self._read[None] = max(self._read[None] - RECAP, 0)

    def _wipe(self) -> None:
        self.wiped = True
        self._lines, self.echo = [], None
