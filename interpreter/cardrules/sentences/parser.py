"""Finds every reading of a sentence.

Lark is given grammar/sentence.lark, and a rule for each wording whose words the sentence has. So the grammar
is small however many phrases there are.
"""

import re
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from lark import Lark, Token, UnexpectedEOF, UnexpectedToken
from lark.common import LexerConf, ParserConf
from lark.grammar import NonTerminal, Rule, Terminal
from lark.parsers import earley
from lark.parsers.earley_forest import SymbolNode

from cardrules.sentences.meanings import Meaning, meaning_of
from cardrules.sentences.phrasebook import Phrase, Phrasebook
from cardrules.sentences.shapes import SHAPES
from cardrules.sentences.wordings import Flat, Slot, TooMuch, Wording, ways
from cardrules.sentences.words import COMMA, Word
from cardrules.source.shelf import data_folder

MOST_WORDS = 50
# What a terminal is called that no word is.
NOTHING = "NOTHING"
_SLOTS_AHEAD = 4
_MOST_RULES = 1000
_MOST_READINGS = 48
_MOST_MEANINGS = 5000
# Only a stranger's phrases could come near it.
_MOST_SECONDS = 3

Reading = tuple[Meaning, ...]


class Stuck(Exception):
    """No reading goes past the word `at`, which may be one past the last. `expected` are terminals."""

    def __init__(self, at: int, expected: Iterable[str]) -> None:
        self.at, self.expected = at, {*expected}


class Parser:
    """For one sentence. `extra` are its own phrases, such as numbers. With `is_open`, more may follow."""

    def __init__(
        self, book: Phrasebook, words: Sequence[Word], extra: Iterable[Phrase], is_open: bool = False
    ) -> None:
        self._book, self._words, self._is_open = book, words, is_open
        self._terminals = {word.text: f"W{at}" for at, word in enumerate(words)} | {COMMA: "COMMA"}
        self._places: dict[str, dict[str, int]] = {}
        for at, word in enumerate(words):
            for each in (word.text, *book.same.get(word.text, ())):
                places = self._places.setdefault(each, {})
                places[word.text] = places.get(word.text, 0) | 1 << at
        self._rules: dict[tuple[str, Flat, str], list[Phrase]] = {}
        self._worded: dict[Rule, list[tuple[Flat, Phrase]]] = {}
        self._found: dict[int, list[Reading]] = {}
        self._made = 0
        for phrase in (*book.phrases, *extra):
            for way in dict.fromkeys(way for each in phrase.wordings for way in self.ways(each) if way):
                self._rules.setdefault((phrase.kind, way, ""), []).append(phrase)

    def ways(self, wording: Wording) -> list[Flat]:
        return ways(wording, self._places, len(self._words) + _SLOTS_AHEAD * self._is_open)

    def expect(self, kind: str, way: Flat, terminal: str) -> None:
        """Adds the beginning of a phrase, so that `Stuck.expected` has the terminal where it could go on."""
        self._rules[kind, way, terminal] = []

    def readings(self, start: str = "start") -> list[Meaning]:
        """Raises Stuck or TooMuch."""
        types = [self._terminals[word.text] for word in self._words] + ["END"] * self._is_open
        grammar = ParserConf(self._grammar(), {}, [start])
        lexing = LexerConf([], re)
        parser: Any = earley.Parser(lexing, grammar, _is_a, resolve_ambiguity=False, tree_class=None)
        try:
            return [whole for (whole,) in self._read(parser.parse(_Lexer(types), start))]
        except UnexpectedToken as error:
            raise Stuck(int(error.token.value), error.expected) from None
        except UnexpectedEOF as error:
            raise Stuck(len(types), map(str, error.expected)) from None
        except RecursionError:
            raise TooMuch from None

    def _grammar(self) -> list[Rule]:
        """As rules and not as text, which Lark would take longer to read than the sentence."""
        shape, defined, wanted = _shape()
        possible = self._possible(defined)
        if len(possible) > _MOST_RULES:
            raise TooMuch
        for order, (kind, way, last) in enumerate(possible):
            symbols = [
                NonTerminal(part.kind) if isinstance(part, Slot) else Terminal(self._terminals[part])
                for part in way
            ]
            rule = Rule(NonTerminal(kind), symbols + [Terminal(last)] * bool(last), order)
            self._worded.setdefault(rule, []).extend((way, each) for each in self._rules[kind, way, last])
        unsaid = wanted - {kind for kind, _, _ in possible}
        return [*shape, *self._worded, *(Rule(NonTerminal(kind), [Terminal(NOTHING)]) for kind in unsaid)]

    def _possible(self, defined: frozenset[str]) -> list[tuple[str, Flat, str]]:
        """Without those that have a slot for a kind of which this sentence holds no phrase."""
        filled, rules = {*defined}, list[tuple[str, Flat, str]]()
        waiting = [rule for rule in self._rules if rule[0] not in defined]
        while ready := {
            rule: None for rule in waiting if all(type(part) is str or part[1] in filled for part in rule[1])
        }:
            rules += ready
            filled |= {rule[0] for rule in ready}
            waiting = [rule for rule in waiting if rule not in ready]
        return rules

    def _read(self, node: Any) -> list[Reading]:
        if not isinstance(node, SymbolNode):
            return [()]
        if id(node) not in self._found:
            # A phrase that is nothing but itself adds no reading.
            self._found[id(node)] = []
            readings = [
                reading
                for way in node.children
                for left in self._read(way.left)
                for right in self._read(way.right)
                for reading in self._made_of(node, way.rule, left + right)
            ]
            self._found[id(node)] = _best(readings)
        return self._found[id(node)]

    def _made_of(self, node: SymbolNode, rule: Any, parts: Reading) -> Iterable[Reading]:
        self._made += 1
        if self._made > _MOST_MEANINGS:
            raise TooMuch
        name = str(rule.origin.name)
        if node.is_intermediate or not (rule in self._worded or name in SHAPES):
            return [parts]
        if name in SHAPES:
            return ((replace(each, kind=name),) for each in SHAPES[name](parts, self._words, self._book))
        return (
            (meaning_of(phrase, _slots(way, parts), node.start, node.end, self._book),)
            for way, phrase in self._worded[rule]
        )


