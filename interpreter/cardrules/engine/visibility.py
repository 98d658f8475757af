"""Which cards a player sees, which they can still trace, and what the rest might be."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from random import Random
from typing import Any

from cardrules.compiler.layout import Layout
from cardrules.compiler.runtime import NOBODY, Cards, State
from cardrules.engine.faces import showing
from cardrules.engine.failures import FAILURES
from cardrules.engine.machine import Machine, Observer
from cardrules.engine.secrecy import ITS_OWNER, secrecy
from cardrules.model.expressions import Local, within
from cardrules.model.ruleset import Variable
from cardrules.model.types import CARD, CARDS, Type

_SOME_NUMBERS = range(11)


def visible(machine: Machine, viewer: int, slot: int) -> Cards:
    """The cards of a zone that a viewer sees. An onlooker sees those that every player does."""
    sees = machine.program.sees
    if sees is None:
        return showing(machine.program, machine.state, viewer, slot)
    viewers = range(machine.layout.seats) if viewer == NOBODY else (viewer,)
    try:
        cards, seen = machine.state[slot], machine.loaded.function_for(sees, ("viewer", "card"))
        for each in viewers:
            cards = machine.layout.pack(filter(partial(seen, each), cards))
        return cards
    except FAILURES:
        return showing(machine.program, machine.state, viewer, slot)


def unseen(machine: Machine, viewer: int, cards: Cards) -> list[int]:
    """Those of some cards that a player neither sees nor can trace."""
    known, spots = machine.state[machine.layout.known][viewer], machine.layout.spots
    slots = {card: machine.zone_of(card) for card in cards if not known >> card & 1}
    seen = {slot: visible(machine, viewer, slot) for slot in set(slots.values()) if slot in spots}
    return [card for card, slot in slots.items() if slot in seen and card not in seen[slot]]


class Tracker(Observer):
    """Keeps track of which cards each player can trace."""

    def moving(self, machine: Machine, cards: Cards, source: int | None, destination: int) -> None:
        spots, state, moved = machine.layout.spots, machine.state, set(cards)
        sources = [slot for slot in spots if slot == source or (source is None and moved & set(state[slot]))]
        in_sight = spots[destination].zone.seen_by == "everyone" and not machine.program.ruleset.looks.down
        for slot in () if in_sight else sources:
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
        _look(machine, seat)


def _look(machine: Machine, seat: int) -> None:
    _note(
        machine,
        (seat,),
        (card for slot in machine.layout.spots for card in visible(machine, seat, slot)),
        True,
    )


@contextmanager
def guessed(machine: Machine, viewer: int) -> Iterator[Sequence[int]]:
    """For a while, the machine holds a guess at what a player cannot see. Gives each card's stand-in."""
    real, rng = machine.state[:], Random(0)
    try:
        _look(machine, viewer)
        swap = guess(machine.layout, machine.state, viewer, rng)
        machine.state[:] = swapped(machine.layout, machine.state, swap)
        redraw_secrets(machine, viewer, rng, thorough=False)
        yield swap
    finally:
        machine.state[:] = real


def guess(layout: Layout, state: Sequence[Any], viewer: int, rng: Random) -> list[int]:
    """For each card, the one that takes its place when all that the viewer cannot trace are redealt."""
    known = state[layout.known][viewer]
    unseen = [card for slot in layout.spots for card in state[slot] if not known >> card & 1]
    # Sorted first, so that the result owes nothing to where they really lie.
    others = sorted(unseen)
    rng.shuffle(others)
    swap = [*range(len(layout.cards))]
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
        if variable.type in (CARD, CARDS):
            new[extent] = [exchanged(variable.type, each, swap) for each in new[extent]]
    moved = [(card, other) for card, other in enumerate(swap) if card != other]
    changing = sum(1 << card for card, _ in moved)
    new[layout.known] = tuple(
        known & ~changing | sum(1 << other for card, other in moved if known >> card & 1)
        for known in state[layout.known]
    )
    if state[layout.mark]:
        new[layout.mark] = tuple(swapped(layout, state[layout.mark], swap))
    return new


def exchanged(kind: Type, value: Any, swap: Sequence[int]) -> Any:
    return swap[value] if kind == CARD else type(value)(swap[c] for c in value) if kind == CARDS else value


def redraw_secrets(machine: Machine, viewer: int, rng: Random, *, thorough: bool) -> None:
    """Gives each variable that is kept from a player some value that it could have."""
    state, layout, secrets = machine.state, machine.layout, secrecy(machine.program.ruleset)
    for variable, known in secrets.secrets.items():
        # Cards are told apart by where they lie, and so have been swapped already.
        if variable.type in (CARD, CARDS) or not (thorough or variable in secrets.sealed):
            continue
        values, slot = _could_be(machine, variable), layout.slots[variable.key]
        for owner in range({"table": 1, "player": layout.seats, "card": layout.no_card}[variable.per]):
            own = variable.per == "player" and owner == viewer and (known == ITS_OWNER or variable.shown)
            blank = machine.loaded.blank[slot + owner]
            # That a secret has not been set yet is no secret.
            unset = state[slot + owner] == blank and blank not in values
            drawn = rng.choice(values or [blank])
            state[slot + owner] = state[slot + owner] if own or unset else drawn


def _could_be(machine: Machine, variable: Variable) -> Sequence[Any]:
    ruleset, kind = machine.program.ruleset, variable.type
    source = secrecy(ruleset).drawn_from.get(variable)
    if source and source.type.item == kind and not any(isinstance(part, Local) for part in within(source)):
        with suppress(*FAILURES):
            return [*machine.loaded.evaluate(source, {})]
    words = [sys.intern(word.name) for word in ruleset.words.get(kind.family, ())]
    by_kind = {"yes/no": (False, True), "number": _SOME_NUMBERS, "player": range(machine.layout.seats)}
    return [*by_kind.get(kind.kind, words)]
