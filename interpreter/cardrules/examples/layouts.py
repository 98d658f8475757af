"""An example's `given` or `stack`, turned into the layout that a Game starts from."""

from collections.abc import Iterator, Sequence

from cardrules.checker.fields import is_blank, listed
from cardrules.engine.notation.box import Box
from cardrules.engine.records import CLOCKWISE, DIRECTIONS, CannotStart, Given
from cardrules.examples import fields
from cardrules.model.ruleset import Ruleset, Zone
from cardrules.source.nodes import Entries, Node
from cardrules.source.text import fold, quote

KEYS = ("dealer", "turn", "direction", "rest", "set")


def read_given(given: Entries, ruleset: Ruleset, players: Sequence[str]) -> Given:
    known = [*KEYS, *(zone.name for zone in ruleset.zones)]
    for key in given.keys.values():
        if key.text not in known and key.text in ("score", *(each.name for each in ruleset.variables)):
            message = f'{quote(key.text)} is a variable. Give it as in "set: {{{key.text}: ...}}".'
            raise fields.malformed(key, message)
    fields.entries(given, "a layout", known)
    dealer, turn, direction, rest, variables = map(given.values.get, KEYS)
    shared = [zone.name for zone in ruleset.zones if not zone.per_player]
    box = Box(ruleset)
    return Given(
        zones={
            (zone.name, owner): _taken(cards, box)
            for zone in ruleset.zones
            if zone.name in given.values and zone.name not in KEYS
            for owner, cards in by_owner(given.values[zone.name], zone, players)
        },
        dealer=fields.one_of(dealer, "player", players) if dealer else players[0],
        turn=fields.one_of(turn, "player", players) if turn else None,
        direction=fields.one_of(direction, "direction", DIRECTIONS) if direction else CLOCKWISE,
        rest=fields.one_of(rest, "shared zone", [*shared, "out"]) if rest else "deck",
        variables=dict(_variables(variables, ruleset, players)) if variables else {},
    )


def read_stack(stack: Node, ruleset: Ruleset) -> list[str]:
    return _taken(stack, Box(ruleset))


def _taken(node: Node, box: Box) -> list[str]:
    """The Game would refuse the same cards, but could not say where they are written."""
    names = fields.card_names(node)
    try:
        box.take(map(fields.face_up, names))
    except CannotStart as error:
        raise fields.malformed(node, str(error)) from None
    return names


def by_player(node: Node, players: Sequence[str]) -> Iterator[tuple[str, Node]]:
    each = fields.entries(node, f"given for each player, like {{{players[0]}: ...}}")
    if not each.values:
        raise fields.malformed(each, "This names no player.")
    for name, value in each.values.items():
        if is_blank(value) and fold(name) not in map(fold, players):
            message = f"{quote(name)} stands alone. Between cards, put spaces and no commas."
            raise fields.malformed(each.keys[name], message)
        yield fields.one_of(each.keys[name], "player", players), value


def by_owner(node: Node, zone: Zone, players: Sequence[str]) -> Iterator[tuple[str | None, Node]]:
    return by_player(node, players) if zone.per_player else iter([(None, node)])


def _variables(node: Node, ruleset: Ruleset, players: Sequence[str]) -> Iterator[tuple[str, str]]:
    for name, value in fields.entries(node, "variables and their values, like {pot: 4}").values.items():
        if isinstance(value, Entries) and any(
            (each.per, each.name) == ("card", name) for each in ruleset.variables
        ):
            for card, own in value.values.items():
                _taken(value.keys[card], Box(ruleset))
                yield f"{card}.{name}", _expression(own)
        elif isinstance(value, Entries):
            yield from ((f"{owner}.{name}", _expression(own)) for owner, own in by_player(value, players))
        else:
            yield name, _expression(value)


def _expression(node: Node) -> str:
    parts = [fields.scalar(part, "a value").text for part in listed(node)]
    return parts[0] if listed(node) == (node,) else f"[{', '.join(parts)}]"
