"""`lasts`, `until`, `last_turn` and `reactor`."""

import pytest

from tests.checker.tiny import after_effect, problems
from tests.engine.tiny import holds, tiny

PLAYS = [("Ann", "5H"), ("Bo", "6H"), ("Cy", "9D"), ("Ann", "5S"), ("Bo", "7H"), ("Cy", "2S")]


def after_each_play(variable, rule, test):
    game = tiny(f"variables: {{it: {{type: yes/no, {variable}}}}}\nrules: {{mine: {{{rule}}}}}")
    seen = ""
    for player, card in PLAYS:
        game.submit(player, f"play {card}")
        seen += "y" if holds(game, test) else "-"
    return seen


@pytest.mark.parametrize("hook", ["effect", "move play"])
@pytest.mark.parametrize(("turns", "seen"), [("1 turn", "y-----"), ("packs + 2 turns", "yyy---")])
def test_turns_are_counted_alike_before_and_after_the_turn_has_passed(hook, turns, seen):
    rule = f"after: {hook}, if: count(pile) == 1, do: [{{set: {{it: yes}}}}]"
    assert after_each_play(f"lasts: {turns}", rule, "it") == seen


def test_setting_it_again_starts_the_count_again():
    rule = "after: effect, if: card.suit == hearts, do: [{set: {it: yes}}]"
    assert after_each_play("lasts: 1 turn", rule, "it") == "yy--y-"


@pytest.mark.parametrize("hook", ["effect", "move play"])
@pytest.mark.parametrize(
    ("whose", "name", "seen"), [("player", "Ann", "yyy---"), ("left_of(player)", "Bo", "y-----")]
)
def test_a_players_own_variable_counts_their_turns(hook, whose, name, seen):
    rule = f"after: {hook}, if: count(pile) == 1, do: [{{set: {{{whose}.it: yes}}}}]"
    assert after_each_play("per: player, lasts: 1 turn", rule, f"{name}.it") == seen


@pytest.mark.parametrize("event", ["effect", "move play", "any move"])
def test_until_ends_it_as_the_event_next_begins(event):
    rule = "after: effect, if: card.rank == 5, do: [{set: {it: yes}}]"
    assert after_each_play(f"until: {event}", rule, "it") == "y--y--"


def test_last_turn_is_what_a_players_previous_turn_left():
    rule = 'after: effect, if: "card.rank == 6 and not last_turn(player.it)", do: [{set: {player.it: yes}}]'
    assert after_each_play("per: player, reset: turn", rule, "last_turn(Bo.it)") == "-yyy--"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("variables: {it: {type: number, lasts: forever}}", "lasts: 1 turn"),
        ("variables: {it: {type: number, lasts: pot turns}}", "only constants and options"),
        ("variables: {it: {type: number, per: card, lasts: 1 turn}}", "per: card"),
        ("variables: {it: {type: number, until: play}}", 'Write "move play"'),
        (after_effect(condition="last_turn(top) == none"), "takes a variable"),
    ],
)
def test_a_slip_gets_one_error_that_says_what_to_write(text, told):
    (error,) = (each for each in problems(text) if each.severity == "error")
    assert told in error.message


@pytest.mark.parametrize(("own", "who"), [("", "Cy"), ("values: {reactor: dealer}\n", "dealer")])
def test_a_pause_knows_who_reacted_unless_the_name_is_taken(own, who):
    game = tiny(f"""{own}\
moves: {{snap: {{who: reaction}}}}
rules:
  it: {{after: effect, do: [{{pause: Snap, for: [snap], then: [{{add: {{reactor.score: 1}}}}]}}]}}
""")
    game.submit("Ann", "play 5H")
    game.submit("Cy", "snap")
    assert holds(game, f"{who}.score == 1")
