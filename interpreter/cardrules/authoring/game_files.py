"""Files made from a game: its amended rules, and an example that plays it again."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

import yaml

from cardrules.authoring.export import Copies, written_out
from cardrules.engine.game import Game
from cardrules.sentences import is_sentence
from cardrules.source.diagnostics import RulesetError
from cardrules.source.shelf import ENDINGS
from cardrules.source.text import joined
from cardrules.table.saves import Save
from cardrules.table.storage import taken, write_all


class ExportError(Exception):
    """A file that was not written, with the reason in a player's words."""


def write_rules(game: Game, path: Path) -> list[Path]:
    """Gives every file that it wrote, that one first. Rules for only a round or a match are left out."""
    path = _with_ending(path)
    return _write(path.parent, written_out(game.constitution, path.name))


def write_example(save: Save, path: Path) -> list[Path]:
    """Files of the players' own are copied too, since the save may be all that is left of them."""
    path, opening = _with_ending(path), save.opening
    files = {
        key: text for record in (opening, *save.records) for key, text in record.get("files", {}).items()
    }
    copies = Copies(files, path.name)
    steps = _steps(save, copies)
    additions = [(copies.path_to(each["name"]), dict(each["set"])) for each in opening["with"]]
    example = {
        "name": f"the game in {save.path.name}",
        "with": [{name: settings} if settings else name for name, settings in additions],
        "options": dict(opening["set"]),
        "seed": opening["seed"],
        "players": opening["players"],
        "people": [name for name in opening["players"] if name not in opening["bots"]],
        "steps": steps,
    }
    written = {
        "ruleset": copies.path_to(opening["game"]),
        "examples": [{key: each for key, each in example.items() if each or key == "seed"}],
    }
    text = yaml.safe_dump(written, allow_unicode=True, sort_keys=False, width=10_000)
    note = "# Cut the steps at the one that went wrong, and `expect` what should have happened.\n"
    return _write(path.parent, {path.name: note + text} | copies.texts)


def _naming_a_copy(line: str, copies: Copies) -> str:
    """A line that brought a file to the table, with the path of its copy in place of its name."""
    for word in re.finditer(r"""["']([^"']*)["']|(\S+)""", line):
        with suppress(RulesetError):
            if (path := copies.path_to(word[word.lastindex or 0])).startswith("./"):
                return line[: word.start()] + (f'"{path}"' if " " in path else path) + line[word.end() :]
    return line


def _steps(save: Save, copies: Copies) -> list[dict[str, object]]:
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
            line = record.get("line", "")
            from_file = "files" in record and not any(map(is_sentence, record["files"]))
            steps.append({player: _naming_a_copy(line, copies) if from_file else line})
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


def _write(folder: Path, texts: dict[str, str]) -> list[Path]:
    files = {folder / name: text for name, text in texts.items()}
    try:
        if existing := taken(files):
            raise ExportError(
                f"{existing[0]} is there already, and has been left as it is. Choose another name."
            )
        write_all(files)
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else "that is no name for a file"
        raise ExportError(f"{next(iter(files))} cannot be written: {reason}.") from None
    return [*files]


def wrote(paths: Sequence[Path]) -> str:
    """Tells of every file, since only the first was named."""
    path, *copies = map(str, paths)
    return f"Wrote {path}, and its rules to {joined(copies, 'and')}." if copies else f"Wrote {path}."
