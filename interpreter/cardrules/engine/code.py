"""A Program's code, run into a namespace of its own."""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardrules.compiler.moves import ArgumentCode, MoveCode
from cardrules.compiler.program import Program
from cardrules.compiler.runtime import HELPERS, State
from cardrules.compiler.sieves import Sieve
from cardrules.model.expressions import Builtin, Expression, Local, ZoneOf
from cardrules.model.ruleset import Argument, Move
from cardrules.model.types import CARD, CARDS
from cardrules.source import limits

Generated = Callable[..., Any]


class LoadedArgument(NamedTuple):
    """`several` is for a list that is built item by item, and `of_cards` for items that are single cards.

    `may_point` is false where the player surely sees every card.
    """

    source: Generated
    first: Generated
    more: Generated | None
    several: bool
    of_cards: bool
    may_point: bool


@dataclass(frozen=True, eq=False, slots=True)
class LoadedMove:
    """The functions that a MoveCode names."""

    move: Move
    run: Generated
    legal: Generated
    wanted: Generated
    prefer: Generated
    offers: Generated
    gate: Generated
    allowed: Generated
    whole: bool
    arguments: tuple[LoadedArgument, ...]

    def scope(self, given: Sequence[Any]) -> dict[str, Any]:
        """What the move's expressions see, given the player and the arguments so far."""
        names = ("player", *(argument.name for argument in self.move.arguments))
        return {"move": sys.intern(self.move.name), **dict(zip(names, given, strict=False))}

    def cards_among(self, values: Sequence[Any]) -> list[int]:
        """The cards in the arguments so far. No card may be in a move twice."""
        cards: list[int] = []
        for argument, value in zip(self.move.arguments, values, strict=False):
            cards += value if argument.type == CARDS else [value] if argument.type == CARD else []
        return cards


class Loaded:
    """`blank` is the state before a game: every variable at its start, and every zone empty."""

    def __init__(self, program: Program, services: Mapping[str, Any]) -> None:
        self.program = program
        self.names: dict[str, Any] = {"__builtins__": {}, **HELPERS, "Sieve": Sieve, **services}
        self.names |= {"fuel": limits.WORK_PER_MOVE, "busy": set()}
        self._chunks = 0
        self._catch_up()
        self.moves = [self._move(code) for code in program.moves]
        self.by_key = {each.move.key: each for each in self.moves}
        bots_may = [each for each in self.moves if not each.move.conduct]
        self.on_turn = [each for each in bots_may if each.move.who == "on turn"]
        self.free = [each for each in bots_may if each.move.who == "anyone"]
        self.actions = {key: self._function(name) for key, name in program.actions.items()}
        self.whenever = self._function(program.whenever)
        self.blank = self._blank()
        self.names["fresh_turn"] = self.blank[program.layout.turn_start : program.layout.round_end]

    def evaluate(self, expression: Expression, scope: Mapping[str, Any]) -> Any:
        return self.function_for(expression, tuple(scope))(*scope.values())

    def function_for(self, expression: Expression, parameters: tuple[str, ...]) -> Generated:
        name = self.program.on_demand(expression, parameters)
        self._catch_up()
        return self._function(name)

    def _catch_up(self) -> None:
        for chunk in self.program.chunks[self._chunks :]:
            self.names.update(chunk.constants)
            exec(chunk.code, self.names)
            self._chunks += 1

    def _function(self, name: str) -> Generated:
        function: Generated = self.names[name] if name else _nothing
        return function

    def _move(self, code: MoveCode) -> LoadedMove:
        function = self._function
        arguments = tuple(map(self._argument, code.arguments, code.move.arguments))
        tests = function(code.legal), function(code.wanted), function(code.prefer)
        offers = function(code.offers), function(code.gate), function(code.allowed)
        return LoadedMove(code.move, function(code.run), *tests, *offers, code.whole, arguments)

    def _argument(self, code: ArgumentCode, argument: Argument) -> LoadedArgument:
        of_cards = argument.type in (CARD, CARDS) and not argument.whole
        functions = self._function(code.source), self._function(code.first), self.names.get(code.more)
        may_point = of_cards and (argument.by_position or not _own_cards(argument.source))
        return LoadedArgument(
            *functions, bool(argument.type.item) and not argument.whole, of_cards, may_point
        )

    def _blank(self) -> State:
        layout = self.program.layout
        state: State = [layout.pack()] * layout.size
        for variable in layout.variables:
            start = self.program.starts.get(variable.key)
            extent = layout.extent(variable)
            value = self.names[start]() if start else layout.none(variable.type)
            state[extent] = [value] * (extent.stop - extent.start)
        state[layout.known] = (0,) * layout.seats
        state[layout.mark] = state[layout.result] = None
        state[layout.draws], state[layout.changes] = 0, ()
        state[layout.slots["seats"]] = state[layout.in_match] = tuple(range(layout.seats))
        return state


def _own_cards(source: Expression | None) -> bool:
    match source:
        case Builtin(name="cards_in", arguments=(ZoneOf(zone=zone, owner=Local(name="player")),)):
            return zone.name == "hand" and zone.seen_by in ("owner", "everyone")
    return False


def _nothing(*_: object) -> tuple[()]:
    return ()
