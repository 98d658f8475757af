"""What each part of a ruleset runs, reads and changes, and when in a round that can happen."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from cardrules.model import steps as s
from cardrules.model.expressions import Builtin, Call, Expression, Local, Read, ZoneOf, within
from cardrules.model.ruleset import Action, Declaration, Hook, Move, Rule, Ruleset, Value
from cardrules.model.types import TEXT

Part = Action | Move | Value | Rule
# Before the first move of a round, in play, or once nothing can stop the round from ending.
Phase = Literal["opening", "play", "closing"]
_ENTRANCES: dict[str, Phase] = {"set_up": "opening", "start_play": "opening", "between_rounds": "closing"}
# Steps that lie deeper than this, through actions and rules, are taken to return.
_DEEPEST = 100


class Use(NamedTuple):
    """An action that is run, a value, variable or zone that is read, or one that is `changed`."""

    thing: Declaration
    where: Expression | s.Step
    changed: bool = False
    closing: bool = False


class Flow:
    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._whenevers = [rule for rule in ruleset.rules if rule.trigger == "whenever"]
        self._ending: dict[Action | Move, bool] = {}
        self._uses: dict[Part, list[Use]] = {}

    def never_returns(self, hook: Action | Move, depth: int = 0) -> bool:
        """Whether its steps end the round or match, and so do those of any rule that takes their place."""
        if hook not in self._ending:
            self._ending[hook] = False
            self._ending[hook] = self._ends(hook.steps, depth) is not None
            self._ending[hook] &= self._all_end(hook, "instead_of", depth)
        return self._ending[hook]

    def hands_on_the_turn(self, hook: Action | Move) -> bool:
        """Whether its steps may give the turn to another than its `player`."""
        actions = (each for each in self.behind([hook], rules=False) if isinstance(each, Action | Move))
        for step in (step for each in actions for step in s.every_step(each.steps)):
            match step:
                case s.Effect(verb="turn", arguments=(given,)) if not _is_player(given):
                    return True
                case s.Perform(action=action, arguments=(given,)) if not _is_player(given):
                    if any(isinstance(each, s.Effect) and each.verb == "turn" for each in action.steps):
                        return True
        return False

    def uses(self, part: Part) -> list[Use]:
        """What it names itself, leaving out what those things name in their turn."""
        if part not in self._uses:
            steps = () if isinstance(part, Value) else part.steps
            self._uses[part] = [*reads(tests_of(part)), *self._step_uses(steps, False)]
        return self._uses[part]

    def behind(self, parts: Iterable[Part], *, rules: bool = True) -> set[Part]:
        """These, and all that they may run or ask."""
        found = {*parts}
        waiting = [*found]
        while waiting:
            part = waiting.pop()
            further = [each for each, _ in self._leads_to(part) if rules or not isinstance(each, Rule)]
            waiting += (each for each in further if each not in found)
            found.update(further)
        return found

    @cached_property
    def phases(self) -> dict[Part, set[Phase]]:
        """Only the parts that something leads to are here."""
        ruleset = self._ruleset
        playing: list[Part] = [
            *ruleset.moves,
            *(each for each in ruleset.table_values if each not in ruleset.needs),
            *self._whenevers,
            *(each for each in ruleset.values if each.shown or each.key in ("sees", "standing")),
            *(each for each in ruleset.actions if each.key == "stalled"),
        ]
        waiting: list[tuple[Part, Phase]] = [(each, "play") for each in playing]
        waiting += ((each, _ENTRANCES[each.key]) for each in ruleset.actions if each.key in _ENTRANCES)
        waiting += ((each, "opening") for each in ruleset.needs)
        found: dict[Part, set[Phase]] = {}
        while waiting:
            part, phase = waiting.pop()
            if phase not in found.setdefault(part, set()):
                found[part].add(phase)
                waiting += ((each, "closing" if closing else phase) for each, closing in self._leads_to(part))
        return found

    def _leads_to(self, part: Part) -> Iterator[tuple[Part, bool]]:
        yield from (
            (use.thing, use.closing)
            for use in self.uses(part)
            if isinstance(use.thing, Action | Value | Rule)
        )
        if isinstance(part, Hook):
            yield from ((rule, False) for rule in part.rules)

    def _step_uses(self, steps: s.Steps, closing: bool) -> Iterator[Use]:
        late = closing or self._ends(steps, 0) is not None
        for step in steps:
            yield from (use._replace(closing=late) for use in reads(expressions_of(step)))
            match step:
                case s.Perform():
                    yield Use(step.action, step, closing=late)
                case s.Assign(target=Read() as target):
                    yield Use(target.variable, step, True, late)
                case s.Effect(verb="check_rules"):
                    yield from (Use(rule, step, closing=late) for rule in self._whenevers)
                case s.Put(destination=ZoneOf() as destination):
                    yield Use(destination.zone, step, True, late)
            for block in ("then", "otherwise", "body"):
                yield from self._step_uses(getattr(step, block, ()), late)

    def _ends(self, steps: s.Steps, depth: int) -> int | None:
        """The place of the step that is sure to end the round or match."""
        for number, step in enumerate(steps if depth < _DEEPEST else ()):
            match step:
                case s.Effect(verb="end_round" | "end_match"):
                    return number
                case s.Perform(action=action):
                    if self.never_returns(action, depth + 1) and self._all_end(action, "prevent", depth):
                        return number
                case s.If() | s.Vote() | s.Pause():
                    if all(self._ends(each, depth + 1) is not None for each in (step.then, step.otherwise)):
                        return number
            if any(isinstance(each, s.Stop) for each in s.every_step((step,))):
                break
        return None

    def _all_end(self, hook: Hook, trigger: str, depth: int) -> bool:
        """A library that says an action never returns has allowed for its own rules."""
        vouched = hook.layer if isinstance(hook, Action) and hook.never_returns else None
        rules = (rule for rule in hook.rules if rule.trigger == trigger and rule.layer != vouched)
        return all(self._ends(rule.steps, depth + 1) is not None for rule in rules)


def _is_player(expression: Expression) -> bool:
    return isinstance(expression, Local) and expression.name == "player"


def conjuncts(test: Expression | None) -> list[Expression]:
    if isinstance(test, Builtin) and test.name == "and":
        return [each for part in test.arguments for each in conjuncts(part)]
    return [test] if test else []


def tests_of(part: Part) -> list[Expression]:
    """Its expressions, but for those in its steps."""
    holders = [part, *part.arguments] if isinstance(part, Move) else [part]
    return [each for holder in holders for each in vars(holder).values() if isinstance(each, Expression)]


def first_tests(part: Part) -> Iterator[Expression]:
    """What it works out before any of its steps has moved a card, messages aside."""
    yield from tests_of(part)
    for step in s.every_step(() if isinstance(part, Value) else part.steps):
        yield from (each for each in expressions_of(step) if each.type != TEXT)
        if isinstance(step, s.Put):
            return


def expressions_of(step: s.Step) -> list[Expression]:
    """Those that it works out. What it sets is not one of them, though the owner of that is."""
    if isinstance(step, s.Assign):
        owner = step.target.owner if isinstance(step.target, Read) else None
        return [step.value, owner] if owner else [step.value]
    held = (
        each for value in vars(step).values() for each in (value if isinstance(value, tuple) else [value])
    )
    return [each for each in held if isinstance(each, Expression)]


def reads(expressions: Iterable[Expression]) -> Iterator[Use]:
    for expression in expressions:
        for each in within(expression):
            match each:
                case Call():
                    yield Use(each.value, each)
                case Read():
                    yield Use(each.variable, each)
                case ZoneOf():
                    yield Use(each.zone, each)
