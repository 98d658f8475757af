"""Rules that read a name which, by the time of their hook, no longer holds what it seems to."""

from collections.abc import Iterator

from cardrules.checker.lints.flow import Flow, first_tests, reads
from cardrules.checker.lints.nones import is_sorted_out
from cardrules.checker.problems import Problems
from cardrules.model import steps as s
from cardrules.model.expressions import Builtin, Constant, Expression, Local, Read, ZoneOf, within
from cardrules.model.ruleset import Action, Declaration, Hook, Move, Rule, Ruleset, Value, Variable, Zone
from cardrules.model.types import CARD
from cardrules.source.text import quote

_EVERYONE = ("players", "in_match", "seats")
_REPLACING = ("instead_of", "prevent")


class Changed:
    def __init__(self, ruleset: Ruleset, flow: Flow, problems: Problems) -> None:
        self._flow, self._problems = flow, problems
        self._of_the_turn = [each for each in ruleset.variables if each.reset == "turn"]
        self._clearing: dict[Action | Move, set[Declaration]] = {}
        self._within: dict[Action | Move, dict[Declaration, str]] = {}

    def warn(self, rule: Rule, hooks: list[Action | Move | Value]) -> None:
        """A message only reports, and a rule's own steps may have changed the thing again."""
        tests = [*first_tests(rule)]
        found = [each for hook in hooks if hook.layer != rule.layer for each in self._declared(hook, tests)]
        if rule.trigger == "after" and len(hooks) == 1 and not isinstance(hook := hooks[0], Value):
            found += self._taken_for_two(hook, tests) if hook.layer != rule.layer else ()
            found += self._cleared(rule, hook, tests)
        for place, told in dict(reversed([(where.place, told) for where, told in found])).items():
            self._problems.warn(place, told, "already-changed")

    def _declared(self, hook: Hook, tests: list[Expression]) -> Iterator[tuple[Expression | s.Step, str]]:
        for use in reads(tests) if hook.already_changed else ():
            if advice := hook.already_changed.get(use.thing):
                yield use.where, _has_changed(hook, use.thing, advice)
        yield from self._resting_on(hook, hook.already_changed, tests)

    def _taken_for_two(
        self, hook: Action | Move, tests: list[Expression]
    ) -> Iterator[tuple[Expression | s.Step, str]]:
        """After a hook that runs a warned one, the name is sound alone, but not beside its own card."""
        if not any(_is_its_card(hook, each) for test in tests for each in within(test)):
            return
        if hook not in self._within:
            inner = (each for each in self._flow.behind([hook], rules=False) if isinstance(each, Action))
            self._within[hook] = {
                thing: advice
                for action in sorted(inner, key=lambda each: each.key)
                for thing, advice in action.already_changed.items()
            }
        for use in reads(tests):
            if getattr(use.where, "type", None) == CARD and (advice := self._within[hook].get(use.thing)):
                yield use.where, _has_changed(hook, use.thing, advice)
        yield from self._resting_on(hook, self._within[hook], tests)

    def _resting_on(
        self, hook: Hook, changed: dict[Declaration, str], tests: list[Expression]
    ) -> Iterator[tuple[Expression | s.Step, str]]:
        """A value that is worked out from a changed name, and then compared with the hook's own card."""
        every = [each for test in tests for each in within(test)] if changed else []
        for test in (each for each in every if isinstance(each, Builtin) and each.name in ("==", "!=")):
            card = next((each for each in within(test) if _is_its_card(hook, each)), None)
            others = [each for each in every if each is not test]
            for use in reads([test]) if card and not is_sorted_out(card, others) else ():
                if isinstance(use.thing, Value) and not use.thing.parameters and use.thing not in changed:
                    behind = self._flow.behind([use.thing], rules=False)
                    if thing := next((each for each in changed if each in behind), None):
                        lead = f"{quote(use.thing.name)} rests on {quote(thing.name)}."
                        yield use.where, f"{lead} {_has_changed(hook, thing, changed[thing])}"

    # What a hook is sure to leave empty

    def _cleared(
        self, rule: Rule, hook: Action | Move, tests: list[Expression]
    ) -> Iterator[tuple[Expression | s.Step, str]]:
        cleared = self._clears(hook)
        for use in reads(tests) if cleared else ():
            thing = self._only_zone(use.thing) or use.thing
            if thing in cleared and not self._fills(hook, thing):
                told = (
                    f"{rule.targets[0]} clears {quote(thing.name)}, so nothing is left to read after it. "
                    f'Write "before: {rule.targets[0]}".'
                )
                yield use.where, told

    def _only_zone(self, thing: Declaration) -> Declaration | None:
        """The zone that a value such as the top card is read from."""
        if not isinstance(thing, Value) or thing.parameters or thing.rules:
            return None
        read = {use.thing for use in self._flow.uses(thing) if not isinstance(use.thing, Value)}
        return next((each for each in read if isinstance(each, Zone) and len(read) == 1), None)

    def _clears(self, hook: Action | Move) -> set[Declaration]:
        if hook not in self._clearing:
            found = self._clearing[hook] = set()
            for step in () if any(rule.trigger in _REPLACING for rule in hook.rules) else hook.steps:
                if any(isinstance(each, s.Stop) for each in s.every_step((step,))):
                    break
                found.update(self._cleared_by(step))
        return self._clearing[hook]

    def _cleared_by(self, step: s.Step) -> list[Declaration]:
        match step:
            case s.Assign(target=Read(owner=None) as target) if _empties(step):
                return [target.variable]
            case s.ForEach(source=Read() as everyone) if everyone.variable.key in _EVERYONE:
                targets = (each.target for each in step.body if isinstance(each, s.Assign) and _empties(each))
                return [
                    each.variable
                    for each in targets
                    if isinstance(each, Read) and getattr(each.owner, "name", "") == step.variable
                ]
            case s.Put(what=Builtin(name="cards_in", arguments=(ZoneOf(owner=None) as zone,))):
                return [zone.zone]
            case s.Effect(verb="turn"):
                return [*self._of_the_turn]
            case s.Perform():
                return [*self._clears(step.action)]
        return []

    def _fills(self, hook: Action | Move, thing: Declaration) -> bool:
        """Whether anything that the hook leads to, its rules included, may put something back."""
        uses = (use for part in self._flow.behind([hook]) for use in self._flow.uses(part))
        starts = isinstance(thing, Variable) and thing.start is not None
        return starts or any(use.thing is thing and use.changed and not _empties(use.where) for use in uses)


def _empties(step: Expression | s.Step) -> bool:
    return isinstance(step, s.Assign) and isinstance(step.value, Constant) and not step.value.value


def _is_its_card(hook: Hook, expression: Expression) -> bool:
    """A card that the hook gives its rules, as a parameter or under `also`."""
    given = hook.arguments if isinstance(hook, Move) else getattr(hook, "parameters", ())
    named = isinstance(expression, Local) and any(each.name == expression.name for each in given)
    return expression.type == CARD and (named or expression.written in hook.also)


def _has_changed(hook: Hook, thing: Declaration, advice: str) -> str:
    return f"By the time of {hook.name}, {quote(thing.name)} has already changed. {advice}"
