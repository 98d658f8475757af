"""Each key of `expect` passes when it is true, and says what was there when it is not."""

import pytest

from tests.support import cardrules

EXAMPLE = """\
ruleset: race.yaml
examples:
  - name: the case
    players: [Ann, Bo, Cy]
    given:
      dealer: Cy
      turn: Ann
      hand: {Ann: 3H 5H 1S, Bo: 4S 6S, Cy: 7S}
      tray: {Bo: 10H 9H}
      pile: 2H
      deck: 8S 9S
    steps:
      - Ann: play 3H
      - expect: {CLAIM}
"""


def run(write, claim):
    return cardrules("test", write("case.yaml", EXAMPLE.replace("CLAIM", claim)))


@pytest.mark.parametrize(
    ("true", "false", "said"),
    [
        ("turn: bo", "turn: Cy", "the turn to be with Cy, but found Bo"),
        ("dealer: Cy", "dealer: Ann", "the dealer to be Ann, but found Cy"),
        ("direction: clockwise", "direction: counterclockwise", "counterclockwise, but found clockwise"),
        ('round: "1"', "round: 2", "round 2, but found 1"),
        ("hand: {Ann: 1s 5h}", "hand: {Ann: 5H}", "Ann's hand to hold 5H, but found 5H 1S"),
        ("hand: {Bo: [6S, 4S]}", "hand: {Bo: 4S 4S 6S}", "hold 4S 4S 6S, but found 4S 6S"),
        ("pile: 3H 2H", "pile: 2H 3H", "the pile to hold 2H 3H, but found 3H 2H"),
        ("pile: 3H 2H", "pile: 3H", "the pile to hold 3H, but found 3H 2H"),
        ("tray: {Bo: 10H 9H, Cy: []}", "tray: {Bo: []}", "Bo's tray to hold nothing, but found 10H 9H"),
        ("count: {Ann: 2, deck: 11}", "count: {Ann: 3}", "3 in Ann's hand, but found 2: "),
        ("count: {tray: {Bo: 2}}", "count: {pile: 0}", "0 in the pile, but found 2: 3H 2H"),
        ("top: 3H", "top: 2H", "the top card to be 2H, but found 3H"),
        ("asked: []", "asked: [Bo]", "owed by Bo, but found nobody"),
        ("sees: {Ann: 5H 2H 9H}", "sees: {Ann: 5H 4S}", "seen by Ann, but found 4S hidden"),
        ("hidden: {Ann: 4S 8S}", "hidden: {Bo: 5H 3H}", "hidden from Bo, but found 3H seen"),
        ("score: {Ann: 1, Bo: 0}", "score: {Ann: 1, Bo: 1}", "Bo's score to be 1, but found 0"),
        ("over: no", "over: true", "the match to be over, but found it still going on"),
        ("winners: []", "winners: [Ann]", "the match to be won, but found it still going on"),
        ("in_force: []", "in_force: [mercy]", "voted in to be mercy, but found none"),
        (
            "that: Ann.laid == 1",
            "that: floor == 4",
            "`floor == 4` to be true, but found it false: floor is 3",
        ),
    ],
)
def test_a_claim_is_judged(write, true, false, said):
    right = run(write, true)
    assert (right.exit_code, right.stdout) == (0, "1 passed, 0 failed\n")
    wrong = run(write, false)
    assert wrong.exit_code == 1
    assert said in wrong.stdout
    assert "FAILED: the case" in wrong.stdout and "at step 2, expect" in wrong.stdout
    assert "case.yaml:14:" in wrong.stdout
    assert wrong.stdout.endswith("\n0 passed, 1 failed\n")


def test_every_false_claim_of_a_step_is_reported(write):
    assert run(write, "turn: Cy, round: 1, top: 2H").stdout.count("[not-as-expected]") == 2


@pytest.mark.parametrize(
    ("claim", "said"),
    [
        ("", "expects nothing"),
        ("trun: Bo", 'Did you mean "turn"?'),
        ("turn: Di", 'no player "Di"'),
        ("hidden: {Ann: 11H}", '"11H"'),
        ("hidden: {Ann: []}", "names no card"),
        ("hand: {}", "names no player"),
        ("count: {}", "counts nothing"),
        ("count: {Ann: two}", "a whole number"),
        ("over: perhaps", "true or false"),
        ("that: flor == 3", '"flor"'),
        ("that: floor", "case.yaml:14:24: error"),
        ("that: 1 / Bo.laid == 0", "[rule-failed]"),
    ],
)
def test_a_claim_that_cannot_be_judged_fails(write, claim, said):
    result = run(write, claim)
    assert result.exit_code == 1
    assert said in result.stdout


PILES = """\
extends: lib/standard-pack
players: 1
zones: {column: {count: 2, laid_out: fan, seen_by: everyone}, spot: {per: player, count: 2}}
variables: {marked: {type: yes/no, per: card}}
moves:
  turn:
    if: first(column(1)).marked
    do: [{turn_over: first(column(1)), face: down}, {put: "last(player.spots)", on: column(2)}]
  wait: {}
examples:
  - players: [Ann]
    given: {column 1: 9H (2C) 3C, spot 2: {Ann: 4C}, set: {marked: {9H: yes}}}
    steps:
      - expect: {hidden: {Ann: 2C}, sees: {Ann: 3C}, column 1: 9H 2C 3C, spot 2: {Ann: 4C}}
      - Ann: turn
      - expect: {column 1: CLAIM, count: {column 2: 1}}
"""


def test_piles_cards_face_down_and_a_cards_variable(write):
    assert cardrules("test", write("piles.yaml", PILES.replace("CLAIM", "(9H) (2C) 3C"))).exit_code == 0
    failed = cardrules("test", write("piles.yaml", PILES.replace("CLAIM", "9H (2C) 3C"))).output
    assert "Expected column 1 to hold 9H (2C) 3C, but found (9H) (2C) 3C." in failed
