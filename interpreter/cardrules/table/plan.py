"""A game that is yet to start: who sits down, and the bots that fill the table."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, cycle, islice

from cardrules.engine.game import Game
from cardrules.engine.records import CannotStart
from cardrules.model.ruleset import Ruleset
from cardrules.source.shelf import Shelf
from cardrules.source.text import fold
from cardrules.table.saves import Destination, Hosting, Setup
from cardrules.table.table import Table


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


@dataclass(frozen=True)
class Plan:
    """With `names`, only they may sit. `seats` counts the bots too."""

    ruleset: Ruleset
    shelf: Shelf
    names: Sequence[str]
    seats: int | None
    bots: int
    kinds: Sequence[str]
    seed: int | None
    pace: int
    patience: int
    destination: Destination

    @property
    def room_for(self) -> int:
        return len(self.names) or (self.seats or max(self.ruleset.sizes)) - self.bots

    def size(self, people: int) -> int:
        return self.seats or table_size(self.ruleset, (len(self.names) or people) + self.bots)

    def check(self) -> None:
        """Raises CannotStart now, and not once the guests have gathered."""
        if not 0 < self.room_for <= self.size(self.room_for) - self.bots:
            raise CannotStart("There are not seats enough for those people and bots.")
        if self.names or self.size(1) not in self.ruleset.sizes:
            bots = bots_for(self.names, self.size(1), self.kinds)
            start_game(self.ruleset, self.names, [*bots], self.seed, self.shelf)

    def start(self, people: Sequence[str], hosting: Hosting) -> Table:
        bots = bots_for(people, self.size(len(people)), self.kinds)
        game = start_game(self.ruleset, people, [*bots], self.seed, self.shelf)
        setup = Setup(bots, self.pace, hosting)
        return Table(game, setup, self.destination.start(game, setup), patience=self.patience)
