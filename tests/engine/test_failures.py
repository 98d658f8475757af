"""A rule that fails or runs away is named, the move is undone, and the game goes on."""

import pytest

from cardrules import CannotStart, Game, RuleFailed
from cardrules.checker.loader import build
from cardrules.engine.records import Given
from cardrules.engine.referee import Referee
from cardrules.model.ruleset import Addition, Recipe
from cardrules.source.shelf import Shelf
from tests.engine.tiny import after_a_play, heard, held, ruleset_of, tiny

AGAIN = "actions: {again: {do: [again]}, twice: {takes: {n: number}, do: [{if: n > 0, then: [{twice: n - 1}, {twice: n - 1}]}]}}"  # noqa: E501
NESTED = "{for_each: a in deck, do: [" * 8 + "{add: {tally: 1}}" + "]}" * 8
RUNAWAYS = {
    "{while: yes, do: [{add: {tally: 1}}]}": "limit of work",
    "{while: yes, do: [{shuffle: deck}]}": "limit of work",
    "{while: yes, do: [{say: again}]}": "limit of work",
    "{while: yes, do: [mark, {put: 1, from: deck, under: deck}, {reveal: deck}]}": "limit of work",
    NESTED: "limit of work",
    "{twice: 60}": "limit of work",
    "again": "again and again",
    "{set: {tally: 1 / tally}}": "divides by zero",
    "{set: {tally: 2}}, {while: yes, do: [{set: {tally: tally * tally}}]}": "a number grew",
    "{let: {all: reversed(deck)}}, {while: yes, do: [{add: {all: all}}]}": "a list grew",
    "{repeat: 1000000000, do: [{add: {tally: 1}}]}": "limit",
    '{let: {t: \'"ab"\'}}, {while: yes, do: [{set: {t: "plural(1, t)"}}]}': "limit",
    "{turn: first p in players where p.score > 9}": "has none",
    "{put: 1, from: deck, on: (first p in players where p.score > 9).hand}": "has none",
    "rewind": "mark",
}


@pytest.mark.parametrize(("steps", "reason"), RUNAWAYS.items())
def test_a_failing_rule_is_named_and_its_move_undone(steps, reason):
    game = after_a_play(f"[{{if: card.rank == Q, then: [{steps}]}}]", AGAIN)
    before = Referee(game).fingerprint()
    with pytest.raises(RuleFailed, match=rf"^mine\.yaml:\d+:\d+: .*{reason}"):
        game.submit("Ann", "QH")
    assert Referee(game).fingerprint() == before
    game.submit("Ann", "5H")
    assert game.turn == "Bo"


def test_a_failure_after_a_question_undoes_the_whole_move_and_replays():
    rules = "[{ask: player, question: Sure}, {set: {tally: 1 / tally}}]"
    game, again = after_a_play(rules), after_a_play(rules)
    game.submit("Ann", "QH")
    with pytest.raises(RuleFailed):
        game.submit("Ann", "yes")
    assert (held(game, "pile"), game.asked, game.turn) == ("", (), "Ann")
    for recorded in game.inputs:
        again.apply(recorded)
    assert heard(again) == heard(game)


def test_a_test_that_fails_on_one_card_leaves_the_others_playable():
    game = tiny("rules: {odd: {text: Odd., forbid: fits, if: card.rank == Q and 1 / tally > 0}}")
    assert "divides by zero" in game.why("Ann", "QH")
    assert game.why("Ann", "5H") is None
    assert game.view("Ann").playable


@pytest.mark.parametrize("steps", ["{set: {tally: 1 / tally}}", "end_round"])
def test_a_set_up_that_fails_or_never_ends_cannot_start(steps):
    ruleset = ruleset_of(f"rules: {{broken: {{text: Broken., after: set_up, do: [{steps}]}}}}")
    with pytest.raises(CannotStart, match="failed"):
        Game(ruleset, ["Ann", "Bo"])


def test_a_set_up_that_fails_after_a_question_ends_the_match():
    steps = "[{ask: dealer, question: Sure}, {set: {tally: 1 / tally}}]"
    game = Game(
        ruleset_of(f"rules: {{broken: {{text: Broken., after: set_up, do: {steps}}}}}"), ["Ann", "Bo"]
    )
    with pytest.raises(RuleFailed):
        game.submit("Ann", "yes")
    assert (game.over, game.winners) == (True, ())


def test_a_stall_names_the_rule_in_the_way():
    game = tiny("rules: {not-bo: {text: Bo may not., forbid: move play, if: seat(player) == 2}}")
    game.submit("Ann", "QH")
    assert (game.over, game.ending) == (True, "stalled")
    assert "not-bo (mine.yaml:3:" in Referee(game).stalls[0]


def test_waiting_is_no_stall():
    game = tiny("rules: {slow: {text: Take your time., forbid: move play, if: now < 30000}}")
    assert not game.over
    assert game.why("Ann", "QH") == "Take your time. (rule slow)"
    game.submit("Ann", "QH", at=30_000)


@pytest.mark.parametrize(
    ("names", "reason"),
    [(["Ann"], "played by 1. .* 2 to 6 players"), (["Ann", "ann"], "Two players"),
     (["Ann", "B\x1bo"], "cannot be"), (["Ann", ""], "cannot be"), (["Ann", "a:b"], "cannot be")],
)  # fmt: skip
def test_a_table_that_does_not_suit_is_refused(names, reason):
    with pytest.raises(CannotStart, match=reason):
        Game(ruleset_of(), names)


def test_a_library_that_runs_away_names_the_rule_that_set_it_off():
    rule = (
        "name: Far\nfor: goono\nrules: {far: {text: Far., adjust: skips, if: card.rank == 5, to: 999999999}}"
    )
    ruleset = build(Recipe("goono", (Addition("far.yaml"),)), Shelf({"far.yaml": rule}))
    cards = {("hand", "Ann"): ["5H", "3C"], ("hand", "Bo"): ["4C"], ("pile", None): ["9H"]}
    game = Game(ruleset, ["Ann", "Bo"], given=Given(cards, turn="Ann"))
    assert "That followed the rule far (far.yaml:3:" in game.why("Ann", "5H")
