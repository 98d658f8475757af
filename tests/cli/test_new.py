"""`cardrules new`."""

import pytest

from cardrules.authoring.catalogue import catalogue
from tests.support import cardrules

GAMES = [each.name for each in catalogue() if each.kind == "game"]


def assert_works(path):
    assert cardrules("check", path).exit_code == 0
    assert cardrules("test", path).output.endswith("1 passed, 0 failed\n")


def test_a_whole_game(folder):
    assert "cardrules try high-card.yaml" in cardrules("new", "high-card").output
    assert_works("high-card.yaml")
    assert cardrules("check", "high-card.yaml").output.splitlines() == [
        "No problems in high-card.yaml.",
        "To see what it does in play: cardrules try high-card.yaml",
    ]
    assert "\nname: High card\n" in (folder / "high-card.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("game", [*GAMES, "lib/shedding"])
def test_a_rule_for_what_is_shipped(game, folder):
    assert cardrules("new", "mine", "--for", game).exit_code == 0
    assert f"\nfor: {game}\n" in (folder / "mine.yaml").read_text(encoding="utf-8")
    assert cardrules("test", "mine.yaml").output.endswith("1 passed, 0 failed\n")


def test_a_shedding_game_gets_a_rule_about_a_card(folder):
    cardrules("new", "mine", "--for", "crazy-eights")
    assert "if: card.rank == " in (folder / "mine.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "name", ["rules/deep/mine.yml", "règle nº 1.yaml", "a: #b.yaml", "7.yaml", "null.yaml"]
)
def test_a_rule_for_ones_own_game_under_any_name(name):
    assert cardrules("new", name, "--for", "tiny.yaml").exit_code == 0
    assert_works(name)


def test_with_set_and_seed_go_into_the_example(folder):
    (folder / "other.yaml").write_text("for: tiny.yaml\nset: {hand_size: 1}\n")
    cardrules("new", "mine", "--for", "tiny", "--with", "other", "--set", "hand_size=2", "--seed", 7)
    text = (folder / "mine.yaml").read_text(encoding="utf-8")
    assert "    with: [other.yaml]\n    options: {hand_size: 2}\n    seed: 7\n" in text
    assert_works("mine.yaml")


def test_a_file_is_never_overwritten(folder):
    before = (folder / "tiny.yaml").read_bytes()
    result = cardrules("new", "tiny")
    assert (result.exit_code, (folder / "tiny.yaml").read_bytes()) == (1, before)
    assert "already exists" in result.stderr


def test_a_name_that_is_shipped_is_pointed_out():
    assert "shipped" in cardrules("new", "fives-skip", "--for", "tiny.yaml").output
    assert "shipped" not in cardrules("new", "mine", "--for", "tiny.yaml").output


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["mine", "--for", "gono"], 1),
        (["tiny.yaml/mine"], 1),
        (["x" * 300], 1),
        ([""], 2),
        (["rules/"], 2),
        (["a\nb"], 2),
        (["mine.json"], 2),
        (["mine", "--set", "a=1"], 2),
    ],
)
def test_a_refusal_leaves_nothing_behind(arguments, status, folder):
    assert cardrules("new", *arguments).exit_code == status
    assert [path.name for path in folder.iterdir()] == ["tiny.yaml"]


@pytest.mark.parametrize(
    ("arguments", "path"),
    [
        (["nines are wild", "--for", "crazy-eights"], "nines-are-wild.yaml"),
        (["mine", "When a 9 is played, Max draws 2.", "--for", "crazy-eights"], "mine.yaml"),
    ],
)
def test_a_sentence_becomes_a_rule_whose_example_needs_it(arguments, path, folder):
    assert "It reads: " in cardrules("new", *arguments).output
    assert cardrules("check", path).stdout == f"No problems in {path}.\n"
    assert cardrules("test", path).exit_code == 0
    text = (folder / path).read_text(encoding="utf-8")
    (folder / path).write_text("for: crazy-eights\n" + text[text.index("\nexamples:") :], encoding="utf-8")
    assert cardrules("test", path).exit_code == 1


def test_a_sentence_that_is_not_understood_writes_nothing(folder):
    assert cardrules("new", "nines are wlid cards", "--for", "crazy-eights").exit_code == 1
    assert not [*folder.glob("nines*")]
    assert "Wrote our rule.yaml" in cardrules("new", "our rule", "--for", "crazy-eights").output
