"""A typed sentence as words, and the names that it goes by."""

import re
from typing import NamedTuple

from cardrules.source.shelf import ENDINGS
from cardrules.source.text import fold, plain

COMMA = ","
_APOSTROPHES = "'’‘`´"
_WORD = re.compile(
    rf"""
      (?P<word> [^\W_]+ (?:[{_APOSTROPHES}\u0300-\u036f][^\W_]*)* [\u2600-\u27bf]? )
    | (?P<means> =+>? | -+> | → )
    | (?P<dash> (?<![^\W\d_]) [-−–] (?=\d) )
    | (?P<gap> [\s"“”_*\ufe0f\u200b{_APOSTROPHES}] | (?<=\w) - (?=\w) )
    | (?P<comma> [-,;:.!?()–—…] )
    | (?P<sign> . )
    """,
    re.VERBOSE | re.DOTALL,
)
_FIXED = {"means": "=", "dash": "-", "comma": COMMA}
_WITHOUT_APOSTROPHES = dict.fromkeys(map(ord, _APOSTROPHES))
_LONGEST_NAME = 100
_MOST_DIGITS = 6


class Word(NamedTuple):
    """`text` is folded, with no apostrophe. Any run of punctuation is one comma."""

    text: str
    typed: str
    start: int
    end: int


def words_of(text: str) -> list[Word]:
    words: list[Word] = []
    for found in _WORD.finditer(text):
        kind = found.lastgroup or ""
        if kind != "gap" and not (kind == "comma" and (not words or words[-1].text == COMMA)):
            bare = _FIXED.get(kind) or fold(found[0]).translate(_WITHOUT_APOSTROPHES)
            words.append(Word(bare, found[0], *found.span()))
    return words[:-1] if words and words[-1].text == COMMA else words


def is_number(text: str) -> bool:
    return text.isascii() and text.isdecimal() and len(text) <= _MOST_DIGITS


def key_of(sentence: str) -> str:
    """The key of the file that a sentence becomes. Saves find the file by it, so this may never change."""
    return " ".join(fold(plain(sentence)).replace("\\", "/").split()).strip("./~! ")


def is_sentence(key: str) -> bool:
    """Whether a file's key, or a name that is no file, is a sentence."""
    return " " in key.strip() and not key.lower().endswith(ENDINGS) and not key.startswith((".", "/", "~"))


def name_of(sentence: str) -> str:
    """As one word, which a player can type after `repeal`."""
    kept = (word.text for word in words_of(sentence) if word.text.isalnum() or word.text == "+")
    return "-".join(kept)[:_LONGEST_NAME].strip("-")
