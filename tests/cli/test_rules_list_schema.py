"""The commands that print something to read: `list`, `rules` and `schema`."""

import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from cardrules.authoring.rulebook import Entry, Section, rulebook, written
from cardrules.checker.loader import load
from tests.support import ROOT, cardrules

RULE = """\
name: Big hearts
text: Hearts count for more.
for: tiny.yaml
remove: going-out
options:
  hand_size: {type: yes/no, default: yes}
  worth: {type: number, default: 2}
actions:
  cheer: {text: The table cheers.}
rules:
  big-hearts: {text: "A heart scores {worth}.", adjust: points, if: hand_size, to: worth}
"""


@pytest.fixture(autouse=True)
def house_rule(folder):
    (folder / "big.yaml").write_text(RULE)


def test_list_has_every_game_and_house_rule_and_no_part_of_one():
    lines = cardrules("list").output.splitlines()
    names = {line.split()[0] for line in lines if line.startswith("  ") and line[2] != " "}
    assert {path.stem for path in (ROOT / "rulesets" / "house").glob("*.yaml")} < names
    assert {"goono", "uno", "goono/teams", "lib/shedding"} < names
    assert not [name for name in names if name.endswith("/game") or name == "goono/pot"]
    assert not [line for line in lines if len(line) > 80 or "{" in line]


def test_the_rulebook():
    assert cardrules("rules", "tiny.yaml", "--with", "big.yaml", "--set", "worth=5").output == (
        """\
Tiny
----
Lay a card that matches the top one, or draw. For 2 to 4 players, with 18 cards.

Moves
-----
  play CARD  Lay a card.
  draw       Draw a card. Also typed `pick`.

Rules of Tiny
-------------
  deal  Each player is dealt 3 cards. (T1)

Big hearts (big)
----------------
Hearts count for more.

  big-hearts  A heart scores 5.

Options
-------
  tiny.hand_size = 3   Cards dealt to each player. From 1 to 4.
  big.hand_size = yes
  worth = 5
"""
    )


def test_the_rulebook_can_be_searched():
    found = rulebook(load("tiny.yaml"), about="WINS first")
    assert found == [Section("Rules of Tiny", "", [Entry("going-out", "The first with no cards wins.")])]


def test_a_narrow_page_puts_a_text_under_its_name():
    sections = [
        Section("Rules", "", [Entry("a-long-name", "Some \x1b[2Jwords that will not fit on one line.")])
    ]
    assert written(sections, 40) == [
        "Rules",
        "-----",
        "  a-long-name",
        "      Some [2Jwords that will not fit on",
        "      one line.",
    ]


def test_hooks():
    text = " ".join(cardrules("rules", "tiny.yaml", "--with", "big.yaml", "--hooks").output.split())
    for entry in (
        "matches(card) Whether a card goes on the pile.",
        "points(card): number What a card scores.",
        "suit hearts, spades",
        "take(count: number = 1, player) A player takes cards.",
        "cheer The table cheers.",
        "move play(card) Lay a card.",
        "player.laid: number",
    ):
        assert entry in text


def test_a_library_or_a_house_rule_can_be_read_alone():
    assert "skips(card)" in cardrules("rules", "lib/shedding", "--hooks").output
    assert "A heart scores 2." in cardrules("rules", "big.yaml").output


def test_the_plain_schema_is_the_shipped_one():
    assert cardrules("schema").output == (ROOT / "schema" / "ruleset.schema.json").read_text(encoding="utf-8")


def test_a_games_schema_offers_its_names_and_demands_none():
    schema = json.loads(cardrules("schema", "tiny.yaml").output)
    Draft7Validator.check_schema(schema)
    take = schema["definitions"]["step"]["properties"]["take"]
    assert (take["description"], [*take["properties"]]) == ("A player takes cards.", ["count", "player"])
    triggers = schema["definitions"]["rule"]["properties"]
    assert {"lay", "move draw", "any move"} < {*triggers["after"]["examples"]}
    assert "matches" in triggers["allow"]["examples"]
    assert "points" in {*triggers["adjust"]["examples"]} - {*triggers["allow"]["examples"]}
    validator = Draft7Validator(schema)
    validator.validate(yaml.safe_load(RULE + "  more: {text: More., after: cheer, do: [{take: 2}, cheer]}"))
    assert not validator.is_valid({"rules": {"more": {"do": [{"take": {"count": {"a": 1}}}]}}})


