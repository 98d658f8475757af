"""A diagnostic as a person or a program reads it."""

from cardrules.source.diagnostics import Diagnostic, Place, lines_of
from cardrules.source.text import UNSAFE, columns, plain

_WIDTH = 100
_LEAD = 30


def render(diagnostic: Diagnostic) -> str:
    """The message, and under it the line with the place underlined."""
    heading = plain(str(diagnostic))
    return heading + _excerpt(diagnostic.place) if diagnostic.place else heading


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
