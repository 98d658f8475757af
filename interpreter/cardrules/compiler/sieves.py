"""Sieves: a test of every card in a list, answered by one look-up.

`card.suit == top.suit or wild(card)` depends on the game only through `top.suit`. Such parts are the
sieve's key, and the cards that fail the test are worked out once for each key that play meets.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from cardrules.compiler import terms
from cardrules.compiler.lowering import Lowering
from cardrules.compiler.terms import LOGIC, NO, YES, Apply, Call, Const, Local, Scan, Table, Term
from cardrules.model.types import CARD, CARDS, GROUPS, NUMBER, YES_NO

_MOST_KEYS = 20_000
# Only this many parts of a key are looked at for a twin, which keeps a test of very many rules linear.
_SHARED_KEYS = 16
_OPENED_SIZE, _OPENED_DEPTH = 1_500, 30
_MOST_SWITCHES = 2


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


class Sieve(dict[Any, bytes | frozenset[int]]):
    """Given `all_cards`, its entries are Rejects. Where no rule helped, they are plain bytes or sets."""

    def __init__(
        self, passing: Callable[[Any, Callable[[int], None]], set[int]], all_cards: bytes | None
    ) -> None:
        self._passing = passing
        self._all_cards = all_cards

    def __missing__(self, key: Any) -> bytes | frozenset[int]:
        rules: set[int] = set()
        passing = self._passing(key, rules.add)
        entry = self._all_cards.translate(None, bytes(passing)) if self._all_cards else frozenset(passing)
        if rules:
            entry = Rejects(entry) if self._all_cards else Passes(entry)
            entry.rules = frozenset(rules)
        if len(self) >= _MOST_KEYS:
            self.clear()
        self[key] = entry
        return entry


@dataclass(eq=False)
class Sifted(Term):
    """The cards of its first operand that pass, or as a yes/no, whether any does. The rest are the keys.

    `test` is in terms of `card` and of `key0`, `key1`, ...
    """

    test: Term


class Loop(Scan):
    """A search that is left to go item by item."""


def planned(search: Term, lowering: Lowering, switches: int = _MOST_SWITCHES) -> Term:
    """A search as sieves, loops and plain operations."""
    if not isinstance(search, Scan):
        return search
    source, where, result, key = search.args
    card = search.variable
    if source.type == CARDS and search.kind != "valid_groups" and lowering.mode.trace is not True:
        laid_open = _opened(where, card, lowering) if switches == _MOST_SWITCHES else where
        if _siftable(laid_open, card):
            where = laid_open
        elif switches and (condition := _switch(laid_open, card)) and lowering.affords(search.size):
            cases = (_supposing(laid_open, condition, truth) for truth in (YES, NO))
            scans = (terms.rebuild(search, (source, case, result, key)) for case in cases)
            return terms.choice(condition, *(planned(each, lowering, switches - 1) for each in scans))
        tests = terms.conjuncts(where)
        sifted = [test for test in tests if _siftable(test, card)]
        if any(card in test.free for test in sifted):
            # A rule counts as fired only once all the tests before its note have passed.
            sifted = [test for test in sifted if test.op != "note" or len(sifted) == len(tests)]
            where = terms.every(test for test in tests if test not in sifted)
            test = terms.substitute(terms.every(sifted), {card: Local(CARD, "card", sure=True)})
            test, keys = min(_keyed(test, deep=False), _keyed(test, deep=True), key=lambda way: len(way[1]))
            if search.kind == "any" and isinstance(where, Const):
                return Sifted(YES_NO, test, args=(source, *keys))
            source = Sifted(CARDS, test, args=(source, *keys))
        match where.op, where.args:
            case "not", [Apply(name="in", args=[item, others])] if (
                terms.is_local(item, card) and card not in others.free and not others.may_fail
            ):
                source, where = terms.apply(CARDS, "without", source, others), YES
    if terms.is_const(where, True):
        if search.kind == "any":
            return terms.apply(YES_NO, ">", terms.apply(NUMBER, "count", source), terms.ZERO)
        if search.kind == "each" and terms.is_local(result, card):
            return source
        if search.kind == "sum" and terms.is_const(result, 1):
            return terms.apply(NUMBER, "count", source)
    return Loop(search.type, search.kind, card, search.nothing, args=(source, where, result, key))


def notes_rules(term: Term) -> bool:
    return term.op == "note" or any(map(notes_rules, term.args))


def _opened(test: Term, card: str, lowering: Lowering) -> Term:
    """The test with the values that it calls on the card written out, where they are not too large."""
    if card not in test.free or test.size > _OPENED_SIZE:
        return test
    if test.op in LOGIC:
        return terms.rebuild(test, [_opened(arg, card, lowering) for arg in test.args])
    if isinstance(test, Call) and (size := test.shared.body.size) <= _OPENED_SIZE and lowering.affords(size):
        written_out = test.shared.given(test.args)
        if (
            not written_out.of_groups
            and written_out.size <= _OPENED_SIZE
            and written_out.depth <= _OPENED_DEPTH
        ):
            return _opened(written_out, card, lowering)
    return test


def _siftable(test: Term, card: str) -> bool:
    if card not in test.free:
        return not test.may_fail
    plain = isinstance(test, Local | Table) or (_plain_operation(test) and not test.may_fail)
    return plain and all(_siftable(arg, card) for arg in test.args)


def _plain_operation(term: Term) -> bool:
    """With a list of cards for a key, hardly any key would come up twice."""
    return isinstance(term, Apply) and all(part.type not in (CARDS, GROUPS) for part in (term, *term.args))


def _keyed(test: Term, deep: bool) -> tuple[Term, list[Term]]:
    """The test with keys for the parts that are the same for every card, and the terms that those stand for.

    When `deep`, the keys are the cards and words that the facts come from, which may be fewer.
    """
    keys: list[Term] = []

    def rewrite(part: Term) -> Term:
        if isinstance(part, Const) or part.op == "note" or terms.is_local(part, "card"):
            return part
        opens = part.op in ("and", "or", "not") or (deep and _plain_operation(part))
        noting = opens and notes_rules(part) and not _costly(part) and not part.may_fail
        compares_words = part.op in ("==", "!=") and part.args[0].type.kind == "word"
        behind = isinstance(part, Table) or part.op == "if" or compares_words
        if "card" in part.free or noting or (deep and behind):
            return replace(part, args=tuple(map(rewrite, part.args)))
        number = next((n for n, key in enumerate(keys[:_SHARED_KEYS]) if key.same(part)), len(keys))
        if number == len(keys):
            keys.append(part)
        return Local(part.type, f"key{number}")

    return rewrite(test), keys


def _switch(test: Term, card: str) -> Term | None:
    """A cheap condition, the same for every card, that guards a part of the test that cannot be sifted."""
    if test.op not in LOGIC or card not in test.free or _siftable(test, card):
        return None
    for arg in test.args[:1] if test.op == "if" else test.args:
        if card not in arg.free and not arg.may_fail and arg.op != "note" and not _costly(arg):
            return arg
    return next(filter(None, (_switch(arg, card) for arg in test.args)), None)


def _supposing(test: Term, condition: Term, truth: Term) -> Term:
    if test.same(condition):
        return truth
    parts = (_supposing(arg, condition, truth) for arg in test.args)
    return terms.rebuild(test, parts) if test.op in LOGIC else test


def _costly(term: Term) -> bool:
    return isinstance(term, Scan | Call) or any(map(_costly, term.args))
