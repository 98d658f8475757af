"""Terms: typed expressions with every name settled, which simplify themselves as they are built.

Two things are folded. An operation on constants becomes a constant, and an operation on constants and
facts about one card becomes a table with an entry for each card.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, replace
from itertools import compress, repeat
from typing import Any

from cardrules.model.functions import OPERATIONS, Failure
from cardrules.model.ruleset import Declaration
from cardrules.model.types import NONE, NUMBER, YES_NO, Type

LOGIC = ("and", "or", "not", "if")
# A search of a constant list is written out item by item if it stays this small.
_UNROLLED = 200
# How far back `and` and `or` look for a test that they have made already.
_RECENT = 8
_NO_NAMES = frozenset[str]()


@dataclass(eq=False)
class Term:
    """`sure` marks a player or card that cannot be none. `free` names the locals that the term needs.

    `op` is the name of its operation, if it is one.
    """

    type: Type
    _: KW_ONLY
    args: tuple["Term", ...] = ()
    sure: bool = False
    may_fail: bool = False

    def __post_init__(self) -> None:
        self.op: str = self.name if isinstance(self, (Apply, Service)) else ""
        self.free: frozenset[str] = frozenset([self.name]) if isinstance(self, Local) else _NO_NAMES
        self.size: int = 1
        self.depth: int = 1
        self.of_groups: bool = self.type.item is not None and self.type.item.item is not None
        for arg in self.args:
            if arg.free:
                self.free = self.free | arg.free if self.free else arg.free
            self.size += arg.size
            self.depth = max(self.depth, arg.depth + 1)
            self.may_fail |= arg.may_fail
            self.of_groups |= arg.of_groups
        if isinstance(self, Scan):
            self.free = self.free - {self.variable} | self.args[0].free

    def same(self, other: "Term") -> bool:
        return self is other or (
            type(self) is type(other)
            and (self.size, len(self.args)) == (other.size, len(other.args))
            and all(getattr(self, own) == getattr(other, own) for own in map(str, self.__match_args__[1:]))
            and all(map(Term.same, self.args, other.args))
        )


@dataclass(eq=False)
class Const(Term):
    value: Any


@dataclass(eq=False)
class Local(Term):
    name: str


class State(Term):
    """What the game holds in the slot that its one operand gives."""


@dataclass(eq=False)
class Table(Term):
    """A fact about the card that is its one operand. The entry at `no_card` is for none."""

    entries: tuple[Any, ...]
    no_card: int


@dataclass(eq=False)
class Apply(Term):
    """A row of `functions.OPERATIONS` that reads nothing but its operands."""

    name: str


@dataclass(eq=False)
class Service(Term):
    """Something that the machine does or answers."""

    name: str
    cost: int = 1


@dataclass(eq=False)
class Scan(Term):
    """A search. Its operands are source, where, result and key."""

    kind: str
    variable: str
    nothing: Any


@dataclass(frozen=True, eq=False)
class Shared:
    """A value as a function of its parameters, which is called where it is not written out."""

    owner: Declaration | None
    parameters: tuple[Local, ...]
    body: Term

    def given(self, args: Sequence[Term]) -> Term:
        return substitute(self.body, {p.name: arg for p, arg in zip(self.parameters, args, strict=True)})


@dataclass(eq=False)
class Call(Term):
    shared: Shared


YES, NO, ZERO = Const(YES_NO, True), Const(YES_NO, False), Const(NUMBER, 0)


def const(value: object) -> Const:
    """A number, or something that the language has no type for."""
    return Const(NUMBER if type(value) is int else NONE, value)


def is_const(term: Term, value: object) -> bool:
    return isinstance(term, Const) and term.value == value


def is_local(term: Term, name: str) -> bool:
    return isinstance(term, Local) and term.name == name


def service(name: str, *args: Term, gives: Type = NONE, cost: int = 1) -> Term:
    return Service(gives, name, cost, args=args)


def state(kind: Type, slot: Term, sure: bool = False) -> Term:
    return State(kind, args=(slot,), sure=sure)


def offset(owner: Term, base: int) -> Term:
    return apply(NUMBER, "+", owner, const(base)) if base else owner


def table(kind: Type, entries: Iterable[Any], no_card: int, card: Term) -> Term:
    entries = tuple(entries)
    if isinstance(card, Const):
        return Const(kind, entries[card.value])
    possible = entries[:no_card] + entries[no_card + 1 :] if card.sure else entries
    if possible and possible.count(possible[0]) == len(possible):
        return Const(kind, possible[0])
    return Table(kind, entries, no_card, args=(card,))


def negation(term: Term) -> Term:
    return apply(YES_NO, "not", term)


def choice(condition: Term, then: Term, otherwise: Term) -> Term:
    return apply(then.type, "if", condition, then, otherwise)


def every(terms: Iterable[Term]) -> Term:
    return _connect("and", terms, deciding=False)


def some(terms: Iterable[Term]) -> Term:
    return _connect("or", terms, deciding=True)


def conjuncts(term: Term) -> tuple[Term, ...]:
    return term.args if term.op == "and" else (term,)


def _connect(op: str, terms: Iterable[Term], deciding: bool) -> Term:
    kept: list[Term] = []
    for term in terms:
        if term.op == op and not kept:
            kept += term.args  # These have been simplified already.
            continue
        for part in term.args if term.op == op else (term,):
            if kept and _one_card((kept[-1], part)):
                part = _folded(YES_NO, op, (kept.pop(), part))
            if not isinstance(part, Const):
                kept += [] if any(part.same(earlier) for earlier in kept[-_RECENT:]) else [part]
            elif bool(part.value) == deciding:
                return Const(YES_NO, deciding)
    if len(kept) < 2:
        return kept[0] if kept else Const(YES_NO, not deciding)
    return Apply(YES_NO, op, args=tuple(kept))


def apply(kind: Type, name: str, *args: Term) -> Term:
    match name, args:
        case "and" | "or", _:
            return _connect(name, args, deciding=name == "or")
        case "if", (Const(value=holds), then, otherwise):
            return then if holds else otherwise
        case ("not", [Apply(name="not") as inner]) | ("first" | "last", [Apply(name="one") as inner, _]):
            return inner.args[0]
        case "count", [Apply(name="one") as inner] if inner.args[0].sure:
            return const(1)
    return _folded(kind, name, args)


def _folded(kind: Type, name: str, args: tuple[Term, ...]) -> Term:
    row = OPERATIONS[name]
    constants = [arg.value for arg in args if isinstance(arg, Const)]
    with suppress(Failure):  # It fails again in play, if play ever gets there.
        if len(constants) == len(args):
            return Const(kind, row.run(*constants))
        if first := _one_card(args):
            columns = (arg.entries if isinstance(arg, Table) else repeat(constants.pop(0)) for arg in args)
            return table(kind, map(row.run, *columns), first.no_card, *first.args)
    return Apply(kind, name, args=args, may_fail=row.may_fail)


def _one_card(args: tuple[Term, ...]) -> Table | None:
    """The first of these, if they are all tables of one card, leaving constants aside."""
    first = None
    for arg in args:
        if isinstance(arg, Table) and (first is None or first.args[0].same(arg.args[0])):
            first = first or arg
        elif not isinstance(arg, Const):
            return None
    return first


def simplified(search: Scan) -> Term:
    source, where, result, _ = search.args
    if is_const(where, False):
        return Const(search.type, search.nothing)
    if source.op == "one" and source.args[0].sure and search.kind in ("any", "sum"):
        bound = {search.variable: source.args[0]}
        where = substitute(where, bound)
        return where if search.kind == "any" else choice(where, substitute(result, bound), ZERO)
    if isinstance(source, Const) and len(source.value) * where.size <= _UNROLLED:
        items = (Const(source.type.item or NONE, item) for item in source.value)
        tests = (substitute(where, {search.variable: item}) for item in items)
        if search.kind == "any":
            return some(tests)
        if search.kind == "each" and is_local(result, search.variable):
            passes = [test.value for test in tests if isinstance(test, Const)]
            if len(passes) == len(source.value):
                return Const(search.type, type(source.value)(compress(source.value, passes)))
    return search


def rebuild(term: Term, args: Iterable[Term]) -> Term:
    """The same operation on other operands, simplified afresh."""
    match term:
        case Apply():
            return apply(term.type, term.name, *args)
        case Table():
            return table(term.type, term.entries, term.no_card, *args)
        case Scan():
            return simplified(replace(term, args=tuple(args), may_fail=term.kind == "valid_groups"))
    return replace(term, args=tuple(args))


def substitute(term: Term, values: Mapping[str, Term]) -> Term:
    if term.free.isdisjoint(values):
        return term
    if isinstance(term, Local):
        return values[term.name]
    if isinstance(term, Scan) and term.variable in values:
        return rebuild(term, (substitute(term.args[0], values), *term.args[1:]))
    return rebuild(term, [substitute(arg, values) for arg in term.args])
