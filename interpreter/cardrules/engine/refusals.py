"""Why a move is refused, in the words of the ruleset."""

from collections.abc import Iterator
from typing import NamedTuple

from cardrules.engine.code import LoadedMove
from cardrules.engine.legal import Arguments, Fault, Judge, Scope, begun
from cardrules.engine.machine import Machine
from cardrules.engine.notation.spelling import as_typed, spelled, text_of
from cardrules.model.expressions import Builtin, Call, Expression
from cardrules.model.ruleset import Argument, Move, Rule
from cardrules.model.types import CARD, PLAYER, YES_NO
from cardrules.source.text import joined

_MOST_LISTED = 12
_MOST_QUESTIONS = 200


class Reason(NamedTuple):
    """`rule` is the rule that refused, where one did."""

    text: str
    rule: Rule | None = None


def in_the_way(judge: Judge, player: int) -> list[Rule]:
    """The rules that refuse this player the simplest form of each move on their turn."""
    reasons = (
        Refusal(judge.machine).of(move.move, fault, "")
        for move in judge.machine.loaded.on_turn
        for arguments in _simplest(move, player)
        if (fault := judge.fault(move, player, arguments))
    )
    secret = {each.layer for each in judge.machine.state[judge.machine.layout.voted_in] if each.secret}
    return [*dict.fromkeys(r.rule for r in reasons if r.rule and r.rule.layer not in secret)]


def _simplest(move: LoadedMove, player: int) -> Iterator[Arguments]:
    if not move.arguments:
        yield ()
    elif len(move.arguments) == 1:
        yield from zip(begun(move.arguments[0], move.arguments[0].source(player)[:_MOST_QUESTIONS]))


class Refusal:
    """Finds the words for a fault. It decides nothing."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._evaluate = machine.loaded.evaluate
        self._asked = 0

    def of(self, move: Move, fault: Fault, word: str) -> Reason:
        scope = fault.scope
        if argument := fault.argument:
            kind = argument.type if argument.whole else argument.type.item or argument.type
            name = text_of(spelled(self._machine, kind, fault.item))
            if not fault.test and argument.refusal:
                return Reason(self._evaluate(argument.refusal, scope))
            if not fault.test:
                return Reason(self._not_on_offer(argument, name, fault))
            usual = f"{name} cannot be added to those." if fault.place else f"You cannot `{word}` {name} now."
            return self._why_not(fault.test, scope) or Reason(usual)
        if move.condition and not self._evaluate(move.condition, scope):
            reason = self._why_not(move.condition, scope)
            if move.refusal and not (reason and reason.rule):
                return Reason(self._evaluate(move.refusal, scope))
            if reason:
                return reason
        for rule in move.rules:
            if rule.trigger == "forbid" and self._applies(rule, scope):
                return self._by_rule(rule, scope)
        return Reason(f"You cannot `{word}` now. {move.text}".strip())

    def _not_on_offer(self, argument: Argument, name: str, fault: Fault) -> str:
        kind = argument.type.item or argument.type
        if argument.whole:
            return f"{name} is not a group that you can choose here."
        if argument.lowest:
            lowest, highest = fault.source.start, fault.source.stop - 1
            what = argument.name.upper()
            return f"{what} is from {lowest} to {highest}." if fault.source else f"No {what} will do now."
        if kind == CARD:
            own = fault.source == self._machine.state[fault.scope["player"]]
            return f"You do not hold {name}." if own else f"{name} is not there."
        names = [text_of(as_typed(self._machine, kind, item, fault.scope["player"])) for item in fault.source]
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
        secret = {each.layer for each in self._machine.state[self._machine.layout.voted_in] if each.secret}
        if rule.layer in secret:
            return Reason("A secret rule forbids that.", rule)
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
                    texts += [
                        f"{each.text} (rule {each.name})" for each in allowing if each.layer not in secret
                    ][:1]
        return Reason("\n".join(texts), rule)
