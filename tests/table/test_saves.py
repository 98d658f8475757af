"""Games are never lost: saving, resuming, damage and replay."""

import errno
import json
import os
import random
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from cardrules.table.saves import SaveError, read_save
from cardrules.table.storage import user_folder
from tests.support import cardrules
from tests.table.small_game import play, saved_lines
from tests.terminal.terminals import CARDRULES, PATIENCE

SAVE = Path("game.jsonl")
# A test run that was started in the background would hand on an ignored Ctrl-C.
HEEDING_CTRL_C = """
import signal
from cardrules.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
main()
"""
RELEASED = Path(__file__).parent / "saves"


def resume(*lines, more=(SAVE,)):
    return cardrules("play", "--resume", *more, input="".join(f"{line}\n" for line in lines))


def test_a_game_goes_on_in_mid_vote_after_its_files_vanish():
    play("play 1H", "propose fanfare.yaml", "yes")
    Path("snap.yaml").write_text("not: [a game")
    Path("fanfare.yaml").unlink()
    result = resume("yes", "play 1S")
    assert "Trumpets sound" in result.output
    assert "Ta-da!" in result.output
    assert saved_lines()[2:] == ["Ann: yes", "Bo: yes", "Ann: play 1S"]


def test_a_resumed_game_takes_a_rule_that_was_written_since():
    play("play 1H")
    assert "Ta-da!" in resume("amend fanfare.yaml", "play 1S").output


def test_a_bare_resume_finds_the_latest_game():
    for second, name in enumerate(("Old", "New")):
        before = set(user_folder().rglob("*.jsonl"))
        cardrules("play", "snap.yaml", "--players", f"Ann,{name}", input="play 1H\n")
        (made,) = set(user_folder().rglob("*.jsonl")) - before
        os.utime(made, (second, second))
    assert "New: play 1H" in resume("play 1S", more=()).output
    assert saved_lines(made) == ["New: play 1H", "Ann: play 1S"]
    assert "Ann: play 1S" in cardrules("replay").output


def test_the_first_command_with_resume_added_goes_on_but_cannot_change_the_game():
    play("play 1H", more=["--set", "goal=2"])
    play("play 1S", more=["--set", "goal=2", "--resume"])
    for change in (["--seed", 2], ["--set", "goal=3"], ["--players", "Cy"], ["uno"]):
        assert resume("play 2H", more=[SAVE, *change]).exit_code == 2
    assert saved_lines() == ["Bo: play 1H", "Ann: play 1S"]


def test_a_file_is_not_replaced_without_consent():
    SAVE.write_text("my notes")
    result = cardrules("play", "snap.yaml", "--players", "Ann", "--save", SAVE, input="y\n")
    assert (result.exit_code, SAVE.read_text()) == (1, "my notes")
    assert "--overwrite" in result.stderr


def test_an_empty_file_has_nothing_to_lose():
    SAVE.touch()
    play("play 1H")
    assert saved_lines() == ["Bo: play 1H"]


def test_replay_takes_the_options_that_a_game_was_started_with():
    options = ["--with", "fanfare.yaml", "--set", "goal=2", "--seed", "1"]
    play("play 1H", more=options)
    assert "Bo: play 1H" in cardrules("replay", SAVE, *options).output
    result = cardrules("replay", SAVE, "--set", "goal=3")
    assert (result.exit_code, "another --set" in result.output) == (2, True)


