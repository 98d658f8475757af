"""Steps to statements."""

from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec

from cardrules.compiler import terms
from cardrules.compiler.lowering import SMALL, Lowering, Scope
from cardrules.compiler.statements import (
    Block,
    For,
    If,
    Let,
    Origin,
    Put,
    Return,
    Run,
    Site,
    Statement,
    Store,
    While,
)
from cardrules.compiler.terms import Const, Local, Term, apply, const, service
from cardrules.model import expressions as e
from cardrules.model import steps as s
from cardrules.model.functions import LINEAR, OPERATIONS
from cardrules.model.ruleset import Declaration
from cardrules.model.types import CARD, NONE, NUMBER, PLAYER, PLAYERS, YES_NO, Type

# The work charged for steps that the engine carries out. A move is run again for each answer it needs.
_SAY, _QUESTION = 500, 10_000
_TALK = ("say", "reveal")

_P = ParamSpec("_P")
# An expression, and the name and type of what it rates.
_Rating = tuple[e.Expression | None, str, Type]
Performer = Callable[[Declaration, s.Perform, Sequence[Term]], Block]


class Steps:
    """Lowers the steps of one declaration."""

    def __init__(self, lowering: Lowering, owner: Declaration, perform: Performer) -> None:
        self._lowering, self._layout, self._term = lowering, lowering.layout, lowering.term
        self._ruleset = lowering.ruleset
        self._owner = owner
        self._perform = perform
        self._changing: set[str] = set()
        self._out: Block = []
        self._at: Origin = (owner, owner.place)

    def block(self, steps: s.Steps, scope: Scope) -> Block:
        scope, outside, self._out = dict(scope), (self._out, self._at), []
        targets = (step.target for step in s.every_step(steps) if isinstance(step, s.Assign))
        changing = {target.name for target in targets if isinstance(target, e.Local)}
        for step in steps:
            self._at = (self._owner, step.place)
            self._step(step, scope, changing)
        made, (self._out, self._at) = self._out, outside
        return made

    def _step(self, step: s.Step, scope: dict[str, Term], changing: set[str]) -> None:
        match step:
            case s.Let():
                scope[step.name] = self._keep(self._term(step.value, scope), step.name in changing)
            case s.Pick():
                nothing = self._lowering.nothing(step.source.type.item or NUMBER)
                picked = service("pick", self._term(step.source, scope), nothing, gives=nothing.type)
                scope[step.name] = self._keep(picked, changing=True)
            case s.Assign():
                self._set(step, scope)
            case s.Put():
                self._put(step, scope)
            case s.Effect():
                self._effect(step, scope)
            case s.Perform():
                self._out += self._perform(self._owner, step, [self._term(a, scope) for a in step.arguments])
            case s.If():
                self._branch(self._term(step.condition, scope), step.then, step.otherwise, scope)
            case s.ForEach():
                items = self._keep(self._term(step.source, scope))
                item = self._lowering.fresh(step.source.type.item or NONE, sure=True)
                self._add(For, (item,), items, self.block(step.body, {**scope, step.variable: item}))
            case s.While():
                self._add(While, self._term(step.condition, scope), self.block(step.body, scope))
            case s.Stop(scope="steps"):
                self._add(Return)
            case s.Stop():
                self._add(Let, (), service("stop"))
            case s.Ask():
                self._ask(step, scope)
            case s.Vote():
                self._vote(step, scope)
            case s.Pause():
                offered = const(tuple(move.key for move in step.reactions))
                reacted = service("pause", offered, self._message(step.message, scope), cost=_QUESTION)
                self._branch(self._keep(reacted), step.then, step.otherwise, scope)

    def _branch(self, test: Term, then: s.Steps, otherwise: s.Steps, scope: Scope) -> None:
        if isinstance(test, Const):
            self._out += self.block(then if test.value else otherwise, scope)
            return
        made = If(self._at, test, self.block(then, scope), self.block(otherwise, scope))
        if made.then or made.otherwise or test.may_fail:
            self._out.append(made)

    def _set(self, step: s.Assign, scope: Scope) -> None:
        value, target = self._term(step.value, scope), step.target
        if step.value.type == NUMBER and _may_grow(value):
            value = apply(NUMBER, "bounded", value)
        if isinstance(target, e.Local):
            name = scope[target.name]
            assert isinstance(name, Local)
            self._add(Let, (name,), value)
        elif target.variable.key == "direction":
            self._add(Let, (), service("face", value))
        else:
            slot = self._slot(self._layout.slots[target.variable.key], target.owner, scope)
            self._add(Store, slot, value)

    def _slot(self, base: int, owner: e.Expression | None, scope: Scope) -> Term:
        """The slot of something that is about to be changed, and so may not be none's."""
        if owner is None:
            return const(base)
        term = self._keep(self._term(owner, scope))
        absent = apply(YES_NO, "==", term, self._lowering.nothing(owner.type))
        if not term.sure and not terms.is_const(absent, False):
            self._add(If, absent, [Let(self._at, (), service("changed_nobody"))], [])
        return terms.offset(term, base)

    def _put(self, step: s.Put, scope: Scope) -> None:
        origin, zone, mode = step.source or _zone_behind(step.what), step.destination, self._lowering.mode
        source = self._keep(self._term(origin, scope)) if origin else None
        what, counted = self._term(step.what, scope), step.what.type == NUMBER
        if isinstance(zone, e.ZoneOf):
            slot = self._slot(self._layout.zones[zone.zone.name], zone.owner, scope)
        else:
            slot = self._slot(0, zone, scope)
        what = self._keep(apply(NUMBER, "max", what, terms.ZERO)) if counted else what
        quick = mode.bots and not mode.narrate and source is not None and not self._ruleset.looks.marked
        self._add(Put, what, counted, source, slot, step.under, quick)

    def _effect(self, step: s.Effect, scope: Scope) -> None:
        layout, verb = self._layout, step.verb
        if verb == "turn":
            player = self._slot(0, step.arguments[0], scope)
            if self._ruleset.turn_ends:
                self._out += self._perform(
                    self._owner, s.Perform(step.place, self._ruleset.turn_ends, ()), ()
                )
            self._add(Store, const(layout.turn), player)
            if layout.turn_start < layout.round_end:
                self._add(Let, (), service("fresh_turn", const(layout.turn_start), const(layout.round_end)))
            return
        args = [self._term(argument, scope) for argument in step.arguments]
        mode = self._lowering.mode
        if verb == "check_rules":
            self._add(Run, self._lowering.checks, ())
        elif (verb in _TALK and not mode.narrate) or (verb == "record" and not mode.bots):
            self._out += [Let(self._at, (), arg) for arg in args if arg.may_fail]
        elif verb != "mark" or "rewind" in self._lowering.reachable:
            cost = _SAY if verb in _TALK else layout.no_card * 3 if verb == "shuffle" else LINEAR
            self._add(Let, (), service(verb, *args, cost=cost))

    def _ask(self, step: s.Ask, scope: dict[str, Term]) -> None:
        fresh, who = self._lowering.fresh, self._keep(self._term(step.who, scope))
        kind = step.options.type if step.count else step.options.type.item or NONE
        if not step.who.type.item:
            asking = service("ask", *self._asking(step, {**scope, "asked": who}), gives=kind, cost=_QUESTION)
            scope[step.name] = self._keep(asking, changing=True)
            self._out += self.block(step.body, {**scope, "asked": who, "place": const(1)})
            return
        asked, answer = fresh(PLAYER, sure=True), fresh(kind)
        self._changing.add(answer.name)
        question = service("bundle", *self._asking(step, {**scope, "asked": asked}))
        questions = self._lowering.each(apply(PLAYERS, "distinct", who), asked, terms.YES, question)
        answers = self._keep(service("ask_all", questions, cost=_QUESTION))
        place = self._assign(terms.ZERO, changing=True)
        body = self.block(step.body, {**scope, "asked": asked, "place": place, step.name: answer})
        counting = Let(self._at, (place,), apply(NUMBER, "+", place, const(1)))
        self._add(For, (asked, answer), answers, [counting, *body])

    def _asking(self, step: s.Ask, scope: Scope) -> tuple[Term, ...]:
        kind = step.options.type.item
        assert kind
        thinned = "one_of_each" if kind == CARD and not step.count and not step.by_position else "distinct"
        options = self._lowering.operation(step.options.type, thinned, self._term(step.options, scope))
        ratings = (step.prefer, "choice", kind), (step.prefer_together, "choices", step.options.type)
        (prefer, together), needs = self._ratings(scope, *ratings)
        given = (step.default is not None, step.count is not None)
        flags = (step.secret, step.race, step.new_rule, step.by_position)
        site = Site(step, kind, prefer, step.none_word, *given, *flags, together)
        count = self._term(step.count, scope) if step.count else const(1)
        default = self._term(step.default, scope) if step.default else const(None)
        question = self._message(step.question, scope)
        return const(site), scope["asked"], options, count, default, question, needs

    def _vote(self, step: s.Vote, scope: Scope) -> None:
        (prefer,), needs = self._ratings(scope, (step.bots, "voter", PLAYER))
        site = const(Site(step, YES_NO, prefer, has_default=True, ballot=True))
        given = (self._term(part, scope) for part in (step.voters, step.share, step.consent))
        passed, ayes, noes = map(self._lowering.fresh, (YES_NO, PLAYERS, PLAYERS))
        voting = service("vote", site, *given, self._message(step.question, scope), needs, cost=_QUESTION)
        self._add(Let, (passed, ayes, noes), voting)
        self._branch(passed, step.then, step.otherwise, {**scope, "ayes": ayes, "noes": noes})

    def _ratings(self, scope: Scope, *ratings: _Rating) -> tuple[list[str], Term]:
        """The names of routines that rate their subjects, and the rest of their arguments."""
        subjects = [self._lowering.fresh(kind) for _, _, kind in ratings]
        rated = [
            self._term(node, {**scope, name: subject}) if node else None
            for (node, name, _), subject in zip(ratings, subjects, strict=True)
        ]
        free = {name for term in rated if term for name in term.free} - {each.name for each in subjects}
        needs = [Local(NONE, name) for name in sorted(free)]
        names = [
            self._lowering.function(term, [subject, *needs], self._owner) if term else ""
            for term, subject in zip(rated, subjects, strict=True)
        ]
        return names, service("bundle", *needs)

    def _message(self, node: e.Expression, scope: Scope) -> Term:
        return self._term(node, scope) if self._lowering.mode.narrate else const("")

    def _keep(self, term: Term, changing: bool = False) -> Term:
        """A term that keeps its present value, whatever later steps do."""
        steady = isinstance(term, Const) or (isinstance(term, Local) and term.name not in self._changing)
        return term if steady and not changing else self._assign(term, changing)

    def _assign(self, term: Term, changing: bool) -> Local:
        name = self._lowering.fresh(term.type, term.sure and not changing)
        if changing:
            self._changing.add(name.name)
        self._add(Let, (name,), term)
        return name

    def _add(self, kind: Callable[Concatenate[Origin, _P], Statement], *a: _P.args, **k: _P.kwargs) -> None:
        self._out.append(kind(self._at, *a, **k))


def _may_grow(number: Term) -> bool:
    """Small steps cannot get far past the limit before the work runs out; anything else is checked."""
    match number:
        case terms.Apply(name="+" | "-", args=(start, Const(value=step))) if abs(step) <= SMALL:
            return _may_grow(start)
    return not isinstance(number, Const | terms.State | terms.Table) and number.op != "count"


def _zone_behind(cards: e.Expression) -> e.Expression | None:
    """The zone that these cards plainly come from."""
    while isinstance(cards, e.Builtin) and cards.arguments:
        if cards.name == "cards_in":
            return cards.arguments[0]
        if not (OPERATIONS[cards.name].selects or (cards.name == "list" and len(cards.arguments) == 1)):
            break
        cards = cards.arguments[0]
    return None
