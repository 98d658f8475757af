"""Writing a save as its game is played."""

import json
import os
import time
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from filelock import lock_descriptor

from cardrules.engine.game import Game
from cardrules.engine.records import Input
from cardrules.source.shelf import short_name
from cardrules.table.notes import Notes
from cardrules.table.saves import ENDING, Record, Save, SaveError, Setup, game_record, mark_of
from cardrules.table.storage import private_folder, write_private


class Journal:
    """An open save, which holds `data` and grows by every input that its game accepts."""

    def __init__(self, path: Path, game: Game, data: bytes) -> None:
        self.path = path
        self.mark = mark_of(data)
        self.is_behind = False
        self._game = game
        self._saved = len(game.inputs)
        try:
            self._stream = open(path, "ab", buffering=0)  # noqa: SIM115
        except OSError as error:
            raise _unwritable(path, error) from None
        self.size = self._stream.seek(0, os.SEEK_END)
        # A disk that has no locks is still worth saving to.
        with suppress(OSError):
            if not lock_descriptor(self._stream.fileno(), blocking=False):
                self.close()
                raise SaveError(f"{path} is being played somewhere else. Quit that game first.")

    def record(self, notes: Notes, *, sync: bool) -> None:
        """Inputs that cannot be written are tried again the next time."""
        was_behind = self.is_behind
        try:
            self._write(sync)
            self.is_behind = False
        except OSError as error:
            self.is_behind = True
            if not was_behind:
                notes.add(f"The game cannot be saved just now: {error.strerror}.", kind="refusal")
        if was_behind and not self.is_behind:
            notes.add("The game is being saved again, with nothing lost.")

    def _write(self, sync: bool) -> None:
        records = [_input_record(each, self._game.format) for each in self._game.inputs[self._saved :]]
        if not records:
            return
        records[-1]["digest"] = self._game.digest()
        data = b"".join(map(_encoded, records))
        try:
            written = 0
            while written < len(data):
                written += self._stream.write(data[written:])
            if sync:
                os.fsync(self._stream.fileno())
        except OSError:
            self._stream.truncate(self.size)
            raise
        self.size += len(data)
        self._saved += len(records)

    def close(self) -> None:
        self._stream.close()


@dataclass(frozen=True)
class Destination:
    """Where to save: `path`, or else a new file in that `folder` of the user's data."""

    folder: str
    path: Path | None = None
    overwrite: bool = False

    def start(self, game: Game, setup: Setup) -> Journal:
        return self._create(_encoded(_opening(game, setup)), game)

    def go_on(self, save: Save, game: Game) -> Journal:
        """Adds to the save itself, unless it is damaged or read-only, or another file was asked for."""
        if self.path or not save.exact or not os.access(save.path, os.W_OK):
            return self._create(save.data, game)
        journal = Journal(save.path, game, save.data)
        if journal.size != len(save.data):
            journal.close()
            raise SaveError(f"{save.path} changed while it was being opened. Try again.")
        # It is the latest game now, even if no move follows.
        with suppress(OSError):
            os.utime(save.path)
        return journal

    def _create(self, data: bytes, game: Game) -> Journal:
        try:
            if self.path is None:
                return Journal(self._new_file(data, short_name(game.first_ruleset.recipe.game)), game, data)
            if self.overwrite and self.path.exists():
                Journal(self.path, game, data).close()
            write_private(self.path, data, overwrite=self.overwrite)
            return Journal(self.path, game, data)
        except OSError as error:
            raise _unwritable(self.path or error.filename, error) from None

    def _new_file(self, data: bytes, name: str) -> Path:
        name = "".join(letter if letter.isalnum() else "-" for letter in name[:40])
        stem = f"{name}-{time.strftime('%Y%m%d-%H%M%S')}"
        folder = private_folder(self.folder)
        paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{ENDING}" for number in count(1))
        while True:
            try:
                write_private(path := next(paths), data)
                return path
            except FileExistsError:
                continue


def _opening(game: Game, setup: Setup) -> Record:
    record = game_record(game) | {"bots": setup.bots, "pace": setup.pace, "digest": game.digest()}
    # The texts are long, so they come last.
    files = record.pop("files")
    return record | {"files": files}


def _input_record(entry: Input, opened_as: int) -> Record:
    optional: Record = {"player": entry.player, "line": entry.line, "files": dict(entry.files)}
    optional["rule"] = dict(entry.rule)
    optional |= {"as_of": entry.format} if entry.format != opened_as else {}
    return {"at": entry.at, "kind": entry.kind} | {key: value for key, value in optional.items() if value}


def _encoded(record: Record) -> bytes:
    return json.dumps(record).encode() + b"\n"


def _unwritable(path: object, error: OSError) -> SaveError:
    return SaveError(f"The game cannot be saved to {path}: {error.strerror}. Name another file with --save.")
