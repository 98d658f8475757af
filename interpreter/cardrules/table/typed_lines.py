"""The little that the table reads in a line before the game does: who speaks, and which move they name."""

from collections.abc import Sequence

from cardrules.engine.records import MoveHelp, Unreadable
from cardrules.engine.view import View
from cardrules.source import limits
from cardrules.source.text import fold


def check_length(text: str) -> None:
    if len(text) > limits.LINE_LENGTH:
        raise Unreadable(f"That line is too long. The limit is {limits.LINE_LENGTH:,} characters.")


def split_speaker(text: str, players: Sequence[str]) -> tuple[str | None, str]:
    """`Bo: catch Ann` is Bo's line `catch Ann`."""
    start, colon, rest = text.replace("：", ":", 1).partition(":")
    name = player_named(start, players) if colon else None
    return (name, rest.strip()) if name else (None, text.strip())


def player_named(text: str, players: Sequence[str]) -> str | None:
    return next((name for name in players if fold(name) == fold(text.strip())), None)


def on_enter(view: View) -> str:
    """The answer or move that an empty line gives. A ballot is never assumed."""
    if question := view.question:
        return "" if question.kind == "vote" else question.default
    return view.obvious


def move_named(view: View, text: str) -> MoveHelp | None:
    """The move that a line starts with. Of several that are typed alike, one that is on offer."""
    words = _words(text.partition(";")[0])
    named = [move for move in view.moves() if words and _starts(words, move)]
    return max(named, key=lambda move: move.offered, default=None)


def _starts(words: Sequence[str], move: MoveHelp) -> bool:
    spellings = _words(move.name), _words(move.usage.partition(" ")[0])
    return any(words[: len(each)] == each for each in spellings)


def _words(text: str) -> list[str]:
    return fold(text).replace("-", " ").split()
