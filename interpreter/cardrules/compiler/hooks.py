"""Actions and moves, each as one routine with its rules woven in."""

import posixpath
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardrules.compiler import terms
from cardrules.compiler.lowering import Lowering, Scope
from cardrules.compiler.reach import reached, whenever_steps
from cardrules.compiler.statements import Block, Busy, For, If, Let, Return, Routine, Run
from cardrules.compiler.steps import Steps
from cardrules.compiler.terms import Const, Local, Term, const, service
from cardrules.model import steps as s
from cardrules.model.ruleset import Action, Declaration, Move, Rule, Variable
from cardrules.model.types import PLAYER, PLAYERS, YES_NO
from cardrules.source.diagnostics import Place

_MOST_VERSIONS = _IN_A_ROW = 8
_UNROLLED_GATE, _LARGEST_GATE = 600, 3_000


class Whenever(NamedTuple):
    """The routine that tries every `whenever`, if any can fire, and a test that none fires without."""

    name: str
    gate: Term


class Hooks:
    def __init__(self, lowering: Lowering) -> None:
        self._lowering = lowering
        self._versions: dict[Action, dict[object, Routine]] = {}
        self._unfinished: set[Routine] = set()
        self._caused: dict[Rule, bool] = {}

    def action(self, action: Action) -> str:
        """The routine for an action without parameters, or "" if it does nothing."""
        self._lowering.wanted.append(routine := self._version(action, {}, None, frozenset()))
        return routine.entry

    def move(self, move: Move, scope: Scope) -> str:
        self._lowering.wanted.append(routine := self._lowering.routine("move", scope.values(), move))
        routine.body = self._woven(move, scope)
        return routine.name

    def whenever(self, rules: Sequence[Rule]) -> Whenever:
        routine = Routine("whenever", (), None, self._lowering.checks.body, stoppable=True)
        self._lowering.wanted.append(routine)
        gate = terms.some([self._whenever(rule, routine.body) for rule in rules])
        return Whenever(routine.entry, gate if gate.size <= _LARGEST_GATE else terms.YES)

    def _whenever(self, rule: Rule, out: Block) -> Term:
        """Adds a rule, and gives a test that it cannot fire without."""
        lowering, layout, at = self._lowering, self._lowering.layout, (rule, rule.place)
        player = lowering.fresh(PLAYER, sure=True)
        scope = {"player": player} if rule.per_player else {}
        tests = terms.conjuncts(self._fires(rule, scope))
        # At a table, a program that is quick to compile is worth more than one that is quick to run.
        needs = [
            t
            for t in tests
            if not t.may_fail and t.op not in ("note", "idle") and (lowering.mode.bots or not t.free)
        ]
        gate = _anybody(needs, player, layout.seats)
        if not rule.per_player:
            self._rule(rule, {}, out)
        elif not terms.is_const(gate, False):
            order = lowering.operation(PLAYERS, "around", terms.state(PLAYER, const(layout.turn)))
            playing = terms.apply(YES_NO, "in", player, terms.state(PLAYERS, const(layout.players)))
            tried = If(at, terms.every([*tests, playing]), self._steps(rule, scope), [])
            out.append(If(at, gate, [For(at, (player,), order, [tried], most=layout.seats)], []))
        return gate

    def _perform(self, inside: Declaration, step: s.Perform, args: Sequence[Term]) -> Block:
        action = step.action
        replacing = isinstance(inside, Rule) and inside.trigger == "instead_of" and inside in action.rules
        # Constant arguments are compiled in, which settles tests such as `reason == deal` beforehand.
        fixed = {n: arg for n, arg in enumerate(args) if isinstance(arg, Const)}
        sure = frozenset(n for n, arg in enumerate(args) if arg.sure)
        if len(self._versions.get(action, ())) >= _MOST_VERSIONS:
            fixed, sure = {}, frozenset()
        routine = self._version(action, fixed, inside if replacing else None, sure)
        if not routine.body and routine not in self._unfinished:
            return []
        # A call from elsewhere stays a call, so that a failure inside it can be traced to the caller.
        near = self._lowering.mode.bots and action.place and _home(step.place) == _home(action.place)
        passed = tuple(arg for n, arg in enumerate(args) if n not in fixed)
        return [Run((inside, step.place), routine, passed, bool(near))]

    def _version(
        self, action: Action, fixed: Mapping[int, Const], replaced_by: object, sure: frozenset[int]
    ) -> Routine:
        versions = self._versions.setdefault(action, {})
        key = (*((n, arg.value) for n, arg in fixed.items()), replaced_by, sure)
        if key not in versions:
            scope = {
                each.name: fixed.get(n) or self._lowering.fresh(each.type, n in sure)
                for n, each in enumerate(action.parameters)
            }
            versions[key] = routine = self._lowering.routine("action", scope.values(), action)
            self._unfinished.add(routine)
            if isinstance(replaced_by, Rule):
                routine.body = self._body(
                    action, action.rules[: action.rules.index(replaced_by)], scope, _IN_A_ROW
                )
            else:
                routine.body = self._woven(action, scope)
            self._unfinished.remove(routine)
        return versions[key]

    def _woven(self, target: Action | Move, scope: Scope) -> Block:
        def triggered(trigger: str) -> list[Rule]:
            return [rule for rule in target.rules if rule.trigger == trigger]

        out: Block = []
        for rule in reversed(triggered("prevent")):
            self._rule(rule, scope, out, ends=True)
        out += [self._reset(variable, target) for variable in target.resets]
        for rule in triggered("before"):
            self._rule(rule, scope, out)
        body = self._body(target, target.rules, scope)
        returns = triggered("instead_of") or _stops(target.steps)
        out += self._apart(target, scope, body) if returns and triggered("after") else body
        for rule in triggered("after"):
            self._rule(rule, scope, out)
        return out

    def _reset(self, variable: Variable, owner: Declaration) -> Let:
        lowering, slots = self._lowering, self._lowering.layout.extent(variable)
        start = lowering.term(variable.start, {}) if variable.start else lowering.nothing(variable.type)
        count = slots.stop - slots.start
        filling = service("fill", const(slots.start), const(slots.stop), start, const(count), cost=count)
        return Let((owner, owner.place), (), filling)

    def _body(self, target: Action | Move, rules: Sequence[Rule], scope: Scope, most: int = 0) -> Block:
        """The last `instead_of` that applies, or else the target's own steps.

        After `most` of them it runs what the last one replaced, so that no rule is woven in many times.
        """
        out: Block = []
        for count, rule in enumerate((rule for rule in reversed(rules) if rule.trigger == "instead_of"), 1):
            if self._rule(rule, scope, out, ends=True):
                return out
            if count == most and isinstance(target, Action):
                earlier = self._version(target, {}, rule, frozenset())
                return [*out, Run((rule, rule.place), earlier, tuple(scope.values()))]
        return out + Steps(self._lowering, target, self._perform).block(target.steps, scope)

    def _rule(self, rule: Rule, scope: Scope, out: Block, ends: bool = False) -> bool:
        """Adds a rule, and says whether it always applies."""
        at, fires = (rule, rule.place), self._fires(rule, scope)
        *tests, last = terms.conjuncts(fires)
        condition = terms.every(tests) if last.op == "note" else fires
        if terms.is_const(condition, False):
            return False
        body: Block = [Let(at, (), service("noted", *last.args))] if last.op == "note" else []
        body += [*self._steps(rule, scope), *[Return(at)] * ends]
        out += body if isinstance(condition, Const) else [If(at, condition, body, [])]
        return isinstance(condition, Const)

    def _fires(self, rule: Rule, scope: Scope) -> Term:
        idle = service("idle", const(rule), gives=YES_NO) if self._causes_itself(rule) else terms.YES
        return terms.every([idle, self._lowering.fires(rule, scope)])

    def _steps(self, rule: Rule, scope: Scope) -> Block:
        body = Steps(self._lowering, rule, self._perform).block(rule.steps, scope)
        if self._causes_itself(rule):
            return self._apart(rule, scope, [Busy((rule, rule.place), rule, body)])
        return self._apart(rule, scope, body) if _stops(rule.steps) else body

    def _apart(self, owner: Declaration, scope: Scope, body: Block) -> Block:
        """A routine of their own for steps that may return early."""
        routine = self._lowering.routine("steps", scope.values(), owner)
        routine.body = body
        return [Run((owner, owner.place), routine, routine.parameters)] if body else []

    def _causes_itself(self, rule: Rule) -> bool:
        if rule not in self._caused:
            led_to = reached(rule.steps, conduct=None)
            if "check_rules" in led_to:
                led_to |= reached(whenever_steps(self._lowering.ruleset), conduct=None)
            again = rule.trigger == "whenever" and "check_rules" in led_to
            self._caused[rule] = again or any(not isinstance(o, str) and rule in o.rules for o in led_to)
        return self._caused[rule]


def _home(place: Place) -> str:
    """The files in one folder are parts of one thing."""
    return posixpath.dirname(place.file.key) or place.file.key


def _stops(steps: s.Steps) -> bool:
    return any(isinstance(step, s.Stop) and step.scope == "steps" for step in s.every_step(steps))


def _anybody(tests: Sequence[Term], player: Local, seats: int) -> Term:
    """Whether any seat may pass these tests. Asking each by its number is quicker than going round."""
    own = terms.every(test for test in tests if test.free)
    each = (terms.substitute(own, {player.name: Const(PLAYER, seat)}) for seat in range(seats))
    somebody = terms.some(each) if own.size * seats <= _UNROLLED_GATE else terms.YES
    return terms.every([*(test for test in tests if not test.free), somebody])
