"""Text as people type it, and text that is safe to show them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

# Controls, the marks that reorder a line, and the surrogates that no encoding can write.
UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_BREAKS = re.compile("\r\n|[\t\n\r\x85\u2028\u2029]")
_LONGEST_QUOTE = 60


def plain(text: str) -> str:
    """One line, with nothing in it that a terminal would obey."""
    return text if text.isprintable() else UNSAFE.sub("", _BREAKS.sub(" ", text))


def fold(text: str) -> str:
    """The same for any letter case, and for any way of composing an accent."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())


def columns(text: str) -> int:
    """How wide it is on a terminal."""
    if text.isascii():
        return len(text)
    return sum(
        2 if unicodedata.east_asian_width(each) in "WF" else 1
        for each in text
        if unicodedata.category(each) not in ("Mn", "Me", "Cf")
    )


def quote(text: str) -> str:
    """Somebody's words, in quotes and short enough for a message."""
    shown = plain(text)
    return f'"{shown}"' if len(shown) <= _LONGEST_QUOTE else f'"{shown[: _LONGEST_QUOTE - 3]}..."'


def joined(words: Iterable[str], last: str = "or") -> str:
    """`a, b or c`."""
    *most, final = [*words] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def player_counts(sizes: Sequence[int]) -> str:
    """`2 to 6 players`, or `4 or 6 players`."""
    if len(sizes) > 2 and sizes[-1] - sizes[0] == len(sizes) - 1:
        return f"{sizes[0]} to {sizes[-1]} players"
    return f"{joined(map(str, sizes))} player{'' if sizes[-1] == 1 else 's'}"


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that was most likely meant, if any is near."""
    from difflib import get_close_matches

    spellings = {_bare(each): each for each in sorted(known, reverse=True) if each != word}
    wanted = _bare(word[:_LONGEST_QUOTE])
    if wanted in spellings:
        return spellings[wanted]
    # Two swapped letters spoil too much of a short word for difflib to find it.
    for at in range(len(wanted) - 1):
        if (swapped := wanted[:at] + wanted[at + 1] + wanted[at] + wanted[at + 2 :]) in spellings:
            return spellings[swapped]
    # So does one wrong letter in three.
    matches = get_close_matches(wanted, spellings, n=1, cutoff=0.66 if len(wanted) == 3 else 0.7)
    return spellings[matches[0]] if matches else None


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence to add to a message, with its leading space, or nothing."""
    return did_you_mean(closest(word, known))


def did_you_mean(meant: str | None) -> str:
    return "" if meant is None else f" Did you mean {quote(meant)}?"


def _bare(word: str) -> str:
    return fold(word).replace("-", "_").replace(" ", "_")
