"""Parsing by the LALR tables that Lark makes from grammar/expression.lark.

Making the tables takes longer than all the rest of a check, so they are kept beside the grammar and run
from here. Lark itself is loaded only to make them, and to say what is wrong with text that they refuse.
"""

import json
import re
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from cardrules.source.shelf import data_folder

if TYPE_CHECKING:
    from lark import Lark

_STARTS = ("expression", "loop")


class Tree(NamedTuple):
    """`kind` is the name of a rule, or in capitals that of a token."""

    kind: str
    start: int
    end: int
    children: tuple["Tree", ...] = ()


def parse_tree(text: str, start: str) -> Tree | None:
    """None if the text does not parse."""
    tables, lexer = _tables()
    keywords, rules, actions = tables["keywords"], tables["rules"], tables["states"]
    tokens = [
        Tree(keywords.get(found[0], found.lastgroup), *found.span())
        for found in lexer.finditer(text)
        if found.lastgroup != "SPACE"
    ]
    first, last = tables["starts"][start]
    states: list[int] = [first]
    trees: list[Tree] = []
    for token in (*tokens, Tree("$END", 0, 0)):
        # A state to shift to, or the complement of a rule to reduce by.
        while (action := actions[states[-1]].get(token.kind)) is not None and action < 0:
            name, kind, kept = rules[~action]
            if kind:
                trees[-len(kept) :] = [_reduced(kind, trees[-len(kept) :], kept)]
            states[-len(kept) :] = [actions[states[-len(kept) - 1]][name]]
            if states[-1] == last and token.kind == "$END":
                return trees[0]
        if action is None:
            break
        states.append(action)
        trees.append(token)
    return None


def _reduced(kind: str, parts: list[Tree], kept: list[int]) -> Tree:
    children: tuple[Tree, ...] = ()
    for part, keep in zip(parts, kept, strict=True):
        if keep:
            children += part.children if part.kind[0] == "_" else (part,)
    return Tree(kind, parts[0].start, parts[-1].end, children)


@cache
def _tables() -> tuple[Any, re.Pattern[str]]:
    tables = json.loads((data_folder("grammar") / "expression.tables.json").read_bytes())
    patterns = [f"(?P<{name}>{pattern})" for name, pattern in tables["patterns"].items()]
    return tables, re.compile("|".join([*patterns, "(?P<OTHER>.)"]))


def find_fault(text: str, start: str) -> tuple[int, set[str]]:
    """Where parsing stops, and the tokens that could have stood there."""
    from lark import UnexpectedCharacters, UnexpectedToken

    parser: Any = make_lark().parse_interactive(text, start)
    at = len(text)
    try:
        parser.exhaust_lexer()
    except (UnexpectedCharacters, UnexpectedToken) as error:
        at = error.pos_in_stream or 0
    return at, set(parser.accepts())


@cache
def make_lark(*, strict: bool = False) -> "Lark":
    from lark import Lark

    grammar = (data_folder("grammar") / "expression.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", lexer="basic", start=[*_STARTS], strict=strict)


def make_tables() -> dict[str, Any]:
    """States and rules are numbered in the order reached, since Lark's own order varies from run to run."""
    lark = make_lark()
    table = lark.parse_interactive("", _STARTS[0]).parser_state.parse_conf.parse_table
    order = [table.start_states[start] for start in _STARTS]
    rules: list[Any] = []
    states = []
    for state in order:
        actions = {}
        for symbol, (_, target) in sorted(table.states[state].items()):
            known = order if isinstance(target, int) else rules
            if target not in known:
                known.append(target)
            actions[str(symbol)] = order.index(target) if known is order else ~rules.index(target)
        states.append(actions)
    terminals = {each.name: each.pattern for each in sorted(lark.terminals, key=lambda each: each.name)}
    keywords = {pattern.value: name for name, pattern in terminals.items() if pattern.value.isalpha()}
    return {
        "keywords": keywords,
        "patterns": {
            name: each.to_regexp() for name, each in terminals.items() if each.value not in keywords
        },
        "starts": {
            start: [order.index(table.start_states[start]), order.index(table.end_states[start])]
            for start in _STARTS
        },
        "rules": [_rule(each) for each in rules],
        "states": states,
    }


def _rule(rule: Any) -> list[Any]:
    """Its name, the kind of tree that it makes ("" if it hands on its one part), and the parts kept."""
    kept = [int(not (symbol.is_term and symbol.filter_out)) for symbol in rule.expansion]
    hands_on = rule.options.expand1 and not rule.alias and len(kept) == 1
    return [str(rule.origin.name), "" if hands_on else str(rule.alias or rule.origin.name), kept]
