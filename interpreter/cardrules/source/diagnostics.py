"""Problems found in a file, each with its place, and how a person or a program reads them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal

from cardrules.source.text import UNSAFE, columns, plain

# Of a long line, this much is shown, and this much of that comes before the place.
_WIDTH = 100
_LEAD = 30


@dataclass(frozen=True, slots=True)
class SourceFile:
    """`key` is the same however the file was reached; `path` is what messages call it."""

    key: str
    path: str
    text: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Place:
    """A stretch of one line. Lines and columns count from 1."""

    file: SourceFile
    line: int = 1
    column: int = 1
    length: int = 1

    def __str__(self) -> str:
        return f"{self.file.path}:{self.line}:{self.column}"


@dataclass(frozen=True, slots=True)
class Diagnostic:
    place: Place | None
    message: str
    code: str
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        return f"{self.place or 'cardrules'}: {self.severity}: {self.message} [{self.code}]"


class RulesetError(Exception):
    """A ruleset that cannot be used, with every problem that was found in it."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def refusal(place: Place | None, message: str, code: str) -> RulesetError:
    """The error for a single problem."""
    return RulesetError([Diagnostic(place, message, code)])


@lru_cache(maxsize=16)
def lines_of(text: str) -> tuple[str, ...]:
    return tuple(text.split("\n"))


def render(diagnostic: Diagnostic) -> str:
    """The message, and under it the line with the place underlined."""
    # Only this kind has lines of its own. In any other, a line break would be somebody's text.
    first, *advice = (
        diagnostic.message.split("\n") if diagnostic.code == "unclear-sentence" else [diagnostic.message]
    )
    excerpt = _excerpt(diagnostic.place) if diagnostic.place else ""
    return "\n".join([plain(str(replace(diagnostic, message=first))) + excerpt, *map(plain, advice)])


def as_json(diagnostic: Diagnostic) -> dict[str, str | int | None]:
    place = diagnostic.place
    return {
        "path": place.file.path if place else None,
        "line": place.line if place else None,
        "column": place.column if place else None,
        "length": place.length if place else None,
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "message": diagnostic.message,
    }


def _excerpt(place: Place) -> str:
    lines = lines_of(place.file.text)
    if not 0 < place.line <= len(lines) or not lines[place.line - 1].strip():
        return ""
    line = lines[place.line - 1]
    start = min(place.column - 1, len(line))
    left = max(0, min(start - _LEAD, len(line) - _WIDTH))
    right = left + _WIDTH
    end = min(start + place.length, right)
    before = ("..." if left else "") + _visible(line[left:start])
    marked = _visible(line[start:end])
    after = _visible(line[end:right]) + ("..." if right < len(line) else "")
    number = f"{place.line:>4}"
    underline = " " * columns(before) + "^" * max(1, columns(marked))
    return f"\n{number} | {before}{marked}{after}\n{' ' * len(number)} | {underline}"


def _visible(text: str) -> str:
    return UNSAFE.sub("?", text.replace("\t", " "))
