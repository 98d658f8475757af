"""Saved games: the rules, the seed and the inputs, one line each. docs/playing.md has the format."""

import json
import os
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from filelock import lock_descriptor
from jsonschema import Draft7Validator

from cardrules.bots.kinds import KINDS
from cardrules.checker.loader import build
from cardrules.engine.game import Game
from cardrules.engine.records import FORMAT, CannotStart, Input, Refused
from cardrules.model.ruleset import Addition, Recipe
from cardrules.source.diagnostics import RulesetError
from cardrules.source.shelf import Shelf, data_folder, short_name
from cardrules.table.storage import private_folder, user_folder, write_private

PLAYED, HOSTED = "games", "hosted"
_ENDING = ".jsonl"


class SaveError(Exception):
    """A game that cannot be saved or opened, with the reason in a player's words."""


@dataclass(frozen=True)
class Hosting:
    code: str
    seat_codes: Mapping[str, str]
    offered: list[str]
    port: int


@dataclass(frozen=True)
class Setup:
    """How a game is played, beyond what the Game itself knows. `bots` gives each bot's kind."""

    bots: Mapping[str, str]
    pace: int
    hosting: Hosting | None = None


@dataclass(frozen=True)
class Save:
    """`data` is the file's whole lines. It is `exact` if that is all, and `torn` if half a line followed."""

    path: Path
    data: bytes = field(repr=False)
    exact: bool
    torn: bool
    opening: dict[str, Any] = field(repr=False)
    records: list[dict[str, Any]] = field(repr=False)

    @property
    def setup(self) -> Setup:
        hosting = self.opening.get("hosting")
        return Setup(self.opening["bots"], int(self.opening["pace"]), hosting and Hosting(**hosting))

    def replay(self, *, trace: bool = False) -> Iterator[Game]:
        """The one Game, as it starts and again after each input."""
        game = self._start(trace)
        self._check(game, self.opening, 1)
        yield game
        for number, record in enumerate(self.records, 2):
            parts = record["kind"], record.get("player", ""), record.get("line", ""), record.get("files", {})
            try:
                game.apply(Input(int(record["at"]), *parts, int(record.get("as_of", game.format))))
            except Refused as refusal:
                raise _damaged(self.path, number, f"its move is refused. {refusal.reason}") from None
            self._check(game, record, number)
            yield game

    def restore(self, *, trace: bool = False) -> Game:
        *_, game = self.replay(trace=trace)
        return game

    def _start(self, trace: bool) -> Game:
        opening = self.opening
        additions = tuple(Addition(each["name"], _pairs(each["set"])) for each in opening["with"])
        players, bots = opening["players"], opening["bots"]
        if any(name not in players or kind not in KINDS for name, kind in bots.items()):
            raise _damaged(self.path, 1, "it names a bot that there is not.")
        try:
            shelf = Shelf(opening["files"], shipped=False, disk=False)
            ruleset = build(Recipe(opening["game"], additions, _pairs(opening["set"])), shelf)
            people = [name for name in players if name not in bots]
            seed, version = int(opening["seed"]), int(opening["format"])
            return Game(ruleset, players, seed, people=people, shelf=shelf, trace=trace, format=version)
        except (RulesetError, CannotStart) as error:
            problem = str(error).partition("\n")[0]
            raise _damaged(self.path, 1, f"its game cannot be started. {problem}") from None

    def _check(self, game: Game, record: dict[str, Any], number: int) -> None:
        if "digest" in record and record["digest"] != game.digest():
            raise _damaged(self.path, number, "the cards do not lie as they did when it was saved.")


