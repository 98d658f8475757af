"""Why a move is refused, in the words of the ruleset."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cardrules.engine.notation.spelling import spelled, text_of
from cardrules.engine.running.loading import LoadedMove
from cardrules.engine.running.machine import Machine
from cardrules.model.expressions import Builtin, Call, Expression
from cardrules.model.ruleset import Argument, Rule
from cardrules.model.types import PLAYER, YES_NO
from cardrules.source.text import joined

Scope = Mapping[str, Any]
_MOST_LISTED = 12
_MOST_QUESTIONS = 200


class Reason(NamedTuple):
    """`rule` is the rule that refused, where one did. `progress` counts the items that were in order."""

    text: str
    rule: Rule | None = None
    progress: int = 0


class Judge:
    """Checks a typed move. It works from the rules as written, where bots use their compiled shortcuts."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._evaluate = machine.loaded.evaluate
        self._asked = self._progress = 0

    def objection(self, move: LoadedMove, player: int, arguments: Sequence[Any], word: str) -> Reason | None:
        self._asked = self._progress = 0
        reason = self._objection(move, player, arguments, word)
        return reason and reason._replace(progress=self._progress)

    def _objection(self, move: LoadedMove, player: int, arguments: Sequence[Any], word: str) -> Reason | None:
        declared = move.move
        scope = {"player": player, "move": sys.intern(declared.name)}
        for number, (argument, value) in enumerate(zip(declared.arguments, arguments, strict=True)):
            source = move.arguments[number].source(player, *arguments[:number]) if argument.source else None
            if reason := self._argument(argument, value, source, scope, word):
                return reason
            scope[argument.name] = value
        if move.legal(player, *arguments):
            return None
        if declared.condition and not self._evaluate(declared.condition, scope):
            reason = self._why_not(declared.condition, scope)
            if declared.refusal and not (reason and reason.rule):
                return Reason(self._evaluate(declared.refusal, scope))
            if reason:
                return reason
        for rule in declared.rules:
            if rule.trigger == "forbid" and self._applies(rule, scope):
                return self._by_rule(rule, scope)
        return Reason(f"You cannot `{word}` now. {declared.text}".strip())

    def in_the_way(self, player: int) -> list[Rule]:
        """The rules that refuse this player the simplest form of each move on their turn."""
        found = []
        for move in self._machine.loaded.on_turn:
            for arguments in self.simplest(move, player):
                reason = self.objection(move, player, arguments, "")
                found += [reason.rule] if reason and reason.rule else []
        return [*dict.fromkeys(found)]

    @staticmethod
    def simplest(move: LoadedMove, player: int) -> Iterator[tuple[Any, ...]]:
        if not move.arguments:
            yield ()
        elif len(move.arguments) == 1:
            items = move.arguments[0].source(player)[:_MOST_QUESTIONS]
            several = move.move.arguments[0].type.item
            yield from ((items[n : n + 1] if several else items[n],) for n in range(len(items)))

    def _argument(
        self, argument: Argument, value: Any, source: Any, scope: Scope, word: str
    ) -> Reason | None:
        kind = argument.type.item or argument.type
        for place, item in enumerate(value if argument.type.item else (value,)):
            name = text_of(spelled(self._machine.program, kind, item))
            if source is not None and item not in source:
                return Reason(self._not_on_offer(argument, name, source, scope["player"]))
            test, inner = argument.where, {**scope, argument.name: item}
            if argument.type.item:
                test = argument.joins if place else argument.where
                inner = {**scope, argument.name: value[:place], "choice": item}
            if test and not self._evaluate(test, inner):
                usual = f"{name} cannot be added to those." if place else f"You cannot `{word}` {name} now."
                return self._why_not(test, inner) or Reason(usual)
            self._progress += 1
        return None

    def _not_on_offer(self, argument: Argument, name: str, source: Any, player: int) -> str:
        kind = argument.type.item or argument.type
        if kind.kind == "card":
            return (
                f"You do not hold {name}."
                if source == self._machine.state[player]
                else f"{name} is not there."
            )
        names = [text_of(spelled(self._machine.program, kind, item)) for item in source]
        if len(names) > _MOST_LISTED:
            names = [f"{names[0]}, {names[1]} ... {names[-1]}"]
        return f"{name} is not a choice here." + (f" Choose {joined(names)}." if names else "")

    def _why_not(self, test: Expression, scope: Scope) -> Reason | None:
        """The reason behind a test that came out no. A rule's word goes before a value's."""
        self._asked += 1
        if self._asked > _MOST_QUESTIONS:
            return None
        if isinstance(test, Call):
            return self._value(test, scope)
        if not isinstance(test, Builtin) or test.name not in ("and", "or", "if"):
            return None
        parts = test.arguments
        if test.name == "if":
            parts = (parts[1] if self._evaluate(parts[0], scope) else parts[2],)
        elif test.name == "and":
            parts = tuple(next(([part] for part in parts if not self._evaluate(part, scope)), []))
        reasons = [reason for part in parts if (reason := self._why_not(part, scope))]
        return max(reasons, key=lambda reason: reason.rule is not None, default=None)

    def _value(self, call: Call, outer: Scope) -> Reason | None:
        value, scope = call.value, self._inside(call, outer)
        so_far, against = self._evaluate(value.body, scope), None
        for trigger in ("adjust", "allow", "forbid"):
            for rule in (rule for rule in value.rules if rule.trigger == trigger):
                if self._applies(rule, inner := {**scope, "value": so_far}):
                    now = self._evaluate(rule.to, inner) if rule.to else trigger == "allow"
                    against = self._by_rule(rule, inner) if so_far and not now else against
                    so_far = now
        deeper = against or self._why_not(value.body, scope)
        if value.refusal and not (deeper and deeper.rule):
            return Reason(self._evaluate(value.refusal, scope))
        return deeper

    def _inside(self, call: Call, scope: Scope) -> Scope:
        given = zip(call.value.parameters, call.arguments, strict=True)
        return {parameter.name: self._evaluate(argument, scope) for parameter, argument in given}

    def _applies(self, rule: Rule, scope: Scope) -> bool:
        return rule.condition is None or bool(self._evaluate(rule.condition, scope))

    def _by_rule(self, rule: Rule, scope: Scope) -> Reason:
        """The rule's text, then that of any rule which switched it on."""
        test, texts = rule.condition, [f"{rule.text} (rule {rule.name})"]
        for part in test.arguments if isinstance(test, Builtin) and test.name == "and" else (test,):
            # What a card is explains no refusal, but a duty that was laid on a player does.
            if (
                isinstance(part, Call)
                and part.type == YES_NO
                and all(a.type == PLAYER for a in part.arguments)
            ):
                inner = {**self._inside(part, scope), "value": False}
                if not self._evaluate(part.value.body, inner):
                    allowing = (
                        r for r in part.value.rules if r.trigger == "allow" and self._applies(r, inner)
                    )
                    texts += [f"{each.text} (rule {each.name})" for each in allowing][:1]
        return Reason("\n".join(texts), rule)
