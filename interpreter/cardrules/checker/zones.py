"""Zones, and families of piles. Each pile is a zone of its own, which is all that play needs to know."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, cast

from cardrules.checker.equipment import settled_number
from cardrules.checker.fields import number_at, pairs, part, scalar_at, text_at
from cardrules.checker.names import Piles, Scope, check_name
from cardrules.checker.options import about
from cardrules.checker.problems import Spoiled
from cardrules.model.functions import STATE
from cardrules.model.ruleset import Zone
from cardrules.source import limits
from cardrules.source.nodes import Node, Scalar
from cardrules.source.text import fold, quote, suggest


def declare_zones(scope: Scope) -> None:
    """A zone that is declared again keeps its shape, and may change who sees it and how it is drawn."""
    assert scope.sheet
    names = scope.names
    for key, node in pairs(scope.sheet["zones"]):
        check_name(key, scope.problems)
        if key.text in STATE:
            told = f"{quote(key.text)} is built in. Choose another name."
            scope.problems.error(key.place, told, "bad-name")
        with suppress(Spoiled):
            known = key.text in names.zones or key.text in names.piles
            zones = _declared_again(scope, key, node) if known else _new(scope, key, node)
            if node not in scope.sheet.misshapen:
                _describe(scope, key, node, zones)


def _new(scope: Scope, key: Scalar, node: Node) -> list[Zone]:
    assert scope.sheet
    names, name, per = scope.names, key.text, text_at(node, "per", "table")
    counted, misshapen = part(node, "count"), node in scope.sheet.misshapen
    by_word = per in names.vocabulary.families and fold(per) not in ("table", "player")
    # After a slip in "per", a zone for each player is the likeliest.
    own = fold(per) != "table" and not by_word
    zone = Zone(name, scope.sheet.key_for(name), own, typed=(name,), **about(scope, key, node))
    if own and fold(per) != "player" and not misshapen:
        advice = suggest(per, ["player", "table", *names.attributes])
        told = f'"per" is player, table or a family of words, and not {quote(per)}.{advice}'
        scope.problems.error((part(node, "per") or key).place, told, "bad-declaration")
    if not counted and not by_word:
        names.zones[name] = zone
        return [zone]
    piles = Piles(name, [], per if by_word else "")
    if piles.plural in names.zones or piles.plural in names.piles or piles.plural in STATE:
        told = f"These piles would be called {quote(piles.plural)}, which is taken. Choose another name."
        raise scope.problems.error(key.place, told, "duplicate")
    names.piles[name] = names.piles[piles.plural] = piles
    zone.as_needed = fold(text_at(node, "count")) == "any"
    for label, short in _labels(scope, key, node, piles) if not misshapen else [("1", "1")]:
        start = text_at(node, "typed", name)
        typed = dict.fromkeys((f"{start}{short}", f"{name}{short}", f"{name} {label}"))
        pile = replace(zone, name=f"{name} {label}", key=f"{zone.key} {label}", typed=(*typed,))
        pile.family, pile.label = name, label
        names.zones[pile.name] = pile
        piles.zones.append(pile)
    # A family that nothing uses is told of once.
    names.used_zones.update(pile.name for pile in piles.zones[1:])
    return piles.zones


def _labels(scope: Scope, key: Scalar, node: Node, piles: Piles) -> list[tuple[str, str]]:
    """What tells each pile from the others, in full and as it is typed."""
    counted = part(node, "count")
    if piles.words and counted:
        told = f'There is one pile for each {piles.words}, so leave out "count".'
        scope.problems.error(counted.place, told, "bad-declaration")
    if piles.words:
        words = scope.names.vocabulary.families[piles.words].values()
        labels = [(word.name, "-".join(word.typed.split())) for word in words]
    else:
        assert counted
        as_needed = fold(text_at(node, "count")) == "any"
        count = limits.PILES_AS_NEEDED if as_needed else settled_number(scope, counted, "count")
        labels = [(str(n), str(n)) for n in range(1, min(count, limits.PILES + 1) + 1)]
    if sum(bool(zone.family) for zone in scope.names.zones.values()) + len(labels) > limits.PILES:
        told = f"There are too many piles: the limit is {limits.PILES} in all families."
        raise scope.problems.error(key.place, told, "limit")
    return labels


def _declared_again(scope: Scope, key: Scalar, node: Node) -> list[Zone]:
    piles = scope.names.piles.get(key.text)
    if piles and piles.name != key.text:
        told = f"{quote(key.text)} already means every {piles.name}. Choose another name."
        raise scope.problems.error(key.place, told, "duplicate")
    zones = piles.zones if piles else [scope.names.zones[key.text]]
    own = any(zone.per_player for zone in zones)
    per = scalar_at(node, "per")
    if per and fold(per.text) != fold((piles and piles.words) or ("player" if own else "table")):
        has = "Each player has their own" if own else "The table has one"
        told = f"{has} {quote(key.text)} already, and a later file cannot change that."
        raise scope.problems.error(per.place, told, "bad-declaration")
    if shape := part(node, "count") or (piles and part(node, "typed")):
        told = f"{quote(key.text)} is there already, and a later file cannot change its piles."
        raise scope.problems.error(shape.place, told, "bad-declaration")
    return zones


def _describe(scope: Scope, key: Scalar, node: Node, zones: list[Zone]) -> None:
    details = about(scope, key, node)
    seen_by, typed = scalar_at(node, "seen_by"), scalar_at(node, "typed")
    if seen_by and fold(seen_by.text) == "owner" and not all(zone.per_player for zone in zones):
        told = 'This zone has no owner. Add "per: player", or let everyone, nobody or top see it.'
        scope.problems.error(seen_by.place, told, "bad-declaration")
    if typed and not typed.text.replace("-", "_").isidentifier():
        told = f"A player could not type {quote(typed.text)} for a zone. Use one word, or a letter."
        scope.problems.error(typed.place, told, "bad-name")
    for zone in zones:
        zone.seen_by = cast(Any, fold(text_at(node, "seen_by", zone.seen_by)))
        zone.laid_out = cast(Any, fold(text_at(node, "laid_out", zone.laid_out)))
        zone.shown = text_at(node, "shown", zone.shown)
        zone.per_row = max(number_at(node, "per_row") or zone.per_row, 0)
        zone.text = details["text"] or zone.text
        zone.clauses = tuple(dict.fromkeys((*zone.clauses, *details["clauses"])))
        if typed and not zone.family:
            zone.typed = tuple(dict.fromkeys((typed.text, zone.name)))
    if typed:
        own = {fold(zone.typed[0]) for zone in zones}
        others = (zone for zone in scope.names.zones.values() if key.text not in (zone.name, zone.family))
        if twin := next((zone for zone in others if fold(zone.typed[0]) in own), None):
            told = f'{twin.name} is typed {quote(twin.typed[0])} already. Choose another "typed".'
            scope.problems.error(typed.place, told, "duplicate")
