"""How the searches that give several things are finished, and the two that look for groups of cards.

`found` holds a key and an item for each item that passed. `pay` charges work to the move.
"""

from collections.abc import Callable, Sequence
from itertools import chain, combinations
from math import comb
from operator import itemgetter
from typing import Any

from cardrules.compiler.runtime import Cards
from cardrules.model.functions import Failure
from cardrules.source import limits

Found = list[tuple[int, Any]]
Pay = Callable[[int], None]
# The worth of some groups, their cards, minus their number, and the groups themselves.
_Split = tuple[int, int, int, tuple[Cards, ...]]

# Every group up to this size is tried. A larger one must hold a valid one.
_SEED = 3
_MOST_SEEDS = 500_000
# So many cards cannot have more groups than a list holds.
_SURELY_FEW = limits.LIST_LENGTH.bit_length() - 1
# The work charged for growing a group, and for one step of a split.
_STEP = 10


def ranked(found: Found) -> list[Any]:
    return [item for _, item in sorted(found, key=itemgetter(0))]


def tied(found: Found, best: Callable[..., int]) -> list[Any]:
    wanted = best((key for key, _ in found), default=0)
    return [item for key, item in found if key == wanted]


def grouped(found: Found, pack: Callable[[Any], Cards]) -> list[Cards]:
    alike: dict[int, list[int]] = {}
    for key, card in found:
        alike.setdefault(key, []).append(card)
    return sorted([pack(alike[key]) for key in sorted(alike, reverse=True)], key=len, reverse=True)


def paid(groups: Sequence[Cards], pay: Pay) -> Sequence[Cards]:
    pay(len(groups) + sum(map(len, groups)))
    return groups


def valid_groups(cards: Cards, valid: Callable[[tuple[int, ...]], Any], pay: Pay) -> tuple[Cards, ...]:
    held = sorted(set(cards))
    if (seeds := comb(len(held), _SEED)) > _MOST_SEEDS:
        raise Failure(f"`valid_groups` has too many groups to try among {len(held):,} cards")
    pay(2 * seeds)
    found = [*filter(valid, chain(*(combinations(held, size) for size in range(1, _SEED))))]
    latest = [*filter(valid, combinations(held, _SEED))]
    while latest:
        found += latest
        if len(found) > limits.LIST_LENGTH:
            break
        pay(len(latest) * len(held) * (_STEP + len(latest[0])))
        grown = {tuple(sorted((*group, card))) for group in latest for card in held if card not in group}
        latest = [*filter(valid, sorted(grown))]
    if len(found) > limits.LIST_LENGTH:
        raise Failure(f"`valid_groups` finds more than the limit of {limits.LIST_LENGTH:,} groups")
    return tuple(map(type(cards), found))


class Finder:
    """`valid_groups`, for a test that reads nothing but the group.

    A bot weighs its hand less each card in turn, and the groups of those are among the whole hand's.
    """

    def __init__(self, valid: Callable[[tuple[int, ...]], Any]) -> None:
        self._valid, self._among, self._found = valid, set[int](), tuple[Cards, ...]()

    def groups(self, cards: Cards, pay: Pay) -> tuple[Cards, ...]:
        held = set(cards)
        if not held <= self._among:
            among = both if len(both := held | self._among) == len(held) + 1 <= _SURELY_FEW else held
            self._found, self._among = valid_groups(type(cards)(among), self._valid, pay), among
        pay(_STEP + len(self._found))
        return tuple(filter(held.issuperset, self._found))


def best_split(found: Found, pay: Pay) -> tuple[Cards, ...]:
    """Takes the groups by their lowest card, and keeps the best split for each set of higher cards used."""
    if not found:
        return ()
    starting: dict[int, list[tuple[int, int, Cards]]] = {}
    for worth, group in found:
        if group:
            starting.setdefault(min(group), []).append((sum(1 << card for card in set(group)), worth, group))
    splits: dict[int, _Split] = {0: (0, 0, 0, ())}
    for lowest in sorted(starting):
        pay(_STEP * len(splits) * (1 + len(starting[lowest])))
        earlier, splits = splits, {}
        for used, split in earlier.items():
            total, cards, fewest, groups = split
            ways = [(used, split)]
            for mask, worth, group in starting[lowest]:
                if not used & mask:
                    ways.append(
                        (used | mask, (total + worth, cards + len(group), fewest - 1, (*groups, group)))
                    )
            for taken, way in ways:
                above = taken >> lowest + 1 << lowest + 1
                if above not in splits or way[:3] > splits[above][:3]:
                    splits[above] = way
    return max(splits.values(), key=itemgetter(0, 1, 2))[3]
