"""`cardrules simulate`."""

import json
import os
import shlex
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.support import cardrules

pytestmark = pytest.mark.usefixtures("write")


def simulate(arguments):
    return cardrules("simulate", "race.yaml", *shlex.split(arguments))


def test_the_report_has_every_part_and_fits_the_screen():
    result = simulate("--games 50 --bot sensible,random")
    for part in ("95% intervals", "by bot", "Length in moves", "went out", "Choices per", "Lead changes"):
        assert part in result.stdout
    assert "Never fired: crowd" in result.stdout
    assert max(map(len, result.stdout.splitlines())) <= 80
    assert (result.exit_code, result.stderr) == (0, "")


def test_json_has_the_fixed_keys_and_nothing_else_is_printed_with_it():
    report = json.loads(simulate("--players 3 --games 5 --json --show").stdout)
    assert (report["games"], report["stalled"], report["errors"]) == (5, 0, 0)
    assert len(report["wins"]) == 3 and sum(report["wins"]) == 5
    assert report["decisions"] >= 5 * 7 and report["seconds"] > 0


def test_answers_and_declined_reactions_are_not_decisions():
    result = simulate("--with rules/interruptions.yaml --games 40 --json --show")
    said = [line.split()[1] for line in result.stderr.splitlines() if line[:1] == "P" and line[2] == ":"]
    assert {"yes", "no", "object"} <= {*said}
    assert json.loads(result.stdout)["decisions"] == sum(word in ("play", "pass", "object") for word in said)


@pytest.mark.parametrize(
    ("arguments", "kind", "count", "status"),
    [
        ("--with rules/blocked.yaml --bot sensible,random --players 3", "stall", "stalled", 0),
        ("--with rules/broken.yaml --set fatal=7 --set hand_size=2 --seed -3", "error", "errors", 1),
        ("--limit 10", "cut off", "cut_off", 0),
    ],
)
def test_a_problem_comes_with_a_command_that_reproduces_it(arguments, kind, count, status):
    result = simulate(f"{arguments} --games 60 --json")
    report = json.loads(result.stdout)
    assert result.exit_code == status
    assert 0 < report[count] == sum(problem["games"] for problem in report["problems"]) < 60
    for problem in report["problems"]:
        again = json.loads(cardrules(*shlex.split(problem["command"])[1:], "--json").stdout)
        assert problem["kind"] == kind
        assert again["problems"] == [problem | {"games": 1}]
        assert problem["command"] in simulate(f"{arguments} --games 60").stdout


def test_a_game_that_never_ends_is_cut_off_and_counted():
    report = json.loads(simulate("--with rules/endless.yaml --games 2 --json").stdout)
    assert (report["cut_off"], report["endings"], sum(report["wins"])) == (2, {"cut off": 2}, 0)


def test_versus_says_what_changed():
    output = simulate("--games 400 --versus rules/again.yaml").stdout
    assert "Games are shorter" in output and "wins more often" in output
    assert "It changes who wins." in output


def test_several_rules_are_compared_as_one():
    output = simulate("--games 6 --versus rules/again.yaml --versus rules/interruptions.yaml").stdout
    assert "the mix of rules/again.yaml and rules/interruptions.yaml" in " ".join(output.split())


def test_versus_says_what_is_only_noise():
    output = simulate("--games 6 --versus rules/again.yaml").stdout
    assert "Only noise" in output and "No seat gains or loses by more than chance." in output


def test_versus_says_when_a_rule_did_nothing():
    output = " ".join(
        simulate("--games 30 --versus rules/again.yaml --set again.from_rank=11").stdout.split()
    )
    assert "every game had the same winners" in output and "The rule again never fired." in output


