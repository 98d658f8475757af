"""How much a ruleset's `prefer` likes each move and answer."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations
from math import comb
from operator import itemgetter
from random import Random
from typing import Any, TypeVar

from cardrules.compiler.statements import Site
from cardrules.engine.code import LoadedMove
from cardrules.engine.legal import Arguments, Judge, Offer
from cardrules.engine.questions import Query
from cardrules.engine.secrecy import secrecy
from cardrules.engine.visibility import exchanged, guessed
from cardrules.model.functions import one_of_each

_Option = TypeVar("_Option")
_LISTS_TRIED, _LISTS_GROWN = 3_000, 200
_SAMPLED_ANSWERS = 12
WORK_OF_A_CHOICE = 1_000
_ANSWERS_WEIGHED_WHOLE = 500


class InAGuess(Judge):
    """For a machine that holds a guess already, so that nothing which `prefer` sees there is a secret."""


def rated_moves(
    judge: Judge, offers: Sequence[Offer], player: int
) -> list[tuple[LoadedMove, Arguments, int]]:
    """`prefer` is asked of a guess, wherever it could see something that the player cannot."""
    machine, rated, unseen = judge.machine, [], []
    for offer in offers:
        if offer[0].move.key in secrecy(machine.program.ruleset).biased and not isinstance(judge, InAGuess):
            unseen += [(offer[0], way) for way in judge.ways(offer, (player,))]
        else:
            rated += [(offer[0], way, liked) for way, liked in _rated_ways(judge, offer, player)]
    if unseen:
        with guessed(machine, player) as swap:
            for move, way in unseen:
                seeming = (
                    exchanged(a.type, value, swap) for a, value in zip(move.move.arguments, way, strict=True)
                )
                rated.append((move, way, judge.attempt(move.prefer, player, *seeming) or 0))
    return rated


def _rated_ways(judge: Judge, offer: Offer, player: int) -> list[tuple[Arguments, int]]:
    move = offer[0]
    offered = offer[1] is move.wanted and judge.attempt(move.offers, player)
    plain = offered and judge.attempt(plain_ways, judge, move, player, offered)
    rated = [
        (way, judge.attempt(move.prefer, player, *way) or 0) for way in plain or judge.ways(offer, (player,))
    ]
    if rated and not plain and len(move.arguments) == 1 and move.arguments[0].more:
        # The best list is looked for from the best item alone, and from the start of the best list so far.
        singles = [each for each in rated if len(each[0][0]) == 1] or rated
        for start in dict.fromkeys(max(each, key=itemgetter(1))[0][0][:1] for each in (singles, rated)):
            if (best := judge.attempt(_grown, judge, offer, player, start)) and best not in rated:
                rated.append(best)
    return rated


def plain_ways(judge: Judge, move: LoadedMove, player: int, offered: Any) -> list[Arguments]:
    """The useful ways of a move of one argument at most, without a search. It is empty where one is needed.

    A list is grown from each first item, by whichever item `prefer` likes most.
    """
    machine = judge.machine
    in_a_guess = type(judge) is InAGuess
    if not in_a_guess and move.move.key in secrecy(machine.program.ruleset).biased:
        return []
    if not move.arguments:
        return [()]
    _, _, more, several, of_cards, may_point = move.arguments[0]
    if len(move.arguments) > 1 or not move.move.arguments[0].source or (may_point and not in_a_guess):
        return []
    if of_cards and len(offered) > 1:
        offered = one_of_each(offered, machine.layout.faces)
    if not several:
        return [(item,) for item in offered]
    ways, left, wanted = [], _LISTS_GROWN, move.wanted
    for place in range(len(offered)):
        items = offered[place : place + 1]
        while True:
            if not more or wanted(player, items):
                ways.append((items,))
            if not more or not (joining := more(player, items)):
                break
            if (left := left - len(joining)) < 0:
                return []
            if len(joining) > 1:
                machine.charge(WORK_OF_A_CHOICE * len(joining))
                longer = [items + joining[n : n + 1] for n in range(len(joining))]
                items = max(longer, key=partial(move.prefer, player))
            else:
                items += joining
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
    if not (query.site.by_position or leans(judge, query.site)):
        return _rated_answers(judge, query, rng, ())
    with guessed(judge.machine, query.asked) as swap:
        return _rated_answers(judge, query, rng, swap if query.site.by_position and query.site.prefer else ())


def leans(judge: Judge, site: Site) -> bool:
    """Whether the liking for an answer may go by something that is hidden from whoever gives it."""
    return type(judge) is not InAGuess and site.step in secrecy(judge.machine.program.ruleset).biased


def _rated_answers(judge: Judge, query: Query, rng: Random, swap: Sequence[int]) -> list[tuple[Any, int]]:
    site, machine, options = query.site, judge.machine, query.options
    liked = {each: _liking(judge, query, swap[each] if swap else each) for each in query.singles}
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
    answers, likings = zip(*rated_answers(judge, query, rng), strict=True)
    return best_option(answers, likings, rng)


def best_option(options: Sequence[_Option], likings: Sequence[int], rng: Random) -> _Option:
    """Chance settles a tie."""
    if likings.count(most := max(likings)) == 1:
        return options[likings.index(most)]
    best = [option for option, liked in zip(options, likings, strict=True) if liked == most]
    return best[int(rng.random() * len(best))]


def _liking(judge: Judge, query: Query, option: Any) -> int:
    site = query.site
    if not site.prefer:
        usual = option in query.default if site.several else option == query.default
        return int(option if site.ballot else usual and site.has_default)
    rated = query.asked if site.ballot else option
    rating = judge.attempt(judge.machine.loaded.names[site.prefer], rated, *query.needs)
    return int(rating == option if site.ballot else rating or 0)
