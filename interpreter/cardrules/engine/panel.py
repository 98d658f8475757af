"""The zones and the displayed values, as one seat sees them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from cardrules.compiler.layout import Spot
from cardrules.compiler.runtime import NOBODY
from cardrules.engine.faces import showing
from cardrules.engine.failures import FAILURES
from cardrules.engine.machine import Machine
from cardrules.engine.notation.spelling import claim_of, face_of, spelled, text_of
from cardrules.engine.records import Shown, ZoneView
from cardrules.engine.visibility import visible
from cardrules.model.ruleset import Ruleset
from cardrules.model.types import YES_NO, Type


def zone_view(machine: Machine, viewer: int, spot: Spot) -> ZoneView:
    zone, held, seen = spot.zone, machine.state[spot.slot], visible(machine, viewer, spot.slot)
    cards = tuple(
        face_of(machine, card) for card in (_sorted(machine, seen) if zone.name == "hand" else seen)
    )
    places = (
        tuple(face_of(machine, card) if card in seen else None for card in held)
        if seen
        else (None,) * len(held)
    )
    claims: tuple[Any, ...] = ()
    if machine.program.ruleset.looks.claim:
        lying_open = showing(machine.program, machine.state, viewer, spot.slot, claims=True)
        claimed = {card: claim for card in lying_open if (claim := claim_of(machine, card)) != card}
        claims = (
            tuple(face_of(machine, claimed[c]) if c in claimed else None for c in held) if claimed else ()
        )
    owner = None if spot.owner == NOBODY else machine.program.names[spot.owner]
    drawn = zone.typed[0], zone.family, zone.label, zone.shown, zone.laid_out, zone.per_row
    return ZoneView(zone.name, owner, len(held), cards, places, claims, *drawn)


def _sorted(machine: Machine, cards: Sequence[int]) -> list[int]:
    program, cards = machine.program, sorted(cards, key=machine.layout.faces.__getitem__)
    with suppress(*FAILURES):
        keys = [machine.loaded.function_for(program.calls[key], ("card",)) for key in program.ruleset.sort_by]
        return sorted(cards, key=lambda card: [key(card) for key in keys])
    return cards


def displays(machine: Machine, viewer: int, known: Ruleset) -> Iterator[Shown]:
    """`known` is the rules that the viewer may know of."""
    for label, owner, kind, value in marked(machine, viewer, known):
        if value != machine.layout.none(kind):
            parts, name = (
                spelled(machine, kind, value),
                None if owner == NOBODY else machine.program.names[owner],
            )
            yield Shown(label, name, text_of(parts), () if kind == YES_NO else parts)


def marked(machine: Machine, viewer: int, known: Ruleset) -> Iterator[tuple[str, int, Type, Any]]:
    def owners(private: bool) -> list[int]:
        return [seat for seat in range(machine.layout.seats) if seat == viewer or not private]

    for variable in known.variables:
        slot = machine.layout.slots[variable.key]
        if variable.shown and variable.per == "table":
            yield variable.shown, NOBODY, variable.type, machine.state[slot]
        for seat in owners(variable.private) if variable.shown and variable.per == "player" else ():
            yield variable.shown, seat, variable.type, machine.state[slot + seat]
    keys = {value.key for value in known.values}
    for value, call in machine.program.displays.items():
        for seat in () if value.key not in keys else owners(value.private) if value.parameters else (NOBODY,):
            with suppress(*FAILURES):
                scope = {parameter.name: seat for parameter in value.parameters}
                yield value.shown, seat, value.type, machine.loaded.evaluate(call, scope)
