"""`cardrules check`. Its messages are held by the files in bad/, through tests/test_generated.py."""

import json
import os
import subprocess
import sys

import pytest

from tests.support import ROOT, cardrules

RULE = "name: Mine\nfor: tiny.yaml\nrules:\n  mine: {text: Wild., allow: matches, if: card.suit == hearts}\n"
WARNED = RULE + "variables: {spare: number}\n"
WRONG = RULE.replace("hearts", "harts")


def write(folder, **texts):
    for name, text in texts.items():
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "status", "summary"), [(RULE, 0, "No problems"), (WARNED, 0, "1 warning"), (WRONG, 1, "1 error")]
)
def test_exit_status_and_summary(text, status, summary, folder):
    write(folder, mine=text)
    result = cardrules("check", "mine.yaml")
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (status, f"{summary} in mine.yaml.")


@pytest.mark.parametrize("arguments", [[], ["tiny.yaml", "--set", "hand_size"], ["tiny.yaml", "--seed", "x"]])
def test_wrong_usage_is_2(arguments):
    assert cardrules("check", *arguments).exit_code == 2


def test_a_misspelt_command():
    result = cardrules("chek", "tiny.yaml")
    assert result.exit_code == 2
    assert 'Did you mean "check"?' in result.stderr


def test_a_missing_file_does_not_stop_the_others(folder):
    write(folder, mine=WRONG)
    result = cardrules("check", "nothing.yaml", "mine.yaml")
    assert result.exit_code == 1
    assert result.stdout.endswith("2 errors in 2 files.\n")


def test_json(folder):
    write(folder, mine=WRONG, warned=WARNED)
    result = cardrules("check", "mine.yaml", "warned.yaml", "--json")
    report = json.loads(result.output)
    error, warning = report.pop("problems")
    assert (result.exit_code, report) == (
        1,
        {"files": ["mine.yaml", "warned.yaml"], "errors": 1, "warnings": 1},
    )
    assert "hearts" in error.pop("message")
    assert error.pop("code")
    assert error == {"path": "mine.yaml", "line": 4, "column": 56, "length": 5, "severity": "error"}
    assert (warning["severity"], warning["line"]) == ("warning", 5)


def test_a_folder_is_all_that_is_in_it(folder):
    for name in ("deep/er/a.yml", ".hidden/b.yaml", "notes.txt"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("nmae: x")
    write(folder, mine=RULE)
    report = json.loads(cardrules("check", ".", "--json").output)
    assert (report["files"], report["errors"]) == (["deep/er/a.yml", "mine.yaml", "tiny.yaml"], 1)


def test_an_empty_folder_is_an_error(folder):
    (folder / "empty").mkdir()
    assert cardrules("check", "empty").exit_code == 1


def test_a_fault_in_a_shared_file_is_told_once(folder):
    write(folder, mine=RULE, tiny=(folder / "tiny.yaml").read_text().replace("after: lay", "after: ley"))
    assert json.loads(cardrules("check", folder / "tiny.yaml", "mine.yaml", "--json").output)["errors"] == 1


def test_a_shipped_game_is_one_file_and_a_shipped_folder_many():
    assert json.loads(cardrules("check", "goono", "--json").stdout)["files"] == ["goono"]
    assert {"lib/core", "lib/shedding"} < {*json.loads(cardrules("check", "lib", "--json").stdout)["files"]}


@pytest.mark.parametrize("subject", ["tiny.yaml", "mine.yaml", "examples.yaml"])
def test_with_and_set_reach_every_kind_of_file(subject, folder):
    examples = "ruleset: tiny.yaml\nexamples:\n  - {players: [Ann, Bo], steps: [{Ann: draw}]}\n"
    write(folder, mine=RULE, fine=RULE, wrong=WRONG, examples=examples)
    assert (
        cardrules("check", subject, "--with", "fine.yaml", "--set", "hand_size=4", "--seed", 1).exit_code == 0
    )
    assert "wrong.yaml:4:56: error" in cardrules("check", subject, "--with", "wrong.yaml").output
    assert cardrules("check", subject, "--set", "hand_size=5").exit_code == 1


def test_two_house_rules_are_judged_on_a_game_that_both_are_for(folder):
    write(folder, wide="for: [uno, tiny.yaml]", wrong=WRONG, fine=RULE)
    assert "harts" in cardrules("check", "wide.yaml", "--with", "wrong.yaml").output
    assert cardrules("check", "wide.yaml", "--with", "fine.yaml").output.startswith("No problems")


def test_a_rules_own_examples_are_read(folder):
    write(
        folder, mine=RULE + "examples:\n  - {ruleset: tiny.yaml, players: [Ann, Bo], steps: [{Anne: draw}]}\n"
    )
    assert "mine.yaml:6:55: error" in cardrules("check", "mine.yaml").output


def python(*arguments, **environment):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "interpreter"), **environment}
    return subprocess.run([sys.executable, *arguments], capture_output=True, env=environment, check=False)


def test_a_terminal_that_lacks_a_letter_gets_a_question_mark(folder):
    write(folder, mine="nmae: ♠")
    done = python("-m", "cardrules", "check", "mine.yaml", PYTHONIOENCODING="cp1252")
    assert (done.returncode, done.stderr) == (1, b"")
    assert b"nmae: ?" in done.stdout


def test_a_sentence_is_checked_and_read_back():
    result = cardrules("check", "crazy-eights", "--with", "nines are wild")
    assert (result.exit_code, "It reads: " in result.output) == (0, True)
    assert "cardrules try 'nines are wild' --for crazy-eights" in result.output
    assert cardrules("check", "nines are wild").exit_code == 0
    assert cardrules("check", "nines are wild unless it rains").exit_code == 1


def test_values_that_cannot_be_compiled_do_not_pass(folder, monkeypatch):
    monkeypatch.setattr("cardrules.compiler.lowering._MOST_VERSIONS", 200)
    names = [f"v{n}" for n in range(8)]
    rules = [f"{v}: {{text: Adds., adjust: {v}, to: {' + '.join(names)}}}" for v in names]
    rules.append("use: {text: Uses., allow: matches, if: v0 > count(deck)}")
    write(folder, mine=f"for: tiny.yaml\nvalues: {{{': 1, '.join(names)}: 1}}\nrules: {{{', '.join(rules)}}}")
    result = cardrules("check", "mine.yaml")
    assert (result.exit_code, "in too many ways" in result.output) == (1, True), result.output
