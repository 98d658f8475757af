"""Memories: what a value of groups came to before, for the same cards.

Groups are costly to find, and a turn asks about the same hand many times. A value that also reads a few
plain variables of the table is remembered with them in its key.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from cardrules.compiler.terms import Call, Const, Service, Shared, State, Term
from cardrules.model.types import Type

_MOST_SLOTS = 6
# Counted roughly in cards and words held.
_CAPACITY = 1_000_000


class Needs(NamedTuple):
    """The slots that a term reads, and whether it counts rules that fire."""

    slots: frozenset[int]
    notes: bool


class Noted:
    """A result, which stands in the count of fired rules for the `rules` that helped to decide it."""

    def __init__(self, value: Any, rules: frozenset[int]) -> None:
        self.value = value
        self.rules = rules


class Memory(dict[tuple[Any, ...], Any]):
    """`work` gives the result for a key. If it `notes`, the entries are Noted."""

    def __init__(self, work: Callable[[Any], Any], notes: bool) -> None:
        self._work = work
        self._notes = notes
        self._held = 0

    def __missing__(self, key: tuple[Any, ...]) -> Any:
        entry = self._noted(key) if self._notes else self._work(key)
        self._held += _size(key) + _size(entry.value if self._notes else entry)
        if self._held > _CAPACITY:
            self.clear()
            self._held = 0
        self[key] = entry
        return entry

    def _noted(self, key: tuple[Any, ...]) -> Noted:
        names, notes = self._work.__globals__, list[Any]()
        outside, names["note"] = names["note"], notes.append
        try:
            value = self._work(key)
        finally:
            names["note"] = outside
        return Noted(value, frozenset().union(*([n] if isinstance(n, int) else n.rules for n in notes)))


def _size(held: Any) -> int:
    size = 10
    for part in held if isinstance(held, tuple) else (held,):
        size += len(part) if isinstance(part, bytes) else _size(part) if isinstance(part, tuple) else 1
    return size


class Memories:
    """Says which values can be remembered."""

    def __init__(self) -> None:
        self._needs: dict[Shared, Needs | None] = {}

    def worthwhile(self, shared: Shared) -> bool:
        lists = any(each.type.item for each in shared.parameters)
        return lists and shared.body.of_groups and self.needs(shared) is not None

    def needs(self, shared: Shared) -> Needs | None:
        """None if it may come out differently for the same key."""
        if shared not in self._needs:
            keyable = all(_keyable(each.type) for each in shared.parameters)
            self._needs[shared] = self._of(shared.body) if keyable else None
        return self._needs[shared]

    def _of(self, term: Term) -> Needs | None:
        match term:
            case Service(name="note"):
                return Needs(frozenset(), True)
            case State(args=[Const(value=slot)]) if _keyable(term.type) and not term.type.item:
                return Needs(frozenset([slot]), False)
            case Service() | State():
                return None
        own = [self.needs(term.shared)] if isinstance(term, Call) else []
        return _joined([*own, *map(self._of, term.args)])


def _keyable(kind: Type) -> bool:
    """Texts and rules may be equal and yet differ."""
    return (kind.item or kind).kind not in ("text", "rule")


def _joined(parts: Iterable[Needs | None]) -> Needs | None:
    slots, notes = frozenset[int](), False
    for part in parts:
        if part is None:
            return None
        slots, notes = slots | part.slots, notes or part.notes
    return Needs(slots, notes) if len(slots) <= _MOST_SLOTS else None
