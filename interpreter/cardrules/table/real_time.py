"""Runs a table against the real clock."""

import asyncio
from collections.abc import Callable

from cardrules.table.table import Table


class Pacer:
    """The game's clock never runs past what is due, so a slow or sleeping machine skips nobody's chance."""

    def __init__(self, table: Table, on_step: Callable[[], None]) -> None:
        self._table = table
        self._on_step = on_step
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._game_time = table.now
        self._real_time: float | None = None

    @property
    def now(self) -> int:
        elapsed = 0 if self._real_time is None else round((self._loop.time() - self._real_time) * 1000)
        now, due = self._game_time + elapsed, self._table.due
        return max(now if due is None else min(now, due), self._table.now)

    def run(self) -> None:
        """Starts the clock, or takes account of a change in what is due."""
        self.stop()
        self._real_time = self._loop.time()
        if (due := self._table.due) is not None:
            self._timer = self._loop.call_later(max(due - self._game_time, 0) / 1000, self.step)

    def stop(self) -> None:
        self._game_time, self._real_time = self.now, None
        if self._timer:
            self._timer.cancel()

    def step(self) -> None:
        """Does the next thing now, without waiting for it."""
        self.stop()
        self._table.step()
        self.run()
        self._on_step()
