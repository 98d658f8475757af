"""The one judge of legality, and what it says may come next."""

import json

import pytest

from cardrules import Game, make_bot
from cardrules.bots.series import Series
from cardrules.engine.records import Given, as_data
from cardrules.engine.referee import Referee
from tests.engine.tiny import after_a_play, ruleset_of, tiny

MELD = """
    remove: [move play]
    moves:
      meld:
        text: Lay some cards.
        takes: [cards]
        if: {}
        do: [{{put: cards, from: player.hand, on: pile}}, {{end_match: player, because: melded}}]
"""
THREE_OF_A_RANK = MELD.format("count(cards) == 3 and (all c in cards where c.rank == first(cards).rank)")
ODD_CARDS = "2C 3D 4D 5S 6C 7C 8D 10S JS QH KH AD 2D 3S 4S 5D 6D"


def holding(rules, cards):
    return tiny(rules, hands={"Ann": cards, "Bo": "AS"})


def texts(view, *chosen):
    return [item.text for item in view.next(chosen).items]


@pytest.mark.parametrize("others", [1, 4, 10, 17])
def test_three_of_a_rank_are_found_in_a_hand_of_any_size(others):
    game = holding(THREE_OF_A_RANK, " ".join([*ODD_CARDS.split()[:others], "9H 9S 9D"]))
    for kind in ("random", "sensible"):
        assert sorted(make_bot(kind).act(game.view("Ann")).split()) == ["9D", "9H", "9S", "meld"]
    game.submit("Ann", "meld 9H 9S 9D")
    assert game.ending == "melded"


def test_only_items_that_lead_to_a_legal_move_come_next():
    view = holding(THREE_OF_A_RANK, "2C 2D 9H 9S 9D").view("Ann")
    assert (texts(view), set(texts(view, "meld"))) == (["meld"], {"9H", "9S", "9D"})
    assert (texts(view, "meld", "9H", "9D"), view.next(["meld", "9H", "9D"]).done) == (["9S"], False)
    assert as_data(view.next(["meld", "9H", "9D", "9S"]))["done"]
    assert view.next(["meld", "2C"]) == view.next(["dance"]) == tiny().view().next()


def test_a_hand_that_surely_has_no_move_is_a_stall():
    assert holding(THREE_OF_A_RANK, "2C 2D 9H 9S").ending == "stalled"


def test_a_search_past_its_budget_is_unknown_and_never_a_stall():
    rules = MELD.format("count(cards) == 9 and item(cards, 5).rank == A and item(cards, 6).rank == A")
    game = holding(rules, ODD_CARDS)
    assert not Referee(game).stalls
    assert [(item.text, item.sure) for item in game.view("Ann").next().items] == [("meld", False)]
    dealt = "    rules: {more: {text: More., after: set_up, do: [{put: 12, from: deck, on: turn.hand}]}}"
    outcome = Series(ruleset_of(rules.replace("== 9", "== 99") + dealt), ["random"] * 2, limit=5).play(1)
    assert (outcome.cut_off, outcome.stall) == (True, "")


def test_a_legal_move_that_is_not_useful_is_on_offer_and_marked():
    view = tiny("moves: {rest: {text: Rest., useful: no}}").view("Ann")
    assert [(item.text, item.useful) for item in view.next().items] == [("play", True), ("rest", False)]


def test_an_answer_of_several_is_chosen_one_by_one():
    game = after_a_play("[{ask: player, question: Which, for: card, count: 2, or: neither}]")
    game.submit("Ann", "QH")
    view = game.view("Ann")
    assert set(texts(view)) == {"5H", "5S", "10C", "neither"}
    assert set(texts(view, "5H")) == {"5S", "10C"}
    assert [view.next(each).done for each in (["5H"], ["5H", "5S"], ["neither"], ["5H", "5H"])] == [
        0,
        1,
        1,
        0,
    ]


def test_talk_takes_any_words():
    view = tiny("moves: {chat: {text: Talk., who: anyone, conduct: yes, takes: {line: text}}}").view("Bo")
    assert (view.next(["chat"]).words, view.next(["chat", "good game"]).done) == ("text", True)


def test_a_view_is_plain_data():
    game = tiny()
    game.submit("Ann", "QH")
    view = game.view("Bo")
    data = json.loads(json.dumps([view.data(), as_data(view.log())]))
    assert [card["typed"] for card in data[0]["hand"]] == data[0]["playable"] == ["6H", "7H", "8C"]
    assert data[1][-1]["parts"][1]["shown"] == "Q♥"


def test_a_save_of_format_1_keeps_its_false_stalls():
    hands = {("hand", "Ann"): ["2C", "3D", "4D", "5S", "9H", "9S", "9D"]}
    ruleset, given = ruleset_of(THREE_OF_A_RANK), Given(hands, turn="Ann")
    assert [Game(ruleset, ["Ann", "Bo"], given=given, format=n).ending for n in (1, 2)] == ["stalled", ""]


def test_a_search_tries_no_more_orders_than_the_rules_can_tell_apart():
    assert holding(THREE_OF_A_RANK, "2C 3D 4D 5S 6C 7C 9H 9S").ending == "stalled"
