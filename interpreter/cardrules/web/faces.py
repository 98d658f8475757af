"""How a card is drawn, worked out from its words and their inks."""

from functools import lru_cache

from cardrules.model.ruleset import Card, Ruleset, Word
from cardrules.web.shapes import Data

_SHORT = 3


@lru_cache(64)
def faces(ruleset: Ruleset) -> dict[str, Data]:
    """By each card's typed name."""
    words = {(family, word.name): word for family, members in ruleset.words.items() for word in members}
    cards = (side for card in ruleset.cards for side in (card, card.back) if side)
    return {card.typed: _face(card, [words[each] for each in card.attributes]) for card in cards}


def marks(ruleset: Ruleset) -> dict[str, Data]:
    """The words that have a sign or an ink, for where they are named apart from a card."""
    words = (word for members in ruleset.words.values() for word in members)
    return {word.name: {"sign": _sign(word), "ink": word.ink} for word in words if _sign(word) or word.ink}


def _face(card: Card, words: list[Word]) -> Data:
    """Of the words in its name, one gives the sign or the colour, and the others the index."""
    while len("".join(word.typed for word in words[:-1])) >= len(card.typed):
        words = words[:-1]
    kind = max(words[::-1], key=lambda word: (bool(word.ink), bool(_sign(word)))) if words[1:] else None
    rest = [word for word in words if word is not kind]
    sign, title = _sign(kind) if kind else "", " ".join(map(_spoken, rest))
    coloured = kind is not None and not sign
    return {
        "spoken": f"{title} of {kind.name}" if kind and sign else " ".join(map(_spoken, words)),
        "index": "".join(word.shown for word in rest),
        "title": title.capitalize(),
        "sign": sign,
        "ink": card.ink or ("white" if coloured else ""),
        "colour": kind.name if kind and coloured else "",
    }


def _sign(word: Word) -> str:
    return word.shown if len(word.shown) == 1 and not word.shown.isalnum() else ""


def _spoken(word: Word) -> str:
    """An initial is said in full."""
    is_initial = len(word.name) <= _SHORT and word.name.isupper()
    return word.called[0] if is_initial and word.called else word.name
