"""Values as players read and type them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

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


def spelled(program: Program, kind: Type, value: Any) -> Parts:
    """A value as it reads in a sentence."""
    if kind.item:
        if not value:
            return ("nobody" if kind.item.kind == "player" else "none",)
        return tuple(_listed(program, kind.item, value))
    match kind.kind:
        case "card":
            return ("no card" if value == program.layout.no_card else program.ruleset.cards[value],)
        case "player":
            return ("nobody" if value == NOBODY else program.names[value],)
        case "yes/no":
            return ("yes" if value else "no",)
        case "text":
            return parts_of(value)
        case "zone" if spot := program.layout.spots.get(value):
            owner = "the" if spot.owner == NOBODY else f"{program.names[spot.owner]}'s"
            return (f"{owner} {spot.zone.name}",)
        case "rule" if value:
            return (
                value.name if value.target == NOBODY else f"{value.name} for {program.names[value.target]}",
            )
    return ("none" if value is None else str(value),)


def as_typed(program: Program, kind: Type, value: Any) -> Parts:
    """A value as a player would type it."""
    if kind.item:
        return tuple(part for item in value for part in (" ", *as_typed(program, kind.item, item)))[1:]
    if kind.kind == "rule" and value:
        return (value.name if value.target == NOBODY else f"{value.name} {program.names[value.target]}",)
    return spelled(program, kind, value)


def text_of(parts: Parts) -> str:
    return "".join(map(str, parts))


def _listed(program: Program, kind: Type, items: Sequence[Any]) -> Iterator[str | Card]:
    for place, item in enumerate(items):
        if place:
            yield " " if kind.kind == "card" else " and " if place == len(items) - 1 else ", "
        yield from spelled(program, kind, item)
