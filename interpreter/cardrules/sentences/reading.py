"""Reads one sentence: the rule that it is, or why it is none."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from cardrules.sentences.meanings import Meaning, Refusal, meaning_of
from cardrules.sentences.own_words import Players, own_phrases, unknown_words
from cardrules.sentences.parser import MOST_WORDS, Parser, Stuck
from cardrules.sentences.phrasebook import Phrasebook
from cardrules.sentences.refusals import Unclear
from cardrules.sentences.wordings import TooMuch
from cardrules.sentences.words import COMMA, Word, name_of, words_of
from cardrules.sentences.writing import Sentence, without_texts
from cardrules.source import limits
from cardrules.source.text import closest, plain, quote

_SPOKEN = re.compile(r"\s*spoken(?: rule)?(?:,? fine (\d{1,9}))?(?:\s*[:,]|\s)\s*(.*)", re.IGNORECASE)
_MOST_OFFERED = 3
_MOST_RESPELLED = 2


class _NotRead(Exception):
    def __init__(self, reason: str, words: Sequence[Word], readings: Sequence[str] = ()) -> None:
        self.reason, self.words, self.readings = reason, words, readings


class _Shapeless(_NotRead):
    pass


def read_sentence(book: Phrasebook, text: str, players: Players = None) -> Sentence:
    """Raises Unclear. With `players` None, any word that is not otherwise known may be a name."""
    text = plain(text[: limits.LINE_LENGTH + 1])
    if len(text) > limits.LINE_LENGTH:
        raise Unclear(text, 0, len(text), f"A sentence has at most {limits.LINE_LENGTH:,} characters.")
    if spoken := _SPOKEN.fullmatch(text):
        return spoken_rule(book, spoken[2], int(spoken[1] or 1))
    players = None if players is None else tuple(players)
    try:
        return _understood(book, text, players)
    except _NotRead as why:
        start, end = (why.words[0].start, why.words[-1].end) if why.words else (len(text), len(text))
        nearest = () if why.readings else _nearest(book, text, players, start)
        can_be_spoken = text.strip() and not why.readings and any(p.kind == "spoken" for p in book.phrases)
        offer = f"spoken: {text.strip()}" if can_be_spoken else ""
        shapeless = isinstance(why, _Shapeless)
        raise Unclear(text, start, end, why.reason, why.readings, nearest, offer, shapeless) from None


def spoken_rule(book: Phrasebook, text: str, fine: int) -> Sentence:
    """A rule that only people can judge. Raises Unclear."""
    text = plain(text).strip()[: limits.LINE_LENGTH]
    phrase = next((each for each in reversed(book.phrases) if each.kind == "spoken"), None)
    if phrase is None or not name_of(text):
        reason = 'Say the rule after "spoken:".' if phrase else "This game has no spoken rules."
        raise Unclear(text, 0, len(text), reason)
    number = Meaning(reads=str(fine), value=str(fine))
    meaning = meaning_of(phrase, {"number": number}, 0, 0, book)
    if meaning.refusal:
        raise Unclear(text, 0, len(text), meaning.refusal.reason.replace("That number", "The fine"))
    return Sentence(f"spoken {text}", meaning, book, text)


@lru_cache(maxsize=256)
def _understood(book: Phrasebook, text: str, players: Players) -> Sentence:
    words = words_of(text)
    if len(words) > MOST_WORDS:
        raise _NotRead(f"A sentence has at most {MOST_WORDS} words. Make it two rules.", words[MOST_WORDS:])
    unknown = unknown_words(book, words, players)
    try:
        if players is not None and unknown:
            raise Stuck(0, ())
        words, readings = _readings(book, words, players)
        sentences = [Sentence(text, each, book) for each in readings if not each.refusal]
        distinct = [*{repr(without_texts(each.parts("rule"))): each for each in sentences}.values()]
    except Stuck as stuck:
        raise _stuck(book, words, stuck.at, unknown) from None
    except TooMuch:
        raise _NotRead("This can be read in too many ways. Say it more simply.", words) from None
    refusal = readings[0].refusal if not distinct else None
    if refusal:
        raise _NotRead(refusal.reason, words[refusal.start : refusal.end])
    if len(distinct) > 1:
        told = sorted(each.reading for each in distinct)[:_MOST_OFFERED]
        raise _NotRead("This can be read in more than one way.", words, told)
    return distinct[0]


def _readings(book: Phrasebook, words: list[Word], players: Players) -> tuple[list[Word], list[Meaning]]:
    """Asides and punctuation are heeded where they fit the shape, and are otherwise passed over."""
    furthest = 0
    ways = (
        tuple(word for word in words if word.text not in idle)
        for idle in ((), book.asides, {COMMA, *book.asides})
    )
    for kept in dict.fromkeys(ways):
        try:
            readings = Parser(book, kept, own_phrases(book, kept, players)).readings()
        except Stuck as stuck:
            furthest = max(furthest, words.index(kept[stuck.at]) if stuck.at < len(kept) else len(words))
        else:
            return [*kept], [_aimed_at_one(each) for each in readings]
    raise Stuck(furthest, ())


def _aimed_at_one(meaning: Meaning) -> Meaning:
    options = {repr(each) for each in meaning.declared if each[0] == "options"}
    refusal = Refusal("A rule can name only one player. Make it two rules.", meaning.start, meaning.end)
    return replace(meaning, refusal=meaning.refusal or refusal) if len(options) > 1 else meaning


def _stuck(book: Phrasebook, words: Sequence[Word], at: int, unknown: Sequence[Word]) -> _NotRead:
    # One that has a capital and was passed is a name.
    passed = words[1:at]
    for word in unknown:
        if not (word.typed[0].isupper() and word in passed):
            return _NotRead(f"No phrase of this game has the word {quote(word.typed)}.", [word])
    if at >= len(words):
        return _Shapeless("This stops before it has said what happens.", [])
    return _Shapeless(f"This cannot be understood from {quote(words[at].typed)} on.", [words[at]])


def _nearest(book: Phrasebook, text: str, players: Players, start: int) -> list[str]:
    """The sentence respelled or cut short, or else the examples that are most like it."""
    words = words_of(text)[:MOST_WORDS]
    for candidates in (_mended(book, words, players, start), _like(book, words)):
        found: dict[str, None] = {}
        for each in candidates:
            # A suggestion names nobody who is not known to play.
            with suppress(_NotRead):
                found[_understood(book, each, players or ()).reading] = None
        if found:
            return [*found][:_MOST_OFFERED]
    return []


def _mended(book: Phrasebook, words: Sequence[Word], players: Players, start: int) -> Iterator[str]:
    unknown = unknown_words(book, words, players)
    if 0 < len(unknown) <= _MOST_RESPELLED:
        meant = {word: closest(word.text, [*book.words, *(players or ())]) for word in unknown}
        yield " ".join(meant.get(word) or word.typed for word in words)
    if 0 < len(before := [word.typed for word in words if word.start < start]) < len(words):
        yield " ".join(before)


def _like(book: Phrasebook, words: Sequence[Word]) -> list[str]:
    """A word counts for more the fewer examples have it."""

    def stems(words: Sequence[Word]) -> set[str]:
        said = (each for word in words for each in book.same.get(word.text, [word.text]))
        return {each.removesuffix("s") for each in said if not each[0].isdecimal()}

    ours, theirs = stems(words), {each: stems(words_of(each)) for each in book.examples}
    rarity = {stem: 1 / max(1, sum(stem in each for each in theirs.values())) for stem in ours}
    scores = {example: math.fsum(rarity[stem] for stem in ours & each) for example, each in theirs.items()}
    ranked = sorted(scores, key=lambda example: -scores[example])[:_MOST_OFFERED]
    return [example for example in ranked if 2 * scores[example] >= scores[ranked[0]]]
