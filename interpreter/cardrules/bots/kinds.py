"""The kinds of bot, by name."""

from random import Random
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardrules.bots.policy import Bot

# What players call each kind, and what they are told of it.
LEVELS = {
    "easy": "Makes any move that is worth making.",
    "normal": "Follows the game's rules of thumb.",
    "hard": "Guesses at the cards that it cannot see, and thinks ahead.",
}
_WAYS = ("random", "sensible", "search")
KINDS = (*_WAYS, *LEVELS)


def way_of(kind: str) -> str:
    """`random`, `sensible` or `search`, for that or for its level."""
    if kind not in KINDS:
        raise ValueError(f"There is no {kind!r} bot. The kinds are {', '.join(KINDS)}.")
    return _WAYS[KINDS.index(kind) % len(_WAYS)]


def is_slow(kind: str) -> bool:
    return way_of(kind) == "search"


def make_bot(kind: str, seed: int = 1) -> "Bot":
    # Imported late: `check` needs the names, but not the engine that the bots bring with them.
    from cardrules.bots.policy import Bot, Sensible
    from cardrules.bots.search import Search

    return (Bot, Sensible, Search)[_WAYS.index(way_of(kind))](Random(seed))
