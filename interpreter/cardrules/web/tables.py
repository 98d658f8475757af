"""Every table of a server, in this process or in one of its own, by its code."""

import asyncio
import re
import time
from contextlib import suppress

from cardrules.table.members import new_code
from cardrules.table.saves import ENDING
from cardrules.table.storage import files_in, private_folder
from cardrules.web import limits
from cardrules.web.annex import Annex, DistantGuest
from cardrules.web.guest import Guest, Send, say_goodbye
from cardrules.web.hall import Hall
from cardrules.web.orders import has_yaml
from cardrules.web.shapes import Data
from cardrules.web.workers import Busy, Workers

_SIGNS = 6
CODE = f"[a-z0-9]{{{_SIGNS}}}"
_NO_PROCESS = f"All {limits.TABLES_APART} tables for games in your own YAML are in use. Try again in a while."


class Tables:
    """They are kept in that `folder` of the user's data. `ssh` is an address at which ssh guests may come."""

    def __init__(self, folder: str, ssh: str | None) -> None:
        # For bots, shipped rules and sentences, guests' YAML, and trials. No kind waits for another.
        self.thinkers, self.readers, self.checkers, self.triers = map(Workers, (2, 1, 1, 2))
        self.hall = Hall(folder, self.thinkers.run, self.readers.run)
        self._folder, self._ssh = folder, ssh
        self._annexes: dict[str, Annex] = {}

    async def resume(self) -> list[str]:
        """Says why any table cannot be brought back. Raises HostError."""
        problems = self.hall.rooms.resume()
        for path in private_folder(self._folder).iterdir():
            if re.fullmatch(CODE, path.name):
                self._add_annex(path.name)
        if self._ssh:
            await self.hall.let_in_ssh(self._ssh)
        return problems

    def __len__(self) -> int:
        return len([*self.hall.rooms]) + len(self._annexes)

    def knows(self, code: str) -> bool:
        """A table's code, or the token of a seat in this process."""
        return bool(self._annex(code) or self.hall.rooms.find(code))

    async def open(self, order: Data) -> Data:
        """Raises any of REFUSALS, and SaveError."""
        self.close_idle()
        if len(self) >= limits.TABLES:
            raise Busy(f"All {limits.TABLES} tables are in use. Try again in a while.")
        while self.knows(code := new_code(_SIGNS)):
            continue
        if not has_yaml(order):
            return {"code": code, "token": self.hall.open(order, code)}
        if self._has_no_process():
            raise Busy(_NO_PROCESS)
        return {"code": code, "token": await self._add_annex(code).open(order, code)}

    def enter(self, code: str, token: str, link: str, send: Send) -> Guest | DistantGuest | None:
        annex = self._annex(code)
        if annex and not annex.is_running and self._has_no_process():
            say_goodbye(send, _NO_PROCESS)
            return None
        return (annex or self.hall).enter(code, token, link, send)

    def close_idle(self) -> None:
        self.hall.rooms.close_idle(limits.IDLE_TABLE)
        self._annexes = {code: annex for code, annex in self._annexes.items() if not annex.is_gone()}

    async def delete_old_saves(self) -> None:
        journals = (room.table.journal for room in self.hall.rooms if room.table)
        in_play = {each.path.name for each in journals if each}
        await asyncio.to_thread(_delete_old_saves, self._folder, in_play, time.time())

    async def close(self) -> None:
        await self.hall.close()
        for annex in self._annexes.values():
            await annex.close()
        for workers in (self.thinkers, self.readers, self.checkers, self.triers):
            await workers.close()

    def _annex(self, code: str) -> Annex | None:
        annex = self._annexes.get(code)
        return annex if annex and not annex.is_gone() else None

    def _add_annex(self, code: str) -> Annex:
        self._annexes[code] = Annex(f"{self._folder}/{code}", self._ssh)
        return self._annexes[code]

    def _has_no_process(self) -> bool:
        return sum(annex.is_running for annex in self._annexes.values()) >= limits.TABLES_APART


def _delete_old_saves(folder: str, in_play: set[str], now: float) -> None:
    latest_first = [path for path in files_in(folder, ENDING)[::-1] if path.name not in in_play]
    for place, path in enumerate(latest_first):
        with suppress(OSError):
            if place >= limits.OLD_SAVES or now - path.stat().st_mtime > limits.OLD_SAVE:
                path.unlink()
