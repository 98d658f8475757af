"""The facts about a game that everyone at the table knows."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from cardrules.compiler.program import Program
from cardrules.compiler.runtime import NOBODY
from cardrules.engine.failures import FAILURES
from cardrules.engine.machine import Machine, Match
from cardrules.engine.position import Position
from cardrules.engine.questions import Moved
from cardrules.engine.records import Enacted
from cardrules.engine.replies import Replies
from cardrules.engine.visibility import Tracker
from cardrules.model.ruleset import Ruleset, Value


class PublicFacts:
    """What a Game and each View of it have in common."""

    _match: Match
    _position: Position
    _now: int
    # The latest moves of this round, each with the position that it was made in.
    _trail: tuple[tuple[Position, Moved], ...]
    # A game, its copies and its views share their machines, which keeps code warm and copies cheap.
    _idle: list[Machine]

    @property
    def players(self) -> tuple[str, ...]:
        """Everyone who sat down, clockwise."""
        return self._match.names

    @property
    def in_play(self) -> tuple[str, ...]:
        return self._names(self._value_of("players"))

    @property
    def turn(self) -> str | None:
        return next(iter(self._names([self._value_of("turn")])), None)

    @property
    def dealer(self) -> str | None:
        return next(iter(self._names([self._value_of("dealer")])), None)

    @property
    def direction(self) -> str:
        return str(self._value_of("direction"))

    @property
    def round(self) -> int:
        return int(self._value_of("round"))

    @property
    def now(self) -> int:
        """Milliseconds since the match began."""
        return self._now

    @property
    def scores(self) -> dict[str, int]:
        return dict(zip(self.players, self._position.state[self.program.layout.score :], strict=False))

    @property
    def over(self) -> bool:
        return self._result is not None

    @property
    def winners(self) -> tuple[str, ...]:
        return self._names(self._result.winners) if self._result else ()

    @property
    def ending(self) -> str:
        """Why the match ended, in the ruleset's words."""
        return self._result.because if self._result else ""

    @property
    def ruleset(self) -> Ruleset:
        """The rules in force."""
        return self.program.ruleset

    @property
    def program(self) -> Program:
        return self._position.program

    @property
    def title(self) -> str:
        return self._match.ruleset.title

    @property
    def enacted(self) -> tuple[Enacted, ...]:
        """The rules that were brought in during play and still stand."""
        names = (*self.players, None)
        return tuple(
            Enacted(
                s.name, " ".join(s.wording), names[s.target], names[s.proposer], s.since, s.until, s.label
            )
            for s in self._value_of("voted_in")
        )

    @property
    def sides(self) -> tuple[tuple[str, ...], ...]:
        """The groups of players who win together. There are none if everyone plays alone."""
        side, seats = self.program.ruleset.side, range(len(self.players))
        sides = dict.fromkeys(tuple(sorted({seat, *self._ask(side, seat, ())})) for seat in seats)
        return tuple(map(self._names, sides)) if len(sides) < len(seats) else ()

    def _ask(self, value: Value | None, seat: int, otherwise: Any) -> Any:
        """One of the values that a ruleset has for its table."""
        if value:
            with suppress(*FAILURES), self._machine() as machine:
                return machine.loaded.evaluate(self.program.calls[value], {"player": seat})
        return otherwise

    @property
    def _result(self) -> Any:
        return self._position.state[self.program.layout.result]

    def _value_of(self, name: str) -> Any:
        return self._position.state[self.program.layout.slots[name]]

    def _names(self, seats: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.players[seat] for seat in seats if seat != NOBODY)

    @contextmanager
    def _machine(self, at: int | None = None) -> Iterator[Machine]:
        """Borrows a machine that holds this position."""
        try:
            machine = self._idle.pop()
        except IndexError:
            machine = Machine(Replies(), Tracker())
        machine.load(self._match, self.program, self._position.state)
        machine.state[machine.layout.now] = self._now if at is None else at
        try:
            yield machine
        finally:
            self._idle.append(machine)


class Seated(PublicFacts):
    """The same, from one seat."""

    _seat: int
