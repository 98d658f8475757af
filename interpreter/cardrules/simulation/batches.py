"""A worker's share of a simulation. What goes in and comes out can be pickled."""

import os
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from time import perf_counter

from cardrules.bots.series import Outcome, Series
from cardrules.checker.loader import build
from cardrules.model.ruleset import Recipe, Ruleset
from cardrules.simulation.comparison import Pairs, pair_up
from cardrules.simulation.tally import Tally, count
from cardrules.source.shelf import Shelf


@dataclass(frozen=True)
class Lineup:
    """A ruleset and one kind of bot for each seat. It reaches another process as the text of its files."""

    recipe: Recipe
    files: tuple[tuple[str, str], ...]
    kinds: tuple[str, ...]
    limit: int
    loaded: Ruleset | None = field(default=None, compare=False)

    def __reduce__(self) -> tuple[type["Lineup"], tuple[object, ...]]:
        return Lineup, (self.recipe, self.files, self.kinds, self.limit)

    def rotations(self) -> list[tuple[str, ...]]:
        """Seed `n` is played by rotation `n` modulo their number, so a seed alone names a game."""
        kinds = self.kinds
        return [*dict.fromkeys(kinds[-shift:] + kinds[:-shift] for shift in range(len(kinds)))]

    def seat(self, show: Callable[[str], None] | None = None) -> list[Series]:
        ruleset = self.loaded or build(self.recipe, Shelf(dict(self.files), shipped=False, disk=False))
        return [Series(ruleset, kinds, limit=self.limit, show=show) for kinds in self.rotations()]


@dataclass(frozen=True)
class Batch:
    """One tally for each lineup. `loading` and `playing` are seconds."""

    tallies: tuple[Tally, ...]
    pairs: Pairs
    worker: tuple[int, int]
    loading: float
    playing: float


def seated(lineup: Lineup) -> list[Series]:
    # A Series holds the game that it is playing, so threads cannot share one.
    return _seated(lineup, threading.get_ident())


@lru_cache(maxsize=64)
def _seated(lineup: Lineup, thread: int) -> list[Series]:
    return lineup.seat()


def play_batch(lineups: Sequence[Lineup], seeds: range, show: Callable[[str], None] | None = None) -> Batch:
    began = perf_counter()
    tables = [lineup.seat(show) if show else seated(lineup) for lineup in lineups]
    loaded = perf_counter()
    tallies, outcomes = zip(*(play_table(table, seeds) for table in tables), strict=True)
    pairs = pair_up(*outcomes) if len(lineups) == 2 else Pairs()
    return Batch(
        tallies, pairs, (os.getpid(), threading.get_ident()), loaded - began, perf_counter() - loaded
    )


def play_table(table: Sequence[Series], seeds: range) -> tuple[Tally, list[Outcome]]:
    fired: Counter[str] = Counter()
    choices: Counter[int] = Counter()
    rotations = len(table)
    try:
        outcomes = [table[seed % rotations].play(seed) for seed in seeds]
    finally:
        # Also after Ctrl-C, or the next batch would inherit these counts.
        for series in table:
            rules, widths = series.drain()
            fired.update(rules)
            choices.update(widths)
    return count(seeds, rotations, outcomes, fired, choices), outcomes
