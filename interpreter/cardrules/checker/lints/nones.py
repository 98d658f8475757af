"""Rules that forget that a word or a player may be `none`."""

from collections.abc import Container, Iterator, Sequence

from cardrules.checker.lints.flow import Flow, Part, expressions_of, first_tests, tests_of
from cardrules.checker.problems import Problems
from cardrules.model import steps as s
from cardrules.model.expressions import Builtin, Call, Constant, Expression, Local, Read, ZoneOf, within
from cardrules.model.ruleset import Action, Rule, Ruleset, Value, Variable
from cardrules.model.types import PLAYER
from cardrules.source.text import quote


def warn_of_nones(
    ruleset: Ruleset, flow: Flow, parts: Sequence[Part], copies: Container[Variable], problems: Problems
) -> None:
    """`copies` are the variables behind `last_turn`."""
    for rule in ruleset.rules:
        _both_none(ruleset, rule, copies, problems)
    for action, name in _given_nobody(flow, parts):
        for rule in action.rules:
            if rule.layer != action.layer:
                _changes_nobody(rule, action, name, problems)
                _both_nobody(rule, action, name, problems)


def _both_none(ruleset: Ruleset, rule: Rule, copies: Container[Variable], problems: Problems) -> None:
    """A variable that is not yet set equals the attribute of every card that lacks it."""
    tests = [each for test in first_tests(rule) for each in within(test)]
    for test in tests:
        match test:
            case Builtin(
                name="==", arguments=(Call() as word, Read() as kept) | (Read() as kept, Call() as word)
            ):
                family, variable = word.value.name, kept.variable
                is_own = variable.layer == rule.layer or variable in copies
                if ruleset.attributes.get(family) is not word.value or not is_own:
                    continue
                lacking = next((each for each in ruleset.cards if family not in dict(each.attributes)), None)
                guarded = any(_may_guard(each, test, word, kept) for each in tests)
                if lacking and not (variable.start or word.value.rules or guarded):
                    told = (
                        f"This is true when both sides are none: {lacking} has no {family}, and "
                        f'{quote(kept.written)} can be none too. Add "and {word.written} != none".'
                    )
                    problems.warn(test.place, told, "both-none")


def _may_guard(other: Expression, test: Builtin, word: Call, kept: Read) -> bool:
    """Another test of either side, or of the card, such as whether it is wild."""
    if isinstance(other, Call) and other.type.kind == "yes/no":
        return any(each.written == word.arguments[0].written for each in other.arguments)
    return other is not test and (is_compared(word.arguments[0], [other]) or _compares(other, kept.written))


def _compares(test: Expression, written: str) -> bool:
    sides = test.arguments if isinstance(test, Builtin) and test.name in ("==", "!=", "in") else ()
    return any(each.written == written for each in sides)


def _given_nobody(flow: Flow, parts: Sequence[Part]) -> list[tuple[Action, str]]:
    """The players that an action may be given as `none`, and those that it hands them on to untested."""
    found = [
        (action, name)
        for part in parts
        for action, name, given in _players_handed(flow, part)
        if isinstance(given, Constant) and given.value is None
    ]
    found = [*dict.fromkeys(found)]
    for caller, own in found:
        for action, name, given in _players_handed(flow, caller):
            handed_on = isinstance(given, Local) and given.name == own and (action, name) not in found
            if handed_on and any(
                isinstance(step, s.Perform) and step.action is action for step in caller.steps
            ):
                found.append((action, name))
    return found


def _players_handed(flow: Flow, part: Part) -> Iterator[tuple[Action, str, Expression]]:
    for use in () if isinstance(part, Value) else flow.uses(part):
        if isinstance(step := use.where, s.Perform):
            pairs = zip(step.action.parameters, step.arguments, strict=True)
            yield from ((step.action, each.name, given) for each, given in pairs if each.type == PLAYER)


def _every_expression(rule: Rule) -> list[Expression]:
    written = [*tests_of(rule), *(each for step in s.every_step(rule.steps) for each in expressions_of(step))]
    return [each for whole in written for each in within(whole)]


def _changes_nobody(rule: Rule, action: Action, name: str, problems: Problems) -> None:
    if any(_compares(each, name) for each in _every_expression(rule)):
        return
    for step in s.every_step(rule.steps):
        match step:
            case (
                s.Assign(target=Read(owner=Local() as owner))
                | s.Put(destination=ZoneOf(owner=Local() as owner))
            ):
                if owner.name == name:
                    told = (
                        f"{action.name} may run with no {name}, and this step would then fail. "
                        f'Begin the condition with "{name} != none".'
                    )
                    problems.warn(owner.place or rule.place, told, "changes-none")
                    return


def _both_nobody(rule: Rule, action: Action, name: str, problems: Problems) -> None:
    """A variable that is not yet set equals a player who is none."""
    tests = _every_expression(rule)
    for test in tests:
        match test:
            case Builtin(
                name="==", arguments=(Local() as given, Read() as kept) | (Read() as kept, Local() as given)
            ):
                if given.name != name or kept.variable.layer != rule.layer or kept.variable.start:
                    continue
                others = (each for each in tests if each is not test)
                if not any(_compares(each, name) or _compares(each, kept.written) for each in others):
                    told = (
                        f"This is true when both sides are none: {action.name} may run with no {name}, and "
                        f'{quote(kept.written)} can be none too. Add "and {name} != none".'
                    )
                    problems.warn(test.place, told, "both-none")


def is_compared(subject: Expression, tests: list[Expression]) -> bool:
    return any(
        isinstance(test, Builtin)
        and test.name in ("==", "!=", "in")
        and any(each.written.startswith(subject.written) for each in test.arguments)
        for test in tests
    )


def is_sorted_out(card: Expression, tests: list[Expression]) -> bool:
    """Whether something else is asked of the card, such as whether it is wild."""
    asked = (test for test in tests if isinstance(test, Call) and test.type.kind == "yes/no")
    return is_compared(card, tests) or any(
        each.written == card.written for test in asked for each in test.arguments
    )
