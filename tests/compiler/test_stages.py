"""Only the last stage writes Python, and a built-in function is one row."""

import ast
import re
from itertools import product

import pytest

from cardrules.compiler.python.expressions import INLINE
from cardrules.compiler.runtime import HELPERS
from cardrules.model import functions
from cardrules.model.functions import OPERATIONS, Failure, Function
from tests.engine.tiny import holds, tiny
from tests.support import ROOT

PACKAGE = ROOT / "interpreter" / "cardrules"
PASSES = [*(PACKAGE / "compiler").glob("*.py"), PACKAGE / "model" / "functions.py"]
# A placeholder, a subscript or an assignment; in a row's text, backticks quote the ruleset's language.
CODE = re.compile(r"\{\d\}|\w\[|^[^`]*\w\(| = |\blambda\b")


@pytest.mark.parametrize("path", PASSES, ids=lambda path: path.name)
def test_no_pass_holds_python_text_or_knows_the_last_stage(path):
    nodes = [*ast.walk(ast.parse(path.read_text(encoding="utf-8")))]
    docs = {node.value for node in nodes if isinstance(node, ast.Expr)}
    texts = [node.value for node in nodes if isinstance(node, ast.Constant) and node not in docs]
    assert not [text for text in texts if isinstance(text, str) and CODE.search(text)]
    assert not {node.id for node in nodes if isinstance(node, ast.Name)} & {"eval", "exec", "compile"}
    imported = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    assert path.name == "program.py" or not any("compiler.python" in name for name in imported)


NUMBERS, LISTS, CARDS = [-7, 0, 2, 10**12], [(), (2,), b"", b"\x02\x00\x01"], [0, 1, 2, 3]
SAMPLES = {
    **dict.fromkeys(("==", "!=", "<", "<=", ">", ">=", "+", "-", "times"), (NUMBERS, NUMBERS)),
    **dict.fromkeys(("*", "/", "%"), (NUMBERS, NUMBERS, [None])),
    **dict.fromkeys(("count", "all_but_first", "reversed"), (LISTS,)),
    **dict.fromkeys(("first", "last", "first_few"), (LISTS, NUMBERS)),
    "in": (CARDS, LISTS),
    "not": ([True, False],),
    "if": ([True, False], NUMBERS, NUMBERS),
    "at": (["abcd"], CARDS),
    "item": (LISTS, [*NUMBERS, -1, 1, 3], [None]),
    "one": (CARDS, [LISTS]),
    "order": (["a", "b", None], [{"a": 1}]),
    "twins": (CARDS, CARDS, [(0, 0, 2, -1)]),
    "seat": ([-1, 0, 3],),
}


def outcome(function, arguments):
    try:
        return function(*arguments)
    except Failure as failure:
        return failure.reason


@pytest.mark.parametrize("name", INLINE)
def test_a_quicker_spelling_gives_what_its_row_gives(name):
    spelled = eval(f"lambda *a: {INLINE[name].format('a[0]', 'a[1]', 'a[2]')}", dict(HELPERS))
    for arguments in product(*SAMPLES[name]):
        assert outcome(spelled, arguments) == outcome(OPERATIONS[name].run, arguments), arguments


def test_one_new_row_is_checked_folded_and_run(monkeypatch):
    row = Function(("number",), "number", "Three times as much.", lambda number: 3 * number)
    monkeypatch.setitem(functions.FUNCTIONS, "triple", row)
    monkeypatch.setitem(functions.OPERATIONS, "triple", row)
    game = tiny("cards: [{rank: joker, copies: triple(1)}]\nvariables: {n: {type: number, start: triple(2)}}")
    assert sum(card.typed.lower() == "joker" for card in game.ruleset.cards) == 3
    assert holds(game, "triple(n) == 18")
    assert holds(game, "(sum of triple(number(card.rank)) for card in Ann.hand where card.rank == 10) == 30")
