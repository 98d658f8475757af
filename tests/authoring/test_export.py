import pytest

from cardrules.authoring.export import written_out
from cardrules.checker.loader import check_file, load, with_addition
from cardrules.model.ruleset import Addition
from cardrules.source.shelf import Shelf
from tests.checker.tiny import FILES

FINED = """\
for: ['../tiny.yaml']  # the game
extends: "helper"
options: {target: {type: player}, fine: {default: 1}}
rules: {fined: {text: "{target} pays {fine}.", after: effect, if: player == target, do: [{pay: fine}]}}
"""
HELPER = "for: ../base.yaml\nactions: {pay: {takes: {count: number, player: player}, do: [{take: count}]}}"


def save(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def summary(ruleset):
    options = [(option.name, option.value) for option in ruleset.options]
    return [rule.text for rule in ruleset.rules], options, ruleset.cards, ruleset.sizes


@pytest.mark.parametrize("name", ["ours.yaml", "Zoë's table, #2.yml"])
def test_it_outlasts_the_players_own_files(tmp_path, name):
    files = FILES | {"mine/fined.yaml": FINED, "mine/helper.yaml": HELPER, "mine/#base.yaml": FINED}
    save(tmp_path / "old", files)
    rule = str(tmp_path / "old/mine/fined.yaml")
    ruleset = load(tmp_path / "old/tiny.yaml", [rule], {"hand_size": 4, "fine": 3})
    ruleset = with_addition(ruleset, Addition(rule, (("", "No"), ("fine", "2"))), Shelf())
    ruleset = with_addition(ruleset, Addition(str(tmp_path / "old/mine/#base.yaml")), Shelf())
    for each in files:
        (tmp_path / "old" / each).unlink()
    save(tmp_path / "new", written_out(ruleset, name))
    assert summary(load(tmp_path / "new" / name)) == summary(ruleset)
    assert check_file(str(tmp_path / "new" / name)) == []


def test_two_files_of_one_name_are_both_kept(tmp_path):
    rule = "for: goono\nrules: {{it: {{text: {}, adjust: points, to: value + 1}}}}"
    save(tmp_path, {"ann/rule.yaml": rule.format("Hers."), "bo/Rule.yaml": rule.format("His.")})
    ruleset = load("goono", [tmp_path / "ann/rule.yaml", tmp_path / "bo/Rule.yaml"])
    files = written_out(ruleset, "ours.yaml")
    assert len({name.lower() for name in files}) == 3
    save(tmp_path, files)
    assert summary(load(tmp_path / "ours.yaml")) == summary(ruleset)


def test_shipped_rules_are_named_and_not_copied(tmp_path):
    ruleset = load("goono", ["free-draw"], {"go_fish": False})
    ruleset = with_addition(ruleset, Addition("open-hand", (("", "Bo"),)), Shelf())
    files = written_out(ruleset, "ours.yaml")
    save(tmp_path, files)
    again = load(tmp_path / "ours.yaml")
    assert ([*files], again.title, summary(again)) == (["ours.yaml"], "Goono, as amended", summary(ruleset))
