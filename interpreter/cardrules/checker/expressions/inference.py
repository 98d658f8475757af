"""Gives an expression its type. A bare word is read by the type that its place expects."""

import re
from collections.abc import Mapping, Sequence

from cardrules.checker.expressions import atoms, calls, operators, searches
from cardrules.checker.expressions.conversions import EMPTY, as_cards, converted, describe, mismatch
from cardrules.checker.fields import is_blank
from cardrules.checker.names import Scope
from cardrules.checker.problems import Spoiled
from cardrules.model.expressions import Builtin, Constant, Expression
from cardrules.model.types import NONE, TEXT, Type, list_of
from cardrules.source import limits
from cardrules.source.diagnostics import Place, RulesetError
from cardrules.source.nodes import Entries, Items, Node, Scalar
from cardrules.source.reader import place_within
from cardrules.source.text import quote
from cardrules.syntax import tree as s
from cardrules.syntax.expression_parser import KEYWORDS, parse_expression, parse_message

_SIGNED_NUMBER = re.compile(r"[-+]?[0-9]+")
_PLAIN_WORDS = re.compile(r"[^\W\d]+( [^\W\d]+)+")


class Phrase:
    """An expression or a part of one, where it stands. A YAML list has no `syntax`.

    Every method but `check` raises Spoiled on an error.
    """

    __slots__ = ("node", "scope", "syntax")

    def __init__(self, scope: Scope, node: Node, syntax: s.Syntax | None) -> None:
        self.scope = scope
        self.node = node
        self.syntax = syntax

    @classmethod
    def of(cls, scope: Scope, node: Node, hint: Type | None = None) -> "Phrase":
        if isinstance(node, Items):
            return cls(scope, node, None)
        if isinstance(node, Entries):
            message = "An expression is needed here. If it holds a colon or starts with {, put it in quotes."
            raise scope.problems.error(node.place, message, "needs-quotes")
        if is_blank(node):
            raise scope.problems.error(node.place, "Something is needed after this colon.", "missing")
        text = node.text
        whole = cls(scope, node, s.Quoted(0, len(text), text))
        lexed_whole = (text.isidentifier() and text not in KEYWORDS) or _SIGNED_NUMBER.fullmatch(text)
        if not lexed_whole and scope.names.vocabulary.knows(text):
            return whole
        try:
            return cls(scope, node, parse_expression(node))
        except RulesetError as error:
            if hint and (hint.item or hint).kind == "word" and _PLAIN_WORDS.fullmatch(text):
                return whole
            raise scope.problems.add(error.diagnostics) from None

    def part(self, syntax: s.Syntax, seeing: Mapping[str, Type] | None = None) -> "Phrase":
        return Phrase(self.scope.seeing(seeing) if seeing else self.scope, self.node, syntax)

    @property
    def place(self) -> Place:
        if self.syntax and isinstance(self.node, Scalar):
            return place_within(self.node, self.syntax.start, self.syntax.end)
        return self.node.place

    @property
    def written(self) -> str:
        if self.syntax and isinstance(self.node, Scalar):
            return self.node.text[self.syntax.start : self.syntax.end]
        return ""

    def fail(self, message: str, code: str = "wrong-type") -> Spoiled:
        return self.scope.problems.error(self.place, message, code)

    def constant(self, kind: Type, value: object) -> Constant:
        return Constant(kind, value, place=self.place, written=self.written)

    def builtin(self, kind: Type, name: str, *arguments: Expression) -> Builtin:
        return Builtin(kind, name, arguments, place=self.place, written=self.written)

    def check(self, wanted: Type) -> Expression:
        """After an error this gives a stand-in, so that the rest of the expression is checked too."""
        try:
            return self.convert(self.infer(wanted), wanted)
        except Spoiled:
            return Constant(wanted, None)

    def convert(self, found: Expression, wanted: Type) -> Expression:
        if (result := converted(found, wanted)) is None:
            raise self.fail(mismatch(found, wanted))
        return result

    def settled(self, hint: Type | None = None) -> Expression:
        """For a place that takes its type from the expression."""
        found = self.infer(hint)
        if found.type in (NONE, EMPTY):
            message = f'Nothing says what this is {describe(found.type)} of. Declare it with a "type".'
            raise self.fail(message)
        return found

    def items(self, hint: Type | None = None) -> tuple[Expression, Type]:
        """A list or a zone, and the type of its items."""
        found = as_cards(self.settled(hint))
        if found.type.item is None:
            advice = f" For their cards, write {self.written}.hand." if found.type.kind == "player" else ""
            raise self.fail(f"{quote(self.written)} is {describe(found.type)}, not a list.{advice}")
        return found, found.type.item

    def infer(self, hint: Type | None = None) -> Expression:
        """`hint` settles bare words. The result may be of another type."""
        match self.syntax:
            case s.Name():
                return atoms.named(self, self.syntax.name, hint)
            case s.Dotted():
                return atoms.dotted(self, self.syntax)
            case s.Operation():
                return operators.operation(self, self.syntax, hint)
            case s.Applied():
                return calls.applied(self, self.syntax, hint)
            case s.Number() | s.Quoted():
                return atoms.literal(self, self.syntax, hint)
            case s.Searching():
                return searches.search(self, self.syntax, hint)
        return self._listing(hint)

    def firmness(self) -> int:
        """2 if it has a type of its own, 0 if its place settles that, and 1 if it may go either way."""
        match self.syntax:
            case s.Number() | s.Quoted():
                return 0
            case s.Name(name=name):
                return atoms.firmness(self.scope, name)
            case s.Operation(operator="if", operands=operands):
                return max(self.part(each).firmness() for each in operands[1:])
            case s.Operation(operator="+" | "-" | "negate", operands=operands):
                return max(self.part(each).firmness() for each in operands)
            case s.Listed() | None:
                return max((each.firmness() for each in self._members()), default=0)
        return 2

    def _members(self, hint: Type | None = None) -> Sequence["Phrase"]:
        if isinstance(self.syntax, s.Listed):
            return [self.part(item) for item in self.syntax.items]
        assert isinstance(self.node, Items)
        if len(self.node.items) > limits.LIST_LENGTH:
            raise self.fail(f"This list is too long: the limit is {limits.LIST_LENGTH:,} items.", "limit")
        return [Phrase.of(self.scope, item, hint) for item in self.node.items]

    def _listing(self, hint: Type | None) -> Expression:
        kind = hint.item if hint else None
        members = self._members(kind)
        found: dict[Phrase, Expression] = {}
        if kind is None or kind == NONE:
            kind = self._shared_type(members, found)
        items = [each.convert(found[each], kind) if each in found else each.check(kind) for each in members]
        constants = [item.value for item in items if isinstance(item, Constant)]
        if len(constants) == len(items):
            return self.constant(list_of(kind), tuple(value for value in constants if value is not None))
        return self.builtin(list_of(kind), "list", *items)

    def _shared_type(self, members: Sequence["Phrase"], found: dict["Phrase", Expression]) -> Type:
        if not members:
            return NONE
        leader = max(members, key=lambda each: (each.firmness(), each.written.lower() != "none"))
        bare = leader.firmness() == 0 and any(isinstance(each.syntax, s.Name) for each in members)
        spellings = [each.written.strip("\"'") for each in members]
        if bare and (family := self.scope.names.vocabulary.family_of(spellings)):
            return Type("word", family)
        found[leader] = leader.infer()
        if found[leader].type.item:
            raise leader.fail("A list cannot hold a list. To join two lists, use +.")
        return found[leader].type


def checked(scope: Scope, node: Node, wanted: Type) -> Expression:
    try:
        return Phrase.of(scope, node, wanted).check(wanted)
    except Spoiled:
        return Constant(wanted, None)


def optional(scope: Scope, node: Node | None, wanted: Type) -> Expression | None:
    return checked(scope, node, wanted) if node else None


def message(scope: Scope, node: Node | None) -> Expression:
    """Text with expressions in braces. One that was left out is empty."""
    if node is None:
        return Constant(TEXT, "")
    parts: list[Expression] = []
    if not isinstance(node, Scalar):
        scope.problems.error(node.place, "Put this message in quotes.", "needs-quotes")
        return Constant(TEXT, "")
    try:
        pieces = parse_message(node)
    except RulesetError as error:
        scope.problems.add(error.diagnostics)
        pieces = []
    for piece in pieces:
        try:
            found = Constant(TEXT, piece) if isinstance(piece, str) else Phrase(scope, node, piece).settled()
        except Spoiled:
            continue
        parts.append(as_cards(found))
    if all(isinstance(piece, str) for piece in pieces):
        return Constant(TEXT, "".join(map(str, pieces)), place=node.place, written=node.text)
    return Builtin(TEXT, "text", tuple(parts), place=node.place, written=node.text)
