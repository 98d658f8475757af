"""Terms to Python expressions. A search that a sieve cannot answer becomes a function of its own."""

from collections.abc import Sequence

from cardrules.compiler import sieves, terms
from cardrules.compiler.layout import Layout
from cardrules.compiler.lowering import Mode, Shared
from cardrules.compiler.runtime import Failure
from cardrules.compiler.terms import NO, YES, Scan, Term
from cardrules.compiler.writer import LIGHT, Function, Writer
from cardrules.model.ruleset import Declaration

_MOST_SWITCHES = 2
_SIEVE_WEIGHT = 20
_MOST_TERMS = 2_000_000


class Rendering:
    def __init__(self, writer: Writer, layout: Layout, mode: Mode) -> None:
        self._writer = writer
        self._layout = layout
        self._mode = mode
        self._shared: dict[Shared, tuple[str, int]] = {}
        self._sieves: dict[object, str] = {}
        self._rendered = 0
        self.reads_clock = False

    def value(self, term: Term, into: Function) -> str:
        """Code for a term, whose work is added to the function that it is for."""
        self._rendered += 1
        if self._rendered > _MOST_TERMS:
            raise Failure("the rules come to too much when they are written out", into.place)
        match term.op:
            case "const":
                return self._writer.constant(term.data)
            case "local":
                return str(term.data)
            case "table":
                into.weight += 1
                return f"{self._writer.constant(term.data)}[{self.value(term.args[0], into)}]"
            case "scan":
                return self._scan(term, into, _MOST_SWITCHES, as_test=False)
            case "call":
                return self._call(term.args[0].data, term.args[1:], into)
            case "state" if term.args[0].op == "const" and term.args[0].data == self._layout.now:
                self.reads_clock = True
        into.weight += term.data.weight
        tests = {"not": 1, "if": 1}.get(term.op, 0)
        code = [(self.test if n < tests else self.value)(arg, into) for n, arg in enumerate(term.args)]
        return str(term.data.python.format(*code))

    def test(self, term: Term, into: Function) -> str:
        """Code that is true or false as the term is, though it may not be a yes/no."""
        if term.op in ("and", "or"):
            return str(term.data.python.format(*(self.test(arg, into) for arg in term.args)))
        if term.op == "scan":
            return self._scan(term, into, _MOST_SWITCHES, as_test=True)
        counts = term.op in (">", "==") and term.args[0].op == "count"
        if counts and term.args[1].op == "const" and term.args[1].data == 0:
            items = self.value(term.args[0].args[0], into)
            return items if term.op == ">" else f"(not {items})"
        return self.value(term, into)

    def function(self, term: Term, parameters: Sequence[str], owner: Declaration | None) -> tuple[str, int]:
        """A function that gives the term: its name, and the work that it leaves to be charged."""
        function = self._writer.function("value", parameters, owner)
        function.line(f"return {self.value(term, function)}")
        return function.name, self._writer.finish(function)

    def _call(self, shared: Shared, args: Sequence[Term], into: Function) -> str:
        if shared not in self._shared:
            self._shared[shared] = self.function(shared.body, shared.parameters, shared.value)
        name, weight = self._shared[shared]
        into.weight += weight
        return f"{name}({', '.join(self.value(arg, into) for arg in args)})"

    def _scan(self, term: Term, into: Function, switches: int, as_test: bool) -> str:
        if term.op != "scan":
            return self.value(term, into)
        search: Scan = term.data
        source, where, result, key = term.args
        sifting = search.of_cards and not self._mode.trace
        laid_open = sieves.opened(where, search.variable) if sifting and switches == _MOST_SWITCHES else where
        if sifting and sieves.siftable(laid_open, search.variable):
            where = laid_open
        elif sifting and switches and (condition := sieves.switch(laid_open, search.variable)):
            cases = (sieves.supposing(laid_open, condition, truth) for truth in (YES, NO))
            scans = (terms.scan(search, source, case, result, key) for case in cases)
            then, otherwise = (self._scan(each, into, switches - 1, as_test) for each in scans)
            return f"({then} if {self.test(condition, into)} else {otherwise})"
        items = self.value(source, into)
        tests = terms.conjuncts(where)
        sifted = [test for test in tests if sifting and sieves.siftable(test, search.variable)]
        if any(search.variable in test.free for test in sifted):
            # A rule counts as fired only once all the tests before its note have passed.
            sifted = [test for test in sifted if test.op != "note" or len(sifted) == len(tests)]
            where = terms.every(test for test in tests if test not in sifted)
            into.weight += _SIEVE_WEIGHT if self._layout.narrow else self._layout.no_card // 4
            if search.kind == "any" and where.op == "const":
                passes = self._sieve(terms.every(sifted), search.variable, into, rejects=False)
                return f"(not {passes}.isdisjoint({items}))"
            entry = self._sieve(terms.every(sifted), search.variable, into, rejects=self._layout.narrow)
            narrow = self._layout.narrow
            items = (
                f"{items}.translate(None, {entry})"
                if narrow
                else f"tuple(filter({entry}.__contains__, {items}))"
            )
        if where.op == "const":
            plain = result.op == "local" and result.data == search.variable
            if search.kind == "any":
                return items if as_test else f"(len({items}) > 0)"
            if search.kind == "each" and plain:
                return items
            if search.kind == "sum" and result.op == "const" and result.data == 1:
                return f"len({items})"
        return self._loop(Term("scan", search, (source, where, result, key)), items, into)

    def _sieve(self, test: Term, card: str, into: Function, rejects: bool) -> str:
        """Code for the cards that pass a test, as a set, or for those that it `rejects`, as bytes."""
        constant, all_cards = self._writer.constant, self._layout.all_cards
        if test.op == "table" and test.args[0].op == "local":
            chosen = [each for each in all_cards if bool(test.data[each]) != rejects]
            return constant(bytes(chosen) if rejects else frozenset(chosen))
        test, keys = sieves.keyed(terms.substitute(test, {card: terms.local("card", sure=True)}), "card")
        passing = self._writer.function("passing", ("key", "note"), into.owner)
        passing.place = into.place
        if keys:
            passing.line(f"{', '.join(f'key{number}' for number in range(len(keys)))} = key")
        passing.line(f"return {{card for card in {constant(all_cards)} if {self.test(test, passing)}}}")
        alike = (rejects, *(text for text, _ in passing.lines))
        if alike not in self._sieves:
            passing.weight *= self._layout.no_card
            self._writer.finish(passing)
            self._sieves[alike] = name = self._writer.name("sieve")
            self._writer.statement(
                f"{name} = Sieve({passing.name}, {constant(all_cards if rejects else b'')})"
            )
        entry = f"{self._sieves[alike]}[{', '.join(self.value(key, into) for key in keys) or 0}]"
        return f"((entry := {entry}).rules and note(entry) or entry)" if sieves.notes_rules(test) else entry

    def _loop(self, term: Term, items: str, into: Function) -> str:
        search: Scan = term.data
        source, where, result, key = term.args
        needed = sorted((where.free | result.free | key.free) - {search.variable})
        function = self._writer.function("search", ("items", *needed), into.owner)
        function.place = into.place
        nothing = self._writer.constant(search.nothing)
        collects = search.kind in ("each", "sorted")
        if search.kind not in ("any", "first"):
            function.line("found = []" if collects else f"found, best = {nothing}, None")
        header = f"for {search.variable} in items"
        most = self._most_items(source)
        light = most is not None and most * term.size < LIGHT
        loop = function.block(header) if light else function.loop(header, "len(items)")
        with loop, function.block(f"if {self.test(where, function)}"):
            self._keep(search.kind, self.value(result, function), self.value(key, function), function)
        if light and most:
            function.weight *= most
        found = "ranked(found)" if search.kind == "sorted" else "found"
        if collects:
            function.line(f"return {type(search.nothing).__name__}({found})")
        else:
            function.line(f"return {nothing if search.kind in ('any', 'first') else found}")
        into.weight += self._writer.finish(function)
        return f"{function.name}({', '.join([items, *needed])})"

    @staticmethod
    def _keep(kind: str, result: str, key: str, function: Function) -> None:
        if kind in ("lowest", "highest"):
            function.line(f"key = {key}")
            with function.block(f"if best is None or key {'<' if kind == 'lowest' else '>'} best"):
                function.line(f"found, best = {result}, key")
            return
        lines = {
            "any": "return True",
            "first": f"return {result}",
            "sum": f"found += {result}",
            "each": f"found.append({result})",
            "sorted": f"found.append(({key}, {result}))",
        }
        function.line(lines[kind])

    def _most_items(self, source: Term) -> int | None:
        if source.op == "const":
            return len(source.data)
        slot = source.args[0].data if source.op == "state" and source.args[0].op == "const" else None
        seated = source.op in ("around", "others") or slot in (self._layout.players, self._layout.in_match)
        return self._layout.seats if seated else None
