"""The kinds of bot, by name."""

from cardrules.bots.search import Search
from cardrules.bots.simple import Bot, Sensible

__all__ = ["KINDS", "Bot", "make_bot"]

_CLASSES = {"random": Bot, "sensible": Sensible, "search": Search}
KINDS = tuple(_CLASSES)


def make_bot(kind: str, seed: int = 1) -> Bot:
    if kind not in _CLASSES:
        raise ValueError(f"There is no {kind!r} bot. The kinds are {', '.join(KINDS)}.")
    return _CLASSES[kind](seed)
