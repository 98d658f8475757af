"""One step as it is written, with the means to read its parts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NoReturn

from cardrules.checker.expressions.inference import checked, message
from cardrules.checker.fields import pairs, text_at
from cardrules.checker.names import Binding, Scope, check_name
from cardrules.checker.problems import Spoiled
from cardrules.model.expressions import Constant, Expression
from cardrules.model.steps import Steps
from cardrules.model.types import TEXT, Type
from cardrules.source import limits
from cardrules.source.diagnostics import Place, refusal
from cardrules.source.nodes import Entries, Node, Scalar


@dataclass
class WrittenStep:
    scope: Scope
    node: Entries
    verb: Scalar
    read_steps: Callable[[Scope, Node | None], Steps]

    def __getitem__(self, key: str) -> Node | None:
        return self.node.values.get(key)

    @property
    def place(self) -> Place:
        return self.verb.place

    @property
    def subject(self) -> Node:
        """What follows the verb."""
        return self.node.values[self.verb.text]

    def about(self, wanted: Type) -> Expression:
        return self.detail(self.verb.text, Constant(wanted, None))

    def detail(self, key: str, default: Expression) -> Expression:
        """What is written under a key. Text is a message."""
        if (node := self[key]) is None:
            return default
        return message(self.scope, node) if default.type == TEXT else checked(self.scope, node, default.type)

    def block(self, key: str, seeing: Mapping[str, Type | None] | None = None) -> Steps:
        return self.read_steps(self.scope.seeing(seeing) if seeing else self.scope, self[key])

    def bind(self, name: Scalar, kind: Type | None) -> None:
        """Names something for the steps that follow."""
        check_name(name, self.scope.problems)
        if len(self.scope.locals) > limits.NAMES:
            raise refusal(
                name.place, f"These steps name too much: the limit is {limits.NAMES} names.", "limit"
            )
        self.scope.locals[name.text] = Binding(name.text, kind, settable=True)

    def fail(self, message: str, code: str = "bad-step") -> Spoiled:
        return self.scope.problems.error(self.place, message, code)

    def give_up(self) -> NoReturn:
        """Leaves a step that has an error, so that the names it would have made cause no more."""
        names = [key.text for key, _ in pairs(self.subject)] if self.verb.text == "let" else []
        if self.verb.text in ("ask", "pick"):
            names.append(text_at(self.node, "as", "answer"))
        self.scope.locals.update({name: Binding(name, None) for name in names})
        raise Spoiled
