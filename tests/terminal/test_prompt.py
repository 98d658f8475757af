"""The prompt, driven through a real pseudo-terminal."""

import re
from pathlib import Path

import pytest

from tests.table.small_game import saved_lines
from tests.terminal.terminals import CARDRULES, CLEAR, without_codes

COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:3[0-8]|4[0-8]|9[0-7])[;m]")
UP = "\x1b[A"


def sit(spawn, *more, players="Ann", **settings):
    return spawn(
        *CARDRULES, "play", "snap.yaml", "--players", players, "--save", "game.jsonl", *more, **settings
    )


def test_a_game_against_a_bot_with_completion_and_history(spawn):
    ann = sit(spawn, "--pace", 0)
    ann.sees("Bot1: play 1♥")
    ann.sees(r"Your hand: \[1♠\] \[2♠\] \[3♠\] 4♠")
    assert COLOUR.search(ann.raw)
    ann.enter("sco\t")
    ann.sees("Scores in round 1")
    ann.enter(UP)
    ann.sees("Scores in round 1")
    ann.press("pla\t\t")
    ann.sees("3S")
    ann.enter("\t")
    ann.sees("Bot1: play 2♥")
    ann.press("\x1b[200~say pasted\r2♠\r\x1b[201~")
    ann.sees("Bot1: play 3♥")
    ann.enter("3 of spades")
    ann.sees("Final scores")
    assert ann.exit_code() == 0
    assert len(saved_lines()) == 8
    assert "WARNING" not in ann.text


def test_typing_goes_on_while_a_hint_is_worked_out(spawn):
    ann = sit(spawn, "--pace", 0)
    ann.sees("Your turn")
    ann.enter("hint")
    ann.sees("thinking it over")
    ann.sees("Hint: (play|snap)")
    ann.enter("quit")
    assert ann.exit_code() == 0
    assert "Traceback" not in ann.text


def test_tab_and_enter_beat_a_bot_to_a_snap(spawn):
    ann = sit(spawn, "--bots", 3, "--pace", 60, "--set", "hand_size=3", "--set", "packs=2")
    ann.sees("Bot1's turn")
    ann.enter()
    ann.sees("Tab types `snap 1S`")
    ann.enter("\t")
    ann.sees("Ann: snap 1♠")
    ann.press("\x03")
    ann.sees("The game is saved")
    assert ann.exit_code() == 0
    assert saved_lines()[:2] == ["Bot1: play 1H", "Ann: snap 1S"]


def test_no_hand_shows_while_the_keyboard_is_passed(spawn):
    table = sit(spawn, players="Ann,Bo")
    table.sees("Pass the keyboard to Bo")
    table.enter()
    table.sees("Your hand")
    table.enter("play 1H")
    table.sees("Pass the keyboard to Ann")
    table.enter("Bo: say your go")
    table.sees("Bo: say your go")
    table.enter()
    table.sees("Your hand")
    table.enter(UP + "peek")
    table.sees("Press Enter to hide your hand and pass the keyboard to Bo")
    table.enter()
    table.sees("Pass the keyboard to Bo")
    table.enter()
    table.sees("Your hand")
    table.press("\x04")
    assert table.exit_code() == 0
    screens = [without_codes(each) for each in table.raw.split(CLEAR)]
    hands = [("3♠" in each, "3♥" in each, "5♥" in each) for each in screens]
    nothing, anns, bos = (False, False, False), (True, False, True), (False, True, False)
    assert hands == [nothing, bos, nothing, anns, nothing, bos, nothing]


@pytest.mark.parametrize("poor", [{"PYTHONIOENCODING": "cp1252"}, {"LC_ALL": "C"}], ids=["cp1252", "C"])
def test_no_colour_ascii_and_a_hand_of_forty(spawn, poor):
    settings = {"NO_COLOR": "1", **poor}
    ann = sit(spawn, "--pace", 0, "--set", "hand_size=40", "--set", "packs=4", env=settings)
    ann.sees(r"Your hand: \[1H\]")
    ann.enter("help")
    ann.sees("Leave the table")
    ann.enter("quit")
    assert ann.exit_code() == 0
    assert ann.raw.isascii()
    assert not COLOUR.search(ann.raw)
    assert max(map(len, ann.text.splitlines())) <= 80


def test_a_terminal_that_cannot_be_redrawn_is_asked_for_consent_and_plays(spawn):
    Path("game.jsonl").write_text("my notes")
    ann = sit(spawn, env={"TERM": "dumb"})
    ann.sees("Replace it")
    ann.enter("y")
    ann.sees("Ann> ")
    ann.enter("play 1S")
    ann.sees("Bot1: play 2H")
    ann.enter("quit")
    assert (ann.exit_code(), "\x1b" in ann.raw) == (0, False)