def test_versus_plays_the_same_games_as_two_separate_runs():
    both, without, with_it = (
        json.loads(simulate(f"--games 40 --set hand_size=2 --json {rule}").stdout)
        for rule in ("--versus rules/blocked.yaml", "", "--with rules/blocked.yaml")
    )
    for key in ("wins", "lengths", "problems"):
        assert (both[key], both["versus"]["report"][key]) == (without[key], with_it[key])


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("--players 9", 1),
        ("--versus gone.yaml", 1),
        ("--games 0", 2),
        ("--bot clever", 2),
        ("--with rules/again.yaml --versus rules/again.yaml", 2),
    ],
)
def test_a_bad_request_gets_a_message(arguments, status):
    result = simulate(arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    assert result.stderr


@contextmanager
def under_way(jobs):
    """A long simulation, once its progress bar shows that games have finished."""
    screen, terminal = pytest.importorskip("pty").openpty()
    command = [sys.executable, "-m", "cardrules", "simulate", "race.yaml", "--games", str(10**9), "--json"]
    with subprocess.Popen(
        [*command, "--jobs", str(jobs)],
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        # A test run that was started in the background would hand on that it ignores Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        try:
            shown = b""
            while b"/1000000000" not in shown:
                shown += (more := os.read(screen, 1000))
                assert more, shown
            yield process
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            os.close(screen)


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_what_has_finished(jobs):
    with under_way(jobs) as process:
        os.killpg(process.pid, signal.SIGINT)
        report = json.loads(process.communicate(timeout=120)[0])
    assert process.returncode == 130
    assert report["interrupted"] and 0 < report["games"] == sum(report["wins"])


def test_jobs_end_when_their_parent_is_killed():
    with under_way(2) as process:
        process.kill()
        # The pipe closes only when every job that shares it has ended.
        assert process.communicate(timeout=120)[0] == b""


def test_one_bot_is_not_bots():
    Path("alone.yaml").write_text(Path("race.yaml").read_text().replace("min: 2", "min: 1"))
    assert "of 1 random bot." in cardrules("simulate", "alone.yaml", "--players", 1, "--games", 2).stdout


def test_partners_wins_are_given_by_side():
    report = json.loads(cardrules("simulate", "euchre", "--games", 20, "--json").stdout)
    assert [(side["seats"], side["wins"]) for side in report["sides"]] == [
        ([1, 3], report["wins"][0]),
        ([2, 4], report["wins"][1]),
    ]
    assert "seats 1 and 3" in cardrules("simulate", "euchre", "--games", 2).stdout


def test_what_a_ruleset_records_is_averaged_and_compared(write):
    write("debt.yaml", "for: race.yaml\nrules: {debt: {after: lay, do: [{record: {debt: 0 - hand_size}}]}}")
    write("more.yaml", "for: race.yaml\nset: {hand_size: 5}")
    report = json.loads(simulate("--with debt.yaml --versus more.yaml --games 40 --json").stdout)
    assert report["measures"]["debt"] == {"times": report["fired"]["debt"], "mean": -3}
    changes = {each["measure"]: each for each in report["versus"]["changes"] if each["of"] == "debt"}
    assert (changes["mean"]["before"], changes["mean"]["after"], changes["times"]["real"]) == (-3, -5, True)
    assert '"debt" is lower on average' in simulate("--with debt.yaml --versus more.yaml --games 40").stdout


def test_a_rule_on_what_is_seen_in_mid_game_is_not_said_never_to_fire(write):
    write("peek.yaml", "for: race.yaml\nrules: {peek: {allow: sees, if: count(pile) < 4 and card in deck}}")
    assert "peek" in json.loads(simulate("--with peek.yaml --games 3 --json").stdout)["fired"]


def test_a_player_whom_a_rule_names_takes_the_first_seat():
    result = cardrules("simulate", "crazy-eights", "--versus", "Bo starts with 1 card", "--games", 100)
    assert "Bo has seat 1." in result.stdout and "Seat 1 wins more often" in result.stdout


def test_jobs_needs_no_number():
    bare, one = (json.loads(simulate(f"--jobs {n} --games 5 --json").stdout) for n in ("", 1))
    assert (bare["games"], bare["decisions"]) == (5, one["decisions"])
