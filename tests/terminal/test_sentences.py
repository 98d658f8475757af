"""Saying a rule at the table."""

from pathlib import Path

import pytest

from tests.support import cardrules
from tests.table.small_game import play, saved_lines
from tests.terminal.terminals import CARDRULES

GOONO = {"game": "goono", "more": ["--set", "dealer_owns_deck=no"]}


def test_a_refused_sentence_keeps_its_underline():
    rows = play("propose nines are wibbly", **GOONO).output.splitlines()
    marks = next(at for at, row in enumerate(rows) if row.strip().startswith("^"))
    assert rows[marks - 1].index("wibbly") == rows[marks].index("^^^^^^")


@pytest.mark.parametrize("sentence", ["nines are wild", "when a 9 is played Bo draws 2"])
def test_a_sentence_is_in_the_save_the_constitution_and_the_example(sentence):
    play("propose sevens are wild", "no", "no", f"amend {sentence}", "yes", "yes", **GOONO)
    output = cardrules("play", "--resume", "game.jsonl", input="write ours\n").output
    assert "Voted in: " in output
    rules = cardrules("rules", "ours.yaml").output
    assert ("A 9 is wild" if "wild" in sentence else "Bo draws 2") in " ".join(rules.split())
    assert play(game="ours.yaml").exit_code == 0
    assert ("- nines are wild" in Path("ours.yaml").read_text()) == ("wild" in sentence)


def test_the_example_of_a_game_with_a_sentence_passes():
    play("propose nines are wild", "yes", "yes", **GOONO)
    cardrules("replay", "game.jsonl", "--example", "bug.yaml")
    assert "1 passed" in cardrules("test", "bug.yaml").output


def test_tab_completes_a_sentence_phrase_by_phrase(spawn):
    ann = spawn(*CARDRULES, "play", "goono", "--players", "Ann", "--save", "game.jsonl", *GOONO["more"])
    ann.sees("Your hand")
    ann.enter("propose when a 9 is played the next pl\tmisses a t\t")
    ann.sees("misses a turn")
    ann.until(lambda: any("the next player misses a turn" in each for each in saved_lines()))
