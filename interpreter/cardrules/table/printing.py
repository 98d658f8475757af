"""Writing lines to standard output, whatever it is."""

import os
import shutil
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

from cardrules.table.lines import Line, Look, Row, can_show

if TYPE_CHECKING:
    from rich.text import Text


def is_terminal() -> bool:
    """Whether there is a keyboard and a screen that can be redrawn."""
    return bool(sys.stdin) and sys.stdin.isatty() and _paints()


def _paints() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")


def local_look() -> Look:
    encoding = sys.stdout.encoding or "ascii"
    if not _paints():
        return Look(encoding=encoding)
    width = shutil.get_terminal_size().columns - 1
    return Look(width, can_show("─▶♠", encoding), not os.environ.get("NO_COLOR"), encoding)


def painted(row: Row) -> "Text":
    from rich.text import Text

    return Text.assemble(*row)


def show(lines: Iterable[Line], end: str = "\n") -> None:
    look = local_look()
    if look.colour:
        from rich.console import Console

        console = Console(highlight=False, soft_wrap=True)
        for row in look.rows(lines):
            console.print(painted(row), end=end)
    elif text := look.text(lines):
        sys.stdout.write(text[:-1] + end)
    sys.stdout.flush()
