"""Writing lines to standard output, whatever it is."""

import os
import shutil
import sys
from collections.abc import Iterable

from cardrules.terminal.lines import Line, Look, Row, can_show

# Enough to tell an encoding that has the table's own symbols, and so most likely a ruleset's.
_SYMBOLS = "─▶♠"


def is_terminal() -> bool:
    """Whether a person is there, at a keyboard and a screen."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def can_redraw() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")


def local_look() -> Look:
    encoding = sys.stdout.encoding or "ascii"
    if not can_redraw():
        return Look(encoding=encoding)
    width = usable_width(shutil.get_terminal_size().columns)
    # Python itself writes UTF-8 in the C locale, but whoever chose that locale has asked for ASCII.
    bare_locale = sys.flags.utf8_mode and (os.environ.get("LC_ALL") or os.environ.get("LANG")) in (
        "C",
        "POSIX",
    )
    return Look(
        width, can_show(_SYMBOLS, encoding) and not bare_locale, not os.environ.get("NO_COLOR"), encoding
    )


def usable_width(columns: int) -> int:
    """Some terminals wrap as soon as their last column is written."""
    return min(max(columns or 80, 20), 400) - 1


def painted(row: Row) -> str:
    """The row, with the codes that colour it."""
    if not any(span.style for span in row):
        return "".join(span.text for span in row)
    from rich.style import Style

    return "".join(Style.parse(span.style).render(span.text) if span.style else span.text for span in row)


def rendered(lines: Iterable[Line], look: Look) -> str:
    return "".join(painted(row) + "\n" for row in look.rows(lines))


def show(lines: Iterable[Line], end: str = "\n") -> None:
    if text := rendered(lines, local_look()):
        sys.stdout.write(text[:-1] + end)
        sys.stdout.flush()
