"""Carries a sentence on, a phrase at a time: for Tab, and for building one by choosing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from cardrules.sentences.own_words import Players, own_phrases
from cardrules.sentences.parser import MOST_WORDS, Parser, Stuck
from cardrules.sentences.phrasebook import Phrase, Phrasebook
from cardrules.sentences.wordings import Flat, TooMuch, wording
from cardrules.sentences.words import Word, words_of
from cardrules.source import limits
from cardrules.source.text import fold

_OTHER = "More"
_NUMBERS = tuple(Phrase("number", str(number), ((str(number),),)) for number in (1, 2, 3, 4, 5, 10))


def next_phrases(book: Phrasebook, text: str, players: Players = None) -> dict[str, str]:
    """Each is the whole text, one phrase longer, with its heading. A word that is half typed is finished."""
    words = words_of(text[: limits.LINE_LENGTH])
    if len(words) > MOST_WORDS or len(text) > limits.LINE_LENGTH:
        return {}
    found: dict[str, str] = {}
    if words and words[-1].end == len(text):
        begun, head = fold(words[-1].typed), text[: words[-1].start]
        for phrase, kind in _following(book, words[:-1], players):
            if fold(phrase).startswith(begun) and fold(phrase) != begun:
                found[head + phrase] = kind
    head = f"{text.rstrip()} ".lstrip()
    found = found or {head + phrase: kind for phrase, kind in _following(book, words, players)}
    order = [*book.headings.values(), _OTHER]
    headed = {each: book.headings.get(kind, _OTHER) for each, kind in found.items()}
    return dict(sorted(headed.items(), key=lambda pair: order.index(pair[1])))


def _following(book: Phrasebook, words: Sequence[Word], players: Players) -> list[tuple[str, str]]:
    """A sentence that keeps to the offered wordings is offered only what leads on to a whole one."""
    offered = _only_offered(book)
    return [*_offers(offered, words, players, "built")] or [*_offers(book, words, players, "start")]


@lru_cache(maxsize=16)
def _only_offered(book: Phrasebook) -> Phrasebook:
    offered = (each for each in book.phrases if each.is_offered)
    phrases = (replace(each, wordings=each.wordings[: 1 if each.also else None]) for each in offered)
    return replace(book, phrases=tuple(phrases))


def _offers(
    book: Phrasebook, words: Sequence[Word], players: Players, start: str
) -> Iterator[tuple[str, str]]:
    own = [*own_phrases(book, words, players)]
    names = [phrase for phrase in own if players and phrase.kind == "name"]
    offers: dict[tuple[str, Flat], list[str]] = {}
    try:
        parser = Parser(book, words, own, is_open=True)
        for phrase in (*(each for each in book.phrases if each.is_offered), *_NUMBERS, *names):
            parts = phrase.wording.split()
            for at in range(len(parts) if _is_plain(phrase.wording) else 0):
                run = " ".join(takewhile(lambda part: "{" not in part, parts[at:])).replace("(s)", "s")
                for way in parser.ways(wording(" ".join(parts[:at]))) if at else [()]:
                    offers.setdefault((phrase.kind, way), []).append(run)
        offers = {key: runs for key, runs in offers.items() if key[1] or any(runs)}
        for number, (kind, way) in enumerate(offers):
            parser.expect(kind, way, f"NEXT{number}")
        parser.readings(start)
    except Stuck as stuck:
        for number, ((kind, _), runs) in enumerate(offers.items()):
            if stuck.at == len(words) and f"NEXT{number}" in stuck.expected:
                yield from ((run, kind) for run in runs if run)
    except TooMuch:
        return


def _is_plain(text: str) -> bool:
    """Whether it has no choices, and so can be cut between any two words."""
    return not {*"[(|"} & {*text.replace("(s)", "")}
