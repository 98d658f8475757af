"""Values as players read and type them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Protocol

from cardrules.compiler.program import Program
from cardrules.compiler.runtime import NOBODY
from cardrules.model.ruleset import Card
from cardrules.model.types import Type
from cardrules.source.text import plain

Parts = tuple[str | Card, ...]


class Message(str):
    """Text that remembers which of its parts are cards, so that a table can draw them."""

    parts: Parts

    @classmethod
    def of(cls, parts: Iterable[str | Card]) -> "Message":
        kept = tuple(parts)
        message = cls("".join(map(str, kept)))
        message.parts = kept
        return message


def parts_of(text: str) -> Parts:
    return text.parts if isinstance(text, Message) else (plain(text),)


class Table(Protocol):
    """A game at one moment, which a Machine and a Position both are."""

    @property
    def program(self) -> Program: ...
    @property
    def state(self) -> Sequence[Any]: ...


def is_flipped(table: Table) -> bool:
    flipped = table.program.ruleset.looks.flipped
    return bool(flipped and table.state[table.program.layout.slots[flipped.key]])


def face_of(table: Table, card: int) -> Card:
    """The side of a card that is in play."""
    face = table.program.layout.cards[card]
    assert face
    return face.back if face.back and is_flipped(table) else face


def claim_of(table: Table, card: int) -> int:
    """What a card is treated as, which is itself unless a rule has said otherwise."""
    layout, claim = table.program.layout, table.program.ruleset.looks.claim
    claimed: int = table.state[layout.slots[claim.key] + card] if claim else layout.no_card
    return card if claimed == layout.no_card else claimed


def spelled(table: Table, kind: Type, value: Any) -> Parts:
    """A value as it reads in a sentence."""
    program = table.program
    if kind.item:
        if not value:
            return ("nobody" if kind.item.kind == "player" else "none",)
        return tuple(_listed(table, kind.item, value))
    match kind.kind:
        case "card":
            return ("no card" if value == program.layout.no_card else face_of(table, claim_of(table, value)),)
        case "player":
            return ("nobody" if value == NOBODY else program.names[value],)
        case "yes/no":
            return ("yes" if value else "no",)
        case "text":
            return parts_of(value)
        case "zone":
            return (zone_name(program, value, article="the "),)
        case "rule" if value:
            return (value.title(program.names),)
    return ("none" if value is None else str(value),)


def zone_name(program: Program, slot: int, article: str = "") -> str:
    """`article` goes before a lone zone of the table's."""
    if not (spot := program.layout.spots.get(slot)):
        return "none"
    owner = f"{program.names[spot.owner]}'s " if spot.owner != NOBODY else "" if spot.zone.family else article
    return owner + spot.zone.name


def as_typed(table: Table, kind: Type, value: Any, player: int = NOBODY) -> Parts:
    """A value as this player would type it."""
    names, layout = table.program.names, table.program.layout
    if kind.item:
        return tuple(part for item in value for part in (" ", *as_typed(table, kind.item, item, player)))[1:]
    if kind.kind == "card" and value != layout.no_card:
        return (face_of(table, value),)
    if kind.kind == "zone" and (spot := layout.spots.get(value)):
        return (("" if spot.owner in (NOBODY, player) else f"{names[spot.owner]}.") + spot.zone.typed[0],)
    if kind.kind == "rule" and value:
        return (value.typed(names),)
    return spelled(table, kind, value)


def text_of(parts: Parts) -> str:
    return "".join(map(str, parts))


def _listed(table: Table, kind: Type, items: Sequence[Any]) -> Iterator[str | Card]:
    for place, item in enumerate(items):
        if place:
            yield " " if kind.kind == "card" or kind.item else " and " if place == len(items) - 1 else ", "
        yield from ("[", *spelled(table, kind, item), "]") if kind.item else spelled(table, kind, item)
