"""What a position is worth, learnt from matches of the same rules between sensible bots."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import count, pairwise
from operator import mul
from typing import NamedTuple

from cardrules.bots.autoplay import QUIET, Autoplay
from cardrules.compiler.program import compiled
from cardrules.engine.chance import Seeded
from cardrules.engine.failures import FAILURES
from cardrules.engine.machine import Machine, Match, Observer
from cardrules.engine.preferences import InAGuess
from cardrules.engine.rounds import begin
from cardrules.model.ruleset import Ruleset
from cardrules.model.types import NUMBER

_EFFORT_OF_STUDY = 80_000
_LONGEST_MATCH = 3_000
_MOVES_BETWEEN_LOOKS = 11
_MOST_MEASURES = 24
_PASSES = 8
# How hard each weight is pulled towards nothing, since few matches are seen.
_CAUTION = 0.05
SCORE = "score between rounds"

Weights = dict[str, float]


class Outlook(NamedTuple):
    """Where play has got to. `winners` are seats, and None while the match goes on.

    `measures` has each number that players have, seat by seat: their score, the size of each of their
    zones, and the ruleset's own. Between rounds it has only those that last.
    """

    measures: dict[str, Sequence[int]]
    winners: tuple[int, ...] | None


def outlook(machine: Machine, *, between_rounds: bool = False) -> Outlook:
    state, layout = machine.state, machine.layout
    result, measures = state[layout.result], defaultdict[str, Sequence[int]](lambda: [0] * layout.seats)
    between_rounds |= result is not None
    for slot, spot in () if between_rounds else layout.spots.items():
        name = f"zone {spot.zone.family or spot.zone.name}"
        if spot.zone.per_player or layout.seats == 1:
            sizes = measures[name] = [*measures[name]]
            sizes[max(spot.owner, 0)] += len(state[slot])
    for variable in layout.variables:
        if variable.per == "player" and variable.type == NUMBER:
            if not between_rounds:
                measures[variable.key] = state[layout.extent(variable)][1:]
            elif variable.reset == "match":
                measures[f"{variable.key} between rounds"] = state[layout.extent(variable)][1:]
    return Outlook(dict(measures), result.winners if result else None)


def worth(seen: Outlook, seat: int, seats: int, weights: Weights) -> float:
    """The seat's chance of winning, less an even share."""
    expected = sum(weights.get(name, 0) * lead(each, seat) for name, each in seen.measures.items())
    # A near miss says more of a move than a bare loss does, so even a finished match keeps its margin.
    return expected if seen.winners is None else (expected + _share(seen.winners, seat, seats)) / 2


def lead(measure: Sequence[int], seat: int) -> float:
    """Over the table's mean, unless the player is alone."""
    return measure[seat] - (sum(measure) / len(measure) if len(measure) > 1 else 0)


class Lessons(NamedTuple):
    """`long_round` is the moves that nine rounds in ten are over within."""

    weights: Weights
    long_round: int


@lru_cache(maxsize=16)
def lessons(ruleset: Ruleset, names: tuple[str, ...]) -> Lessons:
    matches = [*_matches(ruleset, names)]
    rounds = sorted(b - a for match in matches for a, b in pairwise([0, *match.round_ends_at])) or [0]
    return Lessons(_weights([match.looks for match in matches], len(names)), rounds[len(rounds) * 9 // 10])


def _weights(matches: Sequence[Sequence[Outlook]], players: int) -> Weights:
    """Least squares: how much a lead in each measure adds to the chance of winning."""
    seats = range(players)
    looks = [(look, winners) for seen in matches if (winners := seen[-1].winners) for look in seen]
    misses = [_share(winners, seat, len(seats)) for _, winners in looks for seat in seats]
    nothing, leads = [0] * len(seats), dict[str, list[float]]()
    for name in dict.fromkeys(name for look, _ in looks for name in look.measures):
        found = [lead(look.measures.get(name, nothing), seat) for look, _ in looks for seat in seats]
        if any(found) and len(leads) < _MOST_MEASURES:
            leads[name] = found
    sizes = {name: sum(map(mul, each, each)) for name, each in leads.items()}
    weights = dict.fromkeys(leads, 0.0)
    for _ in range(_PASSES):
        for name, each in leads.items():
            change = (sum(map(mul, each, misses)) / sizes[name] - _CAUTION * weights[name]) / (1 + _CAUTION)
            weights[name] += change
            misses = [miss - change * ahead for miss, ahead in zip(misses, each, strict=True)]
    return weights


class _Watcher(Observer):
    def __init__(self, bots: Autoplay) -> None:
        self._bots, self.looks, self.round_ends_at = bots, list[Outlook](), list[int]()

    def round_ends(self) -> None:
        self.looks.append(outlook(self._bots.machine, between_rounds=True))
        self.round_ends_at.append(len(self._bots.widths))


def _matches(ruleset: Ruleset, names: tuple[str, ...]) -> Iterator[_Watcher]:
    """Each as it was seen now and then, and at its end."""
    bots, effort = Autoplay([True] * len(names), InAGuess), 0
    machine = bots.machine
    for seed in count():
        machine.observers = (watcher := _Watcher(bots),)
        with suppress(*FAILURES):
            machine.load(Match(ruleset, names, frozenset(), Seeded(seed)), compiled(ruleset, names, QUIET))
            bots.play(partial(begin, machine), seed, 0)
            for limit in range(_MOVES_BETWEEN_LOOKS, _LONGEST_MATCH, _MOVES_BETWEEN_LOOKS):
                going_on = bots.play_on(limit)
                watcher.looks.append(outlook(machine))
                if not going_on or effort + bots.effort > 2 * _EFFORT_OF_STUDY:
                    break
            watcher.round_ends_at.append(len(bots.widths))
            yield watcher
        machine.notes.clear()
        if (effort := effort + max(bots.effort, _EFFORT_OF_STUDY // 1_000)) > _EFFORT_OF_STUDY:
            return


def _share(winners: tuple[int, ...], seat: int, seats: int) -> float:
    if seats == 1:
        return len(winners)
    return (seat in winners) / len(winners) - 1 / seats if winners else 0.0
