"""An expression where it stands in a file, with the means to type its parts and to report on them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from cardrules.checker.expressions.conversions import EMPTY, as_cards, converted, describe, mismatch, wrapped
from cardrules.checker.fields import is_blank
from cardrules.checker.names import Scope
from cardrules.checker.problems import Spoiled
from cardrules.model.expressions import Builtin, Constant, Expression
from cardrules.model.types import NONE, NUMBER, Type, list_of
from cardrules.source.diagnostics import Place, RulesetError
from cardrules.source.nodes import Entries, Items, Node, Scalar
from cardrules.source.reader import place_within
from cardrules.source.text import quote
from cardrules.syntax import tree as s
from cardrules.syntax.expression_parser import KEYWORDS, parse_expression

_SIGNED_NUMBER = re.compile(r"[-+]?[0-9]+")
_PLAIN_WORDS = re.compile(r"[^\W\d]+( [^\W\d]+)+")


@dataclass(eq=False)
class Phrase(ABC):
    """An expression or a part of one, where it stands. A YAML list has no `syntax`.

    Every method but `check` raises Spoiled on an error.
    """

    scope: Scope
    node: Node
    syntax: s.Syntax | None

    @abstractmethod
    def infer(self, hint: Type | None = None) -> Expression:
        """`hint` settles bare words. The result may be of another type."""

    @abstractmethod
    def firmness(self) -> int:
        """2 if it has a type of its own, 0 if its place settles that, and 1 if it may go either way."""

    @classmethod
    def of(cls, scope: Scope, node: Node, hint: Type | None = None) -> Self:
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

    def part(self, syntax: s.Syntax, seeing: Mapping[str, Type] | None = None) -> Self:
        return type(self)(self.scope.seeing(seeing) if seeing else self.scope, self.node, syntax)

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
        if (result := converted(found, wanted) or self.translated(found, wanted)) is None:
            raise self.fail(mismatch(found, wanted))
        return result

    def translated(self, found: Expression, wanted: Type) -> Expression | None:
        """A word as its namesake, where two families have just the same words."""
        if found.type.kind != "word" or wanted.kind != "word":
            return None
        ours, theirs = map(self.scope.names.vocabulary.names, (found.type.family, wanted.family))
        if not ours or ours != theirs:
            return None
        parts = Constant(list_of(wanted), theirs), wrapped("order", NUMBER, found)
        return Builtin(wanted, "item", parts, place=found.place, written=found.written)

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