def test_resuming_to_another_file_leaves_the_first():
    play("play 1H")
    resume("play 1S", more=(SAVE, "--save", "copy.jsonl"))
    assert (saved_lines(), saved_lines("copy.jsonl")) == (["Bo: play 1H"], ["Bo: play 1H", "Ann: play 1S"])


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda data: b"", "not a saved game"),
        (lambda data: b"\xff\x00" * 50, "not a saved game"),
        (lambda data: data[:500], "line 1: it is cut short"),
        (lambda data: data.replace(b'"format": 2', b'"format": 3'), "later release"),
        (lambda data: data.replace(b'"seed": 1', b'"seed": "one"'), 'line 1: its "seed"'),
        (lambda data: data.replace(b"moves:", b"mvoes:"), "line 1: its game cannot be started"),
        (lambda data: data.replace(b'"bots": {}', b'"bots": {"Zed": "random"}'), "line 1"),
        (lambda data: data.replace(b"play 1H", b"play 9S"), "line 2: its move is refused"),
        (lambda data: data.replace(b"play 1H", b"play 2H"), "line 2: the cards do not lie"),
        (lambda data: data.replace(b'"player": "Ann"', b'"player": "Zed"'), "line 3"),
        (lambda data: data + b"[]\n", "line 4"),
    ],
)
def test_a_damaged_save_is_explained_and_left_alone(damage, reason):
    play("play 1H", "play 1S")
    SAVE.write_bytes(damaged := damage(SAVE.read_bytes()))
    for result in (resume("play 2H"), cardrules("replay", SAVE)):
        assert (result.exit_code, SAVE.read_bytes()) == (1, damaged)
        assert reason in result.stderr


def test_any_damage_either_opens_or_is_explained():
    play("play 1H", "propose fanfare.yaml", "yes", "yes", "toast", "play 1S")
    opening, *records = map(json.loads, SAVE.read_text().splitlines())
    rng = random.Random(1)
    explained = 0
    for _ in range(150):
        lines = [dict(each) for each in (opening, *records)]
        victim = rng.choice(lines)
        odd = [
            None,
            -1,
            1.0,
            10**30,
            "",
            "Zed",
            "tick",
            "close",
            "default",
            [],
            [[]],
            ["Ann", "Ann"],
            {},
            {"a": "b"},
        ]
        victim[rng.choice([*victim, "player", "line"])] = rng.choice(odd)
        SAVE.write_text("".join(json.dumps(each) + "\n" for each in lines))
        try:
            read_save(SAVE).restore()
        except SaveError:
            explained += 1
    assert explained > 100


def test_half_a_last_line_is_left_out_and_the_game_goes_on_in_a_new_file():
    play("play 1H", "play 1S")
    SAVE.write_bytes(torn := SAVE.read_bytes()[:-9])
    result = resume("play 2S")
    assert (result.exit_code, SAVE.read_bytes()) == (0, torn)
    assert "damaged" in result.output
    (copy,) = user_folder().rglob("*.jsonl")
    assert saved_lines(copy) == ["Bo: play 1H", "Ann: play 2S"]


def test_a_save_that_an_editor_has_been_through_loses_nothing():
    play("play 1H", "play 1S")
    SAVE.write_bytes(b"\xef\xbb\xbf" + SAVE.read_bytes().replace(b"\n", b"\r\n").rstrip())
    assert len(read_save(SAVE).restore().inputs) == 2


def test_a_disk_that_is_full_for_a_while_loses_nothing(monkeypatch):
    play()
    failures = [OSError(errno.ENOSPC, "No space left on device")]

    def fsync(_descriptor):
        if failures:
            raise failures.pop()

    monkeypatch.setattr(os, "fsync", fsync)
    output = resume("play 1H", "play 1S").output
    assert "cannot be saved just now: No space left" in output
    assert saved_lines() == ["Bo: play 1H", "Ann: play 1S"]


def test_a_game_that_is_being_played_cannot_be_opened_twice(spawn):
    spawn(*CARDRULES, "play", "snap.yaml", "--players", "Ann", "--save", SAVE).sees("Your hand")
    assert "being played somewhere else" in resume().stderr


