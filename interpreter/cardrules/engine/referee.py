"""The view from above, for examples, traces and tests. It is never shown to a player.

It alone reads the private parts of a Game, so that a Game offers no way to see hidden cards.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from random import Random
from typing import Any

from cardrules.engine.failures import FAILURES, blame
from cardrules.engine.game import Game
from cardrules.engine.guesses import Guesses
from cardrules.engine.machine import Machine
from cardrules.engine.narration import Tried
from cardrules.engine.notation.lexicon import lexicon
from cardrules.engine.notation.spelling import face_of, is_flipped, spelled, text_of
from cardrules.engine.records import RuleFailed, Trace, Unreadable
from cardrules.model.expressions import Builtin, Constant, Expression
from cardrules.model.ruleset import Action, Card, Value
from cardrules.model.types import PLAYER, YES_NO
from cardrules.source.text import quote, suggest

_OPENED = ("and", "or", "not", "==", "!=", "<", "<=", ">", ">=", "in", "order")
_LONGEST_VALUE = 60


class Referee:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._traces: list[Trace] = []

    @property
    def zone_names(self) -> list[str]:
        return [zone.name for zone in self._game.ruleset.zones if not zone.per_player]

    def zone(self, name: str, owner: str | None = None) -> tuple[Card, ...]:
        """Top first."""
        game = self._game
        slot = game._position.program.layout.zones[name] + (game.players.index(owner) if owner else 0)
        return tuple(face_of(game._position, card) for card in game._position.state[slot])

    def card(self, typed: str) -> Card:
        known = lexicon(self._game.ruleset, is_flipped(self._game._position))
        if not (found := known.card([typed])):
            raise Unreadable(f"There is no card {quote(typed)} in this game.{suggest(typed, known.typed)}")
        return face_of(self._game._position, found[0])

    def has_seen(self, player: str) -> set[Card]:
        """The cards that a player sees now, or has been shown so far."""
        view = self._game.view(player)
        told = {part for event in view.log() for part in event.parts if isinstance(part, Card)}
        return told.union(*(zone.cards for zone in view.zones))

    def trace_sight(self, player: str, cards: Collection[Card]) -> None:
        """Views are never traced, so this is how a rule on `sees` gets into `traces` and `fired`."""
        game, sees = self._game, self._game._position.program.sees
        with suppress(*FAILURES), self._tracing() as machine:
            for card, face in enumerate(game.ruleset.cards):
                if sees and face in cards:
                    machine.loaded.evaluate(sees, {"viewer": game.players.index(player), "card": card})

    def holds(self, text: str) -> bool:
        """Raises RulesetError if the expression is not a test, and RuleFailed if working it out fails."""
        game = self._game
        expression = game.ruleset.read_expression(text, YES_NO, game.players)
        try:
            with self._tracing() as machine:
                return bool(machine.loaded.evaluate(expression, {}))
        except FAILURES as failure:
            raise RuleFailed(blame(game._position.program, failure)) from None

    def reasons(self, text: str) -> tuple[tuple[str, str], ...]:
        """The parts that decide a test, each with what it comes to now."""
        game = self._game
        with game._machine() as machine:
            return _values(machine, game.ruleset.read_expression(text, YES_NO, game.players), {})

    def leader(self) -> str | None:
        """The one player in the match with the highest `standing`."""
        standings = {}
        with suppress(*FAILURES), self._game._machine() as machine:
            for seat in machine.state[machine.layout.in_match]:
                standings[seat] = machine.loaded.evaluate(machine.program.standing, {"player": seat})
        best = [seat for seat, standing in standings.items() if standing == max(standings.values())]
        return self._game.players[best[0]] if len(best) == 1 else None

    @property
    def stalls(self) -> list[str]:
        return [told.event.text for told in self._game._log.told if told.stall]

    @property
    def fired(self) -> Counter[str]:
        """By key. Only a game with `trace` keeps count."""
        return Counter(tried.rule.key for tried in self._game._tried if tried.fired)

    @property
    def traces(self) -> list[Trace]:
        self._traces += map(self.explain, self._game._tried[len(self._traces) :])
        return self._traces

    def fingerprint(self) -> object:
        """Equal before and after anything that left the game as it was."""
        game = self._game
        return game._position, game.now, len(game._log), len(game.inputs)

    def reshuffled(self, player: str, rng: Random) -> Game:
        """A copy in which the cards that this player has not seen have changed places, and secrets are new.

        If an open move could have gone only one way, it is a plain copy.
        """
        twin = self._game.copy()
        twin._match, twin._position = Guesses(twin.view(player), thorough=False).imagined(rng) or (
            twin._match,
            twin._position,
        )
        return twin

    @contextmanager
    def _tracing(self) -> Iterator[Machine]:
        with self._game._machine() as machine:
            machine.tracing = bool(machine.program.mode.trace)
            yield machine
            self._game._tried += (each for each in machine.output if isinstance(each, Tried))

    def explain(self, tried: Tried) -> Trace:
        rule = tried.rule
        with self._game._machine() as machine:
            machine.load(machine.match, tried.program, tried.state)
            shown = _values(machine, rule.condition, tried.scope) if rule.condition else ()
        condition = rule.condition.written if rule.condition else ""
        return Trace(
            rule.name, rule.key, str(rule.place), self._subject(tried), tried.fired, condition, shown
        )

    @staticmethod
    def _subject(tried: Tried) -> str:
        """What the rule was tried on, as in `skips (card 5H)`."""
        ruleset, rule = tried.program.ruleset, tried.rule
        kinds = {"player": PLAYER}
        targets: list[Value | Action] = [*ruleset.values, *ruleset.attributes.values(), *ruleset.actions]
        for target in targets:
            kinds |= {each.name: each.type for each in target.parameters} if rule in target.rules else {}
        for move in ruleset.moves:
            kinds |= {each.name: each.type for each in move.arguments} if rule in move.rules else {}
        given = [(name, kinds[name], value) for name, value in tried.scope.items() if name in kinds]
        details = ", ".join(f"{name} {text_of(spelled(tried, *typed))}" for name, *typed in given)
        subject = f"move {tried.scope['move']}" if "move" in tried.scope else " or ".join(rule.targets)
        return f"{subject} ({details})" if subject and details else subject or details


def _values(machine: Machine, test: Expression, scope: dict[str, Any]) -> tuple[tuple[str, str], ...]:
    values = {}
    for part in _deciding_parts(test):
        with suppress(*FAILURES):
            text = text_of(spelled(machine, part.type, machine.loaded.evaluate(part, scope)))
            values[part.written] = text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."
    return tuple((written, text) for written, text in values.items() if written != test.written)


def _deciding_parts(test: Expression) -> Iterator[Expression]:
    if isinstance(test, Builtin) and test.name in _OPENED:
        for argument in test.arguments:
            yield from _deciding_parts(argument)
    elif test.written and not _constant(test):
        yield test


def _constant(part: Expression) -> bool:
    listed = isinstance(part, Builtin) and part.name == "list" and all(map(_constant, part.arguments))
    return listed or isinstance(part, Constant)
