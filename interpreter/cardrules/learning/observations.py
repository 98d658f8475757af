"""What one seat sees, as numbers in fixed places. Seats are counted from the observer's, to the left.

Little changes from one step to the next, so each part is kept by what it was made from.
"""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from operator import itemgetter
from struct import Struct
from typing import Any

from cardrules.compiler.layout import Spot
from cardrules.compiler.program import Program
from cardrules.compiler.runtime import NOBODY, Cards
from cardrules.engine.faces import showing
from cardrules.engine.machine import Machine
from cardrules.engine.notation.spelling import claim_of
from cardrules.engine.panel import marked
from cardrules.engine.records import CLOCKWISE
from cardrules.engine.visibility import visible
from cardrules.model.types import Type

_KEPT = 1_024


class Observer:
    """`names` says what each number is."""

    def __init__(self, program: Program, actions: Sequence[str]) -> None:
        ruleset, layout = program.ruleset, program.layout
        self._program, self._seats = program, layout.seats
        kinds = {card: number for number, card in enumerate(dict.fromkeys(ruleset.cards))}
        self._kinds = [kinds[card] if card else 0 for card in layout.cards]
        self._faces = [card.typed for card in kinds]
        self._around = [f"+{distance}" for distance in range(layout.seats)]
        seats = range(layout.seats)
        spots = [self._in_order(seat) for seat in seats]
        self._all_zones = [itemgetter(*(spot.slot for spot in each)) for each in spots]
        scores = [[layout.score + (seat + distance) % layout.seats for distance in seats] for seat in seats]
        self._counts = [itemgetter(layout.round, *each) for each in scores]
        self._pack: Callable[..., Any] = Struct(f"{1 + layout.seats + len(layout.spots)}f").pack
        # Otherwise a zone is seen whole or not at all.
        veiled = bool(program.sees or ruleset.looks.marked)
        self._open = [
            [
                (
                    s.slot,
                    veiled or s.zone.seen_by == "top",
                    s.zone.name == "hand",
                )
                for s in each
                if self._may_show(s, seat)
            ]
            for seat, each in enumerate(spots)
        ]
        self._seen: Callable[[Machine, int, int], Cards] = self._seeming if ruleset.looks.claim else visible
        self._no_cards = _zeros(len(kinds))
        self._piles = {slot: (layout.pack(), self._no_cards * 3) for slot in layout.spots}
        shown = [(each.shown, each.type, each.per == "player") for each in ruleset.variables]
        shown += [(each.shown, each.type, bool(each.parameters)) for each in ruleset.values]
        self._shown_names: list[str] = []
        self._shown: dict[tuple[str, Type, str], int] = {}
        for label, kind, owned in shown:
            for owner in () if not label else self._around if owned else [""]:
                self._shown[label, kind, owner] = len(self._shown_names)
                self._shown_names += _named(label + owner, self._parts(kind))
        extents = (layout.extent(each) for each in ruleset.variables if each.shown)
        facts = layout.turn, layout.dealer, layout.direction, layout.players
        self._facts = itemgetter(*facts, *(slot for each in extents for slot in range(each.start, each.stop)))
        self._tables: dict[object, Any] = {}
        self._chosen = lru_cache(_KEPT)(partial(_counted, len(actions)))
        self.names = [*self._names(spots[0]), *_named("chosen so far:", actions)]

    def observe(self, machine: Machine, seat: int, taken: tuple[int, ...]) -> bytearray:
        """The bytes of 32-bit floats."""
        state = machine.state
        parts = [self._pack(*self._counts[seat](state), *map(len, self._all_zones[seat](state)))]
        # A value that is worked out may rest on anything, so it cannot be kept.
        if (table := self._tables.get(key := (seat, self._facts(state)))) is None or machine.program.displays:
            if len(self._tables) >= _KEPT:
                self._tables.clear()
            table = self._tables[key] = self._table(machine, seat)
        parts.append(table)
        for slot, veiled, is_hand in self._open[seat]:
            cards = self._seen(machine, seat, slot) if veiled else state[slot]
            if is_hand:
                # A hand is shown sorted, so only the count of each card is given.
                parts.append(counts := self._no_cards[:])
                for card in cards:
                    counts[self._kinds[card]] += 1
            else:
                parts.append(self._pile(slot, cards))
        parts.append(self._chosen(taken))
        return bytearray().join(parts)

    def _names(self, spots: Sequence[Spot]) -> Iterator[str]:
        zones = {spot.zone.name + self._owner(spot.owner, 0): spot for spot in spots}
        yield from ("round", *_named("score", self._around), *(f"{zone} size" for zone in zones), "clockwise")
        for fact in ("turn", "dealer", "in play"):
            yield from _named(fact, self._around)
        yield from self._shown_names
        for zone, spot in zones.items():
            for plane in [""] if spot.zone.name == "hand" else ["", " top", " height of"]:
                yield from _named(zone + plane, self._faces) if self._may_show(spot, 0) else ()

    def _in_order(self, seat: int) -> list[Spot]:
        zones = self._program.ruleset.zones
        spots = self._program.layout.spots.values()
        return sorted(spots, key=lambda spot: (zones.index(spot.zone), (spot.owner - seat) % self._seats))

    def _may_show(self, spot: Spot, seat: int) -> bool:
        closed = spot.zone.seen_by == "nobody" or (spot.zone.seen_by == "owner" and spot.owner != seat)
        return not closed or bool(self._program.sees or self._program.ruleset.looks.up)

    def _seeming(self, machine: Machine, seat: int, slot: int) -> Cards:
        """The cards in sight, with each claim in its card's place."""
        cards = visible(machine, seat, slot)
        lying_open = showing(self._program, machine.state, seat, slot, claims=True)
        claims = {card: claim for card in lying_open if (claim := claim_of(machine, card)) != card}
        return tuple(
            claims.get(card, card) for card in machine.state[slot] if card in claims or card in cards
        )

    def _pile(self, slot: int, cards: Cards) -> "array[float]":
        """The count of each card, which is on top, and how high each lies. A pile mostly just grows."""
        earlier, found = self._piles[slot]
        if cards != earlier:
            size, kinds, height = len(self._faces), self._kinds, len(earlier)
            if earlier and cards[len(cards) - height :] == earlier:
                found[size + kinds[earlier[0]]] = 0
            else:
                found, height = self._no_cards * 3, 0
            for card in cards[: len(cards) - height][::-1]:
                found[kinds[card]] += 1
                found[2 * size + kinds[card]] = height = height + 1
            if cards:
                found[size + kinds[cards[0]]] = 1
            self._piles[slot] = cards, found
        return found

    def _table(self, machine: Machine, seat: int) -> "array[float]":
        turn, dealer, direction, playing, *_ = self._facts(machine.state)
        turns = () if "turn" in self._program.ruleset.without else (turn,)
        table = array("f", [direction == CLOCKWISE])
        for players in (turns, (dealer,), playing):
            table += _counted(self._seats, [(player - seat) % self._seats for player in players])
        shown = _zeros(len(self._shown_names))
        for label, owner, kind, value in marked(machine, seat, self._program.ruleset):
            for place, amount in self._amounts(kind, value, seat):
                shown[self._shown[label, kind, self._owner(owner, seat)] + place] += amount
        return table + shown

    def _owner(self, owner: int, seat: int) -> str:
        return "" if owner == NOBODY else self._around[(owner - seat) % self._seats]

    def _parts(self, kind: Type) -> Sequence[str]:
        if kind.item:
            return self._parts(kind.item)
        words = [word.name for word in self._program.ruleset.words.get(kind.family, ())]
        return {"card": self._faces, "player": self._around}.get(kind.kind, words or [""])

    def _amounts(self, kind: Type, value: Any, seat: int) -> Iterator[tuple[int, int]]:
        if value == self._program.layout.none(kind):
            return
        if kind.item:
            yield from (each for item in value for each in self._amounts(kind.item, item, seat))
        elif kind.kind == "card":
            yield self._kinds[value], 1
        elif kind.kind == "player":
            yield (value - seat) % self._seats, 1
        elif value in (words := self._parts(kind)):
            yield words.index(value), 1
        else:
            yield 0, value if kind.kind == "number" else 1


def _named(name: str, parts: Iterable[str]) -> list[str]:
    return [f"{name} {part}".strip() for part in parts]


def _zeros(size: int) -> "array[float]":
    return array("f", [0]) * size


def _counted(size: int, places: Iterable[int]) -> "array[float]":
    counts = _zeros(size)
    for place in places:
        counts[place] += 1
    return counts
