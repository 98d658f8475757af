"""Seeded damage to YAML and expressions. Whatever is typed, the answer is a result or a placed problem."""

import re
from random import Random

import pytest

from cardrules.source.diagnostics import RulesetError, lines_of, render
from cardrules.source.text import UNSAFE
from cardrules.syntax.expression_parser import parse_expression, parse_loop, parse_message
from cardrules.syntax.schema import check_shape
from tests.source.support import nodes, scalar

RULESET = """\
name: Small
players: {min: 2, max: 4}
zones:
  pile: {seen_by: top}
values:
  big: {takes: [card], is: "card.rank > 5"}
moves:
  go:
    secret: yes
    do:
      - {put: 1, from: deck, on: pile}
      - if: big(top)  # why
        then: [stop, {say: 'Oh'}]
"""
YAML_SIGNS = [
    *"{}[]:,-?#&*!|>'\"%@`\\\t\n \r\x85\xa0\x00\x1b“”é🂡",
    ": ",
    "- ",
    "\n  ",
    "---\n",
    "\\U",
    "null",
    "",
]
WORDS = re.findall(r"\S+", "a b 1 'x' ( ) [ ] , . + - * == < and or not in if else where by of for any sum")
STRAYS = [*"=!&|{}\"'“?$²é\u0301", "5H", "is", "1.5"]
FORMS = ["_ + _", "_ == _", "not _", "_ and _", "(_)", "f(_, _)", "[_]", "_.b", "_ if _ else _", "-_"]
FORMS += ["any c in _ where _", "sum of _ for c in _", "lowest c in _ by _", "_ not in _"]
JARGON = re.compile(r"token|scalar|mapping|schema|instance|flow |[A-Z]{4,}_|\$END|__ANON")


def assert_well_told(problems):
    assert problems
    for problem in problems:
        lines = lines_of(problem.place.file.text)
        assert problem.place.column <= len(lines[problem.place.line - 1]) + 1
        assert not UNSAFE.search(render(problem))
        assert not JARGON.search(problem.message)


def damaged(rng):
    text = RULESET[: rng.choice([len(RULESET), rng.randrange(len(RULESET))])]
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice(YAML_SIGNS) + text[at + rng.choice([0, 0, 1, 2, 9]) :]
    return text


def expression(rng, depth=3):
    if not depth or rng.random() < 0.25:
        return rng.choice(["a", "1", "'x'"])
    return re.sub("_", lambda _: expression(rng, depth - 1), rng.choice(FORMS))


def slipped(rng):
    words = expression(rng).split(" ")
    for _ in range(rng.randint(0, 2)):
        at = rng.randrange(len(words) + 1)
        words[at : at + rng.randint(0, 1)] = rng.choices(WORDS + STRAYS, k=rng.randint(0, 1))
    return " ".join(words)


@pytest.mark.usefixtures("either_parser")
def test_the_reader():
    rng, refused = Random(1), 0
    for _ in range(300):
        try:
            nodes(damaged(rng))
        except RulesetError as error:
            assert_well_told(error.diagnostics)
            refused += 1
    assert 50 < refused < 280


def test_the_shape_check():
    rng, verdicts = Random(2), set()
    for _ in range(500):
        try:
            misfits = check_shape(nodes(damaged(rng)))
        except RulesetError:
            continue
        if misfits:
            assert_well_told(misfits)
        verdicts.add(bool(misfits))
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("parse", "form"), [(parse_expression, "_"), (parse_loop, "p in _"), (parse_message, "A {_} b")]
)
def test_the_expression_parser(parse, form):
    rng, refused = Random(form), 0
    for _ in range(150):
        try:
            parse(scalar(form.replace("_", slipped(rng))))
        except RulesetError as error:
            assert_well_told(error.diagnostics)
            refused += 1
    assert 30 < refused < 140
