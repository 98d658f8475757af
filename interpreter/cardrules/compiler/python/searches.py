"""Searches as Python: a look-up in a sieve, or else a function of their own."""

from collections.abc import Callable, Sequence

from cardrules.compiler import groups, sieves
from cardrules.compiler.lowering import Lowering
from cardrules.compiler.memories import Needs
from cardrules.compiler.python.expressions import Expressions
from cardrules.compiler.python.source import LIGHT, Function
from cardrules.compiler.sieves import Loop, Sifted
from cardrules.compiler.terms import Const, Local, Scan, Shared, State, Table, Term, is_const
from cardrules.model.types import CARDS, PLAYERS, YES_NO

_SIEVE_WEIGHT = 20
_FINDERS_COMPARED = 8
# What a loop does with the result and the key of an item that passes.
_KEEP = {
    "any": "return True",
    "first": "return {0}",
    "sum": "found += {0}",
    "each": "found.append({0})",
    "lowest": "if (key := {1}) < best: found, best = {0}, key",
    "highest": "if (key := {1}) > best: found, best = {0}, key",
}
# The others keep both, and hand them to a function with these further arguments.
_FINISH: dict[str, tuple[Callable[..., object], str]] = {
    "sorted": (groups.ranked, ""),
    "each lowest": (groups.tied, "min"),
    "each highest": (groups.tied, "max"),
    "grouped": (groups.grouped, "pack"),
    "best_split": (groups.best_split, "pay"),
}


