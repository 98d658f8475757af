"""Sieves: a test of every card in a list, answered by one look-up.

`card.suit == top.suit or wild(card)` depends on the game only through `top.suit`. Such parts are the
sieve's key, and the cards that fail the test are worked out once for each key that play meets.
"""

from collections.abc import Callable
from typing import Any

from cardrules.compiler import terms
from cardrules.compiler.terms import Term

_MOST_KEYS = 20_000
# Only this many parts of a key are looked at for a twin, which keeps a test of very many rules linear.
_SHARED_KEYS = 16
_OPENED_SIZE, _OPENED_DEPTH = 1_500, 30
# With a list of cards for a key, hardly any key would come up twice.
_ON_LISTS = ("holds", "join", "without", "one", "list", "place_in")


class Rejects(bytes):
    """The cards that fail. It stands in the count of fired rules for the `rules` that helped to decide."""

    rules: frozenset[int]
    __hash__ = object.__hash__
    __eq__ = object.__eq__


class Passes(frozenset[int]):
    """The same, as the cards that pass."""

    rules: frozenset[int]
    __hash__ = object.__hash__
    __eq__ = object.__eq__


class Sieve(dict[Any, Rejects | Passes]):
    """Given `all_cards`, its entries are Rejects."""

    def __init__(self, passing: Callable[[Any, Callable[[int], None]], set[int]], all_cards: bytes) -> None:
        self._passing = passing
        self._all_cards = all_cards

    def __missing__(self, key: Any) -> Rejects | Passes:
        rules: set[int] = set()
        passing = self._passing(key, rules.add)
        entry = (
            Rejects(self._all_cards.translate(None, bytes(passing))) if self._all_cards else Passes(passing)
        )
        entry.rules = frozenset(rules)
        if len(self) >= _MOST_KEYS:
            self.clear()
        self[key] = entry
        return entry


def opened(test: Term, card: str) -> Term:
    """The test with the values that it calls on the card written out, where they are not too large."""
    if card not in test.free or test.size > _OPENED_SIZE:
        return test
    if test.op in terms.LOGIC:
        return terms.rebuild(test, [opened(arg, card) for arg in test.args])
    if test.op == "call" and (shared := test.args[0].data).body.size <= _OPENED_SIZE:
        written_out = terms.substitute(shared.body, dict(zip(shared.parameters, test.args[1:], strict=True)))
        if written_out.size <= _OPENED_SIZE and written_out.depth <= _OPENED_DEPTH:
            return opened(written_out, card)
    return test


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
    return min(_keyed(test, card, deep=False), _keyed(test, card, deep=True), key=lambda way: len(way[1]))


def _keyed(test: Term, card: str, deep: bool) -> tuple[Term, list[Term]]:
    """When `deep`, the keys are the cards and words that the facts come from, which may be fewer."""
    keys: list[Term] = []

    def rewrite(part: Term) -> Term:
        if part.op in ("const", "note") or (part.op == "local" and part.data == card):
            return part
        opens = part.op in ("and", "or", "not") or (deep and part.op != "state" and part.op not in _ON_LISTS)
        noting = opens and notes_rules(part) and not _costly(part) and not part.may_fail
        compares_words = part.op in ("==", "!=") and " is " in part.data.python
        if card in part.free or noting or (deep and (part.op in ("table", "if") or compares_words)):
            return Term(part.op, part.data, tuple(map(rewrite, part.args)))
        number = next((n for n, key in enumerate(keys[:_SHARED_KEYS]) if key.same(part)), len(keys))
        if number == len(keys):
            keys.append(part)
        return terms.local(f"key{number}")

    return rewrite(test), keys


def notes_rules(term: Term) -> bool:
    return term.op == "note" or any(map(notes_rules, term.args))


def switch(test: Term, card: str) -> Term | None:
    """A cheap condition, the same for every card, that guards a part of the test that cannot be sifted."""
    if test.op not in terms.LOGIC or card not in test.free or siftable(test, card):
        return None
    for arg in test.args[:1] if test.op == "if" else test.args:
        if card not in arg.free and not arg.may_fail and arg.op != "note" and not _costly(arg):
            return arg
    return next(filter(None, (switch(arg, card) for arg in test.args)), None)


def supposing(test: Term, condition: Term, truth: Term) -> Term:
    if test.same(condition):
        return truth
    if test.op not in terms.LOGIC:
        return test
    return terms.rebuild(test, [supposing(arg, condition, truth) for arg in test.args])


def _costly(term: Term) -> bool:
    return term.op in ("scan", "call") or any(map(_costly, term.args))
