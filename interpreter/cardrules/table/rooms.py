"""Every room of one process, and the files that bring them back after it has stopped.

A room's codes, and the files that it offers, are kept in the host's own data folder. They are never taken
from a save, which may be a stranger's.
"""

import json
import re
import secrets
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, fields, replace
from pathlib import Path
from typing import Any

from cardrules.engine.game import Game
from cardrules.engine.records import Illegal
from cardrules.source.diagnostics import RulesetError
from cardrules.table.journal import Destination
from cardrules.table.members import Member, new_code
from cardrules.table.plan import Plan
from cardrules.table.rate_limits import WrongCodes
from cardrules.table.room import Room
from cardrules.table.saves import Record, Save, SaveError, read_save, rules_from, rules_record
from cardrules.table.storage import files_in, is_in_user_folder, private_folder
from cardrules.table.thinking import Work

_ENDING = ".room.json"
_DAMAGED = (OSError, ValueError, KeyError, TypeError, RulesetError)


class Rooms:
    """They and their saves are kept in that `folder` of the user's data. `port` is remembered with them."""

    def __init__(self, folder: str, work: Work | None = None, most: int = 200) -> None:
        self.wrong_codes = WrongCodes()
        self.port: int | None = None
        self.folder = folder
        self._work = work
        self._most = most
        self._files: dict[Room, Path] = {}
        self._marks: dict[Room, list[str]] = {}

    def __iter__(self) -> Iterator[Room]:
        return iter([*self._files])

    def open(self, plan: Plan, code: str = "", destination: Destination | None = None) -> Room:
        """Raises Refused, CannotStart and SaveError."""
        if len(self._files) >= self._most:
            raise Illegal(f"All {self._most} tables are in use. Try again in a while.")
        plan.check()
        self._add(room := self._room(code or new_code(), plan, destination))
        return room

    def find(self, code: str) -> tuple[Room, Member | None] | None:
        """A table's code gives its room, and a token its member too."""
        typed = _bare(code)
        for room in self:
            for member, own in [(None, room.code), *((each, each.token) for each in room.members)]:
                if secrets.compare_digest(typed, _bare(own)):
                    return room, member
        return None

    def resume(self) -> list[str]:
        """Opens every room that was kept, and says why any could not be."""
        problems = []
        for path in self._kept():
            try:
                self._reopen(path, json.loads(path.read_bytes()))
            except (SaveError, *_DAMAGED) as error:
                problems.append(f"The table in {path} cannot be opened. {error}")
        return problems

    def resume_save(self, save: Save, destination: Destination, **changes: Any) -> Room:
        """The room in which the game was played here, or else a new one. `changes` are to its plan."""
        for path in self._kept():
            with suppress(*_DAMAGED):
                record = json.loads(path.read_bytes())
                if save.mark in record["marks"]:
                    record["plan"] |= changes
                    latest = save if save.mark == record["marks"][-1] else None
                    return self._reopen(path, record, latest, destination)
        game, setup = save.restore(), save.setup
        # Release 1.0.0 kept these in the save, which is the host's own if it lies in their own folder.
        own = save.opening.get("hosting", {}) if is_in_user_folder(save.path, self.folder) else {}
        plan = Plan(game.first_ruleset, own.get("offered"), pace=setup.pace)
        room = self._room(own.get("code") or new_code(), replace(plan, **changes))
        tokens = own.get("seat_codes", {})
        room.members = [Member(name, tokens.get(name) or new_code(), name) for name in game.people]
        room.games, self.port = 1, own.get("port")
        self._go_on(room, save, game, destination)
        self._add(room)
        return room

    def keep(self, room: Room) -> None:
        path, marks = self._files[room], self._marks[room]
        journal = room.table.journal if room.table else None
        if journal and journal.mark not in marks[-1:]:
            marks.append(journal.mark)
        plan = {each.name: getattr(room.plan, each.name) for each in fields(Plan)}
        record = {
            "code": room.code,
            "port": self.port,
            "members": [asdict(each) for each in room.members],
            "games": room.games,
            "wins": room.wins,
            "locked": room.is_locked,
            "counted": room.games_counted,
            "save": journal and str(journal.path.absolute()),
            "marks": marks,
            "plan": plan | {"ruleset": rules_record(room.plan.ruleset)},
        }
        try:
            # As with a move, the rooms cannot wait for the disk itself, and a mere write outlasts a kill.
            (draft := path.with_suffix(".draft")).touch(0o600)
            draft.write_bytes(json.dumps(record).encode())
            draft.replace(path)
        except OSError as error:
            room.notes.add(f"The seats cannot be saved just now: {error.strerror}.", kind="refusal")

    def forget(self, room: Room, reason: str) -> None:
        """Its saves stay, to be replayed."""
        room.close(reason)
        del self._marks[room]
        with suppress(OSError):
            self._files.pop(room).unlink()

    def close_idle(self, seconds: float) -> None:
        for room in self:
            if not room.listeners and time.monotonic() - room.last_used >= seconds:
                self.forget(room, "")

    def close(self, reason: str) -> None:
        for room in self:
            room.close(reason)

    def _room(self, code: str, plan: Plan, destination: Destination | None = None) -> Room:
        return Room(code, plan, destination or Destination(self.folder), self._work, self.keep)

    def _add(self, room: Room, path: Path | None = None, marks: Sequence[str] = ()) -> None:
        try:
            self._files[room] = path or private_folder(self.folder) / f"{secrets.token_hex(8)}{_ENDING}"
        except OSError as error:
            raise SaveError(f"The table cannot be kept in your data folder: {error.strerror}.") from None
        self._marks[room] = [*marks]
        self.keep(room)

    def _kept(self) -> list[Path]:
        """The latest first."""
        return files_in(self.folder, _ENDING)[::-1]

    def _reopen(
        self, path: Path, record: Record, save: Save | None = None, destination: Destination | None = None
    ) -> Room:
        plan = Plan(**record["plan"] | {"ruleset": rules_from(record["plan"]["ruleset"])})
        room = self._room(record["code"], plan)
        room.members = [Member(**each) for each in record["members"]]
        room.games, room.games_counted, self.port = record["games"], record["counted"], record["port"]
        room.wins = Counter(record["wins"])
        room.locked_by = room.opener if record.get("locked") else None
        if save or record["save"]:
            save = save or read_save(Path(record["save"]))
            self._go_on(room, save, save.restore(), destination or Destination(self.folder))
        self._add(room, path, record["marks"])
        return room

    def _go_on(self, room: Room, save: Save, game: Game, destination: Destination) -> None:
        game.shelf = room.plan.shelf()
        room.open_table(game, replace(save.setup, pace=room.plan.pace), destination.go_on(save, game))


def _bare(code: str) -> bytes:
    return re.sub(r"[\s-]", "", code).lower().encode("utf-8", "replace")