class Searches(Expressions):
    def __init__(self, lowering: Lowering) -> None:
        super().__init__(lowering)
        self._sieves: dict[object, str] = {}
        self._finders: list[tuple[Term, str]] = []
        self._cards = self.layout.all_cards + self.layout.specimens

    def search(self, term: Scan | Sifted, into: Function, as_test: bool = False) -> str:
        if isinstance(term, Sifted):
            return self._sifted(term, into, as_test)
        if not isinstance(term, Loop):
            return (self.test if as_test else self.value)(sieves.planned(term, self.lowering), into)
        return self._valid_groups(term, into) if term.kind == "valid_groups" else self._loop(term, into)

    def _valid_groups(self, search: Loop, into: Function) -> str:
        source, where, _, _ = search.args
        outer = _locals(where, where.free - {search.variable})
        test = Shared(into.origin[0], (Local(CARDS, search.variable), *outer), where)
        needs = self.lowering.memories.needs(test)
        if needs == Needs(frozenset(), False) and not outer:
            finder = self._finder(test.given([Local(CARDS, "group")]), into)
            return f"{finder}({self.value(source, into)}, pay)"
        function = Function("", (), into.origin)
        call = self.call(test, ["pack(group)", *(each.name for each in outer)], function, needs)
        valid = f"lambda group: pay({function.weight + _SIEVE_WEIGHT}) or {call}"
        return f"{self.named(groups.valid_groups)}({self.value(source, into)}, {valid}, pay)"

    def _finder(self, test: Term, into: Function) -> str:
        """Searches with the same test of a `group` share what they find."""
        for known, name in self._finders[-_FINDERS_COMPARED:]:
            if known.same(test):
                return name
        valid, name = Function(self.source.name("valid"), ["key"], into.origin), self.source.name("finder")
        valid.line("group = pack(key)")
        valid.line(f"return {self.value(test, valid)}")
        # A group is its own key, so that trying one again runs no Python.
        verdict = f"{self.memory(valid, notes=False)}.__getitem__"
        self.source.statement(f"{name} = {self.named(groups.Finder)}({verdict}).groups")
        self._finders.append((test, name))
        return name

    def _sifted(self, term: Sifted, into: Function, as_test: bool) -> str:
        items, narrow = self.value(term.args[0], into), self.layout.narrow
        into.weight += _SIEVE_WEIGHT if narrow else self.layout.no_card // 4
        entry = self._sieve(term.test, term.args[1:], into)
        if term.type == YES_NO and narrow:
            # What is left begins with the first card that passes.
            return f"{items}.lstrip({entry})" if as_test else f"(not not {items}.lstrip({entry}))"
        if term.type == YES_NO:
            return f"(not {entry}.isdisjoint({items}))"
        return f"{items}.translate(None, {entry})" if narrow else f"(*filter({entry}.__contains__, {items}),)"

    def _sieve(self, test: Term, keys: Sequence[Term], into: Function) -> str:
        """Code for the cards that a test rejects, as bytes, or in a large pack for those that pass."""
        constant, all_cards, rejects = self.source.constant, self._cards, self.layout.narrow
        if isinstance(test, Table) and isinstance(test.args[0], Local):
            chosen = [each for each in all_cards if bool(test.entries[each]) != rejects]
            return constant(bytes(chosen) if rejects else frozenset(chosen))
        passing = Function(self.source.name("passing"), ("key", "note"), into.origin)
        if keys:
            passing.line(f"{', '.join(f'key{number}' for number in range(len(keys)))} = key")
        passing.line(f"return {{card for card in {constant(all_cards)} if {self.test(test, passing)}}}")
        alike = tuple(text for text, _ in passing.lines)
        if alike not in self._sieves:
            passing.weight *= len(all_cards)
            self.source.finish(passing)
            self._sieves[alike] = name = self.source.name("sieve")
            self.source.statement(
                f"{name} = Sieve({passing.name}, {constant(all_cards if rejects else None)})"
            )
        entry = f"{self._sieves[alike]}[{', '.join(self.value(key, into) for key in keys) or 0}]"
        if not sieves.notes_rules(test):
            return entry
        plain = self.named(bytes if rejects else frozenset)
        return f"({self.named(type)}(entry := {entry}) is not {plain} and note(entry) or entry)"

    def _loop(self, search: Loop, into: Function) -> str:
        kept = self.kept(search.args[1:], search.variable)
        source, (where, result, key) = search.args[0], kept.parts
        items, kind = self.value(source, into), search.kind
        needed = sorted((where.free | result.free | key.free) - {search.variable})
        function = Function(self.source.name("search"), ("items", *needed), into.origin)
        nothing, collects = self.source.constant(search.nothing), kind == "each" or kind in _FINISH
        if kind not in ("any", "first"):
            worst = "-1e999" if kind == "highest" else "1e999"
            function.line("found = []" if collects else f"found, best = {nothing}, {worst}")
        function.forget(kept.for_all)
        header, most = f"for {search.variable} in items", self._most_items(source)
        light = most is not None and most * search.size < LIGHT
        loop = function.block(header) if light else function.loop(header, "len(items)")
        with loop:
            function.forget(kept.for_one)
            with function.block("" if is_const(where, True) else f"if {self.test(where, function)}"):
                keep = _KEEP.get(kind, "found.append(({1}, {0}))")
                function.line(keep.format(self.value(result, function), self.value(key, function)))
        function.weight *= most if light and most else 1
        found = nothing if kind in ("any", "first") else "found"
        if kind in _FINISH:
            found = f"{self.named(_FINISH[kind][0])}(found, {_FINISH[kind][1]})"
        function.line(f"return {type(search.nothing).__name__}({found})" if collects else f"return {found}")
        into.weight += self.source.finish(function)
        return f"{function.name}({', '.join([items, *needed])})"

    def _most_items(self, source: Term) -> int | None:
        match source:
            case Const():
                return len(source.value)
            case State(args=[Const(value=slot)]) if slot in (self.layout.players, self.layout.in_match):
                return self.layout.seats
        return self.layout.seats if source.op == "at" and source.type == PLAYERS else None


def _locals(term: Term, names: frozenset[str]) -> list[Local]:
    """Those of these names, with their types."""
    found, waiting = {}, [term]
    while waiting:
        waiting += (part := waiting.pop()).args
        if isinstance(part, Local) and part.name in names:
            found[part.name] = part
    return [*found.values()]
