"""Writing lines to standard output, whatever it is."""

import os
import shutil
import sys
from collections.abc import Iterable

import click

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
    locale = os.environ.get("LC_ALL") or os.environ.get("LANG")
    symbols = can_show(_SYMBOLS, encoding) and not (sys.flags.utf8_mode and locale in ("C", "POSIX"))
    return Look(width, symbols, not os.environ.get("NO_COLOR"), encoding)


def usable_width(columns: int) -> int:
    """Some terminals wrap as soon as their last column is written."""
    return min(max(columns or 80, 20), 400) - 1


def painted(row: Row) -> str:
    """The row, with the codes that colour it."""
    return "".join(_painted(text, set(style.split())) if style else text for text, style in row)


def _painted(text: str, style: set[str]) -> str:
    ink = next(iter(style - {"bold", "dim"}), None)
    return click.style(text, ink, bold="bold" in style or None, dim="dim" in style or None)


def rendered(lines: Iterable[Line], look: Look) -> str:
    return "".join(painted(row) + "\n" for row in look.rows(lines))


def show(lines: Iterable[Line], end: str = "\n") -> None:
    look = local_look()
    if not (text := rendered(lines, look)):
        return
    if look.colour:
        # A Windows console prints the codes as they are, unless it is first put in the mode to obey them.
        from prompt_toolkit import ANSI, output, renderer, styles

        renderer.print_formatted_text(output.create_output(), ANSI(text[:-1] + end), styles.Style([]))
    else:
        sys.stdout.write(text[:-1] + end)
        sys.stdout.flush()
