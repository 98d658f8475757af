"""Families of piles, groups and faces: what they mean in play, and what is said when they are misused."""

import pytest

from tests.checker.tiny import after_effect, codes, problems, tiny
from tests.engine.tiny import after_a_play, held, holds, ruleset_of
from tests.engine.tiny import tiny as game_with

PILES = """\
zones:
  column: {count: 3, typed: c}
  home: {per: suit}
  meld: {count: any}
  spot: {per: player, count: 2}
"""
BACKS = """\
variables: {dark: yes/no}
cards: [{rank: [X, Y], copies: 2}, {rank: Z}]
backs: {when: dark, cards: [{rank: [P, R], copies: 2}, {rank: S, copies: %d}]}
"""


def test_each_pile_is_a_zone_with_its_own_name_and_spellings():
    zones = {zone.name: zone for zone in tiny(PILES).zones}
    assert zones["column 2"].typed == ("c2", "column2", "column 2")
    assert zones["home hearts"].typed[0] == "homeH"
    assert zones["spot 2"].per_player and zones["meld 1"].as_needed


def test_a_family_that_nothing_uses_is_warned_of_once():
    assert codes("zones: {column: {count: 9}}") == ["unused"]


def test_piles_are_picked_by_number_by_word_and_by_search():
    steps = """[
        {put: 2, from: deck, on: column(3)}, {put: card, on: home(card.suit)},
        {put: 1, from: deck, on: first_empty(melds)}, {put: 1, from: deck, on: first_empty(melds)},
        {put: 1, from: deck, on: "item(player.spots, 2)"}]""".replace("\n", "")
    game = after_a_play(steps, PILES)
    game.submit("Ann", "play QH")
    assert held(game, "home hearts") == "QH"
    assert holds(game, "count(melds) == 2 and (highest pile in columns by count(pile)) == column(3)")
    assert holds(game, "(first pile in columns where count(pile) == 1) == none")
    assert holds(game, "first_empty(columns) != none and count(together(Ann.spots + columns)) == 3")


def test_a_choice_among_any_number_of_zones_is_a_zone():
    choice = "a if card.suit == clubs else b if card.suit == hearts else c if card.suit == spades else d"
    zones = "zones: {a: {}, b: {}, c: {}, d: {}}"
    game = after_a_play(f"[{{let: {{it: {choice}}}}}, {{put: card, on: it}}, {{shuffle: {choice}}}]", zones)
    game.submit("Ann", "play 5S")
    assert held(game, "c") == "5S"


def test_beside_a_zone_that_is_named_none_still_means_no_cards():
    game = game_with()
    assert holds(game, "pile == none and Ann.hand != none")


def test_a_file_may_use_the_newer_words_as_its_own_names():
    own = """
    words: {group: [inner, outer]}
    variables: {circle: {type: group, start: outer}}
    values: {groups: {takes: [player], is: 7}, face_down: 3, highest: 2}
    """
    assert holds(game_with(own), "groups(Ann) + face_down + count(each highest in players) == 13")
    assert holds(game_with(own), "circle == outer")


def test_all_who_tie_are_found():
    game = game_with()
    assert holds(game, "(each lowest p in players by count(p.hand)) == [Bo, Cy]")
    assert holds(game, "(each highest p in players where p != Ann by seat(p)) == [Cy]")


def test_a_treated_card_has_its_claims_attributes_and_its_own_print():
    game = after_a_play('[{treat: card, as: "first(Bo_hand)"}]', "values: {Bo_hand: 'item(seats, 2).hand'}")
    game.submit("Ann", "play 10C")
    assert holds(game, "first(pile).rank == 6 and first(pile).colour == red")
    assert holds(game, "first(pile).printed.rank == 10")


def test_backs_pair_with_cards_that_have_as_many_copies():
    backs = {card.typed: card.back.typed for card in ruleset_of(BACKS % 1).cards}
    assert {backs["X"], backs["Y"]} == {"P", "R"}
    assert (backs["Z"], backs["QH"]) == ("S", "QH")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("zones: {column: {count: pot}}", "plain arithmetic"),
        ("zones: {column: {count: 1000000}}", "too many piles"),
        ("zones: {home: {per: sut}}", 'Did you mean "suit"'),
        ("zones: {home: {per: suit, count: 2}}", 'leave out "count"'),
        ("zones: {player: {count: 2}}", "which is taken"),
        ("zones: {pile: {count: 2}}", "cannot change its piles"),
        ("zones: {a: {count: 2, typed: c}, b: {count: 2, typed: c}}", 'typed "c1" already'),
        (PILES + after_effect("{shuffle: column}"), "column(1) for one, or columns"),
        (PILES + after_effect("{shuffle: column(4)}"), "from 1 to 3"),
        (PILES + after_effect("{shuffle: spot(1)}"), "item(player.spots, 1)"),
        (after_effect("{turn_over: card, face: over}"), '"face: up" or "face: down"'),
        (after_effect(condition="count(valid_groups(pile, wild)) > 0"), "takes a list of cards"),
        (after_effect(condition="count(best_split(pile)) > 0"), "best_split(cards, is_meld, points)"),
        (after_effect(condition="count(grouped p in players by p.score) > 0"), "Only cards are grouped"),
        (after_effect("{put: groups(pile), on: deck}"), "together(groups(pile))"),
        ("variables: {kept: groups}", "cannot hold groups"),
        ("moves: {go: {takes: {to: zone}}}", "Say which zones"),
        ("moves: {go: {takes: {card: {from: pile + deck, by: position}}}}", '"from" one zone'),
        ("moves: {go: {takes: {cards: {from: groups(pile), joins: yes}}}}", "Any of these groups"),
        ("moves: {go: {takes: {n: {type: number, min: 1}}}}", 'both "min" and "max"'),
        (BACKS % 3, "as many copies"),
        ("backs: {when: pot, cards: []}", "yes/no variable"),
    ],
)
def test_a_slip_gets_one_error_that_says_what_to_write(text, told):
    (error,) = (each for each in problems(text) if each.severity == "error")
    assert told in error.message
