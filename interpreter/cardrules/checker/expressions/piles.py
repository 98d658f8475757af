"""Families of piles in expressions: `columns`, `column(3)` and `first_empty(columns)`."""

from cardrules.checker.expressions.conversions import as_cards, wrapped
from cardrules.checker.expressions.phrases import Phrase
from cardrules.checker.names import Piles
from cardrules.model.expressions import Builtin, Constant, Expression, Local, Search, ZoneOf, within
from cardrules.model.types import NUMBER, YES_NO, ZONE, ZONES, word
from cardrules.source.text import quote

_PILE = "(pile)"


def all_piles(phrase: Phrase, piles: Piles, owner: Expression | None = None) -> Expression:
    """Of piles that are there as needed, only those that hold cards."""
    every = _listed(phrase, piles, owner)
    if not any(zone.as_needed for zone in piles.zones):
        return every
    return Search(ZONES, "each", _PILE, every, _holding(">"), place=phrase.place, written=phrase.written)


def one_pile(phrase: Phrase, piles: Piles, arguments: list[Phrase]) -> Expression:
    if len(arguments) != 1 or is_per_player(piles):
        raise phrase.fail(how_to_name(piles), "arguments")
    which = arguments[0].check(word(piles.words) if piles.words else NUMBER)
    if (
        isinstance(which, Constant)
        and isinstance(which.value, int)
        and not 0 < which.value <= len(piles.zones)
    ):
        told = f"There is no {piles.name} {which.value}. They go from 1 to {len(piles.zones)}."
        raise arguments[0].fail(told, "unknown-name")
    place = wrapped("order", NUMBER, which) if piles.words else which
    return phrase.builtin(ZONE, "item", _listed(phrase, piles, None), place)


def first_empty(phrase: Phrase, zones: Phrase) -> Expression:
    among = zones.check(ZONES)
    if isinstance(among, Search) and among.variable == _PILE:
        among = among.source
    return Search(ZONE, "first", _PILE, among, _holding("=="), place=phrase.place, written=phrase.written)


def is_per_player(piles: Piles) -> bool:
    return any(zone.per_player for zone in piles.zones)


def how_to_name(piles: Piles) -> str:
    if is_per_player(piles):
        own = f"player.{piles.plural}"
        return f"Each player has their own {piles.plural}. Write {own}, or item({own}, 1) for one of them."
    one = f"{piles.name}({f'card.{piles.words}' if piles.words else 1})"
    return f"{quote(piles.name)} is a family of piles. Write {one} for one, or {piles.plural} for them all."


def _listed(phrase: Phrase, piles: Piles, owner: Expression | None) -> Expression:
    phrase.scope.names.copy(phrase.place, len(piles.zones) * (1 + len([*within(owner)] if owner else ())))
    phrase.scope.names.used_zones.update(zone.name for zone in piles.zones)
    zones = (ZoneOf(ZONE, zone, owner, place=phrase.place, written=zone.name) for zone in piles.zones)
    return phrase.builtin(ZONES, "list", *zones) if piles.zones else phrase.constant(ZONES, ())


def _holding(sign: str) -> Expression:
    size = wrapped("count", NUMBER, as_cards(Local(ZONE, _PILE)))
    return Builtin(YES_NO, sign, (size, Constant(NUMBER, 0)))
