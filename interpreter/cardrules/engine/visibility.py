"""Which cards a player sees, which they can still trace, and what the rest might be."""

from collections.abc import Iterable, Sequence
from functools import partial
from random import Random
from typing import Any

from cardrules.compiler.layout import Layout
from cardrules.compiler.runtime import NOBODY, Cards, State
from cardrules.engine.failures import FAILURES
from cardrules.engine.machine import Machine, Observer
from cardrules.model.types import CARD


def visible(machine: Machine, viewer: int, slot: int) -> Cards:
    """The cards of a zone that a viewer sees. An onlooker sees those that every player does."""
    sees = machine.program.sees
    if sees is None:
        return machine.showing(viewer, slot)
    viewers = range(machine.layout.seats) if viewer == NOBODY else (viewer,)
    try:
        cards, seen = machine.state[slot], machine.loaded.function_for(sees, ("viewer", "card"))
        for each in viewers:
            cards = machine.layout.pack(filter(partial(seen, each), cards))
        return cards
    except FAILURES:
        return machine.showing(viewer, slot)


class Tracker(Observer):
    """Keeps track of which cards each player can trace."""

    def moving(self, machine: Machine, cards: Cards, source: int | None, destination: int) -> None:
        spots, state, moved = machine.layout.spots, machine.state, set(cards)
        sources = [slot for slot in spots if slot == source or (source is None and moved & set(state[slot]))]
        for slot in sources if spots[destination].zone.seen_by != "everyone" else ():
            # Those who see neither end cannot tell which of the cards that they knew have gone.
            if spots[slot].zone.seen_by != "everyone" and len(moved) < len(state[slot]):
                owners = (spots[slot].owner, spots[destination].owner)
                _note(
                    machine, [s for s in range(machine.layout.seats) if s not in owners], state[slot], False
                )
                machine.charge(5 * len(state[slot]))

    def shuffled(self, machine: Machine, zone: int) -> None:
        _note(machine, range(machine.layout.seats), machine.state[zone], False)

    def revealed(self, machine: Machine, cards: Cards, audience: Sequence[int]) -> None:
        _note(machine, audience, cards, True)


def _note(machine: Machine, viewers: Sequence[int], cards: Iterable[int], known: bool) -> None:
    mask = sum(1 << card for card in set(cards))
    machine.state[machine.layout.known] = tuple(
        (mine | mask if known else mine & ~mask) if seat in viewers else mine
        for seat, mine in enumerate(machine.state[machine.layout.known])
    )


def look_round(machine: Machine) -> None:
    """Every player notes the cards that they now see."""
    machine.refuel()
    for seat in range(machine.layout.seats):
        seen = (card for slot in machine.layout.spots for card in visible(machine, seat, slot))
        _note(machine, (seat,), seen, True)


def guess(layout: Layout, state: Sequence[Any], viewer: int, rng: Random) -> list[int]:
    """For each card, the one that takes its place when all that the viewer cannot trace are redealt."""
    known = state[layout.known][viewer]
    unseen = [card for slot in layout.spots for card in state[slot] if not known >> card & 1]
    # Sorted first, so that the result owes nothing to where they really lie.
    others = sorted(unseen)
    rng.shuffle(others)
    swap = [*range(layout.no_card + 1)]
    for card, other in zip(unseen, others, strict=True):
        swap[card] = other
    return swap


def swapped(layout: Layout, state: Sequence[Any], swap: Sequence[int]) -> State:
    new = [*state]
    for slot in layout.spots:
        new[slot] = layout.pack(swap[card] for card in state[slot])
    for variable in layout.variables:
        extent = layout.extent(variable)
        if variable.per == "card":
            for card, value in enumerate(state[extent]):
                new[extent.start + swap[card]] = value
        if variable.type == CARD:
            new[extent] = [swap[card] for card in new[extent]]
        elif variable.type.item == CARD:
            new[extent] = [layout.pack(swap[card] for card in cards) for cards in new[extent]]
    if state[layout.mark]:
        new[layout.mark] = tuple(swapped(layout, state[layout.mark], swap))
    return new
