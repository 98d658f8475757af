"""How sure a comparison is, what it says of skill, and its page."""

import json
import re
from pathlib import Path

import pytest

from cardrules import load, simulate
from tests.support import cardrules

pytestmark = pytest.mark.usefixtures("write")
LOTTERY = """
    name: A <b>lottery</b>
    for: race.yaml
    rules:
      lottery:
        text: Whoever goes out, the winner is drawn by lot.
        before: lay
        if: count(player.hand) == 1
        do: [{pick: players, as: lucky}, {end_match: lucky, because: <script>lot</script>}]
"""


def versus(rule, *arguments):
    return cardrules("simulate", "race.yaml", "--versus", rule, *arguments)


def test_it_plays_until_the_precision_is_reached_and_little_further():
    rulesets = {"ruleset": load("race.yaml"), "versus": load("race.yaml", ["rules/again.yaml"])}
    report = simulate(**rulesets, precision=0.04)
    assert 0.036 < report.versus.precision <= 0.04
    shared = simulate(**rulesets, precision=0.04, jobs=2)
    assert (shared.games, shared.versus.changes) == (report.games, report.versus.changes)


def test_games_are_the_most_that_a_precision_may_take():
    output = versus("rules/again.yaml", "--precision", 1, "--games", 50).stdout
    assert "50 games" in output and "too few to reach a --precision of 1" in output


def test_a_rule_that_did_nothing_in_a_few_games_rules_out_little():
    def ruled_out(games):
        result = versus("rules/again.yaml", "--set", "again.from_rank=11", "--games", games, "--json")
        return json.loads(result.stdout)["versus"]["ruled_out"]

    # An event that is not seen in 30 games may still come once in ten.
    assert ruled_out(30) > 0.1 and ruled_out(1000) < 0.01
    said = " ".join(versus("rules/again.yaml", "--games", 6).stdout.split())
    assert re.search(r"rules out a change of more than [\d.]+ points", said)


def test_a_lottery_makes_a_game_one_of_luck_and_its_repeal_one_of_skill(write):
    write("lottery.yaml", LOTTERY)
    write("repeal.yaml", "name: Repeal\nfor: lottery.yaml\nremove: [lottery]\n")
    table = "--players", 2, "--set", "hand_size=5", "--games", 1500, "--skill"
    output = versus("lottery.yaml", *table).stdout
    assert "Among sensible bots" in output and "more one of luck." in output
    repealed = json.loads(versus("repeal.yaml", "--with", "lottery.yaml", *table, "--json").stdout)
    assert repealed["versus"]["skill"]["verdict"] == "skill"


def test_a_rule_that_does_nothing_favours_neither():
    output = versus("rules/again.yaml", "--set", "again.from_rank=11", "--games", 40, "--skill").stdout
    assert "no more one of luck or of skill" in output


def test_the_page_has_charts_and_keeps_a_rulesets_text_as_text(write):
    assert versus(write("lottery.yaml", LOTTERY), "--games", 60, "--html", "report.html").exit_code == 0
    page = Path("report.html").read_text("utf-8")
    assert page.count("<rect") == 8 and "&lt;script&gt;lot" in page and "<script" not in page


@pytest.mark.parametrize(
    "arguments",
    [
        ["--precision", 1],
        ["--skill"],
        ["--html", "race.yaml"],
        ["--html", "nowhere/report.html"],
        ["--versus", "rules/again.yaml", "--precision", "nan"],
    ],
)
def test_a_bad_request_is_refused_before_any_game(arguments):
    result = cardrules("simulate", "race.yaml", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
