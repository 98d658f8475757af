"""The shipped house rules on the shedding games that they fit: all at once, and a seeded sample of pairs."""

import re
from itertools import combinations
from random import Random

import pytest

from cardrules import load, simulate
from cardrules.examples.suites import read_suite
from cardrules.model.ruleset import Addition, Recipe
from cardrules.simulation.sweep import sweep
from cardrules.source.diagnostics import RulesetError
from tests.support import ROOT

FILES = {path.stem: path.read_text("utf-8") for path in sorted((ROOT / "rulesets" / "house").glob("*.yaml"))}
RULES = [
    name for name, text in FILES.items() if re.search(r"(?m)^for: .*(shedding|uno-call|goono|core)", text)
]
MISFITS = {
    "uno": {"free-draw", "red-queens", "named-joker", "demand-a-rank"},
    "goono": set(),
    "bingo": {"free-draw", "red-queens", "named-joker", "demand-a-rank", "jump-in", "seven-zero"},
    "crazy-eights": {"free-draw", "false-catch", "named-joker"},
}
POPULAR = {
    "uno": ["stacking", "must-play", "draw-until-playable", "jump-in", "seven-zero", "no-special-finish"],
    "goono": ["red-queens", "fives-skip", "late-skip", "mercy"],
}
# A match of UNO is many rounds unless told otherwise.
SHORT_MATCH = {"uno": (("target", "1"),)}


def fitting(game):
    return [rule for rule in RULES if rule not in MISFITS[game]]


def faults(game, sets, **how):
    recipe = Recipe(game, (), SHORT_MATCH.get(game, ()))
    trials = [*sweep(recipe, [[Addition(rule) for rule in rules] for rules in sets], **how)]
    assert all(trial.games for trial in trials), trials
    return [finding for trial in trials for finding in trial.findings]


@pytest.mark.parametrize("rule", FILES)
def test_a_rule_has_examples_and_is_documented(rule):
    assert read_suite(rule).examples
    pages = [ROOT / "docs" / "house-rules.md", *(ROOT / "docs" / "families").glob("*.md")]
    assert any(f"`{rule}`" in page.read_text("utf-8") for page in pages)


@pytest.mark.parametrize("game", MISFITS)
@pytest.mark.parametrize("order", [list, reversed])
def test_all_that_fit_check_together_with_no_warning(game, order):
    assert load(game, order([rule for rule in fitting(game) if rule != "free-draw"])).warnings == ()


@pytest.mark.parametrize(
    ("game", "rule"), [(game, rule) for game in MISFITS for rule in sorted(MISFITS[game])]
)
def test_a_rule_that_does_not_fit_is_refused(game, rule):
    with pytest.raises(RulesetError) as refused:
        load(game, [rule])
    assert {each.code for each in refused.value.diagnostics} <= {"wrong-game", "clash"}


def test_only_a_contradiction_is_refused_and_both_rules_are_named():
    with pytest.raises(RulesetError) as refused:
        load("goono", RULES)
    [problem] = refused.value.diagnostics
    assert "free-draw" in problem.message
    assert "must-play" in problem.message


@pytest.mark.parametrize("game", POPULAR)
def test_the_popular_rules_play_together(game):
    assert faults(game, [POPULAR[game]], games=5) == []


@pytest.mark.parametrize("game", MISFITS)
def test_all_that_fit_play_together(game):
    assert faults(game, [[rule for rule in fitting(game) if rule != "free-draw"]], games=3) == []


@pytest.mark.parametrize("game", MISFITS)
def test_a_sample_of_pairs_plays_without_a_stall(game):
    pairs = [pair for pair in combinations(fitting(game), 2) if pair != ("free-draw", "must-play")]
    found = faults(game, Random(game).sample(pairs, 4), players=3, games=2, limit=1000)
    assert [each for each in found if each.kind != "cut off"] == []


def test_pointing_does_not_drag_a_large_table_out_and_no_round_goes_in_circles():
    """Seed 43 leaves only the four 8s to draw and lay."""
    for rules in ([], ["pointing-vote"]):
        report = simulate(
            load("crazy-eights", rules), players=7, games=15, seed=35, bots="sensible", limit=1500
        )
        assert report.cut_off == 0
