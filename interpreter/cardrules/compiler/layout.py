"""Where each part of a game's state lies in its one flat list.

Cards and players are numbers. Whatever each player or card has also has a spare slot for `none`, which is
never written, so that reading from `none` needs no test.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from cardrules.compiler.runtime import NOBODY, Cards, State
from cardrules.model.functions import FUNCTIONS, STATE, Seating
from cardrules.model.ruleset import Ruleset, Variable, Zone
from cardrules.model.types import CARD, CARDS, Type

# The zone that is none: the last slot, which is always empty.
NOWHERE = -1
# The answers of the seating functions for every seat, worked out when direction or players change.
RINGS = tuple(name for name, function in FUNCTIONS.items() if function.reads == "seating")


@lru_cache(maxsize=1024)
def rings(seats: int, players: tuple[int, ...], clockwise: bool) -> tuple[tuple[Any, ...], ...]:
    """The answers of RINGS for each seat, and last for nobody."""
    seating, asked = Seating(seats, players, 1 if clockwise else -1), (*range(seats), NOBODY)
    return tuple(tuple(FUNCTIONS[name].run(seating, seat) for seat in asked) for name in RINGS)


@dataclass(frozen=True)
class Spot:
    """One zone on the table."""

    slot: int
    zone: Zone
    owner: int


class Layout:
    """Zones come first, then what each round resets, then each turn, then what lasts the match."""

    def __init__(self, ruleset: Ruleset, seats: int) -> None:
        self.seats = seats
        self.no_card = len(ruleset.cards)
        # By their numbers: the cards, none, and the specimens, which a rule that is voted in may bring.
        self.cards = (*ruleset.cards, None, *ruleset.looks.specimens)
        self.narrow = len(self.cards) <= 256
        self.pack: Any = bytes if self.narrow else tuple
        self.singles = tuple(self.pack([n] if card else []) for n, card in enumerate(self.cards))
        first_copies: dict[object, int] = {}
        self.faces = tuple(
            first_copies.setdefault(card, n) if card else -1 for n, card in enumerate(self.cards)
        )
        self.all_cards: Cards = self.pack(range(self.no_card))
        self.specimens: Cards = self.pack(range(self.no_card + 1, len(self.cards)))
        self.orders = {name: {w.name: n for n, w in enumerate(ws, 1)} for name, ws in ruleset.words.items()}

        # Hands start at slot 0, so that a player's number is their hand's slot, and NOBODY's is the last.
        self.size = seats
        self.zones = {zone.name: self._place_zone(zone) for zone in ruleset.zones}
        self.spots = {spot.slot: spot for zone in ruleset.zones for spot in self._spots(zone)}
        self.deck = self.zones["deck"]
        self.zones_end = self.size

        self.variables = (*ruleset.variables, *STATE.values())
        self.slots: dict[str, int] = {}
        self.known = self._reserve(1)
        self.mark = self._reserve(1)
        self._place_variables("round")
        self.turn_start = self.size
        self._place_variables("turn")
        self.round_end = self.size
        self._place_variables("match")
        self.turn, self.dealer, self.direction = (self.slots[n] for n in ("turn", "dealer", "direction"))
        self.round, self.now, self.score = (self.slots[n] for n in ("round", "now", "score"))
        self.players, self.in_match = self.slots["players"], self.slots["in_match"]
        self.voted_in = self.slots["voted_in"]
        self.rings = self._reserve(len(RINGS))
        self.draws, self.changes, self.result = (self._reserve(1) for _ in range(3))
        self._reserve(1)

    def none(self, kind: Type) -> Any:
        """What stands for nothing, and what a variable starts as."""
        if kind.item:
            return self.pack() if kind.item.kind == "card" else ()
        nothing = {"number": 0, "yes/no": False, "text": "", "card": self.no_card, "player": NOBODY}
        return NOWHERE if kind.kind == "zone" else nothing.get(kind.kind)

    def extent(self, variable: Variable) -> slice:
        """Every slot of a variable, the spare one included."""
        slot = self.slots[variable.key]
        if variable.per == "player":
            return slice(slot - 1, slot + self.seats)
        return slice(slot, slot + (len(self.cards) if variable.per == "card" else 1))

    def carried_over(self, state: State, old: "Layout", blank: State) -> State:
        """A game's state under other rules for the same cards. New variables start afresh; a mark is lost."""
        new = blank[:]
        new[: self.zones_end] = map(self.pack, state[: old.zones_end])
        new[self.known], new[self.rings :] = state[old.known], [*state[old.rings : -1], self.pack()]
        for variable in self.variables:
            if variable.key in old.slots:
                slots = range(self.size)[self.extent(variable)]
                for slot, value in zip(slots, state[old.extent(variable)], strict=False):
                    new[slot] = self._carried(value, variable.type)
        return new

    def _carried(self, value: Any, kind: Type) -> Any:
        """A specimen goes with the last rule that needed specimens."""
        if kind == CARDS:
            return self.pack(card for card in value if card < len(self.cards))
        return self.no_card if kind == CARD and value >= len(self.cards) else value

    def _reserve(self, count: int) -> int:
        self.size += count
        return self.size - count

    def _place_zone(self, zone: Zone) -> int:
        if zone.name == "hand":
            return 0
        return self._reserve(self.seats + 1) + 1 if zone.per_player else self._reserve(1)

    def _spots(self, zone: Zone) -> Iterator[Spot]:
        slot = self.zones[zone.name]
        if zone.per_player:
            yield from (Spot(slot + seat, zone, seat) for seat in range(self.seats))
        else:
            yield Spot(slot, zone, NOBODY)

    def _place_variables(self, reset: str) -> None:
        for variable in self.variables:
            if variable.reset != reset:
                continue
            if variable.per == "player":
                self.slots[variable.key] = self._reserve(self.seats + 1) + 1
            else:
                self.slots[variable.key] = self._reserve(len(self.cards) if variable.per == "card" else 1)
