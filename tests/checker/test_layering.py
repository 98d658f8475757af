import pytest

from cardrules.checker.loader import build, check_file, games_for, load, with_addition
from cardrules.model.ruleset import Addition, Recipe
from cardrules.source.diagnostics import RulesetError
from cardrules.source.shelf import Shelf
from tests.checker.tiny import FILES, codes, named, problems, shelf_of, tiny

AIMED = """\
for: base.yaml
text: About {target}.
options: {target: {type: player, default: 1}}
rules: {open: {allow: sees, if: card in target.hand}}
"""


def adjusting(name, more=""):
    return f"rules: {{{name}: {{adjust: worth, to: value + 1{more}}}}}"


def test_each_file_is_laid_once_and_beneath_those_that_name_it():
    ruleset = tiny("extends: [left.yaml, right.yaml]", left="extends: base.yaml", right="extends: left.yaml")
    assert [layer.key for layer in ruleset.layers] == ["lib/core", "base", "tiny", "left", "right", "a"]


def test_a_ruleset_builds_again_from_its_own_files():
    ruleset = load("goono", ["fives-skip"], {"hand_size": 5, "go_fish": False})
    again = build(ruleset.recipe, Shelf(ruleset.files, shipped=False, disk=False))
    assert [rule.key for rule in again.rules] == [rule.key for rule in ruleset.rules]
    assert (named(again.options, "hand_size").value, named(again.options, "go_fish").value) == (5, False)


def test_two_house_rules_use_one_name_without_meeting():
    text = "variables: {{tally: {}}}\nrules: {{it: {{allow: wild, if: {}}}}}"
    ruleset = tiny(text.format("number", "tally > 0"), text.format("yes/no", "tally"))
    assert [each.key for each in ruleset.variables if each.name == "tally"] == ["a:tally", "b:tally"]
    assert ruleset.rules[-1].condition.variable.key == "b:tally"


def test_a_name_in_an_unrelated_file_is_out_of_sight():
    [problem] = problems("variables: {tally: number}", "rules: {it: {allow: wild, if: tally > 0}}")
    assert "It is in a, which this file does not see" in problem.message


def test_the_nearest_name_hides_a_built_in_one():
    ruleset = tiny("values: {round: yes}\nrules: {it: {allow: wild, if: round}}")
    assert ruleset.rules[-1].condition.value.key == "a:round"


def test_a_rule_finds_a_value_that_an_option_hides():
    ruleset = tiny("options: {standing: {default: 1}}\nrules: {it: {adjust: standing, to: value + standing}}")
    assert [rule.name for rule in named(ruleset.values, "standing").rules] == ["it"]


def test_remove_takes_out_rules_and_moves_and_marks_an_amendment():
    ruleset = tiny("remove: [deal, move draw]", "remove: deal\nrules: {it: {forbid: move draw}}")
    assert (ruleset.rules, [move.name for move in ruleset.moves]) == ((), ["play"])
    assert [layer.amends for layer in ruleset.layers] == [False, False, False, True, True]


def test_rules_follow_a_move_to_its_replacement():
    ruleset = tiny("rules: {it: {forbid: move draw, if: pot > 0}}", "remove: move draw\nmoves: {draw: {}}")
    move = named(ruleset.moves, "draw")
    assert (move.key, [rule.name for rule in move.rules]) == ("b:draw", ["it"])


def test_any_move_takes_in_the_moves_of_later_files():
    ruleset = tiny("rules: {it: {forbid: any move, if: move != play}}", "moves: {wave: {}}")
    assert [rule.name for rule in named(ruleset.moves, "wave").rules] == ["it"]


def test_wins_over_puts_a_rule_after_the_one_it_names():
    ruleset = tiny(adjusting("one", ", wins_over: [two, absent]"), adjusting("two"), adjusting("three"))
    assert [rule.name for rule in named(ruleset.values, "worth").rules] == ["two", "one", "three"]
    assert codes(adjusting("one", ", wins_over: two"), adjusting("two", ", wins_over: one")) == ["loop"]


