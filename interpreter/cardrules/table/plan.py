"""A game that is yet to start: who sits down, and the bots that fill the table."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, cycle, islice

from cardrules.engine.game import Game
from cardrules.engine.records import CannotStart
from cardrules.model.ruleset import Ruleset
from cardrules.source.shelf import Shelf, shipped_names
from cardrules.source.text import fold
from cardrules.table.table import PEOPLES_PACE
from cardrules.table.thinking import QUICK

# Everyone at the table, clockwise, each with their kind of bot or, for a person, None.
Seating = Mapping[str, str | None]


def table_size(ruleset: Ruleset, people: int, bots: int | None = None) -> int:
    """Without a number of bots: the smallest table that holds the people, or about four bots to watch."""
    if bots is not None:
        return people + bots
    if not people:
        return ruleset.usual_size
    return min((size for size in ruleset.sizes if size >= people), default=people)


def bots_for(others: Sequence[str], size: int, kinds: Iterable[str]) -> dict[str, str]:
    """The name and kind of a bot for each empty seat."""
    taken = {fold(name) for name in others}
    names = (f"Bot{number}" for number in count(1) if f"bot{number}" not in taken)
    return dict(zip(islice(names, max(size - len(others), 0)), cycle(kinds)))


def start_game(
    ruleset: Ruleset,
    players: Sequence[str],
    bots: Iterable[str],
    seed: int | None,
    shelf: Shelf,
    *,
    trace: bool = False,
) -> Game:
    """Raises CannotStart."""
    # Long enough that nobody can search for the seed that deals the cards they have seen.
    seed = secrets.randbits(128) if seed is None else seed
    return Game(ruleset, players, seed=seed, people={*players} - {*bots}, shelf=shelf, trace=trace)


@dataclass(frozen=True)
class Plan:
    """A hosted game. With `names`, only they may sit. `seats` counts the bots too.

    Guests may propose the files that are `offered`, or else every shipped house rule.
    """

    ruleset: Ruleset
    offered: Sequence[str] | None = None
    names: Sequence[str] = ()
    seats: int | None = None
    bots: int = 0
    kinds: Sequence[str] = (QUICK,)
    seed: int | None = None
    pace: int = PEOPLES_PACE
    patience: int | None = 60_000
    starts_when_full: bool = True

    @property
    def room_for(self) -> int:
        return len(self.names) or (self.seats or max(self.ruleset.sizes)) - self.bots

    def size(self, people: int) -> int:
        return self.seats or table_size(self.ruleset, (len(self.names) or people) + self.bots)

    def shelf(self) -> Shelf:
        if self.offered is None:
            return Shelf(disk=False, offered=[name for name in shipped_names() if name.startswith("house/")])
        return Shelf(offered=self.offered)

    def check(self) -> None:
        """Raises CannotStart now, and not once the guests have gathered."""
        if not 0 < self.room_for <= self.size(self.room_for) - self.bots:
            raise CannotStart("There are not seats enough for those people and bots.")
        if self.names or self.size(1) not in self.ruleset.sizes:
            bots = bots_for(self.names, self.size(1), self.kinds)
            start_game(self.ruleset, [*self.names, *bots], bots, self.seed, self.shelf())

    def seating(self, people: Sequence[str]) -> Seating:
        people = [name for name in self.names or people if name in people]
        return {**dict.fromkeys(people), **bots_for(people, self.size(len(people)), self.kinds)}
