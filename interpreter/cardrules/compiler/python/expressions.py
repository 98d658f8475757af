"""Terms as Python expressions. A search that a sieve cannot answer becomes a function of its own."""

from collections.abc import Sequence

from cardrules.compiler import sieves, terms
from cardrules.compiler.lowering import Lowering
from cardrules.compiler.python.source import LIGHT, Function, Source
from cardrules.compiler.sieves import Loop, Sifted
from cardrules.compiler.terms import Apply, Call, Const, Local, Scan, Service, State, Table, Term, is_const
from cardrules.model.functions import LINEAR, OPERATIONS, Failure
from cardrules.model.types import CARDS, PLAYERS, YES_NO

_SIEVE_WEIGHT = 20
_MOST_TERMS = 2_000_000

# Quicker ways to write some rows of OPERATIONS, which a test holds to them. Any other row is called.
INLINE = {sign: f"({{0}} {sign} {{1}})" for sign in ("==", "!=", "<", "<=", ">", ">=", "in", "+", "-")} | {
    "not": "(not {0})",
    "if": "({1} if {0} else {2})",
    "times": "({0} * {1})",
    "*": "bounded({0} * {1}, {2})",
    "/": "({0} // divisor({1}, {2}))",
    "%": "({0} % divisor({1}, {2}))",
    "at": "{0}[{1}]",
    "one": "{1}[{0}]",
    "count": "len({0})",
    "first": "({0} or ({1},))[0]",
    "last": "({0} or ({1},))[-1]",
    "first_few": "{0}[:max({1}, 0)]",
    "all_but_first": "{0}[1:]",
    "reversed": "{0}[::-1]",
    "order": "{1}.get({0}, 0)",
    "twins": "({2}[{0}] == {2}[{1}] != -1)",
    "seat": "({0} + 1)",
}
# The services that are not a call of the machine's method.
_SERVICES = {
    "note": "(not note({0}))",
    "noted": "note({0})",
    "idle": "({0} not in busy)",
    "fresh_turn": "S[{0}:{1}] = fresh_turn",
    "stop": "raise MoveStopped",
    "end_round": "raise RoundEnded({0})",
    "end_match": "raise MatchEnded({0}, {1})",
}
# What a loop does with an item that passes.
_KEEP = {
    "any": "return True",
    "first": "return {0}",
    "sum": "found += {0}",
    "each": "found.append({0})",
    "sorted": "found.append(({1}, {0}))",
    "lowest": "if (key := {1}) < best: found, best = {0}, key",
    "highest": "if (key := {1}) > best: found, best = {0}, key",
}


