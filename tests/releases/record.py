"""Records what a release promises, when run at that release: `python -m tests.releases.record`.

A folder that it has written is never made again. It plays only the games and house rules that no earlier
release had, and uses only the commands and the public API.
"""

import json
import re
import tarfile
import tomllib
from contextlib import chdir, suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import yaml

import cardrules as api
from cardrules.cli import main
from tests.support import ROOT, cardrules

HERE = Path(__file__).parent
INPUTS_KEPT = 120
DECLARED = ("options", "zones", "variables", "values", "actions", "moves", "rules")
VOTES = (
    "Ann: propose fives-skip\nAnn: yes\nBo: yes\nCy: no\nBo: amend open-hand Cy\nAnn: yes\nBo: yes\n"
    "Cy: yes\nCy: say hello; there\nBo: accuse Cy\nAnn: yes\nBo: no\nCy: propose nines are wild\nAnn: yes\n"
    "Bo: yes\nCy: yes\nAnn: propose spoken: no names\nAnn: yes\nBo: yes\nCy: yes\nAnn: redeal\nAnn: yes\n"
)


def marks(save):
    """Types a save's lines into today's shipped ruleset, and yields a mark of the table after each."""
    opening, *inputs = map(json.loads, save.splitlines())
    ruleset = api.load(opening["game"], [each["name"] for each in opening["with"]], dict(opening["set"]))
    people = [name for name in opening["players"] if name not in opening["bots"]]
    game = api.Game(ruleset, opening["players"], opening["seed"], people=people)
    for each in inputs:
        match each["kind"]:
            case "line":
                game.submit(each["player"], each["line"], each["at"])
            case "default":
                game.time_out(each["player"], each["at"])
            case "close":
                game.close_pause(each["at"])
            case "tick":
                game.tick(each["at"])
        hands = [sorted(card.typed for card in game.view(name).hand) for name in game.players]
        facts = game.turn, game.asked, game.paused, game.round, game.scores, game.winners, hands
        yield sha256(repr(facts).encode()).hexdigest()[:4]


def commands():
    """Each command's flags."""
    context = click.Context(main)
    found = {name: main.get_command(context, name) for name in main.list_commands(context)}
    return {
        name: sorted(
            flag for each in command.params for flag in each.opts + each.secondary_opts if "-" in flag
        )
        for name, command in found.items()
    }


@cache
def shipped():
    folder = ROOT / "rulesets"
    paths = sorted(folder.rglob("*.yaml"))
    return {path.relative_to(folder).with_suffix("").as_posix().removesuffix("/game"): path for path in paths}


@cache
def declared(name, least=False):
    """What a file and those that it extends declare, as `KIND NAME(PARAMETERS)`; `least` omits defaults."""
    top = yaml.load(shipped()[name].read_text("utf-8"), yaml.BaseLoader)
    beneath = top.get("extends", [])
    beneath = [beneath] if isinstance(beneath, str) else beneath
    found = {each for file in beneath for each in declared(file, least)}
    for kind in DECLARED:
        for key, body in top.get(kind, {}).items():
            takes = body.get("takes", ()) if isinstance(body, dict) else ()
            if least and isinstance(takes, dict):
                takes = [each for each, details in takes.items() if "default" not in details]
            found.add(f"{kind} {key}({', '.join([takes] if isinstance(takes, str) else takes)})")
    return found


def _tables():
    """Each new game, and each new house rule in the first game that it fits."""
    earlier = {
        name for path in HERE.glob("*/promised.json") for name in json.loads(path.read_bytes())["names"]
    }
    games = [name for name in shipped() if "/" not in name]
    for name, path in shipped().items():
        if name in earlier:
            continue
        if name in games:
            yield name, [name, "--bots", api.load(name).usual_size]
        elif re.search(r"^for:", path.read_text("utf-8"), re.MULTILINE):
            for game in games:
                with suppress(api.RulesetError):
                    size = api.load(game, [name]).usual_size
                    yield f"{game}+{name.partition('/')[2]}", [game, "--with", name, "--bots", size]
                    break


def _save(arguments, typed=""):
    cardrules("play", *arguments, "--save", "game.jsonl", input=typed)
    lines = Path("game.jsonl").read_text("utf-8").splitlines(keepends=True)
    Path("game.jsonl").unlink()
    return "".join(lines[: INPUTS_KEPT + 1])


def _record(folder):
    saves = {name: _save([*table, "--seed", 1]) for name, table in _tables()}
    table = ["goono", "--players", "Ann,Bo,Cy", "--set", "dealer_owns_deck=no", "--seed", 1]
    saves["goono-votes"] = _save(table, VOTES)
    with tarfile.open(folder / "saves.tar.xz", "w:xz") as archive:
        for name, text in saves.items():
            Path(f"{name}.jsonl").write_text(text, "utf-8")
            archive.add(f"{name}.jsonl")
    promised = {
        "api": api.__all__,
        "commands": commands(),
        "names": {name: "; ".join(sorted(declared(name))) for name in shipped()},
        "marks": {name: " ".join(marks(text)) for name, text in saves.items()},
    }
    (folder / "promised.json").write_text(json.dumps(promised, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    release = HERE / tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    release.mkdir()
    with TemporaryDirectory() as scratch, chdir(scratch):
        _record(release)
