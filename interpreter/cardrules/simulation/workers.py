"""Spreading work over processes, and getting the results back in order."""

import os
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

Task = TypeVar("Task")
Done = TypeVar("Done")

# Enough to keep a worker busy while an earlier, slower task holds up the queue.
_TASKS_A_WORKER = 4
# Windows can wait on no more processes than this.
_MOST_JOBS_ON_WINDOWS = 61


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def processes(jobs: int) -> AbstractContextManager[Executor | None]:
    """One job needs no pool, nor the time that it takes to import."""
    if jobs == 1:
        return nullcontext()
    from cardrules.simulation.pool import Pool

    return Pool(min(jobs, _MOST_JOBS_ON_WINDOWS) if sys.platform == "win32" else jobs)


def in_order(
    work: Callable[[Task], Done], tasks: Iterable[Task], executor: Executor | None, jobs: int
) -> Generator[Done, None, None]:
    """Like `Executor.map`, but it takes tasks only as they are needed."""
    if executor is None:
        yield from map(work, tasks)
        return
    waiting: deque[Future[Done]] = deque()
    try:
        for task in tasks:
            waiting.append(executor.submit(work, task))
            if len(waiting) >= jobs * _TASKS_A_WORKER:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()