def test_a_clash_names_both_files_once():
    [problem] = problems("clashes_with: b.yaml", "clashes_with: a.yaml")
    assert (problem.code, '"a" and "b"' in problem.message) == ("clash", True)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("for: uno", "wrong-game"),
        ("for: nowhere", "unknown-file"),
        ("extends: a.yaml", "loop"),
        ("extends: nowhere\nrules: {it: {allow: its_value}}", "unknown-file"),
        ("format: 2", "format"),
        ("players: {min: 5}", "players"),
        ("zones: {hand: {per: table}}", "bad-declaration"),
    ],
)
def test_a_file_that_does_not_fit_gets_one_error(text, code):
    assert codes(text) == [code]


def test_any_one_of_a_list_under_for_will_do():
    assert codes("for: [uno, tiny.yaml]\n" + adjusting("it")) == []


def test_a_game_is_no_house_rule_and_a_library_is_no_game():
    for recipe, code in (
        (Recipe("tiny.yaml", (Addition("cheat"),)), "wrong-game"),
        (Recipe("base.yaml"), "not-a-game"),
    ):
        with pytest.raises(RulesetError) as caught:
            build(recipe, shelf_of())
        assert [each.code for each in caught.value.diagnostics] == [code]


def test_a_house_rule_asked_for_as_a_game_brings_its_game():
    ruleset = build(Recipe("ours.yaml"), shelf_of(ours="for: tiny.yaml\n" + adjusting("it")))
    assert (ruleset.sizes, ruleset.rules[-1].name) == ((2, 3, 4), "it")


def test_a_later_file_narrows_the_table_and_gives_the_reason():
    assert tiny().sizes_reason == "Tiny is for 2 to 4 players."
    ruleset = tiny("players: {only: [2, 4, 6], text: Pairs.}")
    assert (ruleset.sizes, ruleset.sizes_reason, ruleset.layers[-1].reshapes) == ((2, 4), "Pairs.", True)


def test_each_player_gets_their_own_instance_of_an_aimed_rule():
    shelf = shelf_of(open=AIMED)
    ruleset = tiny()
    for player in ("Bo", "Cy"):
        ruleset = with_addition(ruleset, Addition("open.yaml", (("", player),)), shelf)
    assert [(each.key, each.text) for each in ruleset.layers[-2:]] == [
        ("open Bo", "About Bo."),
        ("open Cy", "About Cy."),
    ]
    with pytest.raises(RulesetError, match="already in force"):
        with_addition(ruleset, Addition("open.yaml", (("target", "bo"),)), shelf)


def test_an_addition_does_not_disturb_earlier_settings_or_texts():
    ruleset = tiny(AIMED, settings={"target": "Bo"})
    shelf = Shelf({"open.yaml": AIMED, "base.yaml": "spoilt"}, disk=False)
    larger = with_addition(ruleset, Addition("open.yaml"), shelf)
    assert [each.value for each in larger.options if each.name == "target"] == ["Bo", "1"]
    with pytest.raises(RulesetError, match="already in force"):
        with_addition(ruleset, Addition("a.yaml", (("", "Bo"),)), shelf_of(a=AIMED))


def test_a_house_rule_is_checked_against_the_games_that_it_is_for():
    rule = "for: lib/shedding\nrules: {{it: {{allow: wild, if: card.rank == {}}}}}"
    shelf = Shelf({"queens.yaml": rule.format("Q"), "slip.yaml": rule.format("Z")}, disk=False)
    games = games_for("queens.yaml", shelf)
    assert ("goono" in games, "uno" in games, "hearts" in games) == (True, False, False)
    assert [(each.severity, each.code) for each in check_file("queens.yaml", shelf)] == [
        ("warning", "wrong-game")
    ]
    assert [(each.severity, each.code) for each in check_file("slip.yaml", shelf)] == [
        ("error", "unknown-word")
    ]


def test_a_library_may_use_words_that_a_game_will_bring():
    text = "words: {rank: []}\nvalues: {lucky: {takes: [card], is: card.rank == 7}}"
    assert check_file("lucky.yaml", Shelf({"lucky.yaml": text})) == []


def test_a_damaged_core_is_refused():
    with pytest.raises(RulesetError, match="damaged"):
        build(Recipe("tiny.yaml"), Shelf(FILES | {"lib/core": "name: Nothing"}))
