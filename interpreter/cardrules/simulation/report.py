"""What a simulation found."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import sqrt
from typing import Literal

from cardrules.bots.series import seat_names
from cardrules.engine.game import Game
from cardrules.engine.records import CannotStart
from cardrules.model.ruleset import Ruleset
from cardrules.simulation.comparison import Change
from cardrules.simulation.tally import Problem, Tally

_SPREAD_95 = 1.959964


@dataclass(frozen=True)
class BotShare:
    """A kind of bot's share of the wins, where joint winners split a game. `fair` is its share of seats."""

    kind: str
    share: float
    interval: tuple[float, float]
    fair: float


@dataclass(frozen=True)
class Side:
    """Players who win together. `seats` count from 1."""

    seats: list[int]
    wins: int
    interval: tuple[float, float]


@dataclass(frozen=True)
class Recorded:
    """What the `record` steps of one name gave."""

    times: int
    mean: float


@dataclass(frozen=True)
class Report:
    """Its fields are those of `simulate --json`, which docs/simulation.md lists."""

    game: str
    players: int
    seed: int
    games: int
    decisions: int
    seconds: float
    wins: list[int]
    win_intervals: list[tuple[float, float]]
    bots: list[BotShare]
    stalled: int
    errors: int
    cut_off: int
    problems: list[Problem]
    longest: int
    lengths: dict[int, int]
    endings: dict[str, int]
    choices: dict[int, int]
    lead_changes: dict[int, int]
    fired: dict[str, int]
    never_fired: list[str]
    sides: list[Side]
    measures: dict[str, Recorded]
    interrupted: bool = False
    versus: "Versus | None" = None


@dataclass(frozen=True)
class Versus:
    """The same seeds under the other ruleset. `added` counts the firings of the rules that only it has.

    Each seat's change in wins is known to within `precision`, and none is larger than `ruled_out`.
    """

    report: Report
    changes: list[Change]
    added: dict[str, int]
    precision: float
    ruled_out: float
    skill: "Skill | None" = None


@dataclass(frozen=True)
class Skill:
    """The same comparison among other bots, and `edge`: the wins of one sensible bot among random ones."""

    others: Report
    mixed: Report
    edge: Change
    verdict: Literal["skill", "luck", "neither"]


def report_on(
    tally: Tally, ruleset: Ruleset, rotations: Sequence[Sequence[str]], seed: int, seconds: float
) -> Report:
    wins = [0] * len(rotations[0])
    for (_, seats), games in tally.winners.items():
        for seat in seats:
            wins[seat] += games
    names = rule_names(ruleset)
    return Report(
        game=ruleset.title,
        players=len(wins),
        seed=seed,
        games=tally.games,
        decisions=tally.decisions,
        seconds=seconds,
        wins=wins,
        win_intervals=[interval(won, tally.games) for won in wins],
        bots=_bot_shares(tally, rotations),
        stalled=tally.stalled,
        errors=tally.errors,
        cut_off=tally.cut_off,
        problems=[*tally.problems],
        longest=tally.longest,
        lengths=dict(sorted(tally.lengths.items())),
        endings=_commonest_first(tally.endings),
        choices=dict(sorted((+tally.choices).items())),
        lead_changes=dict(sorted(tally.lead_changes.items())),
        fired=_commonest_first({names.get(key, key): times for key, times in tally.fired.items()}),
        never_fired=[name for key, name in names.items() if not tally.fired[key]],
        sides=[_side(tally, seats) for seats in _sides(ruleset, len(wins))],
        measures={name: Recorded(n, tally.totals[name] / n) for name, n in sorted(tally.records.items())},
    )


def _sides(ruleset: Ruleset, players: int) -> list[list[int]]:
    with suppress(CannotStart):
        names = seat_names(ruleset, players)
        sides = Game(ruleset, names).sides if ruleset.side else ()
        return [[names.index(name) + 1 for name in side] for side in sides]
    return []


def _side(tally: Tally, seats: list[int]) -> Side:
    wins = sum(games for (_, won), games in tally.winners.items() if any(seat - 1 in won for seat in seats))
    return Side(seats, wins, interval(wins, tally.games))


def rule_names(ruleset: Ruleset) -> dict[str, str]:
    """A rule goes by its name, unless two have the same."""
    uses = Counter(rule.name for rule in ruleset.rules)
    return {rule.key: rule.name if uses[rule.name] == 1 else rule.key for rule in ruleset.rules}


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest near 0 and 1 and for few games."""
    if not games:
        return 0.0, 1.0
    square = _SPREAD_95**2
    centre = (wins + square / 2) / (games + square)
    reach = _SPREAD_95 * sqrt(max(wins * (games - wins), 0) / games + square / 4) / (games + square)
    return round(max(centre - reach, 0.0), 6), round(min(centre + reach, 1.0), 6)


def _bot_shares(tally: Tally, rotations: Sequence[Sequence[str]]) -> list[BotShare]:
    kinds = rotations[0]
    won = dict.fromkeys(kinds, 0.0)
    decided = 0
    for (rotation, seats), games in sorted(tally.winners.items()):
        decided += games if seats else 0
        for seat in seats:
            won[rotations[rotation][seat]] += games / len(seats)
    return [
        BotShare(kind, wins / max(decided, 1), interval(wins, decided), kinds.count(kind) / len(kinds))
        for kind, wins in won.items()
    ]


def _commonest_first(counts: Mapping[str, int]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))
