"""Which cards a player sees, which they can still trace, and what the rest might be."""

from collections.abc import Iterable, Sequence
from functools import partial
from random import Random
from typing import Any

from cardrules.compiler.layout import Layout
from cardrules.compiler.runtime import NOBODY, Cards, Failure, State
from cardrules.engine.running.machine import Machine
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
    except (Failure, RecursionError):
        return machine.showing(viewer, slot)


def mask(cards: Iterable[int]) -> int:
    return sum(1 << card for card in set(cards))


def learn(machine: Machine, viewers: Iterable[int], cards: int) -> None:
    known = machine.state[machine.layout.known]
    machine.state[machine.layout.known] = tuple(k | cards if s in viewers else k for s, k in enumerate(known))


def forget(machine: Machine, viewers: Iterable[int], cards: int) -> None:
    known = machine.state[machine.layout.known]
    machine.state[machine.layout.known] = tuple(
        k & ~cards if s in viewers else k for s, k in enumerate(known)
    )


def look_round(machine: Machine) -> None:
    """Every player notes the cards that they now see."""
    machine.refuel()
    for seat in range(machine.layout.seats):
        seen = (card for slot in machine.layout.spots for card in visible(machine, seat, slot))
        learn(machine, (seat,), mask(seen))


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
