"""What is said at a table that is no part of the game: the table's own remarks, and people's chat."""

from collections import deque
from itertools import islice
from typing import Literal, NamedTuple

Kind = Literal["notice", "refusal", "warning", "hint", "talk", "trace"]


class Note(NamedTuple):
    """It is for all, unless it is `to` one seat. Talk has a `speaker`."""

    text: str
    to: str | None = None
    kind: Kind = "notice"
    speaker: str = ""


class Notes:
    """Keeps the latest `most`. Its length counts all that there have been, so it serves as a cursor."""

    def __init__(self, most: int | None = None) -> None:
        self._kept: deque[Note] = deque(maxlen=most)
        self._count = 0

    def __len__(self) -> int:
        return self._count

    def add(self, text: str, to: str | None = None, kind: Kind = "notice", speaker: str = "") -> None:
        self._kept.append(Note(text, to, kind, speaker))
        self._count += 1

    def since(self, cursor: int, *seats: str | None) -> list[Note]:
        """Those that are for all, or for one of these seats."""
        latest = [*islice(reversed(self._kept), self._count - cursor)]
        return [note for note in reversed(latest) if note.to in (None, *seats)]
