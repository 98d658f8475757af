"""How much a ruleset's `prefer` likes each move and answer."""

from contextlib import nullcontext
from functools import partial
from itertools import combinations
from math import comb
from operator import itemgetter
from random import Random
from typing import Any

from cardrules.engine.code import LoadedMove
from cardrules.engine.legal import Arguments, Judge, Offer
from cardrules.engine.machine import Machine
from cardrules.engine.questions import Query
from cardrules.engine.secrecy import secrecy
from cardrules.engine.visibility import exchanged, guessed
from cardrules.model.functions import one_of_each

_LISTS_TRIED, _LISTS_GROWN = 3_000, 200
_SAMPLED_ANSWERS = 12
_ANSWERS_WEIGHED_WHOLE = 500


def rated_ways(judge: Judge, offer: Offer, player: int) -> list[tuple[Arguments, int]]:
    """`prefer` is asked of a guess, wherever it could see something that the player cannot."""
    move, machine = offer[0], judge.machine
    if (
        offer[1] is move.wanted
        and (offered := judge.attempt(move.offers, player))
        and (ways := judge.attempt(plain_ways, machine, move, player, offered))
    ):
        return [(way, judge.attempt(move.prefer, player, *way) or 0) for way in ways]
    ways = judge.ways(offer, (player,))
    if ways and move.move.key in secrecy(machine.program.ruleset).biased:
        kinds = [argument.type for argument in move.move.arguments]
        with guessed(machine, player) as swap:
            seeming = ([exchanged(*each, swap) for each in zip(kinds, way, strict=True)] for way in ways)
            likings = [judge.attempt(move.prefer, player, *way) or 0 for way in seeming]
        return [*zip(ways, likings, strict=True)]
    rated = [(way, judge.attempt(move.prefer, player, *way) or 0) for way in ways]
    if rated and len(move.arguments) == 1 and move.arguments[0].more:
        # The best list is looked for from the best item alone, and from the start of the best list so far.
        singles = [each for each in rated if len(each[0][0]) == 1] or rated
        for start in dict.fromkeys(max(each, key=itemgetter(1))[0][0][:1] for each in (singles, rated)):
            if (best := judge.attempt(_grown, judge, offer, player, start)) and best not in rated:
                rated.append(best)
    return rated


def plain_ways(machine: Machine, move: LoadedMove, player: int, offered: Any) -> list[Arguments]:
    """The useful ways of a move of one argument at most, without a search. It is empty where one is needed.

    A list of cards is grown from each first card, by whichever card `prefer` likes most.
    """
    if not move.arguments:
        return [] if move.move.key in secrecy(machine.program.ruleset).biased else [()]
    code = move.arguments[0]
    if len(move.arguments) > 1 or code.may_point or move.move.key in secrecy(machine.program.ruleset).biased:
        return []
    if code.of_cards and len(offered) > 1:
        offered = one_of_each(offered, machine.layout.faces)
    if not (code.several and code.of_cards):
        return [] if code.several or not move.move.arguments[0].source else [(item,) for item in offered]
    singles, more, ways, left = machine.layout.singles, code.more, [], _LISTS_GROWN
    for card in offered:
        cards = singles[card]
        while True:
            if not more or move.wanted(player, cards):
                ways.append((cards,))
            if not more or not (joining := more(player, cards)):
                break
            if (left := left - len(joining)) < 0:
                return []
            if len(joining) == 1:
                cards += joining
            else:
                cards = max([cards + singles[each] for each in joining], key=partial(move.prefer, player))
    return ways


def _grown(judge: Judge, offer: Offer, player: int, items: Any) -> tuple[Arguments, int] | None:
    """The best list on the way, when each step adds whatever `prefer` likes most."""
    move, accepts = offer
    grown, left = list[tuple[Arguments, int]](), _LISTS_TRIED
    while left > 0 and (longer := judge.joining(move, (player,), items)):
        left -= len(longer)
        items = max(longer, key=partial(move.prefer, player))
        grown += [((items,), move.prefer(player, items))] if accepts(player, items) else []
    return max(grown, key=itemgetter(1), default=None)


def rated_answers(judge: Judge, query: Query, rng: Random) -> list[tuple[Any, int]]:
    """Every answer of one item. Of those with several, the best and a sample."""
    site, machine, options = query.site, judge.machine, query.options
    with guessed(machine, query.asked) if site.by_position else nullcontext(()) as swap:
        liked = {
            each: liking(judge, query, swap[each] if swap and site.prefer else each) for each in query.singles
        }
    if not site.several:
        return [*liked.items()]
    pack = type(query.default)
    if site.prefer_together and comb(len(options), query.wanted) <= _ANSWERS_WEIGHED_WHOLE:
        answers = [*map(pack, combinations(options, query.wanted))]
    else:
        best = sorted(rng.sample(options, len(options)), key=liked.__getitem__, reverse=True)[: query.wanted]
        samples = [best, *(rng.sample(options, query.wanted) for _ in range(_SAMPLED_ANSWERS))]
        answers = [pack(sorted(each, key=options.index)) for each in samples]
    together = machine.loaded.names.get(site.prefer_together)
    rated = [
        (
            each,
            judge.attempt(together, each, *query.needs) or 0
            if together
            else sum(map(liked.__getitem__, each)),
        )
        for each in answers
    ]
    return rated + ([(query.nothing, 0)] if site.none_word else [])


def best_answer(judge: Judge, query: Query, rng: Random) -> Any:
    rated = rated_answers(judge, query, rng)
    most = max(liked for _, liked in rated)
    return rng.choice([answer for answer, liked in rated if liked == most])


def liking(judge: Judge, query: Query, option: Any) -> int:
    site = query.site
    if not site.prefer:
        usual = option in query.default if site.several else option == query.default
        return int(option if site.ballot else usual and site.has_default)
    rated = query.asked if site.ballot else option
    rating = judge.attempt(judge.machine.loaded.names[site.prefer], rated, *query.needs)
    return int(rating == option if site.ballot else rating or 0)
