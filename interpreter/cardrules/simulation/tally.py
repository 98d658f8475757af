"""Counts of many games, in a space that does not grow with their number."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Literal, TypeVar

from cardrules.bots.series import Outcome

_Key = TypeVar("_Key")
_PROBLEMS_KEPT = 5
_LENGTH_DIGITS = 3


@dataclass(frozen=True)
class Problem:
    """Games that went wrong in the same way. `seed` plays the first of them again."""

    kind: Literal["stall", "error", "cut off"]
    reason: str
    seed: int
    games: int = 1


@dataclass(frozen=True)
class Tally:
    """`winners` is keyed by the rotation of the bots, then the seats that won.

    `records` counts the uses of each name in a `record` step, and `totals` adds up their numbers.
    """

    games: int = 0
    decisions: int = 0
    stalled: int = 0
    errors: int = 0
    cut_off: int = 0
    longest: int = 0
    winners: Counter[tuple[int, tuple[int, ...]]] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    lead_changes: Counter[int] = field(default_factory=Counter)
    fired: Counter[str] = field(default_factory=Counter)
    choices: Counter[int] = field(default_factory=Counter)
    problems: tuple[Problem, ...] = ()
    records: Counter[str] = field(default_factory=Counter)
    totals: Counter[str] = field(default_factory=Counter)

    def __add__(self, later: "Tally") -> "Tally":
        return Tally(
            self.games + later.games,
            self.decisions + later.decisions,
            self.stalled + later.stalled,
            self.errors + later.errors,
            self.cut_off + later.cut_off,
            max(self.longest, later.longest),
            self.winners + later.winners,
            self.lengths + later.lengths,
            self.endings + later.endings,
            self.lead_changes + later.lead_changes,
            self.fired + later.fired,
            self.choices + later.choices,
            _first_of_each_kind(_grouped([*self.problems, *later.problems])),
            self.records + later.records,
            summed(self.totals, later.totals),
        )


def summed(one: Counter[_Key], other: Counter[_Key]) -> Counter[_Key]:
    """Adding Counters would drop the totals that are below 0."""
    both = one.copy()
    both.update(other)
    return both


def count(
    seeds: range, rotations: int, outcomes: Sequence[Outcome], fired: Counter[str], choices: Counter[int]
) -> Tally:
    """A column at a time, since a whole game can take less than a tenth of a millisecond."""
    column = dict(zip(Outcome._fields, zip(*outcomes, strict=True), strict=True))
    lengths = column["decisions"]
    problems = []
    endings = Counter(column["ending"])
    if any(column["stall"]) or any(column["error"]) or any(column["cut_off"]) or "" in endings:
        problems = [
            each for seed, outcome in zip(seeds, outcomes, strict=True) for each in _wrong(seed, outcome)
        ]
        endings = Counter(map(ending, outcomes))
    kinds = Counter(problem.kind for problem in problems)
    records, totals = Counter[str](), Counter[str]()
    for name, number in chain.from_iterable(column["recorded"]):
        records[name] += 1
        totals[name] += number
    return Tally(
        games=len(outcomes),
        decisions=sum(lengths),
        stalled=kinds["stall"],
        errors=kinds["error"],
        cut_off=kinds["cut off"],
        longest=max(lengths),
        winners=Counter(zip([seed % rotations for seed in seeds], column["winners"], strict=True)),
        lengths=Counter(lengths if max(lengths) < 10**_LENGTH_DIGITS else map(_rounded, lengths)),
        endings=endings,
        lead_changes=Counter(column["lead_changes"]),
        fired=fired,
        choices=choices,
        problems=_grouped(problems),
        records=records,
        totals=totals,
    )


def ending(outcome: Outcome) -> str:
    if outcome.error:
        return "a rule failed"
    if outcome.cut_off:
        return "cut off"
    return outcome.ending or ("won" if outcome.winners else "nobody won")


def _wrong(seed: int, outcome: Outcome) -> list[Problem]:
    problems = []
    if outcome.stall:
        problems.append(Problem("stall", outcome.stall, seed))
    if outcome.error:
        problems.append(Problem("error", outcome.error, seed))
    if outcome.cut_off:
        problems.append(Problem("cut off", "The game was still going on at the limit of moves.", seed))
    return problems


def _grouped(problems: Sequence[Problem]) -> tuple[Problem, ...]:
    groups: dict[tuple[str, str], Problem] = {}
    for problem in problems:
        first = groups.get(key := (problem.kind, problem.reason))
        groups[key] = replace(first, games=first.games + problem.games) if first else problem
    return tuple(groups.values())


def _first_of_each_kind(problems: Sequence[Problem]) -> tuple[Problem, ...]:
    kept = ([each for each in problems if each.kind == kind] for kind in ("error", "stall", "cut off"))
    return tuple(problem for alike in kept for problem in alike[:_PROBLEMS_KEPT])


def _rounded(length: int) -> int:
    spare: int = 10 ** max(len(str(length)) - _LENGTH_DIGITS, 0)
    return length - length % spare
