"""The facts about a game that everyone at the table knows."""

from collections.abc import Iterable
from typing import Any

from cardrules.compiler.runtime import NOBODY
from cardrules.engine.records import Enacted
from cardrules.engine.running.rerunning import Live, Position, machine_at
from cardrules.engine.running.seats import Sitting
from cardrules.model.ruleset import Ruleset


class PublicFacts:
    """What a Game and each View of it have in common."""

    _sitting: Sitting
    _position: Position
    _now: int

    @property
    def players(self) -> tuple[str, ...]:
        """Everyone who sat down, clockwise."""
        return self._sitting.names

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
        return dict(
            zip(self.players, self._position.state[self._position.program.layout.score :], strict=False)
        )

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
        return self._position.program.ruleset

    @property
    def title(self) -> str:
        return self._sitting.ruleset.title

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
        return self._position.state[self._position.program.layout.result]

    def _read(self, name: str) -> Any:
        return self._position.state[self._position.program.layout.slots[name]]

    def _names(self, seats: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.players[seat] for seat in seats if seat != NOBODY)

    def _machine(self) -> Live:
        return machine_at(self._sitting, self._position, self._now)
