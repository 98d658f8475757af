"""Steps to Python statements."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cardrules.compiler import terms
from cardrules.compiler.layout import Layout
from cardrules.compiler.lowering import Lowering, Mode, Scope
from cardrules.compiler.operations import LINEAR, SMALL
from cardrules.compiler.rendering import Rendering
from cardrules.compiler.terms import Operation, Term, const
from cardrules.compiler.writer import Function, Writer
from cardrules.model import expressions as e
from cardrules.model import steps as s
from cardrules.model.types import CARD, NUMBER, YES_NO, Type

# The work charged for steps that the engine carries out. A move is run again for each answer it needs.
_WHILE, _PUT, _SAY, _QUESTION = 200, 30, 500, 10_000


@dataclass(frozen=True, eq=False)
class Site:
    """What the engine needs to know about one `ask` or `vote`. `prefer` names a generated function."""

    type: Type
    prefer: str = ""
    none_word: str = ""
    has_default: bool = False
    several: bool = False
    secret: bool = False
    race: bool = False
    new_rule: bool = False
    ballot: bool = False


@dataclass(frozen=True)
class Context:
    """The parts of the compiler that writing any function needs."""

    layout: Layout
    mode: Mode
    writer: Writer
    lowering: Lowering
    rendering: Rendering
    # The actions, moves and verbs that this program can reach.
    reachable: set[object]


Performer = Callable[[s.Perform, Sequence[Term], Function], None]


class Statements:
    """Writes steps into one function. `perform` writes a call of an action."""

    def __init__(self, context: Context, function: Function, perform: Performer) -> None:
        self._context = context
        self._layout = context.layout
        self._lowering = context.lowering
        self._out = function
        self._perform = perform
        self._changing: set[str] = set()

    def block(self, steps: s.Steps, scope: Scope) -> None:
        scope = dict(scope)
        targets = (step.target for step in s.every_step(steps) if isinstance(step, s.Assign))
        changing = {target.name for target in targets if isinstance(target, e.Local)}
        for step in steps:
            self._out.place = step.place
            self._out.weight += 1
            if isinstance(step, s.Let):
                scope[step.name] = self._keep(self._lowering.term(step.value, scope), step.name in changing)
            elif isinstance(step, s.Pick):
                nothing = self._code(const(self._layout.none(step.source.type.item or NUMBER)))
                scope[step.name] = self._assign(f"pick({self._value(step.source, scope)}, {nothing})")
            elif isinstance(step, s.Ask):
                self._ask(step, scope)
            else:
                self._step(step, scope)

    def _step(self, step: s.Step, scope: Scope) -> None:
        out = self._out
        match step:
            case s.Assign():
                self._set(step, scope)
            case s.Put():
                self._put(step, scope)
            case s.Effect():
                self._effect(step, scope)
            case s.Perform():
                self._perform(step, [self._lowering.term(part, scope) for part in step.arguments], out)
            case s.If():
                condition = self._lowering.term(step.condition, scope)
                if condition.op == "const":
                    self.block(step.then if condition.data else step.otherwise, scope)
                elif condition.may_fail or not self._idle((*step.then, *step.otherwise), scope):
                    self._branch(self._test(condition), step.then, step.otherwise, scope)
            case s.ForEach():
                items = self._keep(self._lowering.term(step.source, scope))
                item = self._lowering.fresh(sure=True)
                with out.loop(f"for {item.data} in {self._code(items)}", f"len({self._code(items)})", 5):
                    self.block(step.body, {**scope, step.variable: item})
            case s.While():
                with out.loop("while True", "", _WHILE):
                    out.line(f"if not {self._test(self._lowering.term(step.condition, scope))}: break")
                    self.block(step.body, scope)
            case s.Stop():
                out.line("return" if step.scope == "steps" else "raise MoveStopped")
            case s.Vote():
                self._vote(step, scope)
            case s.Pause():
                self._pause(step, scope)

    def _idle(self, steps: s.Steps, scope: Scope) -> bool:
        """Whether these steps only talk, in a program that nobody listens to."""
        return not self._context.mode.narrate and all(
            isinstance(step, s.Effect)
            and step.verb in ("say", "reveal")
            and not any(self._lowering.term(each, scope).may_fail for each in step.arguments)
            for step in steps
        )

    def _branch(self, test: str, then: s.Steps, otherwise: s.Steps, scope: Scope) -> None:
        with self._out.block(f"if {test}"):
            self.block(then, scope)
        if otherwise:
            with self._out.block("else"):
                self.block(otherwise, scope)

    def _set(self, step: s.Assign, scope: Scope) -> None:
        value = self._lowering.term(step.value, scope)
        code = self._code(value)
        if step.value.type == NUMBER and _may_grow(value):
            code = f"bounded({code})"
        if isinstance(step.target, e.Local):
            self._out.line(f"{scope[step.target.name].data} = {code}")
        elif step.target.variable.key == "direction":
            self._out.line(f"face({code})")
        else:
            slot = const(self._layout.slots[step.target.variable.key])
            if step.target.owner:
                slot = terms.offset(self._somebody(step.target.owner, scope), slot.data)
            self._out.line(f"S[{self._code(slot)}] = {code}")

    def _somebody(self, node: e.Expression, scope: Scope) -> Term:
        """A player or card that is about to be changed, and so may not be none."""
        term = self._keep(self._lowering.term(node, scope))
        if not term.sure:
            self._out.line(f"if {self._code(term)} == {self._layout.none(node.type)}: changed_nobody()")
        return term

    def _put(self, step: s.Put, scope: Scope) -> None:
        out = self._out
        out.weight += _PUT
        origin = step.source or _zone_behind(step.what)
        source = self._code(self._keep(self._lowering.term(origin, scope))) if origin else "None"
        what = self._lowering.term(step.what, scope)
        zone = step.destination
        quick = self._context.mode.bots and not self._context.mode.narrate and isinstance(zone, e.ZoneOf)
        if isinstance(zone, e.ZoneOf) and zone.owner:
            slot = terms.offset(self._somebody(zone.owner, scope), self._layout.zones[zone.zone.name])
        else:
            slot = self._lowering.term(zone, scope)
        destination = self._code(slot)
        if step.what.type == NUMBER:
            count = self._code(self._keep(terms.apply("max", Operation("max({0}, 0)"), what)))
            out.line(f"cards = S[{source}][:{count}]")
            if quick:
                out.line(f"S[{source}] = S[{source}][{count}:]")
                self._lay(destination, step.under, one=count == "1")
                return
        else:
            out.line(f"cards = {self._code(what)}")
            if quick and origin and self._layout.narrow:
                one, empty = what.op == "one", self._code(const(b""))
                out.line(
                    f"rest = S[{source}].{f'replace(cards, {empty})' if one else 'translate(None, cards)'}"
                )
                with out.block(f"if len(rest) + len(cards) == len(S[{source}])"):
                    out.line(f"S[{source}] = rest")
                    self._lay(destination, step.under, one)
                out.line(f"else: put(cards, {source}, {destination}, {step.under})")
                return
        out.line(f"put(cards, {source}, {destination}, {step.under})")

    def _lay(self, zone: str, under: bool, one: bool) -> None:
        laid = "cards" if one else "cards[::-1]"
        self._out.line(f"S[{zone}] += cards" if under else f"S[{zone}] = {laid} + S[{zone}]")

    def _effect(self, step: s.Effect, scope: Scope) -> None:
        out, layout = self._out, self._layout
        if step.verb == "turn":
            out.line(f"S[{layout.turn}] = {self._code(self._somebody(step.arguments[0], scope))}")
            if layout.turn_start < layout.round_end:
                out.line(f"S[{layout.turn_start}:{layout.round_end}] = fresh_turn")
            return
        if step.verb in ("say", "reveal"):
            if not self._context.mode.narrate:
                for argument in (self._lowering.term(each, scope) for each in step.arguments):
                    if argument.may_fail:
                        out.line(self._code(argument))
                return
            out.weight += _SAY
        elif step.verb == "mark" and "rewind" not in self._context.reachable:
            return
        else:
            out.weight += layout.no_card * 3 if step.verb == "shuffle" else LINEAR
        call = {"end_round": "raise RoundEnded", "end_match": "raise MatchEnded"}.get(step.verb, step.verb)
        out.line(f"{call}({', '.join(self._value(argument, scope) for argument in step.arguments)})")

    def _ask(self, step: s.Ask, scope: dict[str, Term]) -> None:
        out = self._out
        who = self._keep(self._lowering.term(step.who, scope))
        if not step.who.type.item:
            out.weight += _QUESTION
            answer = self._assign(f"ask({self._asking(step, {**scope, 'asked': who})})")
            scope[step.name] = answer
            self.block(step.body, {**scope, "asked": who, "place": const(1)})
            return
        asked, place, answer = self._lowering.fresh(sure=True), self._lowering.fresh(), self._lowering.fresh()
        self._changing.add(answer.data)
        out.line("questions = []")
        out.weight += _QUESTION
        with out.loop(f"for {asked.data} in distinct({self._code(who)})", f"len({self._code(who)})"):
            out.line(f"questions.append(({self._asking(step, {**scope, 'asked': asked})}))")
        header = f"for {place.data}, ({asked.data}, {answer.data}) in enumerate(ask_all(questions), 1)"
        with out.loop(header, "len(questions)"):
            self.block(step.body, {**scope, "asked": asked, "place": place, step.name: answer})

    def _asking(self, step: s.Ask, scope: Scope) -> str:
        kind = step.options.type.item
        assert kind
        options = self._lowering.term(step.options, scope)
        if kind == CARD and not step.count:
            faces = const(self._layout.faces)
            options = terms.apply("distinct", Operation("one_of_each({0}, {1})"), options, faces)
        else:
            options = terms.apply("distinct", Operation("distinct({0})"), options)
        prefer, needs = self._preference(step.prefer, "choice", scope)
        site = Site(
            kind,
            prefer,
            step.none_word,
            has_default=step.default is not None,
            several=step.count is not None,
            secret=step.secret,
            race=step.race,
            new_rule=step.new_rule,
        )
        count = self._value(step.count, scope) if step.count else "1"
        default = self._value(step.default, scope) if step.default else "None"
        head = ", ".join(map(self._code, (const(site), scope["asked"], options)))
        return f"{head}, {count}, {default}, {self._message(step.question, scope)}, {needs}"

    def _vote(self, step: s.Vote, scope: Scope) -> None:
        self._out.weight += _QUESTION
        prefer, needs = self._preference(step.bots, "voter", scope)
        site = self._code(const(Site(YES_NO, prefer, has_default=True, ballot=True)))
        given = ", ".join(self._value(part, scope) for part in (step.voters, step.share, step.consent))
        ayes, noes = self._lowering.fresh(), self._lowering.fresh()
        call = f"vote({site}, {given}, {self._message(step.question, scope)}, {needs})"
        self._out.line(f"passed, {ayes.data}, {noes.data} = {call}")
        self._branch("passed", step.then, step.otherwise, {**scope, "ayes": ayes, "noes": noes})

    def _pause(self, step: s.Pause, scope: Scope) -> None:
        self._out.weight += _QUESTION
        offered = self._code(const(tuple(move.key for move in step.reactions)))
        self._branch(
            f"pause({offered}, {self._message(step.message, scope)})", step.then, step.otherwise, scope
        )

    def _preference(self, node: e.Expression | None, subject: str, scope: Scope) -> tuple[str, str]:
        """The name of a function that rates a subject, and code for the rest of its arguments."""
        if node is None:
            return "", "()"
        rated = self._lowering.fresh()
        term = self._lowering.term(node, {**scope, subject: rated})
        needs = sorted(term.free - {rated.data})
        name, _ = self._context.rendering.function(term, [rated.data, *needs], self._out.owner)
        return name, f"({''.join(f'{need}, ' for need in needs).rstrip()})"

    def _message(self, node: e.Expression, scope: Scope) -> str:
        return self._value(node, scope) if self._context.mode.narrate else "None"

    def _keep(self, term: Term, changing: bool = False) -> Term:
        """A term that keeps its present value, whatever later steps do."""
        steady = term.op == "const" or (term.op == "local" and term.data not in self._changing)
        if steady and not changing:
            return term
        return self._assign(self._code(term), term.sure and not changing, changing)

    def _assign(self, code: str, sure: bool = False, changing: bool = True) -> Term:
        name = self._lowering.fresh(sure)
        if changing:
            self._changing.add(name.data)
        self._out.line(f"{name.data} = {code}")
        return name

    def _value(self, node: e.Expression, scope: Scope) -> str:
        return self._code(self._lowering.term(node, scope))

    def _code(self, term: Term) -> str:
        return self._context.rendering.value(term, self._out)

    def _test(self, term: Term) -> str:
        return self._context.rendering.test(term, self._out)


def _may_grow(number: Term) -> bool:
    """Small steps cannot get far past the limit before the work runs out; anything else is checked."""
    if number.op in ("+", "-") and number.args[1].op == "const" and abs(number.args[1].data) <= SMALL:
        return _may_grow(number.args[0])
    return number.op not in ("const", "state", "table", "count")


def _zone_behind(cards: e.Expression) -> e.Expression | None:
    """The zone that these cards plainly come from."""
    while isinstance(cards, e.Builtin) and cards.arguments:
        if cards.name == "cards_in":
            return cards.arguments[0]
        part_of = cards.name in ("first", "last", "item", "first_few", "all_but_first", "reversed", "without")
        if not part_of and not (cards.name == "list" and len(cards.arguments) == 1):
            break
        cards = cards.arguments[0]
    return None
