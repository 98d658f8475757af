"""All that has been told at a table, and who heard it."""

from bisect import bisect_left
from collections.abc import Iterable

from cardrules.engine.narration import Told
from cardrules.engine.records import Event


class Log:
    """There is a listener for each seat, and one more for onlookers."""

    def __init__(self, seats: int) -> None:
        self.told: list[Told] = []
        self._heard: list[list[int]] = [[] for _ in range(seats + 1)]

    def __len__(self) -> int:
        return len(self.told)

    def add(self, told: Iterable[Told]) -> None:
        for each in told:
            for listener in range(len(self._heard)) if each.audience is None else set(each.audience):
                self._heard[listener].append(len(self.told))
            self.told.append(each)

    def heard(self, listener: int, since: int, before: int) -> list[Event]:
        """Of the first `before` entries, those that a listener heard, leaving out their first `since`."""
        places = self._heard[listener]
        return [self.told[place].event for place in places[since : bisect_left(places, before)]]

    def first(self, count: int) -> "Log":
        """A copy of the first `count` entries."""
        log = Log(0)
        log.told = self.told[:count]
        log._heard = [places[: bisect_left(places, count)] for places in self._heard]
        return log
