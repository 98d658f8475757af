"""Whole matches of the trick-taking games. tests/peers holds their rules to OpenSpiel's."""

import json

import pytest

from cardrules import Game, load
from tests.support import cardrules

GAMES = ["hearts", "spades", "euchre", "oh-hell"]


def simulated(game, *more):
    return json.loads(cardrules("simulate", game, "--players", 4, "--jobs", 1, "--json", *more).stdout)


@pytest.mark.parametrize("game", GAMES)
def test_sensible_beats_random(game):
    report = simulated(game, "--games", 24, "--bot", "sensible,random,sensible,random")
    assert report["bots"][0]["interval"][0] > 0.5


@pytest.mark.parametrize("game", GAMES)
def test_the_house_rules_play_together(game):
    report = simulated(
        game, "--games", 4, "--with", "head-the-trick", "--with", "last-trick", "--with", "voting"
    )
    assert (report["stalled"], report["errors"], report["cut_off"]) == (0, 0, 0)


def test_a_hand_is_sorted_by_suit():
    hand = Game(load("hearts"), ["Ann", "Bo", "Cy", "Di"]).view("Ann").hand
    suits = [card.typed[-1] for card in hand]
    assert suits == sorted(suits)
