"""Layouts and steps, on race.yaml."""

import pytest

from tests.support import cardrules

GIVEN = "given: {turn: Ann, hand: {Ann: 3H 8H 9H, Bo: 1S 10S}}"


def run(write, *steps, head=GIVEN, rules="rules/interruptions.yaml"):
    lines = ["ruleset: race.yaml", "examples:", "  - players: [Ann, Bo]", f"    with: [{rules}]"]
    lines += [f"    {line}" for line in (*head.splitlines(), "steps:", *(f"  - {step}" for step in steps))]
    return cardrules("test", write("case.yaml", "\n".join(lines))).stdout


@pytest.mark.parametrize(
    "steps",
    [
        ["Ann: play 3H", "{Bo: play 1S, refused: true}", "{Bo: play 1S, refused: TOO LOW}"],
        ["{Ann: play 3H, refused: false}", "expect: {turn: Bo}"],
        ["{Ann: play 3H; play 9H, refused: true}", "expect: {top: 3H}"],
        ["Ann: play 8H", "expect: {asked: Bo}", "{Bo: play 10S, refused: yes}", "Bo: no"],
        ["Ann: play 8H", "expect: {hidden: {Bo: 3H}}", "Bo: yes", "expect: {sees: {Bo: 3H 9H}, asked: []}"],
        ["Ann: play 9H", "Bo: object", "expect: {score: {Ann: 1, Bo: 10}}"],
        ["Ann: play 9H", "expect: {score: {Ann: 101}}", "{Bo: object, refused: true}"],
        ["Ann: play 9H", "wait: 0", "{Bo: object, refused: true}"],
        ["Ann: play 9H", "{Bo: play 1S, refused: too low}", "{Bo: object, refused: true}"],
        ["Ann: play 3H", "wait: 4.5", "expect: {that: floor == 3}", "wait: 0.5", "Bo: play 1S"],
        ["Bo: propose rules/again.yaml", "expect: {in_force: [again]}", "Ann: play 3H", "Ann: play 9H"],
        ["finish: sensible", "expect: {over: true}"],
    ],
)
def test_steps_that_pass(write, steps):
    assert run(write, *steps) == "1 passed, 0 failed\n"


@pytest.mark.parametrize(
    ("steps", "said"),
    [
        (
            ["Ann: play 3H", "Bo: play 1S"],
            "Expected `play 1S` to be accepted, but it was refused: 1S is too low.",
        ),
        (["{Ann: play 3H, refused: true}"], "Expected `play 3H` to be refused, but it was accepted."),
        (["Ann: play 3H", "{Bo: play 1S, refused: too high}"], '"too high" in the reason, but it was: 1S is'),
        (["Ann: play 3H; play 9H"], "Expected `play 9H` to be accepted"),
        (["Ann: play 8H", "expect: {asked: []}"], "owed by nobody, but found Bo"),
        (["Bo: propose rules/again.yaml", "expect: {in_force: []}"], "to be none, but found again"),
        (["finish: random", "expect: {over: false}"], "Expected the match to go on"),
        (["finish: random", "expect: {winners: [Ann, Bo]}"], "to be won by Ann, Bo, but found"),
    ],
)
def test_steps_that_fail(write, steps, said):
    output = run(write, *steps, "expect: {round: 99}")
    assert said in output
    assert f"at step {len(steps)}, " in output and "round 99" not in output


@pytest.mark.parametrize(
    ("head", "claims"),
    [
        ("given: {}", "dealer: Ann, turn: Bo, direction: clockwise, count: {Ann: 0, deck: 20}"),
        ("given: {direction: counterclockwise, dealer: Bo}", "direction: counterclockwise, dealer: Bo"),
        ("given: {deck: 5S 2H, rest: out}", "deck: 5S 2H, pile: []"),
        ("given: {pile: 5S, rest: pile}", "top: 5S, count: {pile: 20, deck: 0}"),
        ("given: {set: {floor: 4, laid: {Bo: 2}}}", "that: floor == 4 and Bo.laid == 2 and Ann.laid == 0"),
        ("options: {hand_size: 1}\nstack: 7S 2H", "hand: {Ann: 7S, Bo: 2H}"),
        ("", "count: {Ann: 3, Bo: 3, deck: 14}"),
    ],
)
def test_a_layout(write, head, claims):
    assert run(write, f"expect: {{{claims}}}", head=head) == "1 passed, 0 failed\n"


def test_cards_that_are_not_placed_lie_under_the_deck_in_order(write):
    assert "found 20: 5S 1H 1S 2H 2S 3H" in run(write, "expect: {count: {deck: 0}}", head="given: {deck: 5S}")


def test_the_seed_decides_the_deal_and_is_1_by_default(write):
    deals = [run(write, "expect: {deck: []}", head=f"{seed}") for seed in ("covers: x", "seed: 1", "seed: 2")]
    assert deals[0] == deals[1] != deals[2]


def test_a_match_that_will_not_finish_fails(write, monkeypatch):
    monkeypatch.setattr("cardrules.examples.runner.LIMIT", 50)
    assert "still going on after 50 moves" in run(write, "finish: random", rules="rules/endless.yaml")


def test_a_rule_that_fails_is_never_silent(write):
    given = "given: {turn: Bo, hand: {Bo: 1S 2S}}"
    failed = run(write, "Bo: play 1S", head=given, rules="rules/broken.yaml")
    assert "rules/broken.yaml:" in failed and failed.endswith("0 passed, 1 failed\n")
    warned = run(write, "{Bo: play 1S, refused: true}", head=given, rules="rules/broken.yaml")
    assert "warning: rules/broken.yaml:" in warned and warned.endswith("1 passed, 0 failed\n")


@pytest.mark.parametrize(
    ("head", "step", "place", "said"),
    [
        ("given: {hand: {Ann: 3H, Bo: 3X}}", "Ann: pass", "5:33", '"3X"'),
        ("given: {hand: {Ann: 3H}, pile: 3H}", "Ann: pass", "5:", "3H"),
        ("stack: 3X", "Ann: pass", "5:12", '"3X"'),
        ("given: {pyle: 3H}", "Ann: pass", "5:13", 'Did you mean "pile"?'),
        ("given: {set: {flor: 1}}", "Ann: pass", "3:", "flor"),
        ("given: {}\nstack: 3H", "Ann: pass", "6:5", "not both"),
        ("options: {hand_sise: 1}", "Ann: pass", "3:", "hand_sise"),
        ("sead: 1", "Ann: pass", "5:5", 'Did you mean "seed"?'),
        ("seed: 1", "Anne: pass", "7:9", 'Did you mean "Ann"?'),
        ("seed: 1", "{Ann: pass, Bo: pass}", "7:21", "one thing"),
        ("seed: 1", "{refused: true}", "7:9", "does nothing"),
        ("seed: 1", "{wait: 1, refused: true}", "7:19", "Only a player's line"),
        ("seed: 1", "wait: -1", "7:15", "A wait is from 0"),
        ("seed: 1", "wait: soon", "7:15", "number of seconds"),
        ("seed: 1", "finish: clever", "7:17", "random, sensible, search"),
        ("seed: 1", "pass", "7:9", "should be a step"),
    ],
)
def test_a_bad_example_fails_at_its_place(write, head, step, place, said):
    output = run(write, step, head=head)
    assert f"case.yaml:{place}" in output and said in output
    assert output.endswith("\n0 passed, 1 failed\n")
