"""Telling a change from noise, when the same seeds were played under two rulesets."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist
from typing import Literal

from cardrules.bots.series import Outcome
from cardrules.simulation.tally import ending, summed

Measure = Literal["wins", "length", "lead changes", "ending", "stalls", "bot", "times", "mean"]
# Means are summed as whole numbers, so that the order in which games finish cannot matter.
_PARTS = 1_000
# A measure, with the seat, ending, kind of bot or name that it is about.
_Key = tuple[Measure, str]


@dataclass(frozen=True)
class Change:
    """The mean of one measure without and with the rule. Chance alone may part them by up to `noise`.

    The true difference is within `margin` of the one found. That is a little more than `noise`, since what
    these games never showed may still happen now and then.
    """

    measure: Measure
    of: str
    before: float
    after: float
    noise: float
    real: bool
    margin: float


@dataclass(frozen=True)
class Pairs:
    """Totals of each measure on both sides, and of its squared difference within a pair.

    A mean is compared only in the pairs that have it on both sides, which `counted` counts.
    """

    before: Counter[_Key] = field(default_factory=Counter)
    after: Counter[_Key] = field(default_factory=Counter)
    squares: Counter[_Key] = field(default_factory=Counter)
    counted: Counter[_Key] = field(default_factory=Counter)

    def __add__(self, later: "Pairs") -> "Pairs":
        sides = summed(self.before, later.before), summed(self.after, later.after)
        return Pairs(*sides, self.squares + later.squares, self.counted + later.counted)

    def changes(self, games: int, players: int) -> tuple[Change, ...]:
        """If the rule does nothing, each pair's difference is as likely up as down: McNemar's test,
        carried over to counts. The 5% chance of a false alarm is shared out among all the measures.
        """
        if not games:
            return ()
        keys: list[_Key] = [("wins", f"seat {seat + 1}") for seat in range(players)]
        keys += [("length", ""), ("lead changes", "")]
        keys += sorted(key for key in self.squares if key not in keys)
        spread = NormalDist().inv_cdf(1 - 0.025 / len(keys))
        changes = []
        for key in keys:
            before, after = self.before[key], self.after[key]
            noise = spread * sqrt(self.squares[key])
            margin = spread * sqrt(self.squares[key] + spread**2)
            real = abs(after - before) > noise
            size = self.counted[key] * _PARTS or games
            changes.append(Change(*key, before / size, after / size, noise / size, real, margin / size))
        return tuple(changes)


def pair_up(befores: Sequence[Outcome], afters: Sequence[Outcome], tables: Iterable[Sequence[str]]) -> Pairs:
    """`tables` gives the kind of bot in each seat, game by game."""
    pairs = Pairs()
    for without, with_it, kinds in zip(befores, afters, tables, strict=False):
        before, after = _measures(without, kinds), _measures(with_it, kinds)
        for key in [key for key in before.keys() | after.keys() if key[0] == "mean"]:
            if key in before and key in after:
                pairs.counted[key] += 1
            else:
                (before if key in before else after).pop(key)
        pairs.before.update(before)
        pairs.after.update(after)
        for key in before.keys() | after.keys():
            pairs.squares[key] += (after.get(key, 0) - before.get(key, 0)) ** 2
    return pairs


def _measures(outcome: Outcome, kinds: Sequence[str]) -> dict[_Key, int]:
    measures: dict[_Key, int] = {("wins", f"seat {seat + 1}"): 1 for seat in outcome.winners}
    if len(set(kinds)) > 1:
        measures |= {("bot", kinds[seat]): 1 for seat in outcome.winners}
    measures["length", ""] = outcome.decisions
    measures["lead changes", ""] = outcome.lead_changes
    measures["ending", ending(outcome)] = 1
    measures["stalls", ""] = bool(outcome.stall)
    for name in {name for name, _ in outcome.recorded}:
        numbers = [number for each, number in outcome.recorded if each == name]
        measures["times", name], measures["mean", name] = len(numbers), _PARTS * sum(numbers) // len(numbers)
    return measures
