"""Works out which variables hold secrets, and which moves look at what their player cannot see."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from cardrules.model import expressions as e
from cardrules.model import steps as s
from cardrules.model.ruleset import Action, Hook, Move, Ruleset, Value, Variable
from cardrules.model.types import CARD, CARDS, ZONE, Expression, Steps
from cardrules.model.verbs import EVERYONE

# Who knows a value. MOVER marks the player who is moving, whose own cards are no secret from them.
MOVER, ALL, ITS_OWNER, NOBODY_AT_ALL = range(-1, 3)
_Scope = dict[str, int]
_MOST_PASSES = 4


class Secrecy:
    """`secrets` has who knows each variable that not all do.

    `drawn_from` has the list behind each that holds a pick, or a secret answer or argument, just as it came.
    Those are `sealed`, and so are others that the table surely cannot work out for itself.
    `peeking` has the keys of moves whose tests or refusals may see what is hidden, and `biased` those whose
    `prefer` may, with the questions and votes whose `prefer` or `bots` may.
    """

    def __init__(self, ruleset: Ruleset) -> None:
        self.secrets: dict[Variable, int] = {}
        self._read = self.secrets
        self.drawn_from: dict[Variable, Expression] = {}
        self.sealed: set[Variable] = set()
        self._questions: dict[s.Ask | s.Vote, _Scope] = {}
        self._turns_cards, self._all_steps = bool(ruleset.looks.marked), list[s.Step]()
        self._unshown = {each for each in ruleset.variables if each.private or not each.shown}
        self._handed: dict[Action, _Scope] = {}
        self._calls: dict[tuple[Value, tuple[int, ...]], int] = {}
        # Where cards may lie face down in any zone, any move may come to depend on one.
        sight = next(value for value in ruleset.values if value.key == "sees").rules
        everywhere = bool(ruleset.looks.down) or any(rule.trigger != "allow" for rule in sight)
        try:
            self._follow(ruleset)
            # A guess that is not thorough changes no others, so no others can make a move differ in one.
            self._read = {
                variable: known
                for variable, known in self.secrets.items()
                if variable in self.sealed or (known == NOBODY_AT_ALL and variable.type in (CARD, CARDS))
            }
            self.peeking = {m.key for m in ruleset.moves if everywhere or self._peeks(m, _tests(m))}
            self.biased: set[object] = {
                *(m.key for m in ruleset.moves if m.prefer and (everywhere or self._peeks(m, [m.prefer]))),
                *(step for step, scope in self._questions.items() if self._leans(step, scope)),
            }
        except RecursionError:
            self.peeking = {move.key for move in ruleset.moves}
            self.biased = {*self.peeking, *self._questions}

    def _follow(self, ruleset: Ruleset) -> None:
        for _ in range(_MOST_PASSES):
            before = {**self.secrets}, {action: {**scope} for action, scope in self._handed.items()}
            scopes: dict[Hook, _Scope] = {each: self._handed.get(each, {}) for each in ruleset.actions}
            for move in ruleset.moves:
                kept = move.arguments if move.secret or move.seen_as else ()
                scopes[move] = dict.fromkeys((each.name for each in kept), ITS_OWNER)
                self._routine(move.steps, scopes[move], {a.name: a.source for a in kept if a.source})
            for action in ruleset.actions:
                self._routine(action.steps, scopes[action], {})
            seen = {rule: scope for hook, scope in scopes.items() for rule in hook.rules}
            for rule in ruleset.rules:
                self._routine(rule.steps, seen.get(rule, {}), {})
            self._calls.clear()
            if before == (self.secrets, self._handed):
                return

    def _routine(self, steps: Steps, scope: _Scope, drawn: dict[str, Expression]) -> None:
        self._all_steps = [*s.every_step(steps)]
        self._steps(steps, scope, ALL, drawn)

    def _is_sealed(self, variable: Variable, value: Expression, drawn: Collection[str]) -> bool:
        """Whether it is made of picks, secret answers or unseen cards, and its steps give no hint of it."""
        parts = [*e.within(value)]
        picks = {p.name for p in parts if isinstance(p, e.Local) and p.type not in (CARD, CARDS)} & {*drawn}
        hinted = any(_may_hint_at({variable, *picks}, step) for step in self._all_steps)
        if hinted or value.type.item or value.type == CARD:
            return False
        unseen = any(isinstance(part, e.ZoneOf) and part.zone.seen_by == "nobody" for part in parts)
        showing = self._turns_cards or any(map(_may_show_a_card, self._all_steps))
        return bool(picks) or (unseen and not showing and self._who(value, {}) == NOBODY_AT_ALL)

    def _steps(self, steps: Steps, outer: _Scope, branch: int, drawn: dict[str, Expression]) -> None:
        """`branch` is who knows that these steps are run at all. `drawn` has the list behind each local."""
        scope, drawn, told = {**outer}, {**drawn}, _told(steps)

        def bind(name: str, known: int, source: Expression | None = None) -> None:
            scope[name] = min(known, told.get(name, known))
            drawn.pop(name, None)
            drawn.update({name: source} if source and scope[name] else {})

        for step in steps:
            match step:
                case s.Let():
                    bind(step.name, self._who(step.value, scope))
                case s.Pick():
                    bind(step.name, NOBODY_AT_ALL, step.source)
                case s.Ask():
                    self._questions[step] = {**scope}
                    private = step.secret or (
                        step.options.type.item and step.options.type.item.kind == "card"
                    )
                    bind(step.name, ITS_OWNER if private else ALL, step.options)
                    self._steps(step.body, scope, branch, drawn)
                case s.Assign(target=e.Local(name=name)):
                    bind(name, max(self._who(step.value, scope), scope.get(name, ALL)))
                case s.Assign(target=e.Read(variable=variable)) if variable in self._unshown:
                    known = min(max(self._who(step.value, scope), branch), told.get(variable, NOBODY_AT_ALL))
                    if known > self.secrets.get(variable, ALL):
                        self.secrets[variable] = known
                    if known and isinstance(step.value, e.Local) and step.value.name in drawn:
                        self.drawn_from[variable] = drawn[step.value.name]
                    if known and (
                        variable in self.drawn_from or self._is_sealed(variable, step.value, drawn)
                    ):
                        self.sealed.add(variable)
                case s.Perform():
                    handed = self._handed.setdefault(step.action, {})
                    for parameter, argument in zip(step.action.parameters, step.arguments, strict=True):
                        handed[parameter.name] = max(
                            handed.get(parameter.name, ALL), self._who(argument, scope)
                        )
                case s.ForEach():
                    self._steps(
                        step.body, scope | {step.variable: self._who(step.source, scope)}, branch, drawn
                    )
                case s.If():
                    for block in (step.then, step.otherwise):
                        self._steps(block, scope, max(branch, self._who(step.condition, scope)), drawn)
                case s.While():
                    self._steps(step.body, scope, branch, drawn)
                case s.Vote() | s.Pause():
                    if isinstance(step, s.Vote):
                        self._questions[step] = {**scope}
                    self._steps(step.then, scope, branch, drawn)
                    self._steps(step.otherwise, scope, branch, drawn)

    def _peeks(self, move: Move, tests: Iterable[Expression | None]) -> bool:
        scope = {"player": MOVER}
        for argument in move.arguments:
            known = self._who(argument.source, scope) if argument.source else ALL
            hidden = (argument.type.item or argument.type).kind in ("card", "zone")
            scope[argument.name] = known if hidden else ALL
            scope["choice"] = max(scope.get("choice", ALL), scope[argument.name])
        return any(self._who(test, scope) > ALL for test in tests if test)

    def _leans(self, step: s.Ask | s.Vote, scope: _Scope) -> bool:
        """Whether a bot's answer may go by something hidden. It is shown the choices themselves."""
        if isinstance(step, s.Vote):
            return step.bots is not None and self._who(step.bots, scope | {"voter": MOVER}) > ALL
        asked = step.who.name if isinstance(step.who, e.Local) and not step.who.type.item else "asked"
        scope = scope | {asked: MOVER, "asked": MOVER, "choice": ALL, "choices": ALL}
        return any(self._who(each, scope) > ALL for each in (step.prefer, step.prefer_together) if each)

    def _who(self, node: Expression, scope: _Scope) -> int:
        """Who knows what an expression comes to."""
        match node:
            case e.Constant() | e.Builtin(name="count", arguments=(e.Builtin(name="cards_in"),)):
                return ALL
            case e.Local():
                return scope.get(node.name, ALL)
            case e.Builtin(
                name="first", arguments=(e.Builtin(name="cards_in", arguments=(e.ZoneOf(zone=z),)),)
            ) if z.seen_by == "top":
                return ALL
            case e.ZoneOf() | e.Read():
                if isinstance(node, e.Read):
                    known = self._read.get(node.variable, ALL)
                else:
                    known = {"everyone": ALL, "owner": ITS_OWNER}.get(node.zone.seen_by, NOBODY_AT_ALL)
                owner = self._who(node.owner, scope) if node.owner else ALL
                return ALL if (known, owner) == (ITS_OWNER, MOVER) else max(known, owner)
            case e.Call():
                return self._call(node.value, tuple(self._who(each, scope) for each in node.arguments))
            case e.Search():
                scope = scope | {node.variable: max(self._who(node.source, scope), ALL)}
            case e.Builtin(name="==" | "!=", arguments=(one, _)) if one.type == ZONE:
                return ALL
        return max([ALL, *(self._who(part, scope) for part in e.parts(node))])

    def _call(self, value: Value, arguments: tuple[int, ...]) -> int:
        if (value, arguments) not in self._calls:
            self._calls[value, arguments] = ALL
            scope = dict(zip((each.name for each in value.parameters), arguments, strict=True))
            parts = (
                value.body,
                value.refusal,
                *(p for rule in value.rules for p in (rule.condition, rule.to)),
            )
            self._calls[value, arguments] = max(ALL, *(self._who(part, scope) for part in parts if part))
        return self._calls[value, arguments]


