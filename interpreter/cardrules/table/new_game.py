"""Who sits down: people's names, and the bots that fill the table."""

import secrets
from collections.abc import Sequence
from itertools import count, cycle, islice

from cardrules.engine.game import Game
from cardrules.model.ruleset import Ruleset
from cardrules.source.shelf import Shelf
from cardrules.source.text import fold


def table_size(ruleset: Ruleset, people: int, bots: int | None = None) -> int:
    """Without a number of bots: the smallest table that holds the people, or about four bots to watch."""
    if bots is not None:
        return people + bots
    if not people:
        return ruleset.usual_size
    return min((size for size in ruleset.sizes if size >= people), default=people)


def bots_for(people: Sequence[str], size: int, kinds: Sequence[str]) -> dict[str, str]:
    """The name and kind of a bot for each empty seat."""
    taken = {fold(name) for name in people}
    names = (f"Bot{number}" for number in count(1) if f"bot{number}" not in taken)
    return dict(zip(islice(names, max(size - len(people), 0)), cycle(kinds)))


def start_game(
    ruleset: Ruleset,
    people: Sequence[str],
    bots: Sequence[str],
    seed: int | None,
    shelf: Shelf,
    *,
    trace: bool = False,
) -> Game:
    """Raises CannotStart."""
    # Long enough that nobody can search for the seed that deals the cards they have seen.
    seed = secrets.randbits(128) if seed is None else seed
    return Game(ruleset, [*people, *bots], seed=seed, people=people, shelf=shelf, trace=trace)
