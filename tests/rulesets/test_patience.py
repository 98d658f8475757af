"""Whole games of patience, and of the other games whose cards lie in piles of their own."""

import pytest

from cardrules import Game, Refused, load, make_bot, simulate
from cardrules.engine.records import Given


@pytest.mark.parametrize(("game", "games"), [("palace", 30), ("golf", 12)])
def test_sensible_beats_random(game, games):
    report = simulate(load(game), players=2, games=games, bots=["sensible", "random"], jobs=1)
    assert report.bots[0].interval[0] > 0.5


def test_in_speed_sensible_covers_the_card_that_its_opponent_could_use():
    zones = {("hand", "Ann"): ["8H", "QD"], ("hand", "Bo"): ["3C"]}
    zones |= {("centre 1", None): ["7C"], ("centre 2", None): ["KC", "QS", "QH", "AS", "AH"]}
    game = Game(load("speed"), ["Ann", "Bo"], given=Given(zones))
    assert make_bot("sensible", 1).hint(game.view("Ann")) == "play 8H p1"


@pytest.mark.parametrize("game", ["klondike", "freecell"])
def test_sensible_solves_more_than_random(game):
    sensible, random = (simulate(load(game), games=25, bots=kind, jobs=1) for kind in ("sensible", "random"))
    assert sensible.endings.get("solved", 0) > random.endings.get("solved", 0)


@pytest.mark.parametrize(
    ("game", "rules", "options"),
    [
        ("klondike", ["vegas", "thoughtful", "build-by-suit"], {"turned": 3, "column_count": 9}),
        ("klondike", [], {"passes": 1, "column_count": 4, "free_cells": 8}),
        ("freecell", ["build-by-suit"], {"deal": 1000000, "column_count": 4, "free_cells": 0}),
        ("speed", [], {"hand_size": 1, "doubles": True, "packs": 2}),
        ("palace", [], {"sevens_lower": True, "to_the_last": True}),
    ],
)
def test_games_end_at_the_bounds_of_their_options(game, rules, options):
    report = simulate(load(game, rules, options), games=5, jobs=1)
    assert (report.stalled, report.errors, report.cut_off) == (0, 0, 0)


@pytest.mark.parametrize(
    ("sentence", "line", "legal"),
    [
        ("any card can fill a gap", "move 9H c5", True),
        ("only queens may fill an empty column", "move KS c5", False),
        ("nothing can fill a gap", "move KS c5", False),
        ("columns are built by suit", "move 9H c3", False),
        ("columns are built in any colour", "move 9H c4", True),
        ("you can only move 1 card at a time", "move 9H c3", False),
        ("nines are wild", "move 9H c1", True),
    ],
)
def test_a_sentence_changes_what_it_says(sentence, line, legal):
    columns = {1: ["KS"], 2: ["8S", "9H"], 3: ["10C"], 4: ["10D"]}
    given = Given({(f"column {n}", None): cards for n, cards in columns.items()})

    def accepted(rules):
        try:
            Game(load("klondike", rules), ["Ann"], given=given).submit("Ann", line)
        except Refused:
            return False
        return True

    assert (accepted([]), accepted([sentence])) == (not legal, legal)
