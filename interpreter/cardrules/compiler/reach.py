"""What a piece of a ruleset can lead to."""

from collections.abc import Iterable, Iterator

from cardrules.model import expressions as e
from cardrules.model import steps as s
from cardrules.model.ruleset import Action, Move, Ruleset, Value


def values_behind(value: Value) -> frozenset[Value]:
    """This value and every other that working it out may need."""
    found = {value}
    waiting = _definition(value)
    while waiting:
        node = waiting.pop()
        waiting += e.parts(node)
        if isinstance(node, e.Call) and node.value not in found:
            found.add(node.value)
            waiting += _definition(node.value)
    return frozenset(found)


def _definition(value: Value) -> list[e.Expression]:
    return [value.body, *(part for rule in value.rules for part in (rule.condition, rule.to) if part)]


def whenever_steps(ruleset: Ruleset) -> s.Steps:
    return tuple(step for rule in ruleset.rules if rule.trigger == "whenever" for step in rule.steps)


def reached(
    steps: s.Steps, roots: Iterable[Action | Move] = (), *, conduct: bool | None
) -> set[Action | Move | str]:
    """The actions, moves and verbs that these steps and roots may run.

    Moves are followed into pauses: all of them, those that are not conduct, or with None, none.
    """
    found: set[Action | Move | str] = set()
    waiting = [*roots, *_called(steps)]
    while waiting:
        callee = waiting.pop()
        passed_over = isinstance(callee, Move) and (conduct is None or callee.conduct > conduct)
        if callee in found or passed_over:
            continue
        found.add(callee)
        if not isinstance(callee, str):
            for block in (callee.steps, *(rule.steps for rule in callee.rules)):
                waiting += _called(block)
    return found


def _called(steps: s.Steps) -> Iterator[Action | Move | str]:
    for step in s.every_step(steps):
        if isinstance(step, s.Perform):
            yield step.action
        elif isinstance(step, s.Pause):
            yield "pause"
            yield from step.reactions
        elif isinstance(step, s.Effect):
            yield step.verb
