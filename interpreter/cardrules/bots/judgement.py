"""What a position is worth, learnt from random matches of the same rules."""

from collections import defaultdict
from functools import lru_cache
from itertools import count
from operator import mul

from cardrules.bots.autoplay import Autoplay
from cardrules.bots.playouts import Outlook, random_match
from cardrules.model.ruleset import Ruleset

_MOVES_OF_STUDY = 24_000
_COST_OF_A_MATCH = 20
_MOST_MEASURES = 20
_PASSES = 8

Weights = dict[str, float]


def worth(outlook: Outlook, seat: int, seats: int, weights: Weights) -> float:
    """The seat's chance of winning, less an even share."""
    if outlook.winners is not None:
        return _share(outlook.winners, seat, seats)
    measures = outlook.measures
    return sum(weights.get(name, 0) * (each[seat] - sum(each) / seats) for name, each in measures.items())


@lru_cache(maxsize=16)
def learnt_weights(ruleset: Ruleset, names: tuple[str, ...]) -> Weights:
    """Least squares: how much being above the table's mean in each measure adds to the chance of winning."""
    leads, misses = _study(ruleset, names)
    sizes = {name: size for name, lead in leads.items() if (size := sum(map(mul, lead, lead)))}
    weights = dict.fromkeys([*sizes][:_MOST_MEASURES], 0.0)
    for _ in range(_PASSES):
        for name in weights:
            change = sum(map(mul, leads[name], misses)) / sizes[name]
            weights[name] += change
            misses = [miss - change * lead for miss, lead in zip(misses, leads[name], strict=True)]
    return weights


def _study(ruleset: Ruleset, names: tuple[str, ...]) -> tuple[dict[str, list[float]], list[float]]:
    """For every seat at every look: its lead in each measure, and how it did in the end."""
    leads: dict[str, list[float]] = defaultdict(list)
    results: list[float] = []
    seats, seeds, effort, bots = len(names), count(), 0, Autoplay([False] * len(names))
    while effort < _MOVES_OF_STUDY:
        match = random_match(bots, ruleset, names, next(seeds))
        *looks, end = match or [Outlook({}, None, _MOVES_OF_STUDY // 10)]
        effort += _COST_OF_A_MATCH + end.moves
        for look in (*looks, end) if end.winners else ():
            results += (_share(end.winners or (), seat, seats) for seat in range(seats))
            for name in end.measures:
                measure = look.measures.get(name, [0] * seats)
                leads[name] += (each - sum(measure) / seats for each in measure)
    return {name: lead for name, lead in leads.items() if len(lead) == len(results)}, results


def _share(winners: tuple[int, ...], seat: int, seats: int) -> float:
    return (seat in winners) / len(winners) - 1 / seats if winners else 0.0
