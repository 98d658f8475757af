"""Actions and moves, each written as one function with its rules woven in."""

import posixpath
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from cardrules.compiler import terms
from cardrules.compiler.layout import RINGS
from cardrules.compiler.lowering import Scope
from cardrules.compiler.reach import reached
from cardrules.compiler.statements import Context, Statements
from cardrules.compiler.terms import Operation, Term, const
from cardrules.compiler.writer import Function
from cardrules.model import steps as s
from cardrules.model.ruleset import Action, Declaration, Move, Rule
from cardrules.source.diagnostics import Place

_MOST_VERSIONS = 8
_UNROLLED_GATE, _LARGEST_GATE = 600, 3_000


class Whenever(NamedTuple):
    """The function that tries every `whenever`, if any can fire, and a test that none fires without."""

    name: str
    gate: Term


@dataclass
class _Written:
    function: Function
    weight: int = 1
    finished: bool = False
    recursive: bool = False


class Hooks:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._versions: dict[Action, dict[object, _Written]] = {}
        self._reached: dict[Rule, set[Action | Move | str]] = {}

    def action(self, action: Action) -> str:
        """The function for an action without parameters, or "" if it does nothing."""
        function = self._version(action, {}, None).function
        return function.name if function.lines else ""

    def move(self, move: Move, scope: Scope, parameters: Sequence[str]) -> str:
        function = self._context.writer.function("move", parameters, move)
        self._woven(move, scope, function)
        self._context.writer.finish(function)
        return function.name

    def whenever(self, rules: Sequence[Rule]) -> Whenever:
        out = self._context.writer.function("whenever", (), None)
        with out.block("try"):
            gate = terms.some([self._whenever(rule, out) for rule in rules])
            if len(out.lines) == 1:
                return Whenever("", gate)
        out.line("except MoveStopped: pass")
        self._context.writer.finish(out)
        return Whenever(out.name, gate if gate.size <= _LARGEST_GATE else terms.YES)

    def _whenever(self, rule: Rule, out: Function) -> Term:
        """Writes a rule, and gives a test that it cannot fire without."""
        context, layout = self._context, self._context.layout
        out.owner, out.place = rule, rule.place
        player = context.lowering.fresh(sure=True)
        scope = {"player": player} if rule.per_player else {}
        tests = terms.conjuncts(context.lowering.fires(rule, scope))
        # At a table, a program that is quick to compile is worth more than one that is quick to run.
        needs = [t for t in tests if not (t.may_fail or t.op == "note" or (t.free and not context.mode.bots))]
        gate = _anybody(needs, player, layout.seats)
        if not rule.per_player:
            self._rule(rule, None, {}, out)
        elif gate.op != "const" or gate.data:
            order = f"S[{layout.rings + RINGS.index('around')}][S[{layout.turn}]]"
            playing = Term("in", Operation(f"({{0}} in S[{layout.players}])", fixed=False), (player,))
            outside, out.weight = out.weight, 0
            with (
                out.block(f"if {context.rendering.test(gate, out)}"),
                out.block(f"for {player.data} in {order}"),
                out.block(f"if {context.rendering.test(terms.every([*tests, playing]), out)}"),
            ):
                self._steps(rule, None, scope, out)
            out.weight = outside + out.weight * layout.seats
        return gate

    def _perform(self, inside: Declaration, step: s.Perform, args: Sequence[Term], caller: Function) -> None:
        action = step.action
        replacing = isinstance(inside, Rule) and inside.trigger == "instead_of" and inside in action.rules
        # Constant arguments are compiled in, which settles tests such as `reason == deal` beforehand.
        fixed = {n: arg.data for n, arg in enumerate(args) if arg.op == "const"}
        sure = frozenset(n for n, arg in enumerate(args) if arg.sure)
        if len(self._versions.get(action, ())) >= _MOST_VERSIONS:
            fixed, sure = {}, frozenset()
        written = self._version(action, fixed, inside if replacing else None, sure)
        function = written.function
        if written.finished and not function.lines:
            return
        caller.weight += written.weight
        passed = [self._context.rendering.value(a, caller) for n, a in enumerate(args) if n not in fixed]
        # A call from elsewhere stays a call, so that a failure inside it can be traced to the caller.
        near = self._context.mode.bots and action.place and _home(step.place) == _home(action.place)
        if written.finished and not written.recursive and near and function.is_short:
            caller.write_out(function, passed)
        else:
            caller.line(f"{function.name}({', '.join(passed)})")

    def _version(
        self,
        action: Action,
        fixed: Mapping[int, object],
        replaced_by: Declaration | None,
        sure: frozenset[int] = frozenset(),
    ) -> _Written:
        versions = self._versions.setdefault(action, {})
        key = (tuple(fixed.items()), replaced_by, sure)
        if key in versions:
            versions[key].recursive |= not versions[key].finished
            return versions[key]
        scope = {
            parameter.name: const(fixed[n]) if n in fixed else self._context.lowering.fresh(n in sure)
            for n, parameter in enumerate(action.parameters)
        }
        names = [term.data for term in scope.values() if term.op == "local"]
        function = self._context.writer.function("action", names, action)
        written = versions[key] = _Written(function)
        if isinstance(replaced_by, Rule):
            self._body(action, action.rules[: action.rules.index(replaced_by)], scope, function, last=True)
        else:
            self._woven(action, scope, function)
        written.finished = True
        if function.lines:
            written.weight = self._context.writer.finish(function, always_charge=written.recursive)
        return written

    def _woven(self, target: Action | Move, scope: Scope, out: Function) -> None:
        def triggered(trigger: str) -> list[Rule]:
            return [rule for rule in target.rules if rule.trigger == trigger]

        for rule in reversed(triggered("prevent")):
            self._rule(rule, target, scope, out, then="return")
        for rule in triggered("before"):
            self._rule(rule, target, scope, out)
        self._body(target, target.rules, scope, out, last=not triggered("after"))
        for rule in triggered("after"):
            self._rule(rule, target, scope, out)

    def _body(
        self, target: Action | Move, rules: Sequence[Rule], scope: Scope, out: Function, last: bool
    ) -> None:
        """The last `instead_of` that applies, or else the target's own steps."""
        replacements = [rule for rule in rules if rule.trigger == "instead_of"]
        if not last and (replacements or _stops(target.steps)):
            apart = self._apart(target, scope)
            self._body(target, rules, scope, apart, last=True)
            self._call_apart(apart, out)
            return
        for rule in reversed(replacements):
            if self._rule(rule, target, scope, out, then="return"):
                return
        self._block(target, target.steps, scope, out)

    def _rule(
        self, rule: Rule, target: Action | Move | None, scope: Scope, out: Function, then: str = ""
    ) -> bool:
        """Writes a rule, and says whether it always applies."""
        out.owner, out.place = rule, rule.place
        fires = self._context.lowering.fires(rule, scope)
        if self._causes_itself(rule, target):
            fires = terms.every([Term("idle", Operation("({0} not in busy)", False), (const(rule),)), fires])
        tests = terms.conjuncts(fires)
        noted = tests[-1].args[0].data if tests[-1].op == "note" else None
        condition = fires if noted is None else terms.every(tests[:-1])
        if condition.op == "const" and not condition.data:
            return False
        always = condition.op == "const"
        with out.block("" if always else f"if {self._context.rendering.test(condition, out)}"):
            if noted is not None:
                out.line(f"note({noted})")
            self._steps(rule, target, scope, out)
            if then:
                out.line(then)
        return always

    def _steps(self, rule: Rule, target: Action | Move | None, scope: Scope, out: Function) -> None:
        if not _stops(rule.steps) and not self._causes_itself(rule, target):
            self._block(rule, rule.steps, scope, out)
            return
        apart = self._apart(rule, scope)
        if self._causes_itself(rule, target):
            name = self._context.writer.constant(rule)
            apart.line(f"busy.add({name})")
            with apart.block("try"):
                self._block(rule, rule.steps, scope, apart)
            apart.line(f"finally: busy.discard({name})")
        else:
            self._block(rule, rule.steps, scope, apart)
        self._call_apart(apart, out)

    def _block(self, owner: Declaration, steps: s.Steps, scope: Scope, out: Function) -> None:
        out.owner = owner
        Statements(self._context, out, partial(self._perform, owner)).block(steps, scope)

    def _apart(self, owner: Declaration, scope: Scope) -> Function:
        """A function of their own for steps that may return early."""
        return self._context.writer.function(
            "steps", [t.data for t in scope.values() if t.op == "local"], owner
        )

    def _call_apart(self, apart: Function, out: Function) -> None:
        if apart.lines:
            out.weight += self._context.writer.finish(apart)
            out.line(f"{apart.name}({', '.join(apart.parameters)})")

    def _causes_itself(self, rule: Rule, target: Action | Move | None) -> bool:
        if target is None:
            return False
        if rule not in self._reached:
            self._reached[rule] = reached(rule.steps, conduct=None)
        return any(not isinstance(other, str) and rule in other.rules for other in self._reached[rule])


def _home(place: Place) -> str:
    """The files in one folder are parts of one thing."""
    return posixpath.dirname(place.file.key) or place.file.key


def _stops(steps: s.Steps) -> bool:
    return any(isinstance(step, s.Stop) and step.scope == "steps" for step in s.every_step(steps))


def _anybody(tests: Sequence[Term], player: Term, seats: int) -> Term:
    """Whether any seat may pass these tests. Asking each by its number is quicker than going round."""
    own = terms.every(test for test in tests if test.free)
    each = (terms.substitute(own, {player.data: const(seat)}) for seat in range(seats))
    somebody = terms.some(each) if own.size * seats <= _UNROLLED_GATE else terms.YES
    return terms.every([*(test for test in tests if not test.free), somebody])
