"""The kinds of bot, by name."""

from random import Random
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardrules.bots.policy import Bot

KINDS = ("random", "sensible", "search")


def make_bot(kind: str, seed: int = 1) -> "Bot":
    # Imported late: `check` needs the names, but not the engine that the bots bring with them.
    from cardrules.bots.policy import Bot, Sensible
    from cardrules.bots.search import Search

    if kind not in KINDS:
        raise ValueError(f"There is no {kind!r} bot. The kinds are {', '.join(KINDS)}.")
    return (Bot, Sensible, Search)[KINDS.index(kind)](Random(seed))
