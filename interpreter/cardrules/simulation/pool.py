"""A pool of processes that stops at once, however long its tasks are.

Its workers are asked to drop their tasks. Killing them can leave a ProcessPoolExecutor waiting for ever.
"""

import os
import signal
from _thread import interrupt_main
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import Pipe, parent_process
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import Any, TypeVar

Done = TypeVar("Done")


class Pool(ProcessPoolExecutor):
    def __init__(self, jobs: int) -> None:
        self._bell, self._rope = Pipe(duplex=False)
        super().__init__(jobs, initializer=_follow_the_parent, initargs=(self._bell,))

    def submit(self, work: Callable[..., Done], /, *arguments: Any, **keywords: Any) -> Future[Done]:
        # Workers start here, and inherit the hold until they are ready for Ctrl-C.
        _hold_ctrl_c(True)
        try:
            return super().submit(_unless_stopped, work, *arguments, **keywords)
        finally:
            _hold_ctrl_c(False)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        # Nobody reads this, so every worker finds it there.
        self._rope.send_bytes(b"stop")
        super().shutdown(wait, cancel_futures=cancel_futures)
        self._rope.close()
        self._bell.close()


@dataclass
class _Worker:
    busy: bool = False
    stopped: bool = False


_this_worker = _Worker()


def _hold_ctrl_c(held: bool) -> None:
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_BLOCK if held else signal.SIG_UNBLOCK, {signal.SIGINT})


def _follow_the_parent(bell: Connection) -> None:
    parent = parent_process()
    assert parent

    def watch() -> None:
        wait([bell, parent.sentinel])
        _this_worker.stopped = True
        interrupt_main()
        # If the parent has been killed, no more work will come, nor word of that.
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, _drop_the_task)
    _hold_ctrl_c(False)
    Thread(target=watch, daemon=True).start()


def _drop_the_task(_signal: int, _frame: object) -> None:
    """The terminal's own Ctrl-C is left to the parent. Between tasks, raising would end the worker."""
    if _this_worker.stopped and _this_worker.busy:
        _this_worker.busy = False
        raise KeyboardInterrupt


def _unless_stopped(work: Callable[..., Done], /, *arguments: Any, **keywords: Any) -> Done:
    try:
        _this_worker.busy = True
        if _this_worker.stopped:
            raise KeyboardInterrupt
        return work(*arguments, **keywords)
    finally:
        _this_worker.busy = False
