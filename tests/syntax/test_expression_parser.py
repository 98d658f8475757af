"""Expressions: what they parse to, and what the author is told when they do not."""

from pathlib import Path

import pytest

from cardrules.source import limits
from cardrules.syntax import tree as syntax
from cardrules.syntax.expression_parser import parse_expression, parse_loop, parse_message
from cardrules.syntax.grammars import lalr_parser
from tests.source.support import problems, scalar, underlined


def bracketed(node):
    match node:
        case syntax.Number(value=value):
            return str(value)
        case syntax.Name(name=name):
            return name
        case syntax.Quoted(text=text):
            return repr(text)
        case syntax.Dotted(owner=owner, field=field):
            return f"{bracketed(owner)}.{field.name}"
        case syntax.Applied(function=function, arguments=parts):
            return f"{function.name}({', '.join(map(bracketed, parts))})"
        case syntax.Listed(items=parts):
            return f"[{', '.join(map(bracketed, parts))}]"
        case syntax.Operation(operator=operator, operands=parts):
            return f"({operator} {' '.join(map(bracketed, parts))})"
    parts = {"in": node.source, "where": node.where, "of": node.result, "by": node.key}
    given = [f"{word}={bracketed(part)}" for word, part in parts.items() if part]
    return f"<{node.kind.name} {node.variable.name} {' '.join(given)}>"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("1 + 2 * 3 - 4", "(- (+ 1 (* 2 3)) 4)"),
        ("-a.b % +010", "(% (negate a.b) 10)"),
        ("a or b and not c == d", "(or a (and b (not (== c d))))"),
        ("a not in [J, 'x y']", "(not in a [J, 'x y'])"),
        ("a if b else c if d else e", "(if b a (if d c e))"),
        ("f(a, g()).b.c", "f(a, g()).b.c"),
        ("order + notes + inner + iffy + format", "(+ (+ (+ (+ order notes) inner) iffy) format)"),
        ("count + count(a)", "(+ count count(a))"),
        ("a and any c in b where c or d", "(and a <any c in=b where=(or c d)>)"),
        ("(count c in b) > 2", "(> <count c in=b> 2)"),
        ("sum of f(c) for c in a + b where d", "<sum c in=(+ a b) where=d of=f(c)>"),
        ("lowest p in a where b by p.c", "<lowest p in=a where=b by=p.c>"),
        ("a == “x” or b == ‘y’", "(or (== a 'x') (== b 'y'))"),
        ("a − 1 × 2", "(- a (* 1 2))"),
        ("carte.épée == червы or हिन्दी", "(or (== carte.épée червы) हिन्दी)"),
    ],
)
def test_parses(text, meant):
    assert bracketed(parse_expression(scalar(text))) == meant


def test_a_loop():
    assert bracketed(parse_loop(scalar("p in a where p != b"))) == "<each p in=a where=(!= p b)>"
    assert '"p in players"' in problems(parse_loop, scalar("players"))[0].message


def test_a_message():
    pieces = parse_message(scalar("{{{a.b}}} has {f(n, '}')}."))
    shown = [each if isinstance(each, str) else bracketed(each) for each in pieces]
    assert shown == ["{", "a.b", "} has ", "f(n, '}')", "."]


@pytest.mark.parametrize(
    ("text", "marked"), [("a {b", "{"), ("a } b", "}"), ("a {b = 1}", "="), ("{0!r}", "!")]
)
def test_a_bad_message(text, marked):
    assert underlined(problems(parse_message, scalar(text))[0].place) == marked


@pytest.mark.parametrize(
    ("text", "marked", "advice"),
    [
        ("a order", "order", 'Nothing joins "a" and "order"'),
        ("card.rank = 5", "=", '"=="'),
        ("card.rank is 5", "is", '"=="'),
        ("card is a 3", "card is a 3", '"card.rank == 3"'),
        ("a and the card is an 8", "the card is an 8", '"card.rank == 8"'),
        ("top is not 10 or a", "top is not 10", '"top.rank != 10"'),
        ("card isn't a 3", "card isn't a 3", '"card.rank != 3"'),
        ("card.rank is a 3", "is a", 'no "a"'),
        ("card is top", "is", '"=="'),
        ("card is red", "card is red", '"card.colour == red"'),
        ("card is not in pile", "is ", 'Leave out "is"'),
        ("a is not b", "is not", '"!="'),
        ("next player", "next player", "next_after(player)"),
        ("the previous player", "the previous player", "last_before(player)"),
        ("everyone else", "everyone else", "others(player)"),
        ("a && b", "&&", '"and"'),
        ("a || b", "||", '"or"'),
        ("a AND b", "AND", 'Did you mean "and"?'),
        ("a and !b", "!", '"not"'),
        ("a => 3", "=>", '">="'),
        ("a += 1", "+=", "add:"),
        ("a < b < c", "<", "two things at a time"),
        ("a ? b : c", "?", "A if CONDITION else B"),
        ("a if b", "if", '"else"'),
        ("card == 5H", "5H", "card.rank == 5"),
        ("card.rank == J, Q", ",", "square brackets"),
        ("player's hand", "'s", "player.hand"),
        ("pile[0]", "[", "first(LIST)"),
        ("a * 1.5", "1.5", "whole"),
        ("count card in pile > 2", ">", "in brackets"),
        ("count hand", "count hand", "count(hand)"),
        ("f(a", "(", "never closed"),
        ("a)", ")", "closes nothing"),
        ('a == "b', '"', "never closed"),
        ("a ==", "==", "missing after"),
        ("a $ b", "$", "means nothing"),
    ],
)
def test_a_slip_gets_advice(text, marked, advice):
    (problem,) = problems(parse_expression, scalar(text))
    assert (problem.code, underlined(problem.place)) == ("syntax", marked)
    assert advice in problem.message


@pytest.mark.parametrize(
    "text",
    [
        "a" * (limits.EXPRESSION_LENGTH + 1),
        "(" * 999 + "1" + ")" * 999,
        "-" * 1999 + "1",
        "1" + "+1" * 999,
        "a" + ".b" * 999,
        str(limits.NUMBER + 1),
        "9" * 2000,
    ],
    ids=["long", "brackets", "signs", "sum", "dots", "large", "vast"],
)
def test_limits(text):
    assert problems(parse_expression, scalar(text))[0].code == "limit"


def test_the_grammar_has_no_conflict(tmp_path, monkeypatch):
    monkeypatch.setattr("cardrules.syntax.grammars.user_cache_path", lambda *_, **__: tmp_path)
    pytest.importorskip("interegular")
    parser = lalr_parser("expression", lexer="basic", start=["expression", "loop"], strict=True)
    assert parser.parse("a or der", "expression").data == "binary"


@pytest.mark.parametrize("home", ["own", "none", "relative", "unwritable"])
def test_larks_pickle_is_kept_in_the_users_own_folder_or_nowhere(home, tmp_path, monkeypatch):
    def folder(*_, **__):
        if home in ("none", "unwritable"):
            raise RuntimeError if home == "none" else PermissionError
        return tmp_path if home == "own" else Path()

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("cardrules.syntax.grammars.user_cache_path", folder)
    assert lalr_parser("expression", start="loop", lexer="basic").parse("a in b").data == "loop"
    assert len([*tmp_path.iterdir()]) == (home == "own")
