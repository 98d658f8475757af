"""The text of a scalar to syntax, by grammar/expression.lark."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput

from cardrules.source import limits
from cardrules.source.diagnostics import refusal
from cardrules.source.nodes import Scalar
from cardrules.source.reader import place_within
from cardrules.syntax.expression_advice import advise
from cardrules.syntax.grammars import lalr_parser
from cardrules.syntax.tree import (
    Applied,
    Dotted,
    Listed,
    Name,
    Number,
    Operation,
    Quoted,
    Searching,
    Syntax,
)

KEYWORDS = frozenset({"and", "or", "not", "in", "if", "else", "where", "by", "of", "for"})
_TO_PLAIN_SIGNS = str.maketrans("“”„«»‘’‚−–—×÷", '"' * 5 + "'" * 3 + "---*/")
_BRACES = re.compile(r"""\{\{|\}\}|\{((?:[^{}"']|"[^"]*"|'[^']*')*)\}|\{([^{}]*)\}|[{}]""")


_Tree = Tree[Token]


class _Slip(Exception):
    """Start, end, message and code. It becomes a diagnostic once the scalar is known."""


def parse_expression(scalar: Scalar, start: int = 0, end: int | None = None) -> Syntax:
    """Raises RulesetError, as the other two do."""
    return _parse_in(scalar, start, len(scalar.text) if end is None else end, "expression")


def parse_loop(scalar: Scalar) -> Searching:
    """`x in LIST where C`, as a search of the kind `each`."""
    loop = _parse_in(scalar, 0, len(scalar.text), "loop")
    assert isinstance(loop, Searching)
    return loop


def parse_message(scalar: Scalar) -> list[str | Syntax]:
    """Text with expressions in braces, as its pieces in order."""
    text = scalar.text
    if len(text) > limits.TEXT_LENGTH:
        message = f"This text is too long: the limit is {limits.TEXT_LENGTH:,} characters."
        raise refusal(scalar.place, message, "limit")
    pieces: list[str | Syntax] = []
    words, done = "", 0
    for found in _BRACES.finditer(text):
        words += text[done : found.start()]
        done = found.end()
        if found.lastindex:
            pieces += [words, parse_expression(scalar, *found.span(found.lastindex))]
            words = ""
        elif len(found[0]) == 2:
            words += found[0][0]
        else:
            message = f'This "{found[0]}" has no partner. To show a brace, write it twice.'
            raise refusal(place_within(scalar, *found.span()), message, "syntax")
    return [piece for piece in (*pieces, words + text[done:]) if piece != ""]


def _parse_in(scalar: Scalar, start: int, end: int, rule: str) -> Syntax:
    try:
        return _parse(scalar.text[start:end], start, rule)
    except _Slip as slip:
        start, end, message, code = slip.args
        raise refusal(place_within(scalar, start, end), message, code) from None


@lru_cache(maxsize=4096)
def _parse(text: str, offset: int, rule: str) -> Syntax:
    if len(text) > limits.EXPRESSION_LENGTH:
        message = (
            f"This expression is too long: the limit is {limits.EXPRESSION_LENGTH:,} characters. "
            "Name parts of it under values."
        )
        raise _Slip(offset, offset + len(text), message, "limit")
    lexed = text if text.isascii() else "".join(map(_for_lexer, text))
    try:
        tree = _parser().parse(lexed, rule)
    except UnexpectedInput:
        start, end, message = advise(text.translate(_TO_PLAIN_SIGNS), *_fault(lexed, rule), rule)
        raise _Slip(offset + start, offset + end, message, "syntax") from None
    return _Builder(text, offset).build(tree, 1)


@cache
def _parser() -> Lark:
    return lalr_parser("expression", lexer="basic", start=["expression", "loop"], propagate_positions=True)


def _fault(text: str, rule: str) -> tuple[int, set[str]]:
    """Where parsing stops, and the tokens that could have stood there."""
    parser: Any = _parser().parse_interactive(text, rule)
    try:
        parser.exhaust_lexer()
    except UnexpectedInput as error:
        return error.pos_in_stream or 0, parser.accepts()
    return len(text), parser.accepts()


def _for_lexer(character: str) -> str:
    """Stands in one for one, so offsets hold. Many scripts spell with marks that `\\w` leaves out."""
    if unicodedata.category(character).startswith("M") or character in "\u200c\u200d":
        return "_"
    return character.translate(_TO_PLAIN_SIGNS)


def _tokens(tree: _Tree) -> list[Token]:
    return [each for each in tree.children if isinstance(each, Token)]


def _branches(tree: _Tree) -> list[_Tree]:
    return [each for each in tree.children if isinstance(each, Tree)]


def _chain(tree: _Tree, joint: str) -> list[_Tree]:
    """`a or b or c` is one level, however long it is."""
    operands = []
    while tree.data == "binary" and _tokens(tree) == [joint]:
        tree, last = _branches(tree)
        operands.append(last)
    return [tree, *reversed(operands)]


class _Builder:
    """A parse tree to syntax. A node's offsets take in the brackets around its operands."""

    def __init__(self, text: str, offset: int) -> None:
        self.text = text
        self.offset = offset

    def build(self, tree: _Tree, depth: int) -> Syntax:
        start, end = self.offset + tree.meta.start_pos, self.offset + tree.meta.end_pos
        written = self.text[tree.meta.start_pos : tree.meta.end_pos]
        if depth > limits.EXPRESSION_DEPTH:
            message = (
                f"This expression is nested too deeply: the limit is {limits.EXPRESSION_DEPTH} levels. "
                'Name parts of it under values, or test a list with "in".'
            )
            raise _Slip(start, end, message, "limit")
        tokens = _tokens(tree)
        sign = " ".join(tokens)
        match tree.data:
            case "name":
                return Name(start, end, written)
            case "quoted":
                return Quoted(start, end, written[1:-1])
            case "number":
                if int(written) > limits.NUMBER:
                    message = f"This number is too large: the limit is {limits.NUMBER:,}."
                    raise _Slip(start, end, message, "limit")
                return Number(start, end, int(written))
            case "search" | "loop":
                return self._search(tree, start, end, depth)
            case "binary" if sign in ("and", "or"):
                chain = (self.build(each, depth + 1) for each in _chain(tree, sign))
                return Operation(start, end, sign, tuple(chain))
        parts = tuple(self.build(each, depth + 1) for each in _branches(tree))
        match tree.data:
            case "dotted":
                return Dotted(start, end, parts[0], self._name(tokens[0]))
            case "applied":
                return Applied(start, end, self._name(tokens[0]), parts)
            case "listed":
                return Listed(start, end, parts)
            case "conditional":
                return Operation(start, end, "if", (parts[1], parts[0], parts[2]))
            case "unary" if sign != "+":
                return Operation(start, end, "not" if sign == "not" else "negate", parts)
            case "binary":
                return Operation(start, end, sign, parts)
        return parts[0]

    def _search(self, tree: _Tree, start: int, end: int, depth: int) -> Searching:
        names = [self._name(each) for each in _tokens(tree) if each.type == "NAME"]
        kind, variable = names if tree.data == "search" else (Name(start, start, "each"), names[0])
        if variable.name == "is":
            raise _Slip(variable.start, variable.end, 'Leave out "is".', "syntax")
        parts: dict[str, Syntax] = {}
        for each in _branches(tree):
            if each.data in ("result", "where", "by"):
                parts[each.data] = self.build(_branches(each)[0], depth + 1)
            else:
                parts["in"] = self.build(each, depth + 1)
        return Searching(
            start, end, kind, variable, parts["in"], parts.get("where"), parts.get("result"), parts.get("by")
        )

    def _name(self, token: Token) -> Name:
        start = token.start_pos or 0
        end = start + len(token)
        return Name(self.offset + start, self.offset + end, self.text[start:end])
