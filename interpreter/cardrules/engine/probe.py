"""A game as `cardrules try` watches it: every rule that is tried, and what would happen without some."""

from collections.abc import Iterable, Iterator, Set
from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

from cardrules.checker.lints.flow import conjuncts
from cardrules.engine.failures import FAILURES
from cardrules.engine.game import Game
from cardrules.engine.log import Log
from cardrules.engine.narration import Tried
from cardrules.engine.notation.spelling import spelled, text_of
from cardrules.engine.position import Began, Position, Run
from cardrules.engine.records import Event, Trace
from cardrules.engine.referee import Referee
from cardrules.model.expressions import Expression
from cardrules.model.ruleset import Variable
from cardrules.model.types import CARD


class Slot(NamedTuple):
    """One value of a variable. `owner` is a seat or a card's number, and 0 for the table's."""

    variable: Variable
    owner: int


class Probe(Referee):
    """Goes on from a game at rest, with an empty log. The rules whose keys are `muted` never apply.

    `asked` has every try of a traced rule, even as a bot thinks. `played` has those of the moves made,
    and `earlier` those of the game so far.
    """

    def __init__(self, game: Game, muted: Set[str] = frozenset()) -> None:
        self.earlier = game._tried
        self.game = game = copy(game)
        super().__init__(game)
        self.asked: list[Tried] = []
        self.played: list[Tried] = []
        game.inputs, game._log, game._tried = [], Log(len(game.players)), self.played
        asked = self.asked

        def oversee(tried: Tried) -> bool:
            asked.append(tried)
            return tried.rule.key not in muted

        game._match = game._match._replace(overseer=oversee)

    def deal_again(self) -> None:
        """Starts the match afresh, with the same luck. Raises RuleFailed."""
        game = self.game
        game._position, game._now = Position(game.program, ()), 0
        game._carry(Run(game.program, (), 0, Began(None)))

    @property
    def events(self) -> list[Event]:
        """All that anybody was told."""
        return [told.event for told in self.game._log.told]

    def state(self, variables: Iterable[Variable]) -> object:
        """Equal for two games whose cards lie alike, and which agree in these variables."""
        state, layout = self.game._position.state, self.game.program.layout
        held = [state[layout.extent(each)] for each in variables if each.key in layout.slots]
        return state[: layout.zones_end], held, state[layout.result], self.game.asked, self.game.paused

    def changed(self, variables: Iterable[Variable], at: Tried | None = None) -> dict[Slot, object]:
        """The values that are not at their start: now, or as a rule was tried."""
        state = at.state if at else self.game._position.state
        with self.game._machine() as machine:
            blank, layout = machine.loaded.blank, machine.layout
        found = {}
        for variable in variables:
            first = layout.slots[variable.key]
            owners = {"table": 1, "player": layout.seats, "card": layout.no_card}[variable.per]
            for slot in range(first, first + owners):
                if state[slot] != blank[slot]:
                    found[Slot(variable, slot - first)] = state[slot]
        return found

    def owner(self, slot: Slot) -> str:
        if slot.variable.per == "card":
            return text_of(spelled(self.game._position, CARD, slot.owner))
        return self.game.players[slot.owner] if slot.variable.per == "player" else ""

    def items(self, slot: Slot, value: object) -> list[str]:
        """A value in words: each item of a list, or else just the one."""
        kind = slot.variable.type
        items = value if kind.item and isinstance(value, Iterable) else [value]
        return [text_of(spelled(self.game._position, kind.item or kind, each)) for each in items]

    def as_given(self, name: str, owner: str | None) -> list[str]:
        """A zone's cards as an example writes them: top first, and in brackets if they were turned down."""
        game, down = self.game, self.game.ruleset.looks.down
        state, layout = game._position.state, game.program.layout
        cards = state[layout.zones[name] + (game.players.index(owner) if owner else 0)]
        turned = state[layout.slots[down.key]] if down else ()
        faces = zip(cards, self.zone(name, owner), strict=True)
        return [f"({face})" if card in turned else face.typed for card, face in faces]

    def is_in_deck(self, card: int) -> bool:
        return card in self.game._position.state[self.game.program.layout.deck]

    def failing(self, tests: Iterable[Expression], at: Tried) -> Iterator[Expression]:
        """Those of these tests that did not hold as a rule was tried."""
        return (test for test in tests if not self._worked_out(test, at))

    def players_in(self, players: Expression, at: Tried | None = None) -> list[str]:
        """Who is in a list: now, or as a rule was tried."""
        return [self.game.players[seat] for seat in self._worked_out(players, at) or ()]

    def _worked_out(self, expression: Expression, at: Tried | None) -> Any:
        """None if it fails."""
        then = at or self.game._position
        with suppress(*FAILURES), self.game._machine() as machine:
            machine.load(machine.match._replace(overseer=None), then.program, then.state)
            return machine.loaded.evaluate(expression, at.scope if at else {})
        return None

    def why_not(self, tried: Tried) -> Trace:
        """The trace of a rule that did not fire, cut down to the first part of its condition that failed."""
        trace = self.explain(tried)
        test = next(self.failing(conjuncts(tried.rule.condition), tried), None)
        if test is None:
            return trace
        values = tuple(each for each in trace.values if each[0] in test.written and each[0] != test.written)
        return replace(trace, condition=test.written, values=values)
