"""Terms as Python expressions."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from cardrules.compiler import groups, repeats, terms
from cardrules.compiler.lowering import Lowering
from cardrules.compiler.memories import Memory, Needs
from cardrules.compiler.python.source import Function, Source
from cardrules.compiler.sieves import Sifted
from cardrules.compiler.terms import Apply, Call, Const, Local, Scan, Service, State, Table, Term, is_const
from cardrules.model.functions import LINEAR, OPERATIONS
from cardrules.model.types import CARDS

# The work charged for looking in a memory, and for adding to it.
_RECALL, _REMEMBER = 5, 30

# Quicker ways to write some rows of OPERATIONS, which a test holds to them. Any other row is called.
INLINE = {sign: f"({{0}} {sign} {{1}})" for sign in ("==", "!=", "<", "<=", ">", ">=", "in", "+", "-")} | {
    "not": "(not {0})",
    "if": "({1} if {0} else {2})",
    "times": "({0} * {1})",
    "*": "bounded({0} * {1}, {2})",
    "/": "({0} // divisor({1}, {2}))",
    "%": "({0} % divisor({1}, {2}))",
    "at": "{0}[{1}]",
    "item": "({0}[(place := {1}) - 1 : place if place > 0 else 0] or ({2},))[0]",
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
    "fill": "S[{0}:{1}] = [{2}] * {3}",
    "stop": "raise MoveStopped",
    "end_round": "raise RoundEnded({0})",
    "end_match": "raise MatchEnded({0}, {1})",
}


class Expressions(ABC):
    def __init__(self, lowering: Lowering) -> None:
        self.source = Source()
        self.lowering, self.layout, self.mode = lowering, lowering.layout, lowering.mode
        self._shared: dict[terms.Shared, tuple[str, int]] = {}
        self.reads_clock = False
        self.source.statement(f"pack = {self.layout.pack.__name__}")
        # Work on groups is also added up by itself, since it is far slower than its charge suggests.
        self.source.statement("grouping = 0")
        pay = Function("pay", ["work"], (None, None))
        pay.globals.add("grouping")
        pay.line("grouping += work")
        pay.charge("work", 0, 1, pay.origin)
        self.source.finish(pay)

    @abstractmethod
    def search(self, term: Scan | Sifted, into: Function, as_test: bool = False) -> str: ...

    def value(self, term: Term, into: Function) -> str:
        """Code for a term, whose work is added to the function that it is for."""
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
                memories = self.lowering.memories
                needs = memories.needs(term.shared) if memories.worthwhile(term.shared) else None
                return self.call(term.shared, [self.value(arg, into) for arg in term.args], into, needs)
            case repeats.Once():
                first_time = f"({term.name} := {self.value(term.args[0], into)})"
                return f"({first_time} if {term.name} is ... else {term.name})"
            case Scan() | Sifted():
                return self.search(term, into)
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
            case Scan() | Sifted():
                return self.search(term, into, as_test=True)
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
        if name == "place_in" and term.args[0].type == CARDS and self.layout.narrow:
            return f"({code[0]}.find({code[1]}) + 1)"
        if name in ("/", "%") and isinstance(term.args[1], Const) and term.args[1].value:
            return f"({code[0]} {'//' if name == '/' else '%'} {code[1]})"
        if name in INLINE:
            return INLINE[name].format(*code)
        call = f"{self.source.constant(row.run, name if name.isidentifier() else 'k')}({', '.join(code)})"
        return f"{self.named(groups.paid)}({call}, pay)" if row.multiplies else call

    def kept(self, parts: tuple[Term, ...], item: str = "") -> repeats.Kept:
        return repeats.kept(parts, lambda: self.source.name("once"), item)

    def named(self, helper: Callable[..., object]) -> str:
        return self.source.constant(helper, helper.__name__)

    def call(self, shared: terms.Shared, args: Sequence[str], into: Function, needs: Needs | None) -> str:
        """Given what it `needs`, its results are remembered."""
        if shared not in self._shared:
            names = [each.name for each in shared.parameters]
            origin = (shared.owner, shared.owner.place) if shared.owner else into.origin
            function = Function(self.source.name("shared"), ["key"] if needs else names, origin)
            if needs:
                function.line(f"{', '.join(names)}, *_ = key")
            kept = self.kept((shared.body,))
            function.forget(kept.for_all)
            function.line(f"return {self.value(kept.parts[0], function)}")
            name = self.memory(function, needs.notes) if needs else function.name
            self._shared[shared] = name, _RECALL if needs else self.source.finish(function)
        name, weight = self._shared[shared]
        into.weight += weight
        if not needs:
            return f"{name}({', '.join(args)})"
        entry = f"{name}[{', '.join([*args, *(f'S[{slot}]' for slot in sorted(needs.slots))])},]"
        return f"((entry := {entry}).rules and note(entry) or entry).value" if needs.notes else entry

    def memory(self, function: Function, notes: bool) -> str:
        function.weight += _REMEMBER
        self.source.finish(function, always_charge=True)
        name = self.source.name("memory")
        self.source.statement(f"{name} = {self.named(Memory)}({function.name}, {notes})")
        return name
