"""All the ways in which a player may type a card or a word."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice, permutations, product

from cardrules.model.ruleset import Card, Move, Ruleset, Word
from cardrules.source.text import fold

LONGEST_NAME = 6
_SPELLINGS_OF_A_CARD = 300
_FILLERS = ("of", "the")
_SHORT_WORDS = ("as", "ah", "ad")
# Spaces, joining marks, and the selector that turns a symbol into an emoji.
_IGNORED = re.compile(r"[\s\ufe0e\ufe0f]|(?<=\w)[-_](?=\w)")


def squeezed(text: str) -> str:
    """The same for any letter case, spacing or hyphens."""
    return _IGNORED.sub("", fold(text).replace("_", "-"))


def unstressed(text: str) -> str:
    """Without the marks that end a sentence, as in `uno!`."""
    return text.rstrip("!?.") or text


class Lexicon:
    """Cards are given as their first copy. With `flipped`, they go by their backs."""

    def __init__(self, ruleset: Ruleset, flipped: bool) -> None:
        self._words = {(family, word.name): word for family, words in ruleset.words.items() for word in words}
        self.moves: dict[str, list[tuple[Move, str]]] = {}
        for move in reversed(ruleset.moves):
            for typed in move.typed:
                self.moves.setdefault(squeezed(typed), []).append((move, typed))
        self.typed: dict[str, int] = {}
        faces = [card.back or card for card in ruleset.cards] if flipped else ruleset.cards
        for number, card in enumerate(faces):
            self.typed.setdefault(card.typed, number)
        self._faces = {faces[number]: number for number in self.typed.values()}
        self._short = {squeezed(card.shown): number for card, number in self._faces.items()}
        self._short |= {squeezed(typed): number for typed, number in self.typed.items()}

    def card(self, tokens: Sequence[str]) -> tuple[int, int] | None:
        """The card that these tokens begin with, and how many of them name it."""
        first = self.typed.get(tokens[0], self._short.get(squeezed(tokens[0])))
        if first is not None and (len(tokens) == 1 or squeezed(tokens[1]) in self._short):
            return first, 1
        for length in range(min(len(tokens), LONGEST_NAME), 0, -1):
            named = tokens[:length]
            for words in (named, [token for token in named if fold(token) not in _FILLERS]):
                name = squeezed("".join(words))
                if (card := self._long.get(name, self._long.get(unstressed(name)))) is not None:
                    return card, length
        return None if first is None else (first, 1)

    def is_short(self, token: str) -> bool:
        return squeezed(token) in self._short

    def cards_in(self, text: str) -> Iterator[int]:
        """The cards that are named anywhere in some talk."""
        words = [word.strip(".!?()\"'") for word in re.split(r"[\s,;:]+", text)]
        for start, word in enumerate(words):
            found = self.card(words[start : start + LONGEST_NAME]) if word else None
            # "as" is a word before it is the ace of spades.
            if found and (found[1] > 1 or word.isupper() or fold(word) not in _SHORT_WORDS):
                yield found[0]

    def spellings(self, family: str, name: str) -> list[str]:
        word = self._words.get((family, name))
        return _spellings(word) if word else [squeezed(name)]

    @cached_property
    def _long(self) -> dict[str, int | None]:
        """A spelling that could mean two cards means none."""
        found: dict[str, int | None] = {}
        for card, number in self._faces.items():
            for spelling in islice(self._names_of(card), _SPELLINGS_OF_A_CARD):
                found[spelling] = number if found.get(spelling, number) == number else None
        return found | self._short

    def _names_of(self, card: Card) -> Iterator[str]:
        words: list[Word] = []
        for attribute in card.attributes:
            if attribute in self._words and "".join(word.typed for word in words) != card.typed:
                words.append(self._words[attribute])
        for order in permutations(map(_spellings, words)):
            yield from map("".join, product(*order))


def _spellings(word: Word) -> list[str]:
    return [*dict.fromkeys(map(squeezed, (word.name, word.typed, word.shown, *word.called)))]


@lru_cache(maxsize=48)
def lexicon(ruleset: Ruleset, flipped: bool = False) -> Lexicon:
    return Lexicon(ruleset, flipped)
