"""Sieves: a test of every card in a list, answered by one look-up.

`card.suit == top.suit or wild(card)` depends on the game only through `top.suit`. Such parts are the
sieve's key, and the cards that fail the test are worked out once for each key that play meets.
"""

from collections.abc import Callable, Iterator
from typing import Any

from cardrules.compiler import terms
from cardrules.compiler.terms import Term

_MOST_KEYS = 20_000
# With a list of cards for a key, hardly any key would come up twice.
_ON_LISTS = ("holds", "join", "without", "one", "list", "place_in")


class Rejects(bytes):
    """The cards that fail. It stands in the count of fired rules for the `rules` that helped to decide."""

    rules: frozenset[int]
    __hash__ = object.__hash__
    __eq__ = object.__eq__


class Passes(frozenset[int]):
    """The cards that pass, where there are too many for bytes."""

    rules: frozenset[int]
    __hash__ = object.__hash__
    __eq__ = object.__eq__


class Sieve(dict[Any, Rejects | Passes]):
    def __init__(self, passing: Callable[[Any, Callable[[int], None]], set[int]], cards: Any) -> None:
        self._passing = passing
        self._cards = cards

    def __missing__(self, key: Any) -> Rejects | Passes:
        rules: set[int] = set()
        passing = self._passing(key, rules.add)
        narrow = isinstance(self._cards, bytes)
        entry = Rejects(self._cards.translate(None, bytes(passing))) if narrow else Passes(passing)
        entry.rules = frozenset(rules)
        if len(self) >= _MOST_KEYS:
            self.clear()
        self[key] = entry
        return entry


def siftable(test: Term, card: str) -> bool:
    if card not in test.free:
        return not test.may_fail
    if test.op in ("local", "table"):
        return all(siftable(arg, card) for arg in test.args)
    if test.op == "scan" or test.op in _ON_LISTS or not test.data.fixed or test.data.may_fail:
        return False
    return all(siftable(arg, card) for arg in test.args)


def keyed(test: Term, card: str) -> tuple[Term, list[Term]]:
    """The test in terms of the card and of `key0`, `key1`, ..., and the terms that those stand for."""
    facts = [part for part in _outside_parts(test, card) if part.op == "table"]
    keys: list[Term] = []

    def key_for(part: Term) -> Term:
        number = next((n for n, key in enumerate(keys) if key.same(part)), len(keys))
        if number == len(keys):
            keys.append(part)
        return terms.local(f"key{number}")

    def rewrite(part: Term) -> Term:
        if part.op in ("const", "note") or (part.op == "local" and part.data == card):
            return part
        if card in part.free or notes_rules(part):
            return Term(part.op, part.data, tuple(map(rewrite, part.args))) if _opens(part) else key_for(part)
        # Several facts about one other card are cheaper to key by that card.
        if part.op == "table" and any(f.args[0].same(part.args[0]) and not f.same(part) for f in facts):
            return Term("table", part.data, (key_for(part.args[0]),))
        return key_for(part)

    def _opens(part: Term) -> bool:
        return card in part.free or (part.op in ("and", "or", "not") and not _costly(part))

    return rewrite(test), keys


def notes_rules(term: Term) -> bool:
    return term.op == "note" or any(map(notes_rules, term.args))


def switch(test: Term, card: str) -> Term | None:
    """A cheap condition, the same for every card, that guards a part of the test that cannot be sifted."""
    if test.op not in ("and", "or", "not", "if") or card not in test.free or siftable(test, card):
        return None
    for arg in test.args[:1] if test.op == "if" else test.args:
        if card not in arg.free and not arg.may_fail and arg.op != "note" and not _costly(arg):
            return arg
    return next(filter(None, (switch(arg, card) for arg in test.args)), None)


def supposing(test: Term, condition: Term, truth: Term) -> Term:
    if test.same(condition):
        return truth
    if test.op not in ("and", "or", "not", "if"):
        return test
    return terms.rebuild(test, [supposing(arg, condition, truth) for arg in test.args])


def _costly(term: Term) -> bool:
    return term.op in ("scan", "call") or any(map(_costly, term.args))


def _outside_parts(test: Term, card: str) -> Iterator[Term]:
    if card not in test.free:
        yield test
    else:
        for arg in test.args:
            yield from _outside_parts(arg, card)
