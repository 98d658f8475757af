"""Costly parts that a loop or a value would work out again are kept from the first time they are needed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from cardrules.compiler.terms import Call, Scan, Service, Term

# Finding repeats takes time by the square of the size.
_LARGEST = 3_000


@dataclass(eq=False)
class Once(Term):
    """Its one operand, which is kept under this name."""

    name: str


@dataclass(frozen=True)
class Kept:
    """Some terms, and the names that they keep: throughout, and for one item of a loop."""

    parts: tuple[Term, ...]
    for_all: list[str]
    for_one: list[str]


def kept(parts: tuple[Term, ...], fresh: Callable[[], str], item: str = "") -> Kept:
    """If the parts are those of a loop, `item` is its variable."""
    costly = [each for part in parts if part.size <= _LARGEST for each in _costly(part)]
    names: dict[Term, str] = {}
    for_all, for_one = list[str](), list[str]()
    for term in costly:
        if term not in names:
            alike = [other for other in costly if other.same(term)]
            if len(alike) > 1 or (item and item not in term.free):
                names |= dict.fromkeys(alike, name := fresh())
                (for_one if item in term.free else for_all).append(name)

    def rewrite(term: Term) -> Term:
        outer = _outer(term)
        made = replace(term, args=(*map(rewrite, outer), *term.args[len(outer) :])) if outer else term
        return Once(term.type, names[term], args=(made,)) if term in names else made

    return Kept(tuple(map(rewrite, parts)) if names else parts, for_all, for_one)


def _outer(term: Term) -> tuple[Term, ...]:
    """The operands that are worked out where the term is. The rest of a search is a loop of its own."""
    return term.args[:1] if isinstance(term, Scan) else term.args


def _costly(term: Term) -> Iterator[Term]:
    if isinstance(term, Scan | Call) or (isinstance(term, Service) and term.cost > 1):
        yield term
    for arg in _outer(term):
        yield from _costly(arg)
