"""`play` with its input and output on pipes."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.support import cardrules
from tests.table.small_game import play, saved_lines
from tests.terminal.terminals import CARDRULES, PATIENCE

FAILING = """
for: ./snap.yaml
rules:
  fails:
    text: Divides by nothing.
    after: lay
    do: [{set: {laid: 1 / (laid - laid)}}]
"""
WHOLE_GAME = ["play 1H", "play 1S", "play 2H", "play 2S", "play 3H", "play 3S", "play 4H"]


def test_two_people_play_to_the_end():
    result = play(*WHOLE_GAME, "say this is never read")
    assert result.exit_code == 0
    assert saved_lines() == [f"{('Bo', 'Ann')[at % 2]}: {line}" for at, line in enumerate(WHOLE_GAME)]
    assert "Final scores" in result.output
    assert "1  winner" in result.output


def test_the_table_shows_the_turn_the_hand_and_what_is_playable():
    output = play("1H").output
    assert "Ann: 4 cards, dealer   > Bo: 4 cards" in output
    assert "Your hand: [1H] [2H] [3H] 4H" in output
    assert "Your turn: play CARD" in output
    assert "Pile: 1H" in output
    assert "Laid: 1" in output


def test_zones_keep_their_order_from_move_to_move():
    output = play("play 1H", "play 1S", "play 2H").output
    assert len(rows := [each for each in output.splitlines() if "Pile: " in each]) == 3
    assert all(each.startswith("Deck: ") for each in rows)


def test_a_hand_can_be_sorted_another_way():
    output = play("sort suit", players="Ann,Bo,Cy", more=["--set", "hand_size=3"]).output
    assert output.index("[1H] [2S] 4H") < output.index("[1H] 4H [2S]")


def test_a_hand_is_not_printed_until_its_owner_is_needed():
    output = play("peek", "quit").output
    assert output.index("Bo: peek") < output.index("1S")


def test_a_name_speaks_out_of_turn():
    play("Bo: play 1H", "ann : play 2S", "ANN:snap 2S", "Ann: say no", "Bo: snap 2H")
    assert saved_lines() == ["Bo: play 1H", "Ann: play 2S", "Ann: say no", "Bo: snap 2H"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("play 4H", "A 4 waits until three cards have been laid."),
        ("why play 4H", "A 4 waits until three cards have been laid."),
        ("why play 1H", "Nothing is in the way"),
        ("hint", "Hint: play "),
        ("help", "Lay a card of the top card's rank"),
        ("help snap", "snap CARD: Lay a card"),
        ("help snpa", 'Did you mean "snap"?'),
        ("RULES", "Everyone is dealt a hand"),
        ("rules zebra", 'No rule mentions "zebra".'),
        ("scores", "Scores in round 1"),
        ("pile", "No cards lie face up"),
        ("log many", "Type `log`"),
        ("scroes", 'Did you mean "scores"?'),
        ("Anne: play 1S", 'Nobody here is called "Anne". Did you mean "Ann"?'),
        ("pace 0.5", "A bot takes 0.5 s"),
        ("sort", "`sort suit`"),
        ("pace nan", "from 0 to 60"),
        ("save", "game.jsonl"),
        ("x" * 100_000, "too long"),
    ],
    ids=lambda each: each[:20],
)
def test_a_command_or_a_refusal_answers_and_changes_nothing(line, answer):
    result = play(line)
    assert answer in result.output
    assert (result.exit_code, saved_lines()) == (0, [])


def test_nobody_speaks_for_a_bot():
    assert "You cannot speak for Bot1." in play("Bot1: say hi", "Bot1: table", players="Ann").output


def test_commands_work_in_mid_vote():
    output = play("propose fanfare.yaml", "help", "rules", "yes", "quit", "yes").output
    assert "At the table" in output
    assert "Everyone is dealt a hand" in output
    assert saved_lines() == ["Bo: propose fanfare.yaml", "Ann: yes"]


def test_rules_says_who_brought_a_rule_and_until_when():
    output = play("propose fanfare.yaml", "yes", "yes", "rules").output
    assert "Voted in: fanfare" in output
    assert "fanfare: brought by Bo in round 1, until the round ends." in output


def test_the_amended_rules_are_written_out_and_play_without_their_files():
    output = play("amend fanfare.yaml", "write ours", "write snap.yaml").output
    assert "snap.yaml is there already" in output
    Path("snap.yaml").unlink()
    Path("fanfare.yaml").unlink()
    assert cardrules("check", "ours.yaml").exit_code == 0
    assert "Ta-da!" in play("play 1H", game="ours.yaml").output


def test_a_game_keeps_its_own_word_and_a_slash_reaches_the_table():
    Path("snap.yaml").write_text(Path("snap.yaml").read_text().replace("  peek:", "  pile:"))
    assert "No cards lie face up" in play("/pile", "pile").output
    assert saved_lines() == ["Bo: pile"]


def test_a_person_gets_the_chance_to_react_before_any_bot():
    more = ["--bots", 3, "--set", "hand_size=2"]
    play("snap 2S", players="Ann", more=more)
    assert "Ann: snap 2S" in saved_lines()


def test_a_line_for_the_next_turn_lets_a_chance_go_by():
    play("toast", "play 1H")
    assert saved_lines() == ["Bo: toast", "Bo: play 1H"]
    assert "Hooray." in play("toast", "cheer").output


def test_a_rule_that_fails_is_named_and_the_game_goes_on():
    Path("fails.yaml").write_text(FAILING + "    if: card.rank == 1")
    result = play("play 1S", "play 2S", players="Ann", more=["--with", "fails.yaml"])
    assert "fails.yaml:" in result.stdout
    assert (result.exit_code, "Ann: play 2S" in saved_lines()) == (0, True)


def test_bots_with_no_move_that_works_stall_and_the_save_still_opens():
    Path("fails.yaml").write_text(FAILING)
    result = cardrules("play", "snap.yaml", "--with", "fails.yaml", "--save", "game.jsonl")
    assert (result.exit_code, "fails.yaml:" in result.output) == (0, True)
    assert "The match is over (stalled)" in result.output
    assert "The match is over (stalled)" in cardrules("replay", "game.jsonl").output
    cardrules("replay", "game.jsonl", "--example", "bug.yaml")
    assert cardrules("test", "bug.yaml").output == "1 passed, 0 failed\n"


@pytest.mark.parametrize(("steps", "stalls"), [("[end_round]", 3), ("[{set: {laid: 1 / laid}}]", 0)])
def test_bots_stop_when_a_stall_does_not_help(steps, stalls):
    Path("fails.yaml").write_text(f"{FAILING}  again: {{text: Again., instead_of: stalled, do: {steps}}}")
    result = cardrules("play", "snap.yaml", "--with", "fails.yaml")
    assert (result.exit_code, "no move that works" in result.output) == (1, True)
    assert result.output.count("Play has stalled") == stalls


def test_trace_shows_rules_that_fire_and_rules_that_do_not():
    output = " ".join(play("play 1H", more=["--trace"]).output.split())
    assert "fired: deal" in output
    assert "not fired: out" in output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_input_in_any_usual_encoding(encoding):
    typed = "say olé\r\n# a comment\r\nplay 1H".encode(encoding)
    cardrules("play", "snap.yaml", "--players", "Ann,Bo", "--save", "game.jsonl", input=typed)
    assert saved_lines() == ["Bo: say olé", "Bo: play 1H"]


def test_a_symbol_alone_is_not_taken_for_another_encoding():
    assert "Bo> ♠" in play("♠").output


def test_output_that_cannot_take_a_letter_goes_without_it():
    command = [*CARDRULES, "play", "snap.yaml", "--players", "Zoë,李"]
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        command, input="say ♠\n".encode(), capture_output=True, env=environment, timeout=PATIENCE
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"?: say ?" in done.stdout


def test_chat_stays_plain_text():
    output = play("say [red]hot[/red] \x1b[2J\x07 {x}").output
    assert "[red]hot[/red]" in output
    assert not {"\x1b", "\x07"} & set(output)


def test_forty_cards_and_long_words_fit_eighty_columns():
    more = ["--set", "hand_size=40", "--set", "packs=20", "--bots", 8]
    output = play("help", "rules", "pile", "say " + "o" * 300, "log", more=more).output
    assert "40 cards" in output
    assert max(map(len, output.splitlines())) <= 80


def test_bots_play_goono_to_the_end_the_same_each_time(home):
    first, second = (cardrules("play", "goono", "--bots", 4, "--seed", 1) for _ in range(2))
    assert (first.exit_code, first.output) == (0, second.output)
    assert "Final scores" in first.output
    assert not [*home.rglob("*.jsonl")]


def test_with_no_game_the_list_is_offered():
    result = cardrules("play", input="goonno\ngoono\nAnn\n40\n2 bots\nquit\n")
    assert 'Did you mean "goono"?' in result.output
    assert "with Ann, Bot1 and Bot2." in result.output
    assert result.output.count("How many bots?") == 2
    assert cardrules("play").exit_code == 0


@pytest.mark.parametrize(
    ("arguments", "code", "reason"),
    [
        (["snap.yaml", "--bots", 11], 1, "11"),
        (["snap.yaml", "--players", "Ann,ann"], 1, "ann"),
        (["snap.yaml", "--players", 4], 2, "--bots"),
        (["snap.yaml", "--pace", "nan"], 2, "seconds"),
        (["old.jsonl"], 2, "--resume"),
        (["--resume"], 1, "no saved game"),
        (["snap.yaml", "--save", "nowhere/game"], 1, "cannot be saved"),
        (["snap.yaml", "--save", "."], 1, "not an ordinary file"),
    ],
)
def test_a_table_that_cannot_be_set_says_why(arguments, code, reason):
    result = cardrules("play", *arguments)
    assert (result.exit_code, reason in result.stderr) == (code, True)


def test_a_new_game_opens_with_how_to_play_and_a_resumed_one_does_not():
    Path("snap.yaml").write_text(Path("snap.yaml").read_text() + "how_to_play: Be quick about it.\n")
    assert "Be quick about it." in play("play 1H").output
    assert "Be quick about it." not in cardrules("play", "--resume", "game.jsonl").output


def test_enter_makes_a_forced_move_and_no_other():
    output = play("", "play 1H", "play 1S", "", more=["--set", "hand_size=2"]).output
    assert saved_lines() == ["Bo: play 1H", "Ann: play 1S", "Bo: play 2H"]
    assert output.count("Enter: ") == 1


def test_a_move_that_never_stops_asking_does_not_keep_the_bots_for_ever():
    Path("again.yaml").write_text(
        "players: 2\ncards: [{rank: [1, 2]}]\n"
        "moves: {go: {do: [{while: round >= 0, do: [{ask: player, question: 'Again?'}]}]}}"
    )
    output = cardrules("play", "again.yaml", "--bots", 2).output
    assert "again.yaml:" in output
    assert output.count("Again?") <= 400
