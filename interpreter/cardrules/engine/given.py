"""Sets a table out as an example gives it."""

from typing import Any

from cardrules.engine.machine import Machine
from cardrules.engine.notation.box import Box
from cardrules.engine.records import CLOCKWISE, COUNTERCLOCKWISE, CannotStart, Given
from cardrules.model.expressions import Read
from cardrules.source.diagnostics import RulesetError
from cardrules.source.text import quote


def arrange(machine: Machine, given: Given) -> None:
    state, layout, names = machine.state, machine.layout, machine.program.names
    box = Box(machine.program.ruleset)
    state[layout.deck] = layout.pack()
    for (zone, owner), cards in given.zones.items():
        taken = layout.pack(box.take(card.removeprefix("(").removesuffix(")") for card in cards))
        state[layout.zones[zone] + (names.index(owner) if owner else 0)] = taken
        if down := layout.pack(
            card for card, typed in zip(taken, cards, strict=True) if typed.startswith("(")
        ):
            if not (turned := machine.program.ruleset.looks.down):
                raise CannotStart("No card can lie face down here, as no rule of this game turns one down.")
            state[layout.slots[turned.key]] += down
    if given.rest != "out":
        state[layout.zones[given.rest]] += layout.pack(box.left)
    if given.dealer:
        state[layout.dealer] = names.index(given.dealer)
    machine.face(CLOCKWISE if given.direction == CLOCKWISE else COUNTERCLOCKWISE)
    state[layout.turn] = (
        names.index(given.turn) if given.turn else machine.ring("left_of", state[layout.dealer])
    )
    for name, text in given.variables.items():
        try:
            _set(machine, name, text)
        except RulesetError as error:
            raise CannotStart(
                f"{name} cannot be set to {quote(text)}. {error.diagnostics[0].message}"
            ) from None


def _set(machine: Machine, name: str, text: str) -> None:
    ruleset, names, layout = machine.program.ruleset, machine.program.names, machine.layout
    typed, _, short = name.rpartition(".")
    per_card = next((v for v in reversed(ruleset.variables) if (v.per, v.name) == ("card", short)), None)
    of_a_card = per_card if typed and typed not in names else None
    target = Read(of_a_card.type, of_a_card) if of_a_card else ruleset.read_expression(name, None, names)
    if not isinstance(target, Read):
        raise CannotStart(f"{quote(name)} is not a variable, so it cannot be set.")
    value: Any
    if (target.type.item or target.type).kind == "card" and text != "none":
        cards = Box(ruleset).take(text.strip("[]").replace(",", " ").split())
        value = layout.pack(cards) if target.type.item else (*cards, layout.no_card)[0]
    else:
        value = machine.loaded.evaluate(ruleset.read_expression(text, target.type, names), {})
    owner = machine.loaded.evaluate(target.owner, {}) if target.owner else 0
    owner = Box(ruleset).take([typed])[0] if of_a_card else owner
    machine.state[layout.slots[target.variable.key] + owner] = value
    machine.face(machine.state[layout.direction])
