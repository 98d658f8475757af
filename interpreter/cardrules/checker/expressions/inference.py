"""Gives an expression its type. A bare word is read by the type that its place expects."""

from collections.abc import Sequence
from contextlib import suppress

from cardrules.checker.expressions import atoms, forms, operators, phrases, searches
from cardrules.checker.expressions.conversions import as_cards
from cardrules.checker.names import Names, Scope
from cardrules.checker.problems import Problems, Spoiled
from cardrules.model.expressions import Builtin, Constant, Expression
from cardrules.model.types import NONE, TEXT, Type, list_of
from cardrules.source import limits
from cardrules.source.diagnostics import Place, RulesetError, SourceFile
from cardrules.source.nodes import Items, Node, Scalar
from cardrules.source.text import fold
from cardrules.syntax import tree as s
from cardrules.syntax.expression_parser import parse_message


class Phrase(phrases.Phrase):
    """Hands each kind of syntax to the module that types it."""

    def infer(self, hint: Type | None = None) -> Expression:
        match self.syntax:
            case s.Name():
                return atoms.named(self, self.syntax.name, hint)
            case s.Dotted():
                return atoms.dotted(self, self.syntax)
            case s.Operation():
                return operators.operation(self, self.syntax, hint)
            case s.Applied():
                return forms.applied(self, self.syntax, hint)
            case s.Number() | s.Quoted():
                return atoms.literal(self, self.syntax, hint)
            case s.Searching():
                return searches.search(self, self.syntax, hint)
        return self._listing(hint)

    def firmness(self) -> int:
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


def read_expression(names: Names, text: str, wanted: Type | None, players: Sequence[str]) -> Expression:
    """An expression that sees the names of every file, and players by name. Raises RulesetError."""
    node = Scalar(Place(SourceFile("", "expression", text), length=len(text)), text)
    scope = Scope(names, Problems(), None, players={fold(name): n for n, name in enumerate(players)})
    with suppress(Spoiled):
        found = checked(scope, node, wanted) if wanted else as_cards(Phrase.of(scope, node).infer())
        if not scope.problems.has_errors:
            return found
    raise RulesetError(scope.problems.in_order())
