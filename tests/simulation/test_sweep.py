"""The sweep of pairs of house rules."""

import shlex

import pytest

from cardrules.model.ruleset import Addition
from cardrules.simulation.sweep import pairs_for, sweep
from tests.support import cardrules


@pytest.fixture(autouse=True)
def library(write, monkeypatch):
    """Stands in for the shipped house rules, which tests/rulesets sweeps."""
    names = []
    monkeypatch.setattr("cardrules.source.shelf.Shelf.house_rules", lambda _shelf: names)
    return names


def trial_of(*rules, **settings):
    [trial] = sweep("race.yaml", [[*map(Addition, rules)]], **settings)
    return trial


def test_a_sound_pair_is_played_at_the_smallest_and_the_usual_table():
    trial = trial_of("rules/again.yaml", "rules/interruptions.yaml", games=3)
    assert (trial.games, trial.findings) == (6, ())


@pytest.mark.parametrize(
    ("rule", "kind"), [("blocked", "stall"), ("broken", "error"), ("endless", "cut off")]
)
def test_a_finding_has_a_command_that_shows_it(rule, kind):
    finding = trial_of("rules/again.yaml", f"rules/{rule}.yaml", games=20, limit=50, players=3).findings[0]
    assert finding.kind == kind
    assert f"{kind} in 1 game" in cardrules(*shlex.split(finding.command)[1:]).stdout


def test_a_message_that_fails_is_found(write):
    rule = 'rules: {loud: {text: Loud., after: lay, do: [{say: "{1 / (floor - floor)}"}]}}'
    write("loud.yaml", f"name: Loud\nfor: race.yaml\n{rule}")
    assert {each.kind for each in trial_of("rules/again.yaml", "loud.yaml").findings} == {"error"}


def test_a_contradiction_is_listed_but_only_a_fault_fails_the_sweep(write):
    write("never.yaml", "name: Never again\nfor: race.yaml\nclashes_with: [rules/again.yaml]")
    refused = cardrules("sweep", "race.yaml", "--rule", "rules/again.yaml", "--rule", "never.yaml")
    assert refused.exit_code == 0
    assert "cardrules check race.yaml --with rules/again.yaml --with never.yaml" in refused.stdout
    assert refused.stdout.endswith("0 stalled, 0 with errors, 0 cut off, 1 refused\n")
    stalled = cardrules(
        "sweep", "race.yaml", "--rule", "rules/again.yaml", "--rule", "rules/blocked.yaml", "--games", 30
    )
    assert stalled.exit_code == 1
    assert "rules/again.yaml + rules/blocked.yaml: stall: " in stalled.stdout


def test_a_sample_is_seeded_and_the_results_do_not_depend_on_jobs():
    rules = [f"rules/{name}.yaml" for name in ("again", "blocked", "broken", "interruptions")]
    pairs = pairs_for("race.yaml", rules, sample=3, seed=2)
    assert pairs == pairs_for("race.yaml", rules, sample=3, seed=2)
    assert len(pairs) == 3 and {*pairs} < {*pairs_for("race.yaml", rules)}
    assert [*sweep("race.yaml", pairs, jobs=2)] == [*sweep("race.yaml", pairs)]


def test_a_rule_for_another_game_is_left_out_but_a_broken_one_is_reported(write, library):
    library += ["rules/again.yaml", "rules/interruptions.yaml", write("other.yaml", "name: Other\nfor: uno")]
    assert cardrules("sweep", "race.yaml").stdout.startswith("race.yaml: 1 pair, 10 games: 0 stalled, 0 with")
    library.append(write("slip.yaml", "name: Slip\nfor: race.yaml\nremove: [nothing]"))
    result = cardrules("sweep", "race.yaml")
    assert result.exit_code == 1
    assert result.stdout.endswith("3 pairs, 10 games: 0 stalled, 2 with errors, 0 cut off, 0 refused\n")
