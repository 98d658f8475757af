"""The small game, played in this process."""

import json
from pathlib import Path

from cardrules.bots.kinds import make_bot
from cardrules.checker.loader import load
from cardrules.source.shelf import Shelf
from cardrules.table.plan import bots_for, start_game
from cardrules.table.saves import Setup
from cardrules.table.table import Table
from tests.support import cardrules


def play(*lines, players="Ann,Bo", more=(), game="snap.yaml"):
    """On a pipe, saved to game.jsonl."""
    arguments = [
        "play",
        game,
        "--players",
        players,
        "--seed",
        1,
        "--save",
        "game.jsonl",
        "--overwrite",
        *more,
    ]
    return cardrules(*arguments, input="".join(f"{line}\n" for line in lines))


def saved_lines(path="game.jsonl"):
    """Each typed line in a save, as `Ann: play 1S`."""
    _, *records, _ = Path(path).read_text().split("\n")
    return [
        f"{each['player']}: {each['line']}" for each in map(json.loads, records) if each["kind"] == "line"
    ]


def table_for(people, bots=0, *, seed=1, pace=2000, patience=None, game="snap.yaml", **options):
    seated = bots_for(people, len(people) + bots, ["sensible"])
    ruleset = load(game, options={name: str(value) for name, value in options.items()})
    started = start_game(ruleset, [*people, *seated], seated, seed, Shelf())
    return Table(started, Setup(seated, pace), patience=patience)


def sensible_line(table, player):
    return make_bot("sensible", len(table.game.inputs)).hint(table.game.view(player))


def said(table):
    return [f"{each.player}: {each.line}" for each in table.game.inputs if each.kind == "line"]


def step_until(table, condition):
    for _ in range(5000):
        if condition():
            return
        table.step()
    raise AssertionError(f"The table never got there: {said(table)}")
