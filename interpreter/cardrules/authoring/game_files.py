"""Files made from a game: its amended rules, and an example that plays it again."""

import os
from itertools import takewhile
from pathlib import Path

import yaml

from cardrules.authoring.export import written_out
from cardrules.engine.game import Game
from cardrules.source.shelf import ENDINGS, shipped_names
from cardrules.table.saves import Save
from cardrules.table.storage import taken, write_all


class ExportError(Exception):
    """A file that was not written, with the reason in a player's words."""


def write_rules(game: Game, path: Path) -> Path:
    """Rules that stand only for a round or a match are left out."""
    path = _with_ending(path)
    _write({path.parent / name: text for name, text in written_out(game.constitution, path.name).items()})
    return path


def write_example(save: Save, path: Path) -> Path:
    """Files of the players' own are copied beside it, since the save may be all that is left of them."""
    path = _with_ending(path)
    opening = save.opening
    files = dict(opening["files"])
    for record in save.records:
        files |= record.get("files", {})
    own = {key: text for key, text in files.items() if key not in shipped_names()}
    beside = set(filter(_may_be_copied, own))

    def named(key: str) -> str:
        return os.path.abspath(os.path.expanduser(key)) if key in own and key not in beside else key

    example = {
        "name": f"the game in {save.path.name}",
        "with": [
            {named(each["name"]): dict(each["set"])} if each["set"] else named(each["name"])
            for each in opening["with"]
        ],
        "options": dict(opening["set"]),
        "seed": opening["seed"],
        "players": opening["players"],
        "people": [name for name in opening["players"] if name not in opening["bots"]],
        "steps": _steps(save),
    }
    written = {
        "ruleset": named(opening["game"]),
        "examples": [{key: each for key, each in example.items() if each or key == "seed"}],
    }
    text = yaml.safe_dump(written, allow_unicode=True, sort_keys=False, width=10_000)
    note = "# Cut the steps at the one that went wrong, and `expect` what should have happened.\n"
    copies = {path.parent / key: own[key] for key in beside}
    if path in copies:
        raise ExportError(f"{path.name} is one of the game's own files. Choose another name.")
    _write({path: note + text} | copies)
    return path


def _may_be_copied(key: str) -> bool:
    """A save may be a stranger's, so it brings only rulesets, none hidden or outside the folder."""
    path = Path(key)
    elsewhere = path.anchor or any(part.startswith((".", "~")) for part in path.parts)
    return path.suffix.lower() in ENDINGS and not elsewhere


def _steps(save: Save) -> list[dict[str, object]]:
    """An example's clock moves only on `wait`, which also closes a pause. It cannot force a stall."""
    steps: list[dict[str, object]] = []
    games = save.replay()
    game = next(games)
    clock = 0
    for record in takewhile(lambda each: each["kind"] != "stall", save.records):
        player, late = record.get("player", ""), record["at"] - clock
        if record["kind"] in ("tick", "close") or (late and not game.paused and not game.asked):
            steps.append({"wait": late / 1000 if late % 1000 else late // 1000})
            clock = record["at"]
        if record["kind"] == "line":
            steps.append({player: record["line"]})
        elif record["kind"] == "default" and (question := game.view(player).question):
            steps.append({player: question.default})
        next(games)
    return [*steps, {"expect": _outcome(game)}]


def _outcome(game: Game) -> dict[str, object]:
    zones = game.view(None).zones
    outcome: dict[str, object] = {
        "count": {zone.owner: zone.size for zone in zones if zone.name == "hand"},
        "score": dict(game.scores),
    }
    return outcome | ({"over": True, "winners": [*game.winners]} if game.over else {"round": game.round})


def _with_ending(path: Path) -> Path:
    path = Path(os.path.expanduser(path))
    return path if path.suffix.lower() in ENDINGS else Path(f"{path}.yaml")


def _write(files: dict[Path, str]) -> None:
    try:
        if existing := taken(files):
            raise ExportError(
                f"{existing[0]} is there already, and has been left as it is. Choose another name."
            )
        write_all(files)
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else "that is no name for a file"
        raise ExportError(f"{next(iter(files))} cannot be written: {reason}.") from None
