"""A Program's code, run into a namespace of its own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardrules.compiler.moves import MoveCode
from cardrules.compiler.program import Program
from cardrules.compiler.runtime import HELPERS, State
from cardrules.compiler.sieves import Sieve
from cardrules.model.expressions import Expression
from cardrules.model.ruleset import Move
from cardrules.model.types import CARD, CARDS
from cardrules.source import limits

Generated = Callable[..., Any]


class LoadedArgument(NamedTuple):
    source: Generated
    first: Generated
    more: Generated | None
    of_cards: bool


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
    whole: bool
    arguments: tuple[LoadedArgument, ...]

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
        arguments = tuple(
            LoadedArgument(
                function(a.source), function(a.first), self.names.get(a.more), b.type in (CARD, CARDS)
            )
            for a, b in zip(code.arguments, code.move.arguments, strict=True)
        )
        tests = function(code.legal), function(code.wanted), function(code.prefer)
        offers = function(code.offers), function(code.gate)
        return LoadedMove(code.move, function(code.run), *tests, *offers, code.whole, arguments)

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


def _nothing(*_: object) -> tuple[()]:
    return ()
