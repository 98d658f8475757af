from functools import cache
from pathlib import Path

import yaml

from cardrules import load
from cardrules.sentences import phrasebook, read_sentence

HERE = Path(__file__).parent
PLAYERS = ["Ann", "Bo", "Cy"]


@cache
def book(game):
    return phrasebook(load(game))


def read(sentence, game="goono"):
    return read_sentence(book(game), sentence, PLAYERS)


def entries(name):
    """Of a file that has a mapping under each game."""
    games = yaml.load((HERE / name).read_text(encoding="utf-8"), yaml.BaseLoader)
    return [(game, key, value) for game, entries in games.items() for key, value in entries.items()]
