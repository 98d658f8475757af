"""What the commands that play many games share: a progress bar, `--jobs` and `--limit`."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager

import click

from cardrules.simulation.run import LIMIT

INTERRUPTED = 130

jobs_option = click.option(
    "--jobs",
    type=click.IntRange(0, 256),
    default=0,
    is_flag=False,
    flag_value=0,
    metavar="[N]",
    help="Play in N processes; by default one for each core, if the run is long. The results are the same.",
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
def progress_bar(noun: str) -> Iterator[Callable[[int, int], None]]:
    """To be told how many are done, and of how many. It is drawn only where standard error is a terminal."""
    hidden = not sys.stderr.isatty()
    with click.progressbar(length=1, label=noun, show_pos=True, file=sys.stderr, hidden=hidden) as bar:

        def draw(done: int, planned: int) -> None:
            bar.length = planned
            bar.update(done - bar.pos)

        yield draw
