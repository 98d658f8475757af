"""A worker's share of a simulation. What goes in and comes out can be pickled."""

import os
import platform
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from time import perf_counter
from typing import NamedTuple

from cardrules.bots.kinds import way_of
from cardrules.bots.series import Outcome, Series
from cardrules.checker.loader import build
from cardrules.model.ruleset import Recipe, Ruleset
from cardrules.simulation.comparison import Pairs, pair_up
from cardrules.simulation.tally import Tally, count
from cardrules.source.shelf import Shelf


class Lineup(NamedTuple):
    """A ruleset and one kind of bot for each seat.

    It holds the text of the files and not the loaded ruleset, since an executor may hash all that it sends.
    """

    recipe: Recipe
    files: tuple[tuple[str, str], ...]
    kinds: tuple[str, ...]
    limit: int

    @classmethod
    def of(cls, ruleset: Ruleset, kinds: Sequence[str], limit: int) -> "Lineup":
        return cls(ruleset.recipe, tuple(ruleset.files.items()), tuple(map(way_of, kinds)), limit)

    def rotations(self) -> list[tuple[str, ...]]:
        """Seed `n` is played by rotation `n` modulo their number, so a seed alone names a game."""
        kinds = self.kinds
        return [*dict.fromkeys(kinds[-shift:] + kinds[:-shift] for shift in range(len(kinds)))]

    def seat(self, show: Callable[[str], None] | None = None) -> list[Series]:
        ruleset = build(self.recipe, Shelf(dict(self.files), shipped=False, disk=False))
        return [Series(ruleset, kinds, limit=self.limit, show=show) for kinds in self.rotations()]


@dataclass(frozen=True)
class Batch:
    """One tally for each lineup. `playing` is the seconds that `worker` spent on the games themselves."""

    tallies: tuple[Tally, ...]
    pairs: Pairs
    worker: tuple[str, int, int]
    playing: float


def seated(lineup: Lineup) -> list[Series]:
    # A Series holds the game that it is playing, so threads cannot share one.
    return _seated(lineup, threading.get_ident())


@lru_cache(maxsize=64)
def _seated(lineup: Lineup, thread: int) -> list[Series]:
    return lineup.seat()


def play_batch(lineups: Sequence[Lineup], seeds: range, show: Callable[[str], None] | None = None) -> Batch:
    tables = [lineup.seat(show) if show else seated(lineup) for lineup in lineups]
    began = perf_counter()
    tallies, outcomes = zip(*(play_table(table, seeds) for table in tables), strict=True)
    seatings = lineups[0].rotations()
    kinds = (seatings[seed % len(seatings)] for seed in seeds)
    pairs = pair_up(outcomes[0], outcomes[1], kinds) if len(lineups) == 2 else Pairs()
    worker = platform.node(), os.getpid(), threading.get_ident()
    return Batch(tallies, pairs, worker, perf_counter() - began)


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
