"""The wordings of a phrase, and the ways in which one could lie in a sentence."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

from lark import Lark, Token, Transformer

from cardrules.syntax.grammars import lalr_parser

_MOST_WAYS = 200


class Slot(NamedTuple):
    name: str
    kind: str


@dataclass(frozen=True)
class Choice:
    series: tuple["Wording", ...]


Wording = tuple[str | Slot | Choice, ...]
# With every choice made, and each word as it was typed.
Flat = tuple[str | Slot, ...]
# For a word of a wording: the places in the sentence where it stands, as bits, by the word that was typed.
Places = Mapping[str, Mapping[str, int]]


class TooMuch(Exception):
    """The phrases give more ways to read a sentence than are worth trying."""


@lru_cache(maxsize=8192)
def wording(text: str) -> Wording:
    """Raises Lark's UnexpectedInput."""
    found: Any = _parser().parse(text)
    return found if type(found) is tuple else (found,)


def parts_of(series: Wording) -> Iterator[str | Slot]:
    for part in series:
        if isinstance(part, Choice):
            for each in part.series:
                yield from parts_of(each)
        else:
            yield part


def ways(series: Wording, places: Places, length: int) -> list[Flat]:
    """Those whose words the sentence has, in that order. Whether the slots fit is left to the parser."""
    anywhere = (1 << length + 1) - 1
    return [*_carried_on({(): anywhere}, series, places, anywhere)]


def _carried_on(begun: dict[Flat, int], series: Wording, places: Places, anywhere: int) -> dict[Flat, int]:
    """Each way so far is kept with the places where it may end."""
    for part in series:
        longer: dict[Flat, int] = {}
        if isinstance(part, Choice):
            for each in part.series:
                longer |= _carried_on(begun, each, places, anywhere)
        elif isinstance(part, Slot):
            # A slot takes a word at least, so it ends anywhere after the earliest place where it can begin.
            longer = {(*way, part): anywhere & -(ends & -ends) << 1 for way, ends in begun.items()}
        else:
            for typed, at in places.get(part, {}).items():
                longer |= {(*way, typed): (ends & at) << 1 for way, ends in begun.items()}
        begun = {way: ends for way, ends in longer.items() if ends}
        if len(begun) > _MOST_WAYS:
            raise TooMuch
        if not begun:
            break
    return begun


class _Building(Transformer[Token, Any]):
    def word(self, parts: Sequence[Token]) -> str | Choice:
        stem, _, ending = parts[0].lower().replace("'", "").removesuffix(")").partition("(")
        return Choice(((stem + ending,), (stem,))) if ending else stem

    def slot(self, parts: Sequence[Token]) -> Slot:
        name, _, kind = parts[0][1:-1].rpartition(":")
        return Slot(name or kind, kind)

    def series(self, parts: Sequence[Any]) -> Wording:
        return tuple(each for part in parts for each in (part if type(part) is tuple else [part]))

    def choice(self, parts: Sequence[Wording]) -> Wording:
        return (Choice(tuple(parts)),)

    def optional(self, parts: Sequence[Wording]) -> Choice:
        return Choice((parts[0], ()))


@cache
def _parser() -> Lark:
    return lalr_parser("wording", transformer=_Building())
