"""A table that plays a guest's YAML, in a process of its own. That runs only while somebody is there.

The server sends it `(what, guest, *details)`, and it answers `(guest, message)`. Guest 0 is the server.
"""

import asyncio
import os
import shutil
import time
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from threading import Thread
from typing import Any

from cardrules.engine.records import Illegal
from cardrules.table.saves import SaveError
from cardrules.table.storage import private_folder
from cardrules.web import limits, worker
from cardrules.web.guest import Guest, Send, say_goodbye
from cardrules.web.hall import Hall
from cardrules.web.shapes import Data
from cardrules.web.workers import TOO_COSTLY, Worker

_SERVER = 0
_STOPPED = f"These rules {TOO_COSTLY}, so the table has been closed."


class Annex:
    """Its table is kept in that `folder` of the user's data. With an `ssh` address, it listens there too."""

    def __init__(self, folder: str, ssh: str | None) -> None:
        self.path: Path = private_folder(folder)
        self._settings = folder, ssh
        self._relay: asyncio.Task[None] | None = None
        self._worker: Worker | None = None
        self._waiting: list[tuple[Any, ...]] = []
        self._guests: dict[int, Send] = {}
        self._numbers = count(_SERVER + 1)
        self._opened: asyncio.Future[tuple[str, str | None]] = asyncio.Future()

    @property
    def is_running(self) -> bool:
        return self._relay is not None

    def is_gone(self) -> bool:
        """It is cleared away once it has stood idle for too long."""
        if (
            self.path.exists()
            and not self.is_running
            and time.time() - self.path.stat().st_mtime > limits.IDLE_TABLE
        ):
            shutil.rmtree(self.path, ignore_errors=True)
        return not self.path.exists()

    async def open(self, order: Data, code: str) -> str:
        """As `Hall.open`. Raises Refused."""
        self.tell("open", _SERVER, order, code)
        token, refusal = await self._opened
        if refusal is not None:
            await self.close()
            shutil.rmtree(self.path, ignore_errors=True)
            raise Illegal(refusal)
        return token

    def enter(self, code: str, token: str, link: str, send: Send) -> "DistantGuest":
        self._guests[number := next(self._numbers)] = send
        self.tell("enter", number, code, token, link)
        return DistantGuest(self, number)

    def tell(self, what: str, number: int, *details: Any) -> None:
        if number != _SERVER and number not in self._guests:
            return
        if what == "leave":
            del self._guests[number]
        if self._worker:
            self._worker.send((what, number, *details))
        else:
            self._waiting.append((what, number, *details))
            self._relay = self._relay or asyncio.create_task(self._run())

    async def close(self) -> None:
        if self._relay:
            self._relay.cancel()
        if self._worker:
            await self._worker.stop()
        self._relay = self._worker = None

    async def _run(self) -> None:
        self._worker = process = await Worker.running(partial(_keep_a_table, *self._settings))
        while self._waiting:
            process.send(self._waiting.pop(0))
        with suppress(EOFError):
            while True:
                number, sent = await process.receive()
                if number == _SERVER:
                    self._opened.set_result(sent)
                elif send := self._guests.get(number):
                    send(sent)
        stopped = await process.ended() == worker.PAST_A_LIMIT
        guests, self._guests, self._worker, self._relay = self._guests, {}, None, None
        if not self._opened.done():
            self._opened.set_result(("", _STOPPED))
        for send in guests.values():
            # One who came just as it was going to sleep is only hung up on, and so comes again.
            say_goodbye(send, _STOPPED, forget=True) if stopped else send(None)
        shutil.rmtree(self.path, ignore_errors=True) if stopped else os.utime(self.path)


class DistantGuest:
    """Stands for a `Guest` in the other process."""

    def __init__(self, annex: Annex, number: int) -> None:
        self._annex, self._number = annex, number

    def rehearsal(self, _request: Data) -> None:
        """That process has no other table to hold up."""

    def hear(self, request: Data) -> None:
        self._annex.tell("hear", self._number, request)

    def leave(self) -> None:
        self._annex.tell("leave", self._number)


def _keep_a_table(folder: str, ssh: str | None) -> None:
    asyncio.run(_serve(Hall(folder), ssh))


async def _serve(hall: Hall, ssh: str | None) -> None:
    """In the table's own process. Every move is saved as it is made, so it can end at any moment."""
    loop, guests = asyncio.get_running_loop(), dict[int, Guest]()

    def obey(what: str, number: int, *details: Any) -> None:
        if what == "open":
            try:
                worker.reply((_SERVER, (hall.open(*details), None)))
            except (SaveError, *worker.REFUSALS) as error:
                worker.reply((_SERVER, ("", worker.reason_for(error))))
        elif what == "enter":
            code, token, link = details
            if guest := hall.enter(code, token, link, lambda sent: worker.reply((number, sent))):
                guests[number] = guest
        elif number in guests:
            guests[number].hear(*details) if what == "hear" else guests.pop(number).leave()

    def listen() -> None:
        for each in worker.messages():
            loop.call_soon_threadsafe(obey, *each)
        os._exit(0)

    worker.allow(limits.JOB)
    hall.rooms.resume()
    if ssh:
        await hall.let_in_ssh(ssh)
    Thread(target=listen, daemon=True).start()
    idle = 0
    while idle < limits.IDLE_PROCESS:
        worker.allow(limits.JOB)
        await asyncio.sleep(1)
        idle = 0 if any(room.listeners for room in hall.rooms) else idle + 1
    os._exit(0)
