"""How much of the order of a list a move's tests can see, which is how much of it a search must try."""

from functools import lru_cache

from cardrules.model import expressions as e
from cardrules.model.ruleset import Move, Value
from cardrules.model.types import CARDS, Expression

_ENDS = {"first": 0, "last": -1}
_ANY_ORDER = ("any", "all", "count", "sum")


@lru_cache(maxsize=256)
def ends_seen(move: Move) -> frozenset[int] | None:
    """Of a list of cards, the places that are looked at by themselves. None if the whole order may matter."""
    lists = [each for each in move.arguments if each.type.item]
    if len(lists) != 1 or lists[0].type != CARDS:
        return None
    tests = [
        move.condition,
        move.useful,
        *(rule.condition for rule in move.rules if rule.trigger == "forbid"),
    ]
    tests += (part for each in move.arguments for part in (each.source, each.where, each.joins))
    waiting = [(test, lists[0].name) for test in tests if test]
    ends, opened = set[int](), set[tuple[Value, str]]()
    while waiting:
        node, name = waiting.pop()
        if _is(node, name):
            return None
        inside = [] if isinstance(node, e.Constant) else [*e.parts(node)]
        if isinstance(node, e.Call):
            value = node.value
            for parameter, argument in zip(value.parameters, node.arguments, strict=True):
                if _is(argument, name) and (value, parameter.name) not in opened:
                    opened.add((value, parameter.name))
                    parts = (
                        value.body,
                        *(part for rule in value.rules for part in (rule.condition, rule.to)),
                    )
                    waiting += ((part, parameter.name) for part in parts if part)
        elif isinstance(node, e.Builtin) and node.name in _ENDS and _is(node.arguments[0], name):
            ends.add(_ENDS[node.name])
        elif not _ignores_order(node):
            waiting += ((part, name) for part in inside)
            continue
        waiting += ((part, name) for part in inside if not _is(part, name))
    return frozenset(ends)


def _is(node: Expression, name: str) -> bool:
    return isinstance(node, e.Local) and node.name == name


def _ignores_order(node: Expression) -> bool:
    if isinstance(node, e.Search):
        return node.kind in _ANY_ORDER
    return isinstance(node, e.Builtin) and node.name in ("count", "in")
