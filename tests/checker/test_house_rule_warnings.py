"""Warnings that only a house rule gets."""

import pytest

from cardrules.checker.loader import check_file
from cardrules.source.shelf import Shelf


def warned(text, game="uno"):
    return [each.code for each in check_file("a.yaml", Shelf({"a.yaml": f"for: {game}\n{text}"}))]


@pytest.mark.parametrize(
    ("body", "bypasses"),
    [
        ("takes: [card], do: [{put: card, on: pile}]", True),
        ("takes: [card], do: [{lay: {cards: card}}]", True),
        ("do: [{ask: player, question: Which, for: card}, {put: answer, on: pile}]", True),
        ("takes: [card], counts_as: {play: {cards: card}}, do: [{lay: {cards: card}}]", False),
        ("takes: [card], counts_as: none, do: [{put: card, on: pile}]", False),
        ("takes: [card], do: [{put: card, under: pile}]", False),
        ("takes: [card], do: [{put: card, under: deck}, {put: 1, from: deck, on: pile}]", False),
    ],
)
def test_a_move_that_goes_round_the_games_laying(body, bypasses):
    assert warned(f"moves: {{shed: {{{body}}}}}") == ["bypasses"] * bypasses


@pytest.mark.parametrize(("guard", "codes"), [("", ["both-none"]), (" and winner != none", [])])
def test_an_unset_player_equals_the_winner_of_a_round_that_nobody_won(guard, codes):
    text = f"""\
variables: {{tip: {{type: player, per: player}}}}
moves: {{back: {{takes: {{target: player}}, do: [{{set: {{player.tip: target}}}}]}}}}
rules:
  it:
    after: score_round
    do: [{{for_each: p in players where p.tip == winner{guard}, do: [{{add: {{p.score: 5}}}}]}}]
"""
    assert warned(text) == codes


@pytest.mark.parametrize(
    ("text", "game", "codes"),
    [
        ("A number card reverses.", "uno", ["leaves-out"]),
        ("A number card but 0 reverses.", "uno", []),
        ("A number card reverses.", "crazy-eights", []),
    ],
)
def test_a_number_card_that_leaves_out_the_0(text, game, codes):
    assert (
        warned(f"rules: {{it: {{text: {text}, allow: reverses, if: number(card.rank) > 0}}}}", game) == codes
    )


@pytest.mark.parametrize(
    ("hook", "game", "codes"),
    [("after", "bingo", ["wiped"]), ("before", "bingo", []), ("after", "uno", [])],
)
def test_a_count_that_lapses_before_it_is_added_to(hook, game, codes):
    text = f"""\
variables: {{dry: {{type: number, per: player, lasts: 1 turn, shown: Dry}}}}
rules: {{it: {{{hook}: draw_one, do: [{{add: {{player.dry: 1}}}}]}}}}
"""
    assert warned(text, game) == codes
