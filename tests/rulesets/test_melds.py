"""The published figures of the meld games, and whole matches. tests/peers holds two of them to OpenSpiel."""

import json
from collections import Counter
from itertools import combinations

import pytest

from cardrules import Game, load
from cardrules.compiler.lowering import Mode
from cardrules.compiler.program import compiled
from cardrules.engine.code import Loaded
from cardrules.engine.records import Given
from cardrules.engine.referee import Referee
from cardrules.model.expressions import Call, Local
from cardrules.source.limits import WORK_PER_MOVE
from tests.support import cardrules

GAMES = ["gin-rummy", "rummy", "cribbage", "scopa"]


def test_a_pack_holds_185_melds_of_three_to_five_cards():
    referee = Referee(Game(load("gin-rummy"), ["Ann", "Bo"], given=Given({})))
    assert referee.holds("count(deck) == 52")
    assert referee.holds("(count meld in valid_groups(deck, is_meld) where count(meld) <= 5) == 185")


def test_the_scores_of_all_cribbage_hands():
    """One hand is scored for all those with the same ranks, flush and nob."""
    ruleset = load("cribbage")
    [value] = [each for each in ruleset.values if each.name == "hand_points"]
    call = Call(value.type, value, tuple(Local(each.type, each.name) for each in value.parameters))
    loaded = Loaded(compiled(ruleset, ("Ann", "Bo"), Mode()), {"S": []})
    hand_points = loaded.function_for(call, ("cards", "starter", "is_crib"))
    rank, suit = ([dict(card.attributes)[name] for card in ruleset.cards] for name in ("rank", "suit"))
    hands = {}
    for hand in combinations(range(52), 4):
        by_suit = {}
        for card in hand:
            by_suit[suit[card]] = (*by_suit.get(suit[card], ()), rank[card])
        hands.setdefault(tuple(sorted(by_suit.values())), []).append(hand)
    scores, known = Counter(), {}
    for [hand, *others] in hands.values():
        ranks, suits = tuple(sorted(rank[card] for card in hand)), {suit[card] for card in hand}
        jacks = {suit[card] for card in hand if rank[card] == "J"}
        for starter in {*range(52)} - {*hand}:
            kind = (ranks, rank[starter], len(suits) == 1, suits == {suit[starter]}, suit[starter] in jacks)
            if kind not in known:
                loaded.names["fuel"] = WORK_PER_MOVE
                known[kind] = hand_points(bytes(hand), starter, False)
            scores[known[kind]] += 1 + len(others)
    assert scores.total() == 12_994_800
    assert {*range(30)} - {*scores} == {19, 25, 26, 27}
    assert (scores[0], scores[28], scores[29]) == (1_009_008, 76, 4)


def simulated(game, *more):
    return json.loads(cardrules("simulate", game, "--jobs", 1, "--json", *more).stdout)


@pytest.mark.parametrize("game", GAMES)
def test_sensible_beats_random(game):
    report = simulated(
        game, "--players", 2, "--games", 30 if game == "scopa" else 14, "--bot", "sensible,random"
    )
    assert report["bots"][0]["interval"][0] > 0.5


@pytest.mark.parametrize(("game", "more"), [("gin-rummy", "oklahoma"), ("rummy", "voting")])
def test_the_house_rules_play_together(game, more):
    rules = (f"--with={rule}" for rule in ("deuces-wild", "high-aces", more))
    report = simulated(game, "--games", 2, "--bot", "sensible", *rules)
    assert (report["stalled"], report["errors"], report["cut_off"]) == (0, 0, 0)
