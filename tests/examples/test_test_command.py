"""`cardrules test`: which files it runs, and what it prints."""

from pathlib import Path

import pytest

from tests.support import cardrules

DEALT = """\
    ruleset: {game}
    options: {{hand_size: 2}}
    examples:
      - name: the file's options
        players: Ann, Bo
        steps: [{{expect: {{count: {{Ann: 2}}}}}}]
      - name: its own options
        options: {{hand_size: 4}}
        players: [Zoë, 明]
        steps: [{{expect: {{count: {{Zoë: {count}}}}}}}]
"""
HOUSE_RULE = """\
    name: Bonus
    for: race.yaml
    rules:
      fives-score:
        text: A 5 scores five more.
        after: lay
        if: card.rank == 5
        do: [{add: {player.score: 5}}]
      sixes-score:
        text: A 6 scores six more.
        after: lay
        if: card.rank == 6
        do: [{add: {player.score: 6}}]
      passes-cost:
        text: A pass costs a point.
        after: move pass
        do: [{add: {player.score: -1}}]
    examples:
      - name: a five
        players: [Ann, Bo]
        given: {turn: Ann, hand: {Ann: 5H 6H, Bo: 7H 8H}}
        steps: [{Ann: play 5H}, {expect: {score: {Ann: 6}}}]
"""


def dealt(game="race.yaml", count=4):
    return DEALT.format(game=game, count=count)


def test_a_folder_runs_each_file_once_and_goes_on_after_a_failure(write):
    write("cases/a.yaml", "examples: [")
    write("cases/b.yml", dealt("../race.yaml", count=5))
    write("cases/c.yaml", dealt("../race.yaml"))
    write("cases/notes.txt", "Not YAML: [")
    result = cardrules("test", "cases", "cases/c.yaml")
    assert result.exit_code == 1
    assert "FAILED: cases/a.yaml" in result.stdout and "FAILED: its own options" in result.stdout
    assert result.stdout.splitlines()[-1] == "3 passed, 2 failed"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it(write, encoding):
    path = Path(write("case.yaml", dealt()))
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert cardrules("test", path).stdout == "2 passed, 0 failed\n"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("- a list", "case.yaml:1:1: error"),
        ("ruleset: race.yaml\nexamples: none", "a list of examples"),
        ("ruleset: race.yaml\nexample: []", 'Did you mean "examples"?'),
        ("ruleset: race.yaml\nexamples: [{players: [Ann, Bo]}]", "needs `steps`"),
        ("examples: [{players: [Ann, Bo], steps: [{wait: 1}]}]", "Say which game"),
        ("ruleset: gone.yaml\nexamples: [{players: [Ann, Bo], steps: [{wait: 1}]}]", "case.yaml:1:10: error"),
        ("ruleset: race.yaml\nexamples: [{players: [Ann], steps: [{wait: 1}]}]", "[cannot-start]"),
    ],
)
def test_a_bad_file_counts_as_a_failure(write, text, said):
    result = cardrules("test", write("case.yaml", text))
    assert result.exit_code == 1
    assert said in result.stdout and result.stdout.endswith("\n0 passed, 1 failed\n")


def test_running_nothing_is_not_success(write):
    result = cardrules("test", "race.yaml")
    assert (result.exit_code, result.stdout) == (1, "0 passed, 0 failed\n")
    assert "has no examples" in result.stderr
    assert cardrules("test", "gone.yaml").exit_code == 1


def test_the_command_line_picks_examples_and_adds_rules(write):
    write("case.yaml", dealt())
    assert cardrules("test", "case.yaml", "--only", "OWN").stdout == "1 passed, 0 failed\n"
    assert cardrules("test", "case.yaml", "--set", "hand_size=1").stdout.endswith("1 passed, 1 failed\n")
    write("bonus.yaml", HOUSE_RULE)
    assert cardrules("test", "bonus.yaml").exit_code == 0
    assert cardrules("test", "bonus.yaml", "--with", "rules/endless.yaml", "--trace").stdout.count(
        "back-again"
    )


def test_a_trace_says_why_each_rule_did_or_did_not_fire(write):
    lines = cardrules("test", write("bonus.yaml", HOUSE_RULE), "--trace").stdout.splitlines()
    told = {line.split(",")[0].strip(): line for line in lines}
    assert "fired: fives-score" in told
    assert "card.rank is 5" in told["not fired: sixes-score"]
    assert "`after: move pass` never came up" in told["not tried: passes-cost"]
    assert lines[-1] == "1 passed, 0 failed"


def test_coverage_of_a_house_rule_lists_its_own_idle_rules(write):
    assert cardrules("test", write("bonus.yaml", HOUSE_RULE), "--coverage").stdout.splitlines() == [
        "The examples fired 1 of 3 rules.",
        "bonus.yaml:9:3: never fired: sixes-score",
        "bonus.yaml:14:3: never fired: passes-cost",
        "1 passed, 0 failed",
    ]


def test_coverage_counts_the_rules_that_an_expectation_relies_on(write):
    rules = """\
        name: Plain to see
        for: race.yaml
        rules:
          fives-show: {text: A 5 lies face up., allow: sees, if: card.rank == 5}
          all-fit: {text: Anything goes., allow: fits}
        examples:
          - players: [Ann, Bo]
            given: {turn: Bo, hand: {Ann: 5H, Bo: 7H}, set: {floor: 6}}
            steps: [{expect: {sees: {Bo: 5H}, that: fits(first(Ann.hand))}}]
    """
    output = cardrules("test", write("plain.yaml", rules), "--coverage").stdout
    assert output == "The examples fired 2 of 2 rules.\n1 passed, 0 failed\n"


def test_a_name_cannot_write_control_characters(write):
    text = dealt(count=5).replace("its own options", '"red\\e[31m"')
    output = cardrules("test", write("case.yaml", text)).stdout
    assert output.endswith("1 failed\n") and "\x1b" not in output


@pytest.mark.parametrize(("games", "meant"), [("[uno, goono]", "goono"), ("[uno, crazy-eights]", "uno")])
def test_an_example_that_names_no_game_gets_the_usual_one_or_the_first(tmp_path, games, meant):
    path = tmp_path / "ours.yaml"
    path.write_text(f"for: {games}\nexamples: [{{players: [Ann, Bo], steps: [expect: {{over: true}}]}}]")
    assert f"played in {meant};" in cardrules("test", path).output


MISSES = """\
for: uno
rules:
  red-nines: {after: effect, if: card.rank == 9 and card.suit == red, do: [skip]}
examples:
  - players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: B9 B1 B2, Bo: G1, Cy: G2}, pile: B5}
    steps: [{Ann: play B9}, {expect: {turn: Cy}}]
"""


def test_a_failed_example_says_which_condition_was_false(write):
    assert (
        "as `card.suit == red` is false: card.suit is blue"
        in cardrules("test", write("mine.yaml", MISSES)).output
    )


def test_a_trace_puts_the_authors_rules_first(write):
    step = cardrules("test", write("mine.yaml", MISSES), "--trace").output.partition("Ann: play B9\n")[2]
    assert step.startswith("    not fired: red-nines")