def _slots(way: Flat, parts: Reading) -> dict[str, Meaning]:
    return dict(zip((part.name for part in way if isinstance(part, Slot)), parts, strict=False))


def _best(readings: Sequence[Reading]) -> list[Reading]:
    """Of the same words: those that are not refused, unless all are, and of those the preferred."""
    sound = [reading for reading in readings if not any(part.refusal for part in reading)]
    kept = sound or [*readings]
    if kept and all(len(reading) == 1 for reading in kept):
        best = max(each.prefer for (each,) in kept)
        kept = [reading for reading in kept if reading[0].prefer == best]
    distinct: list[Reading] = []
    for reading in kept if sound else kept[:1]:
        if reading not in distinct:
            distinct.append(reading)
        if len(distinct) > _MOST_READINGS:
            raise TooMuch
    return distinct


@cache
def _shape() -> tuple[list[Rule], frozenset[str], frozenset[str]]:
    """The grammar's rules, their names, and the kinds of phrase that it leaves to the rulesets."""
    text = re.sub("//.*", "", (data_folder("grammar") / "sentence.lark").read_text(encoding="utf-8"))
    defined = frozenset(re.findall(r"^([a-z]+)", text, re.MULTILINE))
    wanted = frozenset(re.findall(r"(?<!%)\b[a-z]+\b", text)) - defined - {"item"}
    whole = "\n".join([text, *(f"{kind}: COMMA" for kind in wanted), ""])
    # Lark drops what no start leads to, and some rules are used by phrases alone.
    rules = Lark(whole, start=re.findall(r"^([a-z]+):", text, re.MULTILINE), lexer="basic").rules
    return [rule for rule in rules if rule.origin.name not in wanted], defined, wanted


def _is_a(terminal: Terminal, token: Token) -> bool:
    return terminal.name == token.type


class _Lexer(NamedTuple):
    """The words were told apart already, so what is parsed is the names of their terminals."""

    names: Sequence[str]

    def lex(self, expected: object) -> Iterator[Token]:
        deadline = time.thread_time() + _MOST_SECONDS
        for at, name in enumerate(self.names):
            if time.thread_time() > deadline:
                raise TooMuch
            yield Token(name, str(at))