@pytest.mark.parametrize("command", [["list"], ["rules", "tiny.yaml"], ["schema", "tiny.yaml"]])
def test_the_common_options_are_accepted(command):
    assert cardrules(*command, "--with", "big.yaml", "--set", "worth=3", "--seed", 1).exit_code == 0


@pytest.mark.parametrize("command", ["rules", "schema"])
def test_a_misspelt_game_is_an_error(command):
    result = cardrules(command, "tniy.yaml")
    assert (result.exit_code, result.stdout) == (1, "")
    assert 'Did you mean "tiny.yaml"?' in result.stderr


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("play crazy eights", "crazy-eights"),
        ("rules Beggar my Neighbour", "beggar-my-neighbour"),
        ("simulate uno --with seven zero --seed 1", "seven-zero"),
        ("check go fish", "go-fish"),
    ],
)
def test_a_name_typed_with_spaces_is_suggested(typed, meant):
    result = cardrules(*typed.split())
    assert result.exit_code == 2
    assert f'Did you mean "{meant}"?' in result.output


def test_two_names_are_not_taken_for_one():
    assert cardrules("check", "hearts", "cheat").exit_code == 0


def test_a_file_with_no_text_and_no_rules_gets_no_heading():
    printed = cardrules("rules", "goono").output
    assert "(lib/shedding/turns)" in printed
    assert "(lib/shedding/cards)" not in printed


def test_the_schema_is_written_as_utf_8_over_nothing_but_a_schema(folder):
    for _ in range(2):
        assert cardrules("schema", "tiny.yaml", "--output", "tiny.schema.json").exit_code == 0
    assert (folder / "tiny.schema.json").read_text(encoding="utf-8") == cardrules(
        "schema", "tiny.yaml"
    ).output
    assert cardrules("schema", "-o", "big.yaml").exit_code == 1
    assert (folder / "big.yaml").read_text() == RULE


def test_the_hooks_end_with_the_order_of_events():
    text = " ".join(
        cardrules("rules", "crazy-eights", "--hooks").output.partition("The order of events")[2].split()
    )
    events = (
        "move play",
        "`covered` is set to `top`",
        "which changes `top`",
        "effect(",
        "end_turn(",
        "set_up",
    )
    assert sorted(events, key=text.index) == [*events]
    assert re.search(r"finish_round\([^)]*\)\. It never returns", text)


def test_the_rules_of_a_game_come_before_those_of_its_libraries():
    printed = cardrules("rules", "goono").output
    assert printed.index("\nMoves\n") < printed.index("(goono/") < printed.index("(lib/")


@pytest.mark.parametrize("step", ["tkae: 2", "chere", "{if: x, then: [{sya: a}]}"])
def test_a_games_schema_marks_a_misspelt_step_where_it_can_be_sure(step):
    validator = Draft7Validator(json.loads(cardrules("schema", "tiny.yaml", "--with", "big.yaml").output))
    file = "rules: {it: {after: lay, do: [cheer, {take: 2, if: x}, STEP]}}"
    assert validator.is_valid(yaml.safe_load(file.replace(", STEP", "")))
    misspelt = yaml.safe_load(file.replace("STEP", step))
    assert (validator.is_valid(misspelt), validator.is_valid(misspelt | {"actions": {}})) == (False, True)


def test_list_groups_the_games_by_family():
    parts = {
        part.partition("\n")[0]: part for part in re.split(r"\n\n(?=\S.*\n-+\n)", cardrules("list").output)
    }
    assert ("  uno " in parts["Games: Shedding"], "  hearts " in parts["Games: Tricks"]) == (True, True)


def test_the_rules_open_with_one_screen_on_how_to_play(folder):
    (folder / "how.yaml").write_text(
        "extends: tiny.yaml\nhow_to_play: |\n  Be quick.\n\n    play 5H   lays a card\n"
    )
    assert cardrules("rules", "how.yaml").output.splitlines()[2:5] == [
        "Be quick.",
        "",
        "  play 5H   lays a card",
    ]


def test_the_hooks_list_a_family_of_piles_once(folder):
    (folder / "piles.yaml").write_text("extends: tiny.yaml\nzones: {column: {count: 7}}")
    assert cardrules("rules", "piles.yaml", "--hooks").output.count("column(1 ... 7)") == 1


def test_the_hooks_leave_out_the_languages_own_variables():
    assert "(face down)" not in cardrules("rules", "klondike", "--hooks").output
