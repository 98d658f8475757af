"""Saved games: the rules, the seed and the inputs, one line each. docs/playing.md has the format."""

import json
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from jsonschema import Draft7Validator

from cardrules.bots.kinds import KINDS
from cardrules.checker.loader import build
from cardrules.engine.game import Game
from cardrules.engine.records import FORMAT, CannotStart, Input, Refused
from cardrules.model.ruleset import Addition, Recipe, Ruleset
from cardrules.source.diagnostics import RulesetError
from cardrules.source.shelf import Shelf, data_folder
from cardrules.table.storage import age, files_in

PLAYED, HOSTED = "games", "hosted"
ENDING = ".jsonl"

Record = dict[str, Any]


class SaveError(Exception):
    """A game that cannot be saved or opened, with the reason in a player's words."""


@dataclass(frozen=True)
class Setup:
    """How a game is played, beyond what the Game itself knows. `bots` gives each bot's kind."""

    bots: Mapping[str, str]
    pace: int


@dataclass(frozen=True)
class Save:
    """`data` is the file's whole lines. It is `exact` if that is all, and `torn` if half a line followed."""

    path: Path
    data: bytes = field(repr=False)
    exact: bool
    torn: bool
    opening: Record = field(repr=False)
    records: list[Record] = field(repr=False)

    @property
    def setup(self) -> Setup:
        return Setup(self.opening["bots"], int(self.opening["pace"]))

    @property
    def mark(self) -> str:
        return mark_of(self.data)

    def replay(self, *, trace: bool = False) -> Iterator[Game]:
        """The one Game, as it starts and again after each input."""
        game = self._start(trace)
        self._check(game, self.opening, 1)
        yield game
        for number, record in enumerate(self.records, 2):
            parts = record["kind"], record.get("player", ""), record.get("line", ""), record.get("files", {})
            try:
                version = int(record.get("as_of", game.format))
                game.apply(Input(int(record["at"]), *parts, version, record.get("rule", {})))
            except Refused as refusal:
                raise _damaged(self.path, number, f"its move is refused. {refusal.reason}") from None
            self._check(game, record, number)
            yield game

    def restore(self, *, trace: bool = False) -> Game:
        *_, game = self.replay(trace=trace)
        return game

    def _start(self, trace: bool) -> Game:
        players, bots = self.opening["players"], self.opening["bots"]
        if any(name not in players or kind not in KINDS for name, kind in bots.items()):
            raise _damaged(self.path, 1, "it names a bot that there is not.")
        try:
            return game_from(self.opening, trace=trace)
        except (RulesetError, CannotStart) as error:
            problem = str(error).partition("\n")[0]
            raise _damaged(self.path, 1, f"its game cannot be started. {problem}") from None

    def _check(self, game: Game, record: Record, number: int) -> None:
        if "digest" in record and record["digest"] != game.digest():
            raise _damaged(self.path, number, "the cards do not lie as they did when it was saved.")


def is_save(path: Path) -> bool:
    """By its name or its start, sound or not."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with open(path, "rb") as stream:
                if re.match(rb'\{"format": \d+, "game"', stream.read(40)):
                    return True
    return path.suffix == ENDING


def read_save(path: Path) -> Save:
    try:
        if not path.is_file():
            raise SaveError(f"{path} is not a saved game." if path.exists() else f"There is no file {path}.")
        data = path.read_bytes()
    except OSError as error:
        # On Windows, the lock of a game in progress keeps readers out too.
        advice = " If it is being played somewhere else, quit that game." if sys.platform == "win32" else ""
        raise SaveError(f"{path} cannot be read: {error.strerror}.{advice}") from None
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
    if not (paths := [path for folder in folders for path in files_in(folder, ENDING)]):
        raise SaveError("There is no saved game in your data folder. Name the file of one that is elsewhere.")
    return max(paths, key=age)


def rules_record(ruleset: Ruleset) -> Record:
    recipe = ruleset.recipe
    additions = [{"name": each.name, "set": each.settings} for each in recipe.additions]
    return {"game": recipe.game, "with": additions, "set": recipe.settings, "files": dict(ruleset.files)}


def rules_from(record: Record) -> Ruleset:
    """From the texts in the record alone. Raises RulesetError."""
    additions = tuple(Addition(each["name"], _pairs(each["set"])) for each in record["with"])
    shelf = Shelf(record["files"], shipped=False, disk=False)
    return build(Recipe(record["game"], additions, _pairs(record["set"])), shelf)


def game_record(game: Game) -> Record:
    """All that it takes to start the game again. Of the bots, only who they are."""
    bots = dict.fromkeys(name for name in game.players if name not in game.people)
    start = {"players": game.players, "bots": bots, "seed": game.seed}
    return {"format": game.format, **rules_record(game.first_ruleset), **start}


def game_from(record: Record, *, trace: bool = False) -> Game:
    """Raises RulesetError and CannotStart."""
    players = record["players"]
    people = [name for name in players if name not in record["bots"]]
    shelf = Shelf(record["files"], shipped=False, disk=False)
    seed, version = int(record["seed"]), int(record["format"])
    return Game(rules_from(record), players, seed, people=people, shelf=shelf, trace=trace, format=version)


def mark_of(data: bytes) -> str:
    """Tells one game from another by the first line of its save."""
    return sha256(data.partition(b"\n")[0]).hexdigest()


def _pairs(settings: list[list[str]]) -> tuple[tuple[str, str], ...]:
    return tuple((name, value) for name, value in settings)


def _is_json(text: bytes) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _record(path: Path, number: int, text: bytes) -> Record:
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
