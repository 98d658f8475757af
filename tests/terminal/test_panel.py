"""The panel draws what a game declares, and nothing that it does not use or that its viewer cannot see."""

from pathlib import Path
from random import Random

import pytest

from cardrules import Game, load, make_bot
from cardrules.authoring.catalogue import catalogue
from cardrules.bots.playing import take_a_step
from cardrules.engine.records import Given
from cardrules.engine.referee import Referee
from cardrules.source.text import columns
from cardrules.terminal import panel
from cardrules.terminal.lines import Look, paragraphs
from cardrules.terminal.printing import rendered

PILES = """
name: Piles
extends: lib/standard-pack
players: {min: 1, max: 2}
without: [dealer, direction, hand, score, rounds]
zones:
  pile: {seen_by: everyone}
  board: {seen_by: everyone, laid_out: row}
  home: {count: 2, typed: h, seen_by: everyone, laid_out: stack, shown: Homes}
  column: {count: 3, typed: c, seen_by: everyone, laid_out: fan}
  meld: {count: any, typed: m, seen_by: everyone, laid_out: row}
  spot: {per: player, count: 4, per_row: 2, typed: s, seen_by: everyone, laid_out: stack, shown: cards}
  blind: {per: player, laid_out: row}
variables:
  stuck: {type: yes/no, start: yes, shown: Stuck}
values:
  pairs: {is: "groups(board, 2)", shown: Pairs}
moves:
  lift: {takes: {card: {type: card, from: column(2), where: card == first(column(2))}}, do: [{say: Up.}]}
  flip: {takes: {card: {type: card, from: player.blind, by: position}}, do: [{turn_over: card, face: down}]}
  bet: {takes: {amount: {type: number, min: 2, max: 50}}, do: [{say: Bet.}]}
"""


def drawn(view, width=80):
    look = Look(width)
    return rendered([*panel.table_lines(view, look), *panel.task_lines(view)], look)


def laid_out(zones, players=("Ann",)):
    Path("piles.yaml").write_text(PILES)
    zones = {(key, None) if isinstance(key, str) else key: cards.split() for key, cards in zones.items()}
    game = Game(load("piles.yaml"), players, given=Given(zones, turn="Ann"))
    return [row.rstrip() for row in drawn(game.view("Ann")).splitlines()]


def test_a_patience_shows_its_columns_and_no_dealer_direction_or_hand():
    assert laid_out({"home 1": "2S AS", "column 1": "KD", "column 2": "9C 10H (4D)"}) == [
        "-- Piles " + "-" * 70,
        "Your cards:",
        "s1 --  s2 --",
        "s3 --  s4 --",
        "Deck: 46 cards   Homes: h1 2S (2)  h2 --",
        " c1    c2    c3",
        " KD    ##    --",
        "       10H",
        "      [9C]",
        "Stuck",
        "Your turn: lift CARD, bet AMOUNT (2 to 50)",
    ]


@pytest.mark.parametrize(
    ("zones", "row"),
    [
        ({"pile": "(3H) 5C"}, "Pile: ## on 5C"),
        ({"pile": "(2H) (3H) (4H) (5H) 6C"}, "Pile: 5 cards with 6C face up"),
        ({"board": "6H 5H 4H 3H 2H"}, "Board: 2H 3H 4H 5H 6H"),
        ({"board": "4H 3H 2H"}, "Pairs: [4H 3H] [4H 2H] [3H 2H]"),
        ({"meld 1": "5C 4C 3C", "meld 2": "9H 9S 9D"}, "Meld: m1 3C 4C 5C   m2 9D 9S 9H"),
        ({("blind", "Ann"): "2C 3C"}, "Your blind: 1:## 2:##"),
        ({("blind", "Bo"): "2C 3C"}, "Bo: blind 2"),
        ({("spot 1", "Ann"): "(2C)", ("spot 2", "Bo"): "KH"}, "s1 ##  s2 --   s1 --  s2 KH"),
        ({"column 1": "2H 3H 4H 5H 6H 7H 8H 9H (2C) (3C) (4C) (5C) (6C)"}, " ##x5 "),
    ],
)
def test_a_zone_is_drawn_as_it_lies(zones, row):
    assert row in "\n".join(laid_out(zones, ("Ann", "Bo")))


@pytest.mark.parametrize("name", [each.name for each in catalogue() if each.kind == "game"])
def test_every_game_fits_a_narrow_screen_and_shows_nothing_unseen(name):
    ruleset, rng = load(name), Random(name)
    game = Game(ruleset, [f"P{seat}" for seat in range(ruleset.usual_size)])
    bots = {player: make_bot("random") for player in game.players}
    for _ in range(4):
        for _ in range(5):
            if not game.over:
                take_a_step(game, bots, rng)
        text = drawn(game.view("P0"), 40)
        assert max(map(columns, text.splitlines())) <= 40
        assert text == drawn(Referee(game).reshuffled("P0", rng).view("P0"), 40)


@pytest.mark.parametrize("name", [each.name for each in catalogue() if each.kind == "game"])
def test_how_to_play_fills_one_screen_with_no_line_broken(name):
    ruleset = load(name)
    assert len(ruleset.how_to_play.splitlines()) in range(3, 19)
    assert len(panel.how_to_play(ruleset, Look(80))) == len(panel.how_to_play(ruleset, Look(100)))


def test_a_legal_move_that_no_bot_would_make_is_named_too():
    given = Given({("hand", "Ann"): ["R1", "G2"], ("hand", "Bo"): ["B3"], ("pile", None): ["R5"]}, turn="Ann")
    game = Game(load("uno"), ["Ann", "Bo"], given=given)
    assert "Your turn: play CARD... (also: draw)" in drawn(game.view("Ann"))


def test_a_question_marks_who_owes_it_and_does_not_list_a_whole_hand_again():
    game = Game(load("hearts"), ["Ann", "Bo", "Cy", "Di"], seed=1)
    game.submit("Bo", game.view("Bo").question.default)
    text = drawn(game.view("Ann"))
    assert "Answer: 3 cards from your hand" in text
    assert ("> Ann" in text, "> Bo" in text) == (True, False)


def test_an_underline_stays_under_its_word_when_the_line_is_cut():
    text = f"Not known.\n  {'word ' * 7}zebra\n  {' ' * 35}^^^^^"
    assert rendered(paragraphs(text), Look(30)).splitlines()[-2:] == ["d word zebra ", "       ^^^^^"]


def test_a_label_reads_as_words_and_a_rule_goes_by_its_short_name():
    cards = {("hand", "Ann"): ["2H", "3C", "4C"], ("hand", "Bo"): ["5C"], ("pile", None): ["9H"]}
    game = Game(load("goono"), ["Ann", "Bo"], given=Given(cards, turn="Ann"))
    game.submit("Ann", "2H; propose house/fives-skip; yes")
    game.submit("Bo", "yes")
    told = [drawn(game.view("Ann")), game.why("Ann", "propose fives-skip"), *game.view("Ann").log()[3:]]
    assert "Cards to ask for 1" in told[0]
    assert [each for each in told if "house/" in getattr(each, "text", each)] == []
