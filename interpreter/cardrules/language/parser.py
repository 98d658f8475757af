"""The text of a scalar to syntax, by grammar/expression.lark."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, UnexpectedInput

from cardrules.language.syntax import (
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
from cardrules.source import limits
from cardrules.source.diagnostics import RulesetError, refusal
from cardrules.source.nodes import Scalar
from cardrules.source.reader import place_within
from cardrules.source.shelf import data_folder

KEYWORDS = frozenset({"and", "or", "not", "in", "if", "else", "where", "by", "of", "for"})
_SIGNS = dict(zip("“”„«»‘’‚−–—×÷", '"""""\'\'\'---*/', strict=True))
_BRACES = re.compile(r"""\{\{|\}\}|\{((?:[^{}"']|"[^"]*"|'[^']*')*)\}|\{([^{}]*)\}|[{}]""")


@dataclass
class Slip(Exception):
    """A fault at some offsets. It becomes a diagnostic once the scalar is known."""

    start: int
    end: int
    message: str
    code: str = "syntax"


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
    except Slip as slip:
        raise _placed(slip, scalar) from None


def _placed(slip: Slip, scalar: Scalar) -> RulesetError:
    return refusal(place_within(scalar, slip.start, slip.end), slip.message, slip.code)


@lru_cache(maxsize=4096)
def _parse(text: str, offset: int, rule: str) -> Syntax:
    end = offset + len(text)
    if len(text) > limits.EXPRESSION_LENGTH:
        message = (
            f"This expression is too long: the limit is {limits.EXPRESSION_LENGTH:,} characters. "
            "Name parts of it under values."
        )
        raise Slip(offset, end, message, "limit")
    if rule == "expression" and text.isascii() and text.isidentifier() and text not in KEYWORDS:
        return Name(offset, end, text)
    lexed = text if text.isascii() else "".join(map(_for_lexer, text))
    try:
        tree = _lark().parse(lexed, start=rule)
    except UnexpectedInput as error:
        from cardrules.language.advice import advise

        at_end = getattr(getattr(error, "token", None), "type", "") == "$END"
        accepts = set(getattr(error, "accepts", None) or ())
        start, stop, message = advise(lexed, len(text) if at_end else error.pos_in_stream or 0, accepts, rule)
        raise Slip(offset + start, offset + stop, message) from None
    return _Builder(text, offset).build(tree, 1)


def _for_lexer(character: str) -> str:
    """Stands in one for one, so offsets hold. Many scripts spell with marks that `\\w` leaves out."""
    if unicodedata.category(character).startswith("M") or character in "\u200c\u200d":
        return "_"
    return _SIGNS.get(character, character)


def make_lark(*, strict: bool = False) -> Lark:
    grammar = (data_folder("grammar") / "expression.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", lexer="basic", start=["expression", "loop"], strict=strict)


_lark = cache(make_lark)


class _Builder:
    """Lark's tree to syntax. A node's offsets take in the brackets around its operands."""

    def __init__(self, text: str, offset: int) -> None:
        self.text = text
        self.offset = offset

    def build(self, tree: Any, depth: int) -> Syntax:
        start, end = self._edge(tree, 0), self._edge(tree, -1)
        if depth > limits.EXPRESSION_DEPTH:
            message = (
                f"This expression is nested too deeply: the limit is {limits.EXPRESSION_DEPTH} levels. "
                'Name parts of it under values, or test a list with "in".'
            )
            raise Slip(start, end, message, "limit")
        first = tree.children[0]
        if tree.data in ("search", "loop"):
            return self._search(tree, start, end, depth)
        tokens = [each for each in tree.children if isinstance(each, Token)]
        parts = tuple(self.build(each, depth + 1) for each in tree.children if not isinstance(each, Token))
        match tree.data:
            case "name":
                return self._name(first)
            case "number":
                if int(first) > limits.NUMBER:
                    raise Slip(
                        start, end, f"This number is too large: the limit is {limits.NUMBER:,}.", "limit"
                    )
                return Number(start, end, int(first))
            case "quoted":
                return Quoted(start, end, self.text[first.start_pos + 1 : first.end_pos - 1])
            case "dotted":
                return Dotted(start, end, parts[0], self._name(tokens[0]))
            case "applied":
                return Applied(start, end, self._name(first), parts)
            case "listed":
                return Listed(start, end, parts)
            case "conditional":
                return Operation(start, end, "if", (parts[1], parts[0], parts[2]))
            case "unary" if first != "+":
                return Operation(start, end, "not" if first == "not" else "negate", parts)
            case "binary" | "not_in":
                return Operation(start, end, " ".join(tokens), parts)
        return parts[0]

    def _search(self, tree: Any, start: int, end: int, depth: int) -> Searching:
        names = [
            self._name(each) for each in tree.children if isinstance(each, Token) and each.type == "NAME"
        ]
        parts: dict[str, Syntax] = {}
        for each in tree.children:
            if not isinstance(each, Token):
                clause = each.data in ("result", "where", "by")
                parts[each.data if clause else "in"] = self.build(
                    each.children[0] if clause else each, depth + 1
                )
        kind = names[0] if tree.data == "search" else Name(start, start, "each")
        return Searching(
            start, end, kind, names[-1], parts["in"], parts.get("where"), parts.get("result"), parts.get("by")
        )

    def _name(self, token: Any) -> Name:
        start, end = token.start_pos, token.end_pos
        return Name(self.offset + start, self.offset + end, self.text[start:end])

    def _edge(self, tree: Any, side: int) -> int:
        while not isinstance(tree, Token):
            tree = tree.children[side]
        return self.offset + ((tree.end_pos if side else tree.start_pos) or 0)
