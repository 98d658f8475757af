"""Play on a pipe, or a terminal that cannot be redrawn: line by line, and with no real waiting.

People take no time. The game stops for a line when it needs one of them, or when one could react.
"""

import codecs
import math
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

from charset_normalizer import from_bytes

from cardrules.source import limits
from cardrules.source.text import tidy
from cardrules.table.typed_lines import move_named, on_enter, split_speaker
from cardrules.terminal.commands import command_named
from cardrules.terminal.lines import Line, Span, line
from cardrules.terminal.printing import is_terminal, show
from cardrules.terminal.screen import Screen

_LONGEST_READ = 8 * limits.LINE_LENGTH
# How long the game's clock runs on with nothing happening, before someone who let a move go is asked again.
_IDLE = 10_000
_BLANK_SCREEN = 100


def typed_lines() -> Iterator[str]:
    """Standard input, whatever its encoding and line ends."""
    if sys.stdin is None:
        return
    # A terminal that has gone away is one more way for input to end.
    with suppress(OSError):
        yield from _decoded(sys.stdin.buffer)


def _decoded(stream: BinaryIO) -> Iterator[str]:
    while data := stream.readline(_LONGEST_READ):
        rest = data
        while len(rest) == _LONGEST_READ and not rest.endswith(b"\n"):
            rest = stream.readline(_LONGEST_READ)
        # In UTF-16, as PowerShell writes it, a line does not end at a byte of its own.
        data += stream.read() if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else b""
        # One line is too little to judge by its look. The shortest reading is UTF-8 wherever that fits.
        readings = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=math.inf)
        yield from tidy(min(map(str, readings), key=len, default="\ufffd")).removesuffix("\n").split("\n")


def ask(prompt: str, lines: Iterator[str]) -> str | None:
    """None at the end of input. A line from a pipe is echoed, so that the output reads as a conversation."""
    show([line(Span(prompt, "bold"))], end="")
    text = next((each for each in lines if not each.lstrip().startswith("#")), None)
    if text is None or not is_terminal():
        show([line(_clipped(text or "", 80 - len(prompt)))])
    return text


def _clipped(text: str, width: int) -> str:
    return text if len(text) <= width else text[: max(width - 3, 0)] + "..."


class Pipe:
    def __init__(self, screen: Screen, lines: Iterator[str]) -> None:
        self.screen = screen
        self.table = screen.table
        self._lines = lines
        self._early: str | None = None
        self._passed_at: int | None = None
        self._listened = self.table.now
        self._shown: list[Line] = []

    def play(self) -> None:
        """Returns when the game is finished, on `quit`, and at the end of input."""
        self._take_turns()
        self.screen.close()
        self._show_news()

    def _take_turns(self) -> None:
        table, screen = self.table, self.screen
        while True:
            self._show_news()
            if table.finished or screen.left:
                return
            person = self._listening_to()
            if self._early is not None and (person or not self._is_early(self._early)):
                text, self._early = self._early, None
                self._turn_to(person)
                self._hear(text)
            elif person is None:
                table.step()
            elif not self._listen(person):
                return

    def _listening_to(self) -> str | None:
        table = self.table
        if not table.people or table.reaction_due == table.now:
            return None
        if table.due is None:
            return [*table.needed(), *table.people][0]
        if self._early is None and self._passed_at != len(table.game.inputs) and table.could_react():
            return [*table.needed(), *table.could_react()][0]
        if table.reaction_due is not None:
            return None
        if table.needed():
            return table.needed()[0]
        if table.now - max(table.quiet_since, self._listened) >= _IDLE:
            return next(iter(table.awaited()), None)
        return None

    def _listen(self, person: str) -> bool:
        self._turn_to(person)
        self._listened = self.table.now
        if (panel := self.screen.panel()) != self._shown:
            self._shown = panel
            taken = self.table.needed() or on_enter(self.screen.view)
            passing = [] if taken else [line("An empty line lets the game go on.", style="dim")]
            show([line(), *panel, *passing])
        text = ask(f"{self.screen.speaker or ''}> ", self._lines)
        if text is None:
            return False
        if not is_terminal() and not self.table.needed() and self._is_early(text):
            self._early = text
        else:
            self._hear(text)
        return True

    def _turn_to(self, person: str | None) -> None:
        if person:
            self.screen.turn_to(person)
            self._show_news()

    def _hear(self, text: str) -> None:
        self.screen.hear(text, self.table.now)
        if self.screen.passed:
            self._passed_at = len(self.table.game.inputs)

    def _is_early(self, text: str) -> bool:
        """Whether a line was written for a later moment than this chance to react."""
        game = self.table.game
        name, words = split_speaker(text, game.players)
        name = name or self.screen.speaker_of(words)
        view = game.view(name)
        if name not in self.table.people or not words or command_named(view, words):
            return False
        if game.paused:
            return not game.is_reaction(words, name)
        move = move_named(view, words)
        return bool(game.asked) or move is None or move.on_turn

    def _show_news(self) -> None:
        screen = self.screen
        news = screen.news()
        if screen.wiped:
            screen.wiped, self._shown = False, []
            news = [line()] * _BLANK_SCREEN + news
        show(news)
