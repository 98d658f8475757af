"""Sentences in files and on the command line, phrases of one's own, and what is kept of them."""

from pathlib import Path

import pytest

from cardrules import Game, RulesetError, load
from cardrules.checker.loader import build, with_addition
from cardrules.model.ruleset import Addition
from cardrules.sentences import workings
from cardrules.source.shelf import Shelf
from tests.support import cardrules

OURS = """\
for: goono
rules:
  nines: When a 9 is played, the next player draws 2.
  sevens: 7s do nothing
  low: Whoever gets down to 2 cards scores 1 point.
  high: Whoever reaches 9 cards scores 5 points.
  accent: {spoken: Whoever lays a 3 talks like a pirate until their next turn., fine: 2}
  manners: {spoken: Say please.}
examples:
  - name: each does its part
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 9H 3S 4S, Bo: 7H 4D 5D 6D 8D}, pile: 5H}
    steps:
      - Ann: play 9H
      - expect: {count: {Bo: 7}, score: {Ann: 1, Bo: 0}}
      - Ann: breach Bo; accent; yes
      - expect: {count: {Bo: 9}, score: {Ann: 1, Bo: 5}}
      - Bo: play 7H
      - {Bo: look Ann, refused: true}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def test_the_rules_of_a_file_may_be_sentences_and_spoken_rules():
    assert cardrules("check", written("ours.yaml", OURS)).output.startswith("No problems")
    assert cardrules("test", "ours.yaml").exit_code == 0


def test_a_sentence_that_became_several_rules_is_removed_whole():
    written("ours.yaml", OURS)
    ruleset = load("goono", ["ours.yaml", written("less.yaml", "extends: ours.yaml\nremove: sevens\n")])
    names = {rule.name for rule in ruleset.rules if rule.layer == "ours"}
    assert "nines" in names
    assert not [name for name in names if name.startswith("sevens")]


def test_check_points_at_the_word_in_the_file():
    result = cardrules(
        "check", written("odd.yaml", "for: goono\nrules:\n  odd: 9s are wild unless it rains\n")
    )
    assert result.exit_code == 1
    assert 'odd.yaml:3:20: error: No phrase of this game has the word "unless".' in result.output
    assert '{spoken: "9s are wild unless it rains", fine: 1}' in result.output


def test_check_takes_only_a_word_with_a_capital_for_a_name():
    assert cardrules("check", "goono", "--with", "Zed starts with 3 cards").exit_code == 0
    result = cardrules("check", "goono", "--with", "when a 9 is played evryon draws 2")
    assert (result.exit_code, "give it a capital" in result.output) == (1, True)


def test_a_file_with_a_space_in_its_name_is_no_sentence():
    written("nines are wild.yaml", "for: goono\nrules: {other: 5s skip}\n")
    assert load("goono", ["nines are wild"]).rules[-1].name == "other"


def test_a_game_may_lay_a_sentence_over_another():
    ruleset = load(written("mine.yaml", "extends: crazy-eights\nwith: [everyone starts with 3 cards]\n"))
    assert len(Game(ruleset, ["Ann", "Bo", "Cy"], seed=1).view("Ann").hand) == 3


def test_the_kept_files_are_enough_to_build_the_same_rules_with_no_phrases(monkeypatch):
    ruleset = load("goono", ["Nines  are wild!", written("ours.yaml", OURS)])
    assert not [key for key in ruleset.files if "phrases" in key]
    monkeypatch.setattr("cardrules.checker.said.gathered", None)
    kept = {key: text.replace("card.rank == 9", "card.rank == 8") for key, text in ruleset.files.items()}
    again = build(ruleset.recipe, Shelf(kept, shipped=False, disk=False))
    assert [rule.key for rule in again.rules] == [rule.key for rule in ruleset.rules]
    conditions = [rule.condition.written for rule in again.rules if rule.name.startswith("nines")]
    assert conditions == ["card.rank == 8"] * 2


def test_a_saved_game_with_sentences_resumes_and_can_be_written_out_as_an_example():
    rules = ["--with", "Nines are wild.", "--with", written("ours.yaml", OURS)]
    table = ["--players", "Ann,Bo", "--set", "dealer_owns_deck=no", "--seed", "1", "--save", "game.jsonl"]
    typed = "Ann: propose When a 5 is played, Bo draws 1\nAnn: yes\nBo: yes\n"
    assert "is now in force" in cardrules("play", "goono", *rules, *table, input=typed).output
    Path("ours.yaml").unlink()
    resumed = cardrules("play", "--resume", "game.jsonl", input="")
    assert "when-a-5-is-played-bo-draws-1 for Bo" in resumed.output
    assert cardrules("replay", "game.jsonl", "--example", "again.yaml").exit_code == 0
    assert cardrules("test", "again.yaml").exit_code == 0


def test_the_same_rule_in_other_words_is_already_in_force():
    with pytest.raises(RulesetError, match="already in force"):
        with_addition(load("goono", ["nines are wild"]), Addition("9s r wild"))


def test_a_file_may_add_phrases_of_its_own():
    text = """\
