"""The order of events in a turn: which hook comes when, and what has changed by then."""

from collections.abc import Iterator

from cardrules.checker.lints.flow import Flow, expressions_of, reads
from cardrules.model import steps as s
from cardrules.model.expressions import Builtin, Expression, Read, ZoneOf
from cardrules.model.ruleset import Action, Hook, Move, Ruleset, Value
from cardrules.source.text import joined

# How far in a line stands, and its words.
Line = tuple[int, str]
INTRODUCTION = (
    "Each hook runs its `before` rules, then the lines under it, then its `after` rules. "
    "At any hook, a name holds what the lines above have left in it."
)
_DEEPEST = 12
_ENDINGS = {"end_round": "the round ends here", "end_match": "the match ends here"}


def order_of_events(ruleset: Ruleset) -> list[Line]:
    """A move of each kind that is made on turn, and then the start of a round."""
    outline = _Outline(ruleset)
    hooks: list[Action | Move] = [
        move for move in ruleset.moves if move.who == "on turn" and not move.conduct
    ]
    hooks += (each for each in ruleset.actions if each.key in ("between_rounds", "set_up", "start_play"))
    return [line for hook in hooks for line in outline.hook(hook, 0, "")]


class _Outline:
    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._flow = Flow(ruleset)
        self._told: set[Hook] = set()

    def hook(self, hook: Action | Move, depth: int, when: str) -> Iterator[Line]:
        given = hook.arguments if isinstance(hook, Move) else hook.parameters
        names = ", ".join([*(each.name for each in given), *hook.also])
        title = "move " * isinstance(hook, Move) + hook.name + (f"({names})" if names else "") + when
        replaced = [rule for rule in hook.rules if rule.trigger == "instead_of" and not rule.condition]
        steps = replaced[-1].steps if replaced and hook not in self._told else hook.steps
        if hook in self._told or depth > _DEEPEST:
            yield depth, title + (", as above" if steps and hook in self._told else "")
            return
        self._told.add(hook)
        yield depth, title + (". It never returns, so no `after` rule runs" * self._flow.never_returns(hook))
        yield from self._notes(hook, depth + 1)
        if replaced and any(use.thing is hook for use in self._flow.uses(replaced[-1])):
            steps = hook.steps
        yield from self._steps(steps, depth + 1, "")
        for rule in hook.rules if hook.key in ("set_up", "start_play") else ():
            if rule.trigger == "after" and not rule.condition:
                yield from self._steps(rule.steps, depth + 1, f" (rule {rule.name})")

    @staticmethod
    def _notes(hook: Hook, depth: int) -> Iterator[Line]:
        for name, meaning in hook.also.items():
            yield depth, f"here `{name}` is `{_written(meaning)}`"
        for thing, advice in hook.already_changed.items():
            yield depth, f"here `{thing.name}` has already changed. {advice}"

    def _steps(self, steps: s.Steps, depth: int, when: str) -> Iterator[Line]:
        for step in steps:
            match step:
                case s.Perform():
                    yield from self.hook(step.action, depth, when)
                case s.If():
                    yield from self._block(step.then, depth, f"if `{_written(step.condition)}`", when)
                    yield from self._block(
                        step.otherwise, depth, f"unless `{_written(step.condition)}`", when
                    )
                case s.ForEach():
                    each = f"for each `{step.variable}`" if step.variable.isidentifier() else "several times"
                    yield from self._block(step.body, depth, each, when)
                case s.While():
                    yield from self._block(step.body, depth, f"while `{_written(step.condition)}`", when)
                case s.Vote() | s.Pause():
                    yield (
                        depth,
                        f"play waits for {'a vote' if isinstance(step, s.Vote) else 'a reaction'}{when}",
                    )
                    yield from self._steps((*step.then, *step.otherwise), depth + 1, "")
                case _ if words := self._change(step):
                    yield depth, words + when
            if isinstance(step, s.Let):
                asked = {
                    f"`{use.thing.name}`": None for use in reads(expressions_of(step)) if _is_hook(use.thing)
                }
                yield from (
                    [(depth, f"{joined(asked, 'and')} {'are' if len(asked) > 1 else 'is'} worked out{when}")]
                    if asked
                    else ()
                )

    def _block(self, steps: s.Steps, depth: int, condition: str, when: str) -> Iterator[Line]:
        if len(steps) == 1 and not when and not isinstance(steps[0], s.If | s.ForEach | s.While):
            yield from self._steps(steps, depth, f", {condition}")
        elif lines := [*self._steps(steps, depth + 1, "")]:
            yield from ((depth, f"{condition}{when}:"), *lines)

    def _change(self, step: s.Step) -> str:
        match step:
            case s.Assign(target=Read() as target, value=Builtin(arguments=(old, more))) if old is target:
                return f"`{target.written}` gains `{_written(more)}`"
            case s.Assign(target=Read() as target) if target.written:
                return f"`{target.written}` is set to `{_written(step.value)}`"
            case s.Put():
                zone = step.destination.zone if isinstance(step.destination, ZoneOf) else None
                values = (each for each in self._ruleset.values if not each.parameters)
                moved = [f"`{v.name}`" for v in values if any(u.thing is zone for u in self._flow.uses(v))]
                result = f", which changes {joined(moved, 'and')}" if moved else ""
                return f"cards go {'under' if step.under else 'on'} `{_written(step.destination)}`{result}"
            case s.Ask():
                return f"`{_written(step.who)}` is asked a question"
            case s.Effect(verb="turn"):
                return f"`turn` is set to `{_written(step.arguments[0])}`, and the turn's variables are reset"
            case s.Effect():
                return _ENDINGS.get(step.verb, "")
        return ""


def _is_hook(thing: object) -> bool:
    return isinstance(thing, Value) and bool(thing.parameters and thing.place)


def _written(expression: Expression) -> str:
    return " ".join(expression.written.split()) or "nothing"