class Expressions:
    def __init__(self, lowering: Lowering) -> None:
        self.source = Source()
        self.lowering, self.layout, self.mode = lowering, lowering.layout, lowering.mode
        self._shared: dict[terms.Shared, tuple[str, int]] = {}
        self._sieves: dict[object, str] = {}
        self._written = 0
        self.reads_clock = False

    def value(self, term: Term, into: Function) -> str:
        """Code for a term, whose work is added to the function that it is for."""
        self._written += 1
        if self._written > _MOST_TERMS:
            raise Failure("the rules come to too much when they are written out", into.origin[1])
        match term:
            case Const():
                return self.source.constant(term.value)
            case Local():
                return term.name
            case Apply():
                return self._operation(term, into)
            case State():
                into.weight += 1
                self.reads_clock |= is_const(term.args[0], self.layout.now)
                return f"S[{self.value(term.args[0], into)}]"
            case Table():
                into.weight += 1
                return f"{self.source.constant(term.entries)}[{self.value(term.args[0], into)}]"
            case Service():
                into.weight += term.cost
                if term.name in _SERVICES:
                    return _SERVICES[term.name].format(*(self.value(arg, into) for arg in term.args))
                return f"{'' if term.name == 'bundle' else term.name}({self.values(term.args, into)})"
            case Call():
                return f"{self._function(term.shared, into)}({self.values(term.args, into)})"
            case Sifted():
                return self._sifted(term, into)
            case Loop():
                return self._loop(term, into)
            case Scan():
                return self.value(sieves.planned(term, not self.mode.trace), into)
        raise AssertionError(term)

    def values(self, args: Sequence[Term], into: Function) -> str:
        """Each has its comma, so that brackets make a tuple of them."""
        return " ".join(f"{self.value(term, into)}," for term in args)

    def test(self, term: Term, into: Function) -> str:
        """Code that is true or false as the term is, though it may not be a yes/no."""
        match term:
            case Apply(name="and" | "or"):
                return f"({f' {term.name} '.join(self.test(arg, into) for arg in term.args)})"
            case Apply(name="if"):
                return INLINE["if"].format(*(self.test(arg, into) for arg in term.args))
            case Apply(name=">" | "==", args=(Apply(name="count") as size, Const(value=0))):
                items = self.value(size.args[0], into)
                return items if term.name == ">" else f"(not {items})"
            case Scan() if not isinstance(term, Loop):
                return self.test(sieves.planned(term, not self.mode.trace), into)
        return self.value(term, into)

    def _operation(self, term: Apply, into: Function) -> str:
        name, row = term.name, OPERATIONS[term.name]
        lists = [arg for arg in term.args if arg.type.item and row.walks]
        short = all(isinstance(arg, Const) and len(arg.value) < LINEAR for arg in lists)
        into.weight += row.cost if short else LINEAR
        tests = 1 if name in ("not", "if") else 0
        code = [(self.test if n < tests else self.value)(arg, into) for n, arg in enumerate(term.args)]
        if name in ("and", "or"):
            return f"({f' {name} '.join(code)})"
        if name == "list":
            return f"({', '.join(code)},)"
        # Words are interned, and `is` costs the same whether or not one of them is none.
        if name in ("==", "!=") and all(arg.type.kind == "word" for arg in term.args):
            return f"({code[0]} {'is' if name == '==' else 'is not'} {code[1]})"
        if name == "without" and term.type == CARDS and self.layout.narrow:
            return f"{code[0]}.translate(None, {code[1]})"
        if name in INLINE:
            return INLINE[name].format(*code)
        return f"{self.source.constant(row.run, name if name.isidentifier() else 'k')}({', '.join(code)})"

    def _function(self, shared: terms.Shared, into: Function) -> str:
        if shared not in self._shared:
            names = [each.name for each in shared.parameters]
            function = Function(self.source.name("shared"), names, (shared.value, shared.value.place))
            function.line(f"return {self.value(shared.body, function)}")
            self._shared[shared] = function.name, self.source.finish(function)
        name, weight = self._shared[shared]
        into.weight += weight
        return name

    def _sifted(self, term: Sifted, into: Function) -> str:
        items, narrow = self.value(term.args[0], into), self.layout.narrow
        into.weight += _SIEVE_WEIGHT if narrow else self.layout.no_card // 4
        entry = self._sieve(term.test, term.args[1:], into, rejects=narrow and term.type != YES_NO)
        if term.type == YES_NO:
            return f"(not {entry}.isdisjoint({items}))"
        return f"{items}.translate(None, {entry})" if narrow else f"(*filter({entry}.__contains__, {items}),)"

    def _sieve(self, test: Term, keys: Sequence[Term], into: Function, rejects: bool) -> str:
        """Code for the cards that pass a test, as a set, or for those that it `rejects`, as bytes."""
        constant, all_cards = self.source.constant, self.layout.all_cards
        if isinstance(test, Table) and isinstance(test.args[0], Local):
            chosen = [each for each in all_cards if bool(test.entries[each]) != rejects]
            return constant(bytes(chosen) if rejects else frozenset(chosen))
        passing = Function(self.source.name("passing"), ("key", "note"), into.origin)
        if keys:
            passing.line(f"{', '.join(f'key{number}' for number in range(len(keys)))} = key")
        passing.line(f"return {{card for card in {constant(all_cards)} if {self.test(test, passing)}}}")
        alike = (rejects, *(text for text, _ in passing.lines))
        if alike not in self._sieves:
            passing.weight *= self.layout.no_card
            self.source.finish(passing)
            self._sieves[alike] = name = self.source.name("sieve")
            self.source.statement(f"{name} = Sieve({passing.name}, {constant(all_cards * rejects)})")
        entry = f"{self._sieves[alike]}[{', '.join(self.value(key, into) for key in keys) or 0}]"
        return f"((entry := {entry}).rules and note(entry) or entry)" if sieves.notes_rules(test) else entry

    def _loop(self, search: Loop, into: Function) -> str:
        source, where, result, key = search.args
        items, kind = self.value(source, into), search.kind
        needed = sorted((where.free | result.free | key.free) - {search.variable})
        function = Function(self.source.name("search"), ("items", *needed), into.origin)
        nothing, collects = self.source.constant(search.nothing), kind in ("each", "sorted")
        if kind not in ("any", "first"):
            worst = "-1e999" if kind == "highest" else "1e999"
            function.line("found = []" if collects else f"found, best = {nothing}, {worst}")
        header, most = f"for {search.variable} in items", self._most_items(source)
        light = most is not None and most * search.size < LIGHT
        loop = function.block(header) if light else function.loop(header, "len(items)")
        with loop, function.block("" if is_const(where, True) else f"if {self.test(where, function)}"):
            function.line(_KEEP[kind].format(self.value(result, function), self.value(key, function)))
        function.weight *= most if light and most else 1
        found = {"any": nothing, "first": nothing, "sorted": "ranked(found)"}.get(kind, "found")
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
