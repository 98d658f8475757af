"""The limit on actions that call one another, themselves or through their rules."""

from collections.abc import Iterable

from cardrules.checker.problems import Problems
from cardrules.model.ruleset import Action
from cardrules.model.steps import Perform, every_step
from cardrules.source import limits


def check_chains(actions: Iterable[Action], problems: Problems) -> None:
    """A call back into the chain adds nothing to it. This keeps its own stack, as a chain may be long."""
    depths: dict[Action, int] = {}
    callees: dict[Action, list[Action]] = {}
    stack = [(action, False) for action in actions][::-1]
    while stack:
        action, returning = stack.pop()
        if returning:
            depths[action] = 1 + max((depths.get(each, 0) for each in callees[action]), default=0)
            if depths[action] > limits.ACTION_DEPTH:
                told = f"This action starts too long a chain of others: the limit is {limits.ACTION_DEPTH}."
                problems.error(action.place, told, "limit")
                return
        elif action not in callees:
            blocks = (action.steps, *(rule.steps for rule in action.rules))
            steps = (step for block in blocks for step in every_step(block))
            callees[action] = [step.action for step in steps if isinstance(step, Perform)]
            stack += [(action, True), *((each, False) for each in callees[action])]
