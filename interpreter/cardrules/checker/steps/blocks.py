"""Checks a list of steps: finds each one's verb or action, and fills in what was left out."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from cardrules.checker.expressions.conversions import converted, describe
from cardrules.checker.expressions.inference import checked
from cardrules.checker.fields import is_blank, listed, pairs
from cardrules.checker.names import Scope
from cardrules.checker.problems import Spoiled
from cardrules.checker.steps import effects, questions
from cardrules.checker.steps.written_step import WrittenStep
from cardrules.model.expressions import Expression, Local
from cardrules.model.ruleset import Action, Parameter
from cardrules.model.steps import If, Perform, Step, Steps
from cardrules.model.types import YES_NO
from cardrules.model.verbs import VERBS
from cardrules.source import limits
from cardrules.source.nodes import Entries, Node, Scalar
from cardrules.source.text import closest, joined, quote, suggest

_READERS: dict[str, Callable[[WrittenStep], list[Step]]] = effects.READERS | questions.READERS
_OTHER_NAMES = {
    "print": "say",
    "tell": "say",
    "show": "reveal",
    "move": "put",
    "for": "for_each",
    "when": "if",
}


def read_steps(scope: Scope, node: Node | None, depth: int = 0) -> Steps:
    items = listed(node)
    if items and depth > limits.STEP_DEPTH:
        message = (
            f"These steps are nested too deeply: the limit is {limits.STEP_DEPTH}. Name some as an action."
        )
        scope.problems.error(items[0].place, message, "limit")
        return ()
    inner = replace(scope, locals=dict(scope.locals))
    steps: list[Step] = []
    for item in items:
        with suppress(Spoiled):
            steps += _step(inner, item, depth)
    scope.ended.update(inner.locals.keys() - scope.locals.keys())
    return tuple(steps)


def _step(scope: Scope, node: Node, depth: int) -> list[Step]:
    if isinstance(node, Scalar):
        node = Entries(node.place, {node.text: Scalar(node.place, "")}, {node.text: node})
    assert isinstance(node, Entries)
    verb = _verb(scope, node)
    guard = node.values.get("if") if verb.text != "if" else None
    condition = checked(scope, guard, YES_NO) if guard else None
    inner = replace(scope, locals=dict(scope.locals)) if guard else scope
    step = WrittenStep(inner, node, verb, lambda where, steps: read_steps(where, steps, depth + 1))
    if entry := scope.find("action", verb.text):
        _refuse_other_keys(step, [])
        action = scope.use(entry)
        assert isinstance(action, Action)
        steps: list[Step] = [Perform(verb.place, action, _arguments(step, action))]
    else:
        _check_keys(step)
        steps = _READERS.get(verb.text, effects.effect)(step)
    if condition is None:
        return steps
    if verb.text in ("let", "pick") and not entry:
        scope.locals.update(inner.locals)
        message = f'With an "if", what {quote(verb.text)} names could never be used. Put it under "then".'
        raise scope.problems.error(node.keys["if"].place, message, "bad-step")
    scope.ended.update(inner.locals.keys() - scope.locals.keys())
    return [If(verb.place, condition, tuple(steps))]


def _verb(scope: Scope, node: Entries) -> Scalar:
    found = [key for key in node.keys if key != "if" and (key in VERBS or scope.find("action", key))]
    owned = {
        key for verb in found if verb in VERBS and not scope.find("action", verb) for key in VERBS[verb].keys
    }
    found = [key for key in found if key not in owned]
    if len(found) == 1:
        return node.keys[found[0]]
    if found:
        message = f'A step does one thing. Start {quote(found[1])} on a line of its own, with "- ".'
        raise scope.problems.error(node.keys[found[1]].place, message, "bad-step")
    details = {"if", *(key for verb in VERBS.values() for key in verb.keys)}
    strangers = [key for key in node.keys if key not in details]
    if "if" in node.keys and (not strangers or "then" in node.keys or closest(strangers[0], ["then"])):
        return node.keys["if"]
    if not node.keys:
        raise scope.problems.error(node.place, "This step is empty.", "bad-step")
    key = node.keys[next(iter(strangers or node.keys))]
    raise scope.problems.error(key.place, _unknown(scope, key.text), "unknown-step")


def _unknown(scope: Scope, name: str) -> str:
    start = f"There is no step or action {quote(name)}."
    head, _, rest = name.replace("(", " ", 1).partition(" ")
    if rest and (head.rstrip(":") in VERBS or scope.find("action", head.rstrip(":"))):
        rest = rest.removesuffix(")") if name.startswith(f"{head}(") else rest
        return f"{start} Put a colon after its name: {quote(f'{head}: {rest}')}."
    head, colon, rest = name.partition(":")
    if colon and (head in VERBS or scope.find("action", head)):
        return f"{start} Put a space after the colon."
    if advice := scope.instead_of(name):
        return start + advice
    if name in ("then", "else"):
        return f'This {quote(name)} has no "if". Line it up under one, with no "- " before it.'
    if name in _OTHER_NAMES and not scope.find("move", name):
        return f"{start} Did you mean {quote(_OTHER_NAMES[name])}?"
    if owners := [verb for verb in VERBS if name in VERBS[verb].keys]:
        return f'{quote(name)} belongs to a step such as {quote(owners[0])}. Leave out the "- " before it.'
    if scope.find("move", name):
        advice = (
            ' To make a player draw, use "take".' if name == "draw" and scope.find("action", "take") else ""
        )
        return f"{quote(name)} is a move, which only a player can make.{advice}"
    if entry := scope.find("term", name):
        how = 'a rule with "adjust"' if entry.section == "values" else f'"set: {{{name}: ...}}"'
        return f"{quote(name)} is not a step. To change it, write {how}."
    if scope.names.all_called("action", name):
        return start + scope.out_of_sight("action", name)
    listing = ' "cardrules rules GAME --hooks" lists the actions.'
    return start + (
        suggest(name, [*VERBS, *scope.known("action")]) or scope.out_of_sight("action", name) or listing
    )


def _check_keys(step: WrittenStep) -> None:
    name = step.verb.text
    verb = VERBS[name]
    if _refuse_other_keys(step, [*verb.keys]):
        step.give_up()
    for key in (
        *verb.needs,
        *(["then"] if name == "if" and not (step["else"] or step["do"]) else []),
    ):
        if step[key] is None:
            step.fail(f"{quote(name)} needs {quote(key)} as well.", "missing")
            step.give_up()
    if verb.takes == "nothing" and not is_blank(step.subject):
        raise step.fail(f'{quote(name)} takes nothing. Write just "- {name}".')
    if is_blank(step.subject) and not verb.bare:
        step.fail(f"{quote(name)} needs something after it, with a colon.", "missing")
        step.give_up()


def _refuse_other_keys(step: WrittenStep, allowed: list[str]) -> bool:
    name = step.verb.text
    others = [key for key, _ in pairs(step.node) if key.text not in (name, "if", *allowed)]
    for key in others:
        if key.text in ("then", "else") and step["if"]:
            advice = f' Put {quote(name)} in a list under "then".'
        elif key.text == "do" and "then" in allowed:
            advice = ' Write "then".'
        elif name not in VERBS or step.scope.find("action", name):
            advice = f" What an action is given goes inside it, as in {name}: {{{key.text}: ...}}."
        else:
            advice = suggest(key.text, ["if", *allowed]) or (
                f" It may have {joined(allowed)}." if allowed else ""
            )
        message = f"{quote(name)} has no {quote(key.text)}.{advice}"
        step.scope.problems.error(key.place, message, "unknown-key")
    return bool(others)


def _arguments(step: WrittenStep, action: Action) -> tuple[Expression, ...]:
    scope, subject = step.scope, step.subject
    names = [parameter.name for parameter in action.parameters]
    if not is_blank(subject) and not names:
        raise step.fail(f'{quote(action.name)} takes nothing. Write just "- {action.name}".', "arguments")
    given = (
        {} if is_blank(subject) else subject.values if isinstance(subject, Entries) else {names[0]: subject}
    )
    strangers = [key for key, _ in pairs(subject) if key.text not in names]
    for key in strangers:
        advice = suggest(key.text, names) or f" It takes {joined(names, 'and')}."
        scope.problems.error(
            key.place, f"{quote(action.name)} has no {quote(key.text)}.{advice}", "arguments"
        )
    written = {p.name: checked(scope, given[p.name], p.type) for p in action.parameters if p.name in given}
    if strangers or step.node.keys.keys() - {action.name, "if"}:
        raise Spoiled
    return tuple(written.get(p.name) or p.default or _handed_on(step, p) for p in action.parameters)


def _handed_on(step: WrittenStep, parameter: Parameter) -> Expression:
    name, action = parameter.name, step.verb.text
    if local := step.scope.locals.get(name):
        local.used = True
        if local.type is None:
            raise Spoiled
        found = Local(local.type, local.name, place=step.place, written=name)
        if result := converted(found, parameter.type):
            return result
    elif (further := step.scope.further(name)) and (result := converted(further, parameter.type)):
        return result
    example = f"{action}: {{{name}: {'turn' if parameter.type.kind == 'player' else '...'}}}"
    message = (
        f"{quote(action)} needs {quote(name)}, which is {describe(parameter.type)}. Give it as in {example}."
    )
    raise step.fail(message, "arguments")
