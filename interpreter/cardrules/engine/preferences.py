"""How much a ruleset's `prefer` likes each move and answer."""

from functools import partial
from operator import itemgetter
from typing import Any

from cardrules.engine.legal import Arguments, Judge, Offer
from cardrules.engine.questions import Query

_LISTS_TRIED = 3_000


def rated_ways(judge: Judge, offer: Offer, player: int) -> list[tuple[Arguments, int]]:
    move, ways = offer[0], judge.ways(offer, (player,))
    rated = [(way, judge.attempt(move.prefer, player, *way) or 0) for way in ways]
    if rated and len(move.arguments) == 1 and move.arguments[0].more:
        # The best list is looked for from the best item alone, and from the start of the best list so far.
        singles = [each for each in rated if len(each[0][0]) == 1] or rated
        for start in dict.fromkeys(max(each, key=itemgetter(1))[0][0][:1] for each in (singles, rated)):
            if (best := judge.attempt(_grown, judge, offer, player, start)) and best not in rated:
                rated.append(best)
    return rated


def _grown(judge: Judge, offer: Offer, player: int, items: Any) -> tuple[Arguments, int] | None:
    """The best list on the way, when each step adds whatever `prefer` likes most."""
    move, accepts = offer
    grown, left = list[tuple[Arguments, int]](), _LISTS_TRIED
    while left > 0 and (longer := judge.joining(move, (player,), items)):
        left -= len(longer)
        items = max(longer, key=partial(move.prefer, player))
        grown += [((items,), move.prefer(player, items))] if accepts(player, items) else []
    return max(grown, key=itemgetter(1), default=None)


def liking(judge: Judge, query: Query, option: Any) -> int:
    site = query.site
    if not site.prefer:
        usual = option in query.default if site.several else option == query.default
        return int(option if site.ballot else usual and site.has_default)
    rated = query.asked if site.ballot else option
    rating = judge.attempt(judge.machine.loaded.names[site.prefer], rated, *query.needs)
    return int(rating == option if site.ballot else rating or 0)
