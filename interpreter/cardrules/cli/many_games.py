"""What the commands that play many games share: a progress bar, `--jobs` and `--limit`."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from time import monotonic

import click

from cardrules.cli.common import echo
from cardrules.simulation.run import LIMIT

INTERRUPTED = 130
_BAR = 30
_SECONDS_BETWEEN = 0.1

jobs_option = click.option(
    "--jobs",
    type=click.IntRange(0, 256),
    default=1,
    is_flag=False,
    flag_value=0,
    metavar="[N]",
    help="Play in N processes; without N, one for each core. The results are the same.",
)
limit_option = click.option(
    "--limit",
    type=click.IntRange(1),
    default=LIMIT,
    metavar="N",
    help=f"Cut a game off after this many moves ({LIMIT:,}).",
)


def block_for(encoding: str | None) -> str:
    return "█" if "█".encode(encoding or "ascii", "ignore") else "#"


@contextmanager
def exit_on_lost_jobs() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor:
        raise click.ClickException("A job was killed, perhaps for memory. Try fewer --jobs.") from None


@contextmanager
def progress_bar(total: int, noun: str) -> Iterator[Callable[[int], None] | None]:
    """Drawn on standard error when that is a terminal, and wiped afterwards."""
    if not sys.stderr.isatty():
        yield None
        return
    began = drawn = monotonic()
    width = 0

    def draw(done: int) -> None:
        nonlocal drawn, width
        if width and monotonic() - drawn < _SECONDS_BETWEEN:
            return
        drawn = monotonic()
        bar = (block_for(sys.stderr.encoding) * (_BAR * done // max(total, 1))).ljust(_BAR, ".")
        left = f", {(drawn - began) * (total - done) / done:,.0f} s left" if done else ""
        line = f"{bar} {done:,} of {total:,} {noun}{left}".ljust(width)
        width = len(line)
        _overwrite(line)

    draw(0)
    try:
        yield draw
    finally:
        _overwrite(" " * (width + len("^C")))
        _overwrite("")


def _overwrite(line: str) -> None:
    sys.stderr.write("\r")
    echo(line, err=True, nl=False)