def test_kills_at_random_points_lose_no_accepted_move():
    rng = random.Random(7)
    play(players="Ann,Bo", more=["--bots", 1, "--set", "goal=1000", "--set", "shuffled=yes"])
    cards = [f"play {rank}{suit}" for rank in range(1, 13) for suit in "HS"]
    kept = []
    for blow in [signal.SIGKILL] * 4 + [signal.SIGINT, signal.SIGTERM]:
        typed = [
            rng.choice([*cards, "propose fanfare.yaml", "no", "no", "no", "say hello"]) for _ in range(900)
        ]
        Path("typed").write_text("\n".join(typed))
        shown, enough = [], rng.randrange(3, 40)
        with (
            open("typed") as keys,
            subprocess.Popen(
                [sys.executable, "-c", HEEDING_CTRL_C, "play", "--resume", SAVE],
                stdin=keys,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
            ) as game,
        ):
            # What comes before the first prompt recalls earlier play.
            next(line for line in game.stdout if line.startswith(("Ann>", "Bo>")))
            for line in game.stdout:
                if line.startswith(("Ann: ", "Bo: ", "Bot1: ")) and " card" not in line:
                    shown.append(line.strip())
                    if len(shown) == enough:
                        game.send_signal(blow)
            assert "Traceback" not in game.stderr.read()
            game.wait(PATIENCE)
        saved = saved_lines()
        assert saved[: len(kept)] == kept
        rest = (line.removesuffix(".yaml") for line in saved[len(kept) :])
        assert len(shown) >= enough
        assert all(line.removesuffix(".yaml") in rest for line in shown)
        kept = saved
    assert resume().exit_code == 0


def test_replay_shows_each_seat_only_what_it_saw():
    play("peek", "play 2S")
    table, ann, bo = (
        cardrules("replay", SAVE, *seat).output for seat in ([], ["--as", "ann"], ["--as", "Bo"])
    )
    assert all("Ann: play 2S" in each for each in (table, ann, bo))
    assert ["5H" in each for each in (table, ann, bo)] == [False, False, True]
    assert ["3S" in each for each in (table, ann, bo)] == [False, True, False]
    assert cardrules("replay", SAVE, "--as", "Zed").exit_code == 2


def test_replay_writes_an_example_that_passes_away_from_the_first_files(tmp_path, monkeypatch):
    more = ["--set", "shuffled=yes", "--bots", 1]
    cards = [f"play {rank}{suit}" for rank in range(1, 13) for suit in "HS"]
    play("toast", "propose fanfare.yaml", "yes", "yes", "say 1: {no}", *cards, more=more)
    assert cardrules("replay", SAVE, "--example", "report/bug.yaml").exit_code == 0
    assert cardrules("replay", SAVE, "--example", "snap.yaml").exit_code == 1
    Path("snap.yaml").unlink()
    Path("fanfare.yaml").unlink()
    monkeypatch.chdir(tmp_path / "report")
    assert "1 passed, 0 failed" in cardrules("test", "bug.yaml").output


@pytest.mark.parametrize("key", [".profile", "./notes", "package.json", "ci/deploy.yaml"])
def test_an_example_is_written_with_no_file_that_its_game_does_not_load(key):
    play("toast")
    first, *rest = SAVE.read_text().splitlines()
    opening = json.loads(first)
    opening["files"][key] = "{}"
    SAVE.write_text("\n".join([json.dumps(opening), *rest, ""]))
    assert cardrules("replay", SAVE, "--example", "report/bug.yaml").exit_code == 0
    assert {path.name for path in Path("report").rglob("*")} == {"bug.yaml", "bug-parts", "snap.yaml"}


@pytest.mark.parametrize("key", ["package.json", "../outside.yaml", "~/.config/tool.yaml"])
def test_a_save_cannot_choose_where_its_rules_are_written_and_every_copy_is_told_of(key):
    play("toast")
    SAVE.write_text(SAVE.read_text().replace('"snap.yaml"', json.dumps(key)))
    before = set(Path().rglob("*"))
    output = cardrules("replay", SAVE, "--example", "bug.yaml").output
    (copy,) = Path("bug-parts").iterdir()
    assert set(Path().rglob("*")) - before == {Path("bug.yaml"), copy.parent, copy}
    assert (copy.suffix, str(copy) in output) == (".yaml", True)
    assert "1 passed" in cardrules("test", "bug.yaml").output


@pytest.mark.parametrize("path", sorted(RELEASED.glob("*.jsonl")), ids=lambda path: path.stem)
def test_saves_of_earlier_releases_open(path):
    """Opening one checks the cards against its digests. These files are never made again: add others."""
    save = read_save(path)
    assert len(save.restore().inputs) == len(save.records) > 10
