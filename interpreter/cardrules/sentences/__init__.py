"""House rules that are said as sentences: read against a game's phrases, and written out as ordinary YAML."""

from cardrules.sentences.completion import next_phrases
from cardrules.sentences.phrasebook import Phrase, Phrasebook, phrasebook
from cardrules.sentences.reading import read_sentence
from cardrules.sentences.refusals import Unclear
from cardrules.sentences.words import is_sentence
from cardrules.sentences.workings import workings
from cardrules.sentences.writing import Sentence

__all__ = [
    "Phrase",
    "Phrasebook",
    "Sentence",
    "Unclear",
    "is_sentence",
    "next_phrases",
    "phrasebook",
    "read_sentence",
    "workings",
]
