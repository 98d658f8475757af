"""A game, a house rule and an examples file give the same result however they were saved or typed."""

import json
import re
import unicodedata

import pytest
import yaml

from tests.support import ROOT, cardrules

GAME = (
    (ROOT / "tests" / "cli" / "tiny.yaml")
    .read_text(encoding="utf-8")
    .replace("name: Tiny", "name: Petit café")
)
RULE = """\
name: Olé
for: game.yaml
options:
  bonus: {type: number, default: 6, max: 10}
  doubled: {type: yes/no, default: true}
actions:
  nothing:
rules:
  lucky-cards:
    text: A 6 or the Queen of hearts scores {bonus}.
    adjust: points
    if: card.rank == 6 or (card.rank == "Q" and card.suit == hearts)
    to: bonus * 2 if doubled == true else bonus
  cheer:
    text: The table does nothing.
    after: lay
    do: [nothing]
"""
EXAMPLES = """\
ruleset: game.yaml
examples:
  - name: lucky cards score more
    with: [rule.yaml]
    options: {bonus: 5}
    players: [Ann, Zoé]
    given: {turn: Ann, hand: {Ann: QH 6S 2S, Zoé: QS 3H}, pile: 4H}
    steps:
      - {Ann: play 6S, refused: true}
      - Ann: play QH
      - Zoé: play QS
      - Ann: play 6S
      - expect: {score: {Ann: 20, Zoé: 1}, top: 6S, over: false, that: top.rank == "6"}
"""


def as_json(text):
    loaded = yaml.safe_load(text.replace(" on:", ' "on":').replace(".yaml", ".json"))
    return json.dumps(loaded, indent="\t")


def with_words(**words):
    return lambda text: re.sub(rf"\b({'|'.join(words)})\b", lambda found: words[found[0]], text)


ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"]
SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "trailing tabs": lambda text: text.replace("\n", "\t \t\n"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "accents apart": lambda text: unicodedata.normalize("NFD", text),
    "curly quotes": lambda text: re.sub(r'"(\w+)"', r"“\1”", text),
    "quoted numbers": lambda text: re.sub(r"(: |== |\[|, )(\d+)(?=[,}\]\n]| or)", r'\1"\2"', text),
    "yes and no": with_words(true="yes", false="no"),
    "capital yes and no": with_words(true="True", false="NO"),
    "letter case": lambda text: re.sub(
        r'== hearts|"Q"|\b[Q\d][HS]\b', lambda found: found[0].swapcase(), text
    ),
}


def outcome(folder, change=str, encoding="utf-8", ending=".yaml"):
    for name, text in (("game", GAME), ("rule", RULE), ("examples", EXAMPLES)):
        (folder / f"{name}{ending}").write_bytes(change(text).encode(encoding))
    game, rule, examples = (f"{name}{ending}" for name in ("game", "rule", "examples"))
    assert cardrules("check", game, rule, examples).output == "No problems in 3 files.\n"
    assert cardrules("test", examples).output.endswith("1 passed, 0 failed\n")
    return cardrules("rules", game, "--with", rule).output


@pytest.fixture
def clean(folder):
    rulebook = outcome(folder)
    assert "Petit café" in rulebook
    assert "Queen of hearts scores 6." in rulebook
    return rulebook


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_an_encoding(encoding, folder, clean):
    assert outcome(folder, encoding=encoding) == clean


@pytest.mark.parametrize("form", SAVED)
def test_a_way_of_typing(form, folder, clean):
    assert SAVED[form](RULE) != RULE
    assert SAVED[form](EXAMPLES) != EXAMPLES
    assert outcome(folder, SAVED[form]) == clean


@pytest.mark.parametrize(
    ("ending", "change"), [(".yml", lambda text: text.replace(".yaml", ".yml")), (".json", as_json)]
)
def test_an_ending(ending, change, folder, clean):
    assert outcome(folder, change, ending=ending) == clean


def test_names_in_other_scripts(folder):
    renamed = with_words(bonus="бонус", points="点数", hearts="cœurs", Ann="Άννα", lay="रखना", laid="posées")
    assert "Queen of cœurs scores 6." in outcome(folder, renamed)
