"""How `--trace` shows a rule that was tried."""

from collections.abc import Callable

from cardrules.engine.game import Game
from cardrules.engine.records import Trace
from cardrules.engine.referee import Referee
from cardrules.source.text import plain
from cardrules.table.notes import Notes


def describe(trace: Trace) -> str:
    """One line: whether the rule fired, on what, and the values that decided it."""
    line = f"{'fired' if trace.fired else 'not fired'}: {trace.rule}"
    if trace.on:
        line += f", on {trace.on}"
    if trace.condition:
        line += f", as `{' '.join(trace.condition.split())}` is {'true' if trace.fired else 'false'}"
    if trace.values:
        line += ": " + ", ".join(f"{part} is {value or 'empty'}" for part, value in trace.values)
    return plain(f"{line} ({trace.place})")


def tracer(game: Game, notes: Notes) -> Callable[[], None]:
    """Each call makes notes of the rules tried since the last, but not of a resumed game's past."""
    referee = Referee(game)
    told = len(referee.traces) if game.inputs else 0

    def tell() -> None:
        nonlocal told
        for trace in referee.traces[told:]:
            notes.add(describe(trace), kind="trace")
            told += 1

    return tell
