"""Worker processes, as the server sees them. One that passes a limit dies alone, which a pool's cannot."""

import asyncio
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from cardrules.engine.records import Illegal
from cardrules.web import limits, worker

TOO_COSTLY = "took more time or memory than this server allows"


class Busy(Illegal):
    """A limit has been reached, and the same request may work later."""


class Worker:
    def __init__(self, process: Process) -> None:
        self._process = process

    @classmethod
    async def running(cls, function: Callable[[], None]) -> "Worker":
        # -P keeps the folder that the server was started in off the path.
        command = sys.executable, "-P", "-c", f"from {worker.__name__} import main; main()"
        started = cls(await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE))
        started.send(function)
        return started

    def send(self, message: object) -> None:
        assert self._process.stdin
        if not self._process.stdin.is_closing():
            self._process.stdin.write(worker.framed(message))

    async def receive(self) -> Any:
        """Raises EOFError once it has ended."""
        assert self._process.stdout
        read = self._process.stdout.readexactly
        return pickle.loads(await read(int.from_bytes(await read(worker.HEADER))))

    async def ended(self) -> int:
        return await self._process.wait()

    async def stop(self) -> None:
        with suppress(ProcessLookupError):
            self._process.kill()
        await self.ended()


class Workers:
    """Up to `count` of them, started when they are first needed."""

    def __init__(self, count: int) -> None:
        self._turns = asyncio.Semaphore(count)
        self._idle: list[Worker] = []
        self._all: set[Worker] = set()
        self._jobs: set[asyncio.Task[Any]] = set()

    async def run(self, function: Callable[..., Any], *arguments: Any, seconds: float = limits.JOB) -> Any:
        """Raises Refused."""
        if len(self._jobs) >= limits.JOBS_WAITING:
            raise Busy("The server is busy. Try again in a moment.")
        job = asyncio.create_task(self._exchange((seconds, function, arguments)))
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        # A job that nobody wants any more is still seen through, or its answer would go to the next.
        result, refusal = await asyncio.shield(job)
        if refusal is not None:
            raise Illegal(refusal)
        return result

    async def close(self) -> None:
        for job in self._jobs:
            job.cancel()
        await asyncio.gather(*(each.stop() for each in self._all))

    async def _exchange(self, job: object) -> Any:
        async with self._turns:
            one = self._idle.pop() if self._idle else await Worker.running(worker.do_jobs)
            self._all.add(one)
            one.send(job)
            try:
                answer = await one.receive()
            except EOFError:
                self._all.remove(one)
                await one.ended()
                return None, f"That {TOO_COSTLY}."
            self._idle.append(one)
            return answer
