"""What goes wrong while a table plays by itself, and when it should stop trying."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from cardrules.engine.game import Game
from cardrules.engine.records import Refused, RuleFailed
from cardrules.table.notes import Notes

_FAILURES = 40
_STALLS_WITHOUT_PEOPLE = 3
INPUTS_WITHOUT_PEOPLE = 20_000


class Setbacks:
    """Those since a person last moved, when the game had taken `last_from_people` inputs."""

    def __init__(self, game: Game, notes: Notes) -> None:
        self._game = game
        self._notes = notes
        self._failures: Counter[str] = Counter()
        self._complaints: set[str] = set()
        self._began = self.last_from_people = len(game.inputs)

    @property
    def count(self) -> int:
        return self._failures.total()

    @property
    def any_here(self) -> bool:
        """Whether something has already failed with the game as it stands."""
        return bool(self._failures) and self._game.digest() in self._failures

    @property
    def endless(self) -> bool:
        game = self._game
        return len(game.inputs) - self.last_from_people >= INPUTS_WITHOUT_PEOPLE and not game.over

    def a_person_moved(self) -> None:
        self._failures.clear()
        self._began = self.last_from_people = len(self._game.inputs)

    def attempt(self, action: Callable[[], object]) -> bool:
        """Says whether it is worth going on. It is not after failing again and again in one place."""
        game = self._game
        if not game.asked:
            self._began = len(game.inputs)
        try:
            action()
        except Refused as refusal:
            if isinstance(refusal, RuleFailed):
                self.complain(refusal.reason)
            # A move that fails only after a great many answers is too slow to try again and again.
            self._failures[digest := game.digest()] += 1 + (len(game.inputs) - self._began) // 5
            return self._failures[digest] < _FAILURES
        return True

    def stall(self, now: int) -> bool:
        """Declares a stall, unless that has been tried too often. Says whether it did."""
        stalls = sum(each.kind == "stall" for each in self._game.inputs[self.last_from_people :])
        if stalls < _STALLS_WITHOUT_PEOPLE:
            with suppress(Refused):
                self._game.stall(now)
                self._failures.clear()
                return True
        return False

    def complain(self, reason: str) -> None:
        if reason not in self._complaints:
            self._complaints.add(reason)
            self._notes.add(reason, kind="refusal")
