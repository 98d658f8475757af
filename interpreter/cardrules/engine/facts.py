"""The facts about a game that everyone at the table knows."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from cardrules.compiler.program import Program
from cardrules.compiler.runtime import NOBODY
from cardrules.engine.machine import Machine
from cardrules.engine.position import Position
from cardrules.engine.records import Enacted
from cardrules.engine.replies import Replies
from cardrules.engine.seats import Match
from cardrules.engine.visibility import Tracker
from cardrules.model.ruleset import Ruleset


class PublicFacts:
    """What a Game and each View of it have in common."""

    _match: Match
    _position: Position
    _now: int
    # A game, its copies and its views share their machines, which keeps code warm and copies cheap.
    _idle: list[Machine]

    @property
    def players(self) -> tuple[str, ...]:
        """Everyone who sat down, clockwise."""
        return self._match.names

    @property
    def in_play(self) -> tuple[str, ...]:
        return self._names(self._read("players"))

    @property
    def turn(self) -> str | None:
        return next(iter(self._names([self._read("turn")])), None)

    @property
    def dealer(self) -> str | None:
        return next(iter(self._names([self._read("dealer")])), None)

    @property
    def direction(self) -> str:
        return str(self._read("direction"))

    @property
    def round(self) -> int:
        return int(self._read("round"))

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
            for s in self._read("voted_in")
        )

    @property
    def _result(self) -> Any:
        return self._position.state[self.program.layout.result]

    def _read(self, name: str) -> Any:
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
