"""Each built-in function and operator of the language, as a term."""

from collections.abc import Sequence

from cardrules.compiler.layout import RINGS, Layout
from cardrules.compiler.runtime import NOBODY
from cardrules.compiler.terms import LOGIC, Operation, Term, apply, const, state, table
from cardrules.model.expressions import Builtin
from cardrules.model.functions import FUNCTIONS
from cardrules.model.ruleset import Ruleset
from cardrules.model.types import CARDS, MAY_BE_NONE, Type
from cardrules.source import limits

# What one pass over a list is charged: it runs in C, but the list may be long.
LINEAR = 60
SMALL = 1_000

_PLAIN = {name: Operation(f"({{0}} {name} {{1}})") for name in ("<", "<=", ">", ">=", "+", "-")} | {
    "negate": Operation("(-{0})"),
}
# These also take the place to blame.
_FALLIBLE = {
    "*": Operation("bounded({0} * {1}, {2})", may_fail=True),
    "/": Operation("({0} // divisor({1}, {2}))", may_fail=True),
    "%": Operation("({0} % divisor({1}, {2}))", may_fail=True),
    "join": Operation("join({0}, {1}, {2})", may_fail=True, weight=LINEAR),
}
_LINEAR_FUNCTIONS = ("sum", "place_in", "first_few", "all_but_first", "reversed", "distinct", "range")


def operands(count: int) -> str:
    """Placeholders for that many operands, each with its comma."""
    return "".join(f"{{{number}}}, " for number in range(count)).rstrip()


class Operations:
    def __init__(self, ruleset: Ruleset, layout: Layout) -> None:
        self._ruleset = ruleset
        self._layout = layout

    def term(self, call: Builtin, args: Sequence[Term]) -> Term:
        name = call.name
        kinds = [argument.type for argument in call.arguments]
        if name == "without":
            return self.without(call.type, *args)
        if name == "*" and _stays_small(*args):
            return apply(name, Operation("({0} * {1})"), *args)
        if name in _PLAIN:
            return apply(name, _PLAIN[name], *args)
        if name in _FALLIBLE:
            return apply(name, _FALLIBLE[name], *args, const(call.place))
        if name in RINGS:
            ring = state(const(self._layout.rings + RINGS.index(name)))
            return Term(name, Operation("{0}[{1}]", fixed=False), (ring, args[0]), args[0].sure)
        if name.startswith("rule."):
            part = Operation(f"({{0}}.{name.removeprefix('rule.')} if {{0}} else {{1}})")
            return apply(name, part, args[0], const(self._layout.none(call.type)))
        if name in FUNCTIONS and FUNCTIONS[name].python:
            function = FUNCTIONS[name]
            weight = LINEAR if name in _LINEAR_FUNCTIONS else 1 if function.fixed else 10
            return apply(name, Operation(function.python, function.fixed, name == "range", weight), *args)
        if name in LOGIC:
            return LOGIC[name](args)
        match name:
            case "==" | "!=":
                return self._comparison(name, kinds, args)
            case "in":
                weight = 2 if args[1].op == "const" and len(args[1].data) < LINEAR else LINEAR
                op = "holds" if kinds[0].kind == "card" else "in"
                return apply(op, Operation("({0} in {1})", weight=weight), *args)
            case "list":
                return self.listing(call.type, args)
            case "cards_in":
                return state(args[0])
            case "text":
                spelling = Operation(f"spell({operands(len(args) + 1)})", fixed=False, weight=LINEAR)
                return apply(name, spelling, const(tuple(kinds)), *args)
            case "first" | "last":
                padding = [self._layout.none(call.type)]
                nothing = self._layout.pack(padding) if call.type.kind == "card" else tuple(padding)
                index = 0 if name == "first" else -1
                return apply(name, Operation(f"({{0}} or {{1}})[{index}]"), args[0], const(nothing))
            case "item":
                nothing = const(self._layout.none(call.type))
                return apply(name, Operation("item_at({0}, {1}, {2})"), *args, nothing)
            case "number" | "order":
                return apply(name, Operation("{1}.get({0}, 0)"), args[0], self._numbering(name, kinds[0]))
            case "twins":
                one, other = (table(self._layout.faces, card) for card in args)
                return apply(name, Operation("({0} == {1} != -1)"), one, other)
        raise AssertionError(f"no such built-in: {name}")

    def listing(self, kind: Type, items: Sequence[Term]) -> Term:
        assert kind.item
        if kind.item.kind == "card" and len(items) == 1:
            return self.one_card(items[0])
        listed = apply("list", Operation(f"({operands(len(items))})"), *items)
        if kind.item.kind in MAY_BE_NONE and not all(item.sure for item in items):
            nothing = const(self._layout.none(kind.item))
            listed = apply("present", Operation("present({0}, {1})"), listed, nothing)
        if kind.item.kind == "card" and self._layout.narrow:
            return apply("pack", Operation("bytes({0})"), listed)
        return listed

    def without(self, kind: Type, items: Term, unwanted: Term) -> Term:
        in_bytes = kind == CARDS and self._layout.narrow
        python = "{0}.translate(None, {1})" if in_bytes else "without({0}, {1})"
        return apply("without", Operation(python, weight=LINEAR), items, unwanted)

    def one_card(self, card: Term) -> Term:
        return apply("one", Operation("{1}[{0}]"), card, const(self._layout.singles))

    def _comparison(self, name: str, kinds: Sequence[Type], args: Sequence[Term]) -> Term:
        with_nobody = kinds[0].kind == "player" and any(a.op == "const" and a.data == NOBODY for a in args)
        if with_nobody and any(arg.sure for arg in args):
            return const(name == "!=")
        # Words are interned, and `is` costs the same whether or not one of them is none.
        sign = {"==": "is", "!=": "is not"}[name] if all(kind.kind == "word" for kind in kinds) else name
        return apply(name, Operation(f"({{0}} {sign} {{1}})", weight=LINEAR if kinds[0].item else 1), *args)

    def _numbering(self, name: str, kind: Type) -> Term:
        if name == "order":
            return const({w.name: n for n, w in enumerate(self._ruleset.words.get(kind.family, ()), 1)})
        names = (word.name for family in self._ruleset.words.values() for word in family)
        digits = len(str(limits.NUMBER))
        return const({name: int(name) for name in names if name.isdecimal() and len(name) < digits})


def _stays_small(factor: Term, other: Term) -> bool:
    """A small multiple of a stored number needs no check until it is stored in turn."""
    return factor.op == "const" and abs(factor.data) <= SMALL and other.op in ("state", "count")