def is_save(path: Path) -> bool:
    """By its name or its start, sound or not."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with open(path, "rb") as stream:
                if re.match(rb'\{"format": \d+, "game"', stream.read(40)):
                    return True
    return path.suffix == _ENDING


def read_save(path: Path) -> Save:
    try:
        if not path.is_file():
            raise SaveError(f"{path} is not a saved game." if path.exists() else f"There is no file {path}.")
        data = path.read_bytes()
    except OSError as error:
        raise SaveError(f"{path} cannot be read: {error.strerror}.") from None
    if not re.match(rb'(\xef\xbb\xbf)?\{\s*"', data):
        raise SaveError(f"{path} is not a saved game, or its start is damaged. It has been left as it is.")
    *lines, rest = data.split(b"\n")
    torn = bool(rest.strip()) and not _is_json(rest)
    if rest.strip() and not torn:
        lines.append(rest)
    if not lines:
        raise _damaged(path, 1, "it is cut short.")
    while not lines[-1].strip():
        lines.pop()
    opening, *records = (_record(path, number, text) for number, text in enumerate(lines, 1))
    whole = b"\n".join(lines) + b"\n"
    return Save(path, whole, whole == data, torn, opening, records)


def latest_save(*folders: str) -> Path:
    found = (path for folder in folders for path in (user_folder() / folder).glob(f"*{_ENDING}"))
    if not (paths := [path for path in found if path.is_file()]):
        where = user_folder() / folders[0]
        raise SaveError(f"There is no saved game in {where}. Name the file of one that is somewhere else.")
    return max(paths, key=lambda path: (path.stat().st_mtime_ns, path.name))


class Journal:
    """An open save, which grows by every input that its game accepts."""

    def __init__(self, path: Path, game: Game) -> None:
        self.path = path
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

    def record(self, *, sync: bool) -> None:
        """Raises OSError, and then tries the same inputs again the next time."""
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
        journal = Journal(save.path, game)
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
                return Journal(self._new_file(data, short_name(game.first_ruleset.recipe.game)), game)
            if self.overwrite and self.path.exists():
                Journal(self.path, game).close()
            write_private(self.path, data, overwrite=self.overwrite)
            return Journal(self.path, game)
        except OSError as error:
            raise _unwritable(self.path or user_folder(), error) from None

    def _new_file(self, data: bytes, name: str) -> Path:
        name = "".join(letter if letter.isalnum() else "-" for letter in name[:40])
        stem = f"{name}-{time.strftime('%Y%m%d-%H%M%S')}"
        folder = private_folder(self.folder)
        paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{_ENDING}" for number in count(1))
        while True:
            try:
                write_private(path := next(paths), data)
                return path
            except FileExistsError:
                continue


def _opening(game: Game, setup: Setup) -> dict[str, object]:
    recipe = game.first_ruleset.recipe
    return {
        "format": game.format,
        "game": recipe.game,
        "with": [{"name": each.name, "set": each.settings} for each in recipe.additions],
        "set": recipe.settings,
        "players": game.players,
        "bots": setup.bots,
        "seed": game.seed,
        "pace": setup.pace,
        **({"hosting": asdict(setup.hosting)} if setup.hosting else {}),
        "digest": game.digest(),
        "files": game.first_ruleset.files,
    }


def _input_record(entry: Input, opened_as: int) -> dict[str, object]:
    optional: dict[str, object] = {"player": entry.player, "line": entry.line, "files": dict(entry.files)}
    optional |= {"as_of": entry.format} if entry.format != opened_as else {}
    return {"at": entry.at, "kind": entry.kind} | {key: value for key, value in optional.items() if value}


def _encoded(record: dict[str, object]) -> bytes:
    return json.dumps(record).encode() + b"\n"


def _pairs(settings: list[list[str]]) -> tuple[tuple[str, str], ...]:
    return tuple((name, value) for name, value in settings)


def _is_json(text: bytes) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _record(path: Path, number: int, text: bytes) -> dict[str, Any]:
    if not _is_json(text):
        raise _damaged(path, number, "it cannot be read.")
    record = json.loads(text)
    version = record.get("format") if isinstance(record, dict) else None
    if number == 1 and isinstance(version, int) and version > FORMAT:
        raise SaveError(f"{path} was saved by a later release of cardrules. Upgrade to open it.")
    if not isinstance(record, dict) or (version is None) == (number == 1):
        raise _damaged(path, number, "it does not belong there.")
    for error in _validator().iter_errors(record):
        part = f'its "{error.absolute_path[0]}"' if error.absolute_path else "it"
        raise _damaged(path, number, f"{part} is not as cardrules writes it.")
    return record


@cache
def _validator() -> Draft7Validator:
    return Draft7Validator(json.loads((data_folder("schema") / "save.schema.json").read_bytes()))


def _damaged(path: Path, number: int, problem: str) -> SaveError:
    earlier = f" A copy of lines 1 to {number - 1} may still open." if number > 2 else ""
    return SaveError(f"{path} is damaged at line {number}: {problem} It has been left as it is.{earlier}")


def _unwritable(path: Path, error: OSError) -> SaveError:
    return SaveError(f"The game cannot be saved to {path}: {error.strerror}. Name another file with --save.")
