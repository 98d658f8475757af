"""Text as people type it, and text that is safe to show them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

# Controls, the marks that reorder a line, and the surrogates that no encoding can write.
UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_BREAKS = re.compile("\r\n|[\t\n\r\x85\u2028\u2029]")
_LINE_END = re.compile("\r\r?\n|[\r\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\xad\u061c\u200b\u200e\u200f\u2060\ufeff]")
_ESCAPED_PAIR = re.compile(r"\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)
_JSON = re.compile(r'\s*\{\s*"')
_LONGEST_QUOTE = 60


def tidy(text: str) -> str:
    """Evens out the differences that cannot be seen on a screen. Every line keeps its number."""
    text = _LINE_END.sub("\n", evened(text).removesuffix("\x1a"))
    if _JSON.match(text):
        # JSON allows both of these, and YAML neither.
        text = _ESCAPED_PAIR.sub(_join_pair, text.replace("\t", " "))
    return "\n".join([line.rstrip(" \t") for line in text.split("\n")])


def evened(text: str) -> str:
    """With plain spaces, composed accents and no invisible marks."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text)))


def _join_pair(match: re.Match[str]) -> str:
    return bytes.fromhex(match[1] + match[2]).decode("utf-16-be") if match[1] else match[0]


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
    spellings = {_bare(each): each for each in sorted(known, reverse=True) if each != word}
    wanted = _bare(word[:_LONGEST_QUOTE])
    if wanted in spellings:
        return spellings[wanted]
    # Two swapped letters spoil too much of a short word for difflib to find it.
    for at in range(len(wanted) - 1):
        if (swapped := wanted[:at] + wanted[at + 1] + wanted[at] + wanted[at + 2 :]) in spellings:
            return spellings[swapped]
    # A name less one of its words means something else: `player` is not `next_player`.
    whole = [each for each in spellings if each.removesuffix("s") not in wanted.split("_")[1:]]
    # One wrong letter in three is still near.
    matches = get_close_matches(wanted, whole, n=1, cutoff=0.66 if len(wanted) == 3 else 0.7)
    return spellings[matches[0]] if matches else None


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence to add to a message, with its leading space, or nothing."""
    return did_you_mean(closest(word, known))


def did_you_mean(meant: str | None) -> str:
    return "" if meant is None else f" Did you mean {quote(meant)}?"


def _bare(word: str) -> str:
    return fold(word).replace("-", "_").replace(" ", "_")
