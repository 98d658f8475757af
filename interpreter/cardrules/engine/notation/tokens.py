"""A typed line, read word by word."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from cardrules.engine.notation.lexicon import LONGEST_NAME, squeezed, unstressed

_TOKEN = re.compile(r"[^\s,]+")
_ASIDES = ("please", "thanks", "thankyou", "acard", "onecard")


class Tokens:
    """The part of a line that is still to be read."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._found = [*_TOKEN.finditer(text)]
        self._at = 0

    def __bool__(self) -> bool:
        return self._at < len(self._found)

    @property
    def rest(self) -> str:
        return self._text[self._found[self._at].start() :].strip() if self else ""

    def ahead(self) -> list[str]:
        return [token.group() for token in self._found[self._at : self._at + LONGEST_NAME]]

    def skip(self, count: int) -> None:
        self._at += count

    def take(self, known: Mapping[str, Any]) -> list[Any]:
        """The value of the longest known phrase that comes next, in a list that is empty if there is none."""
        tokens = self.ahead()
        for length in range(len(tokens), 0, -1):
            # `1 0` is two words, though they would spell a third.
            apart = length > 1 and all(squeezed(token) in known for token in tokens[:length])
            phrase = squeezed("".join(tokens[:length]))
            if not apart and (phrase in known or (phrase := unstressed(phrase)) in known):
                self.skip(length)
                return [known[phrase]]
        return []

    def drop_aside(self, words: Collection[str] = ()) -> None:
        """Passes over the rest of the line if it is a mere "please", or one of these words."""
        if self and unstressed(squeezed(self.rest)) in (*_ASIDES, *words):
            self.take_all()

    def take_all(self) -> str:
        rest = self.rest
        self._at = len(self._found)
        return rest