def _may_hint_at(names: Collection[object], step: s.Step) -> bool:
    if not (isinstance(step, s.Effect) and step.verb == "say"):
        return False
    message, audience = step.arguments[:2]
    return audience is not EVERYONE or any(_name_of(part) in names for part in e.within(message))


def _name_of(node: Expression) -> object:
    return node.name if isinstance(node, e.Local) else getattr(node, "variable", None)


def _may_show_a_card(step: s.Step) -> bool:
    match step:
        case s.Put(destination=e.ZoneOf(zone=zone)):
            return zone.seen_by in ("everyone", "top")
        case s.Effect():
            return step.verb == "reveal"
    return isinstance(step, s.Put | s.Perform)


def _tests(move: Move) -> Iterator[Expression | None]:
    yield from (move.condition, move.refusal, move.useful)
    yield from (rule.condition for rule in move.rules if rule.trigger == "forbid")
    for each in move.arguments:
        yield from (each.source, each.where, each.joins, each.lowest, each.highest, each.refusal)


def _told(steps: Steps) -> dict[object, int]:
    """The locals and variables that these steps say or show, with who then knows each."""
    effects = [step for step in steps if isinstance(step, s.Effect) and step.verb in ("say", "reveal")]
    # Cards are often shown only if there are any.
    guarded = (each for step in steps if isinstance(step, s.If) for each in step.then)
    effects += (each for each in guarded if isinstance(each, s.Effect) and each.verb == "reveal")
    messages = [effect.arguments[:2] for effect in effects]
    messages += ((step.message, EVERYONE) for step in steps if isinstance(step, s.Pause))
    told: dict[object, int] = {}
    for what, audience in messages:
        for part in _spelt_out(what):
            name = _name_of(part)
            told[name] = min(told.get(name, ITS_OWNER), ALL if audience is EVERYONE else ITS_OWNER)
    return told


def _spelt_out(node: Expression) -> Iterator[Expression]:
    if isinstance(node, e.Builtin) and node.name in ("text", "list", "plural"):
        yield from (part for argument in node.arguments for part in _spelt_out(argument))
    else:
        yield node


@lru_cache(maxsize=48)
def secrecy(ruleset: Ruleset) -> Secrecy:
    return Secrecy(ruleset)
