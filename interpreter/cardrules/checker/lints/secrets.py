"""Messages that would show the table cards that it cannot see."""

from collections.abc import Iterable

from cardrules.checker.names import Names
from cardrules.checker.problems import Problems
from cardrules.model import steps as s
from cardrules.model.expressions import (
    Builtin,
    Call,
    Expression,
    Local,
    Read,
    Search,
    ZoneOf,
    parts,
    within,
)
from cardrules.model.ruleset import Action, Move, Rule, Ruleset, Value, Zone
from cardrules.model.verbs import EVERYONE
from cardrules.source.text import quote

# For each local that holds hidden cards or their words, the zone that they are in.
_Hidden = dict[str, Zone]
_ADVICE = 'To show them on purpose, use "reveal"; to tell only some players, add "to".'


class Secrets:
    def __init__(self, ruleset: Ruleset, names: Names, problems: Problems) -> None:
        self._ruleset = ruleset
        self._problems = problems
        self._behind: dict[Value, Zone | None] = {}
        self._resting: dict[Value, set[Zone]] = {}
        for value in names.values_in_order:
            self._behind[value] = self._zone(value.body, {})
            self._resting[value] = self._rests_on(value.body)

    def warn(self) -> None:
        ruleset = self._ruleset
        holders: list[Action | Rule] = [*ruleset.actions, *ruleset.rules]
        for holder in holders:
            self._steps(holder.steps, {}, set())
        for move in ruleset.moves:
            self._steps(move.steps, self._unannounced(move), set())
            self._refusal(move.refusal)
        for value in ruleset.values:
            self._refusal(value.refusal)
            zones = {each for each in self._resting[value] if not value.private or each.seen_by != "owner"}
            if value.shown and zones:
                self._warn_of_shown(value, min(zones, key=lambda zone: zone.name))

    def _warn_of_shown(self, value: Value, zone: Zone) -> None:
        own = zone.seen_by == "owner" and value.parameters
        told = f"Showing {quote(value.name)} tells everyone of cards that lie hidden in {zone.name}."
        advice = ' To show it to its player alone, add "private: yes".' if own else ""
        self._problems.warn(value.place, told + advice, "shows-hidden")

    def _rests_on(self, expression: Expression) -> set[Zone]:
        """The hidden zones whose cards, and not just their number, decide it."""
        match expression:
            case ZoneOf():
                return {expression.zone} if expression.zone.seen_by in ("owner", "nobody") else set()
            case Builtin(name="count", arguments=(Builtin(name="cards_in"),)):
                return set()
            case Search(kind="count", where=None, source=Builtin(name="cards_in")):
                return set()
            case Search(where=Expression() as where) if any(map(self._asks_who_sees, within(where))):
                return set()
        behind = self._resting.get(expression.value, set()) if isinstance(expression, Call) else set()
        return behind.union(*map(self._rests_on, parts(expression)))

    def _asks_who_sees(self, test: Expression) -> bool:
        looks = self._ruleset.looks
        if isinstance(test, Read):
            return test.variable in (looks.up, looks.down)
        return (isinstance(test, Builtin) and test.name == "face_up") or (
            isinstance(test, Call) and test.value.key == "sees"
        )

    def _unannounced(self, move: Move) -> _Hidden:
        sources = {
            each.name: self._zone(each.source, {}) for each in move.arguments if each.source and move.secret
        }
        return {name: zone for name, zone in sources.items() if zone}

    def _steps(self, steps: s.Steps, outer: _Hidden, shown: set[str]) -> None:
        """`shown` gathers, as written, what has been revealed to all or put face up."""
        hidden = dict(outer)
        for step in steps:
            match step:
                case s.Let():
                    self._bind(hidden, step.name, step.value)
                case s.Pick():
                    self._bind(hidden, step.name, step.source)
                case s.ForEach():
                    inner = dict(hidden)
                    self._bind(inner, step.variable, None if step.source.written in shown else step.source)
                    self._steps(step.body, inner, shown)
                case s.Ask():
                    self._told(None if step.secret else step.question, hidden, shown, 'Add "secret: yes".')
                    self._bind(hidden, step.name, step.options)
                    self._steps(step.body, hidden, shown)
                case s.Put() if not self._zone(step.destination, hidden):
                    shown.update(_written(step.what))
                case s.Perform():
                    # What the action does with them is out of sight from here.
                    shown.update(
                        *(_written(each) for each in step.arguments if isinstance(each, Local | Builtin))
                    )
                case s.Effect(verb="reveal", arguments=(cards, audience, saying)) if audience is EVERYONE:
                    shown.update(_written(cards))
                    self._told(saying, hidden, shown)
                case s.Effect(verb="say", arguments=(words, audience)) if audience is EVERYONE:
                    self._told(words, hidden, shown)
                case s.If() | s.Vote() | s.Pause():
                    asked = getattr(step, "question", None) or getattr(step, "message", None)
                    self._told(asked, hidden, shown, 'To show them on purpose, use "reveal" first.')
                    self._steps(step.then, hidden, shown)
                    self._steps(step.otherwise, hidden, shown)
                case s.While():
                    self._steps(step.body, hidden, shown)

    def _bind(self, hidden: _Hidden, name: str, value: Expression | None) -> None:
        zone = value and self._zone(value, hidden)
        hidden.pop(name, None)
        hidden.update({name: zone} if zone else {})

    def _told(
        self, message: Expression | None, hidden: _Hidden, shown: set[str], advice: str = _ADVICE
    ) -> None:
        for part in _braces(message):
            if (zone := self._zone(part, hidden)) and shown.isdisjoint(_written(part)):
                told = f"This tells everyone of cards that lie hidden in {zone.name}. {advice}"
                self._problems.warn(part.place, told, "shows-hidden")

    def _refusal(self, message: Expression | None) -> None:
        """Only the player who moved is told, so their own cards are no secret."""
        for part in _braces(message):
            zones = [each for each in within(part) if isinstance(each, ZoneOf)]
            own = all(each.zone.seen_by == "owner" and each.written.startswith("player.") for each in zones)
            if not own and (zone := self._zone(part, {})):
                told = f"This tells a player who tries the move of cards that lie hidden in {zone.name}."
                self._problems.warn(part.place, told, "shows-hidden")

    def _zone(self, expression: Expression, hidden: _Hidden) -> Zone | None:
        """The zone whose hidden cards this would name, if any."""
        if (expression.type.item or expression.type).kind not in ("card", "word", "zone"):
            return None
        inside: Iterable[Expression] = parts(expression)
        match expression:
            case ZoneOf():
                return expression.zone if expression.zone.seen_by in ("owner", "nobody") else None
            case Local():
                return hidden.get(expression.name)
            case Read():
                return None
            case Call() if self._behind.get(expression.value):
                return self._behind[expression.value]
            case Builtin(name="without"):
                inside = expression.arguments[:1]
            case Search():
                source = self._zone(expression.source, hidden)
                if expression.result is None:
                    return source
                inner = dict(hidden)
                self._bind(inner, expression.variable, expression.source)
                return self._zone(expression.result, inner)
        return next(filter(None, (self._zone(each, hidden) for each in inside)), None)


def _braces(message: Expression | None) -> tuple[Expression, ...]:
    return message.arguments if isinstance(message, Builtin) else ()


def _written(expression: Expression) -> set[str]:
    """An expression as written, and the cards or zone that it is plainly a part of."""
    found = {expression.written}
    while inner := [
        each for each in parts(expression) if (each.type.item or each.type).kind in ("card", "zone")
    ]:
        found.add((expression := inner[0]).written)
    return found - {""}
