"""Terms: expressions with every name settled, which simplify themselves as they are built.

Two things are folded. An operation on constants becomes a constant, and an operation on constants and
facts about one card becomes a table with an entry for each card.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from cardrules.compiler.runtime import HELPERS, Failure

# A search of a constant list is written out item by item if it stays this small.
_UNROLLED = 200
# How far back `and` and `or` look for a test that they have made already.
_RECENT = 8


class Operation(NamedTuple):
    """`python` has `{0}`, `{1}` for the operands, and is never a ruleset's text."""

    python: str
    fixed: bool = True
    may_fail: bool = False
    weight: int = 1


class Scan(NamedTuple):
    """A search. Its term's operands are source, where, result and key."""

    kind: str
    variable: str
    of_cards: bool
    nothing: Any


class Term:
    """`op` says what `data` is: const, local, table, scan, or any other name for an Operation."""

    __slots__ = ("args", "data", "depth", "free", "may_fail", "op", "size", "sure")

    def __init__(self, op: str, data: Any, args: tuple["Term", ...] = (), sure: bool = False) -> None:
        self.op = op
        self.data = data
        self.args = args
        # A player or card that cannot be none.
        self.sure = sure
        free: frozenset[str] = frozenset([data] if op == "local" else ())
        size, depth, may_fail = 1, 0, isinstance(data, Operation) and data.may_fail
        for arg in args:
            free |= arg.free
            size += arg.size
            depth = max(depth, arg.depth)
            may_fail = may_fail or arg.may_fail
        self.free: frozenset[str] = free - {data.variable} | args[0].free if op == "scan" else free
        self.size: int = size
        self.depth: int = depth + 1
        self.may_fail: bool = may_fail

    def same(self, other: "Term") -> bool:
        return self is other or (
            self.op == other.op
            and self.size == other.size
            and self.data == other.data
            and len(self.args) == len(other.args)
            and all(map(Term.same, self.args, other.args))
        )


def const(value: object) -> Term:
    return Term("const", value)


def local(name: str, sure: bool = False) -> Term:
    return Term("local", name, sure=sure)


YES, NO, ZERO = const(True), const(False), const(0)
_NOT = Operation("(not {0})")
_IF = Operation("({1} if {0} else {2})")


def state(slot: Term, sure: bool = False) -> Term:
    return Term("state", Operation("S[{0}]", fixed=False), (slot,), sure)


def offset(owner: Term, base: int) -> Term:
    return apply("offset", Operation("({0} + {1})"), owner, const(base)) if base else owner


def table(entries: Iterable[Any], card: Term) -> Term:
    entries = tuple(entries)
    if card.op == "const":
        return const(entries[card.data])
    possible = entries[:-1] if card.sure else entries
    if possible and possible.count(possible[0]) == len(possible):
        return const(possible[0])
    return Term("table", entries, (card,))


def negation(term: Term) -> Term:
    return term.args[0] if term.op == "not" else apply("not", _NOT, term)


def choice(condition: Term, then: Term, otherwise: Term) -> Term:
    if condition.op == "const":
        return then if condition.data else otherwise
    return apply("if", _IF, condition, then, otherwise)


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
                part = apply(op, Operation(f"({{0}} {op} {{1}})"), kept.pop(), part)
            if part.op != "const":
                kept += [] if any(part.same(earlier) for earlier in kept[-_RECENT:]) else [part]
            elif bool(part.data) == deciding:
                return const(deciding)
    if len(kept) < 2:
        return kept[0] if kept else const(not deciding)
    python = f" {op} ".join(f"{{{number}}}" for number in range(len(kept)))
    return Term(op, Operation(f"({python})"), tuple(kept))


def apply(op: str, operation: Operation, *args: Term) -> Term:
    if args and args[0].op == "one" and (simpler := _on_one_card(op, args[0].args[0])):
        return simpler
    if operation.fixed:
        try:
            if all(arg.op == "const" for arg in args):
                return const(_callable(operation.python, len(args))(*(arg.data for arg in args)))
            if card := _one_card(args):
                count = max(len(arg.data) for arg in args if arg.op == "table")
                columns = (arg.data if arg.op == "table" else (arg.data,) * count for arg in args)
                return table(map(_callable(operation.python, len(args)), *columns), card)
        except Failure:
            pass  # It fails again in play, if play ever gets there.
    return Term(op, operation, args)


def scan(search: Scan, source: Term, where: Term, result: Term, key: Term) -> Term:
    if where.op == "const" and not where.data:
        return const(search.nothing)
    if source.op == "one" and source.args[0].sure and search.kind in ("any", "sum"):
        bound = {search.variable: source.args[0]}
        found = YES if search.kind == "any" else substitute(result, bound)
        where = substitute(where, bound)
        return where if found is YES else choice(where, found, ZERO)
    if source.op == "const" and len(source.data) * where.size <= _UNROLLED and search.kind in ("any", "each"):
        tests = [substitute(where, {search.variable: const(item)}) for item in source.data]
        if search.kind == "any":
            return some(tests)
        if result.op == "local" and result.data == search.variable and all(t.op == "const" for t in tests):
            return const(
                type(source.data)(i for i, test in zip(source.data, tests, strict=True) if test.data)
            )
    return Term("scan", search, (source, where, result, key))


LOGIC: dict[str, Callable[[Iterable[Term]], Term]] = {
    "and": every,
    "or": some,
    "not": lambda args: negation(*args),
    "if": lambda args: choice(*args),
}


def rebuild(term: Term, args: Iterable[Term]) -> Term:
    """The same operation on other operands, simplified afresh."""
    if term.op in LOGIC:
        return LOGIC[term.op](args)
    match term.op:
        case "table":
            return table(term.data, *args)
        case "scan":
            return scan(term.data, *args)
        case "state":
            return state(next(iter(args)), term.sure)
    return apply(term.op, term.data, *args)


def substitute(term: Term, values: Mapping[str, Term]) -> Term:
    if term.free.isdisjoint(values):
        return term
    if term.op == "local":
        return values[term.data]
    if term.op == "scan" and term.data.variable in values:
        return rebuild(term, (substitute(term.args[0], values), *term.args[1:]))
    return rebuild(term, [substitute(arg, values) for arg in term.args])


def _on_one_card(op: str, card: Term) -> Term | None:
    if op in ("first", "last"):
        return card
    return const(1) if op == "count" and card.sure else None


def _one_card(args: tuple[Term, ...]) -> Term | None:
    """The card that all of these are tables of, leaving constants aside."""
    card = None
    for arg in args:
        if arg.op == "table" and (card is None or card.same(arg.args[0])):
            card = arg.args[0]
        elif arg.op != "const":
            return None
    return card


@cache
def _callable(python: str, count: int) -> Callable[..., Any]:
    names = [f"a{number}" for number in range(count)]
    source = f"lambda {', '.join(names)}: {python.format(*names)}"
    function: Callable[..., Any] = eval(source, {"__builtins__": {}, **HELPERS})
    return function