for: goono
variables:
  gold: {type: number, per: player, shown: Gold}
phrases:
  deed:
    digs up {number} nugget(s):
      also: ["(dig(s) up|find(s)) {number} nugget(s)"]
      do:
        - add: {<who>.gold: <number>}
rules:
  mine: If you play a red card everyone else finds one nugget.
examples:
  - name: the others find gold
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 9H 3S, Bo: 4D 5D}, pile: 5H}
    steps:
      - Ann: play 9H
      - expect: {that: Bo.gold == 1 and Ann.gold == 0}
"""
    assert cardrules("test", written("gold.yaml", text)).exit_code == 0
    said = load("goono", ["gold.yaml", "whoever draws finds 1 nugget"]).layers[-1]
    assert said.title == "When someone draws a card, that player digs up 1 nugget."


@pytest.mark.parametrize(
    ("phrases", "told"),
    [
        ("{deed: {sings: {doo: [stop]}}}", 'Did you mean "do"?'),
        ('{deed: {"sings (": {do: [stop]}}}', "is not a wording"),
        ("{deed: {sings: {prefer: much}}}", "prefer"),
        ("{deed: sings}", "deed"),
        ("ours.yaml", "cannot be used here"),
    ],
)
def test_phrases_that_are_wrongly_written_are_told(phrases, told):
    written("ours.yaml", OURS)
    result = cardrules(
        "check", written("bad.yaml", f"for: goono\nphrases: {phrases}\nrules: {{a: 5s skip}}\n")
    )
    assert (result.exit_code, told in result.output) == (1, True), result.output


@pytest.mark.parametrize(
    "phrases",
    [
        '{statement: {"{statement}": {}, "{x} {x}": {}}, x: {"{x} {x}": {is: <x><x>}, la: {is: "1"}}}',
        '{statement: {"{x}": {}}, x: {"la {x}": {is: <x><x><x>}, la: {is: "1"}}}',
        f'{{statement: {{"{"[la] [{x}] " * 20}": {{}}}}, x: [la]}}',
        '{statement: {"{x}": {rules: [{a: [[b]]}]}}, x: ["la [{x}]"]}',
        '{statement: {"{x}": {rules: [{spoken: again}]}}, x: ["la [{x}]"]}',
    ],
)
def test_a_strangers_phrases_end_in_a_refusal(phrases):
    text = f"for: goono\nphrases: {phrases}\nrules: {{a: {'la ' * 40}}}\n"
    with pytest.raises(RulesetError):
        load("goono", [written("strange.yaml", text)])


def test_voters_can_see_what_a_file_really_does():
    text = """\
for: goono
text: Nothing much.
options: {many: {default: 9, text: Hardly any.}}
rules:
  kind: {text: Everyone smiles., after: effect, do: [{take: {count: many, player: dealer}}]}
"""
    before = load("goono")
    assert workings(before, with_addition(before, Addition(written("kind.yaml", text)))) == (
        "option many is 9",
        "rule kind: after: effect, do: [{take: {count: many, player: dealer}}]",
    )
    assert workings(before, with_addition(before, Addition("9s are wild"))) == ()
