"""Goono and UNO against their rulebooks: every clause is carried out, and has an example."""

import re

import pytest

from cardrules import load
from cardrules.checker.fields import listed
from cardrules.examples.suites import read_suite
from tests.support import ROOT

CLAUSES = {"goono": {f"G{n}" for n in range(1, 64)}, "uno": {f"U{n}" for n in range(1, 10)}}
VARIANTS = {"goono": ("goono/juggernaut", "goono/teams", "goono/extra-cards"), "uno": ()}
# The clauses that come unchanged from a library, which serves several rulebooks and so names none.
INHERITED = {
    "goono": {},
    "uno": {
        "U1": {"deal-moves-left"},
        "U3": {"suits-are-colours", "wild-cards"},
        "U4": {"pass", "draw-then-decide", "one-draw-a-turn", "only-the-drawn-card"},
        "U5": {"skip-cards", "reverse-cards", "two-player-reverse", "draw-two"},
        "U8": {"refill", "nobody-can-move"},
        "U9": {"winner-scores-the-hands", "play-to-the-target"},
    },
}

each_game = pytest.mark.parametrize("game", CLAUSES)


def declarations(ruleset):
    kinds = ("options", "zones", "values", "actions", "moves", "rules")
    return [each for kind in kinds for each in getattr(ruleset, kind)]


@each_game
def test_every_clause_has_an_example(game):
    paths = (ROOT / "tests" / "rulesets" / "examples").glob(f"{game}*.yaml")
    examples = [example for path in paths for example in read_suite(str(path)).examples]
    assert {clause.text for each in examples for clause in listed(each.values.get("covers"))} == CLAUSES[game]


@each_game
def test_every_rule_and_move_names_its_clause(game):
    ruleset = load(game, VARIANTS[game])
    files = {layer.key for layer in ruleset.layers if not layer.name.startswith("lib/")}
    own = [each for each in (*ruleset.rules, *ruleset.moves) if each.layer in files]
    assert own
    assert [each.name for each in own if not each.clauses] == []


@each_game
def test_every_clause_is_carried_out(game):
    declared = declarations(load(game, VARIANTS[game]))
    assert {clause for each in declared for clause in each.clauses} == CLAUSES[game] - set(INHERITED[game])
    assert set().union(*INHERITED[game].values()) <= {each.name for each in declared}


def test_the_page_on_goono_has_every_move_and_option():
    ruleset = load("goono", VARIANTS["goono"])
    page = (ROOT / "docs" / "goono.md").read_text(encoding="utf-8")
    quoted = set(re.findall(r"`([a-z][\w-]*)", page))
    assert {
        *(each.typed[0] for each in ruleset.moves),
        *(each.name for each in ruleset.options),
    } - quoted == set()
