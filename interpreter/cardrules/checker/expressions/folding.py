"""Works out expressions that need no game: those of constants and options."""

import operator
from collections.abc import Callable
from typing import Any

from cardrules.model.expressions import Builtin, Constant, Expression, Local, Search, Setting, within
from cardrules.model.functions import FUNCTIONS
from cardrules.source import limits

_OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "%": operator.mod,
    "negate": operator.neg,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "in": lambda item, items: item in items,
    "not": operator.not_,
    "and": lambda *tests: all(tests),
    "or": lambda *tests: any(tests),
    "list": lambda *items: tuple(item for item in items if item is not None),
    "min": min,
    "max": max,
    "abs": abs,
    "count": len,
    "sum": sum,
}


class Unsettled(Exception):
    """The expression depends on play, or cannot be worked out."""


def part_needing_a_game(expression: Expression) -> Expression | None:
    for part in within(expression):
        if isinstance(part, Builtin):
            if part.name in FUNCTIONS and not FUNCTIONS[part.name].fixed:
                return part
        elif not isinstance(part, Constant | Setting | Search | Local):
            return part
    return None


def operate(name: str, operands: list[Any]) -> Any:
    """Raises Unsettled."""
    if name not in _OPERATIONS or (name in ("/", "%") and not operands[1]):
        raise Unsettled
    result = _OPERATIONS[name](*operands)
    if isinstance(result, int) and abs(result) > limits.NUMBER:
        raise Unsettled
    return result


def worked_out(expression: Expression) -> Any:
    """Raises Unsettled."""
    match expression:
        case Constant():
            return _held(expression, expression.value)
        case Setting():
            return _held(expression, expression.option.value)
        case Builtin(name="if", arguments=(condition, then, otherwise)):
            return worked_out(then if worked_out(condition) else otherwise)
        case Builtin():
            return operate(expression.name, [*map(worked_out, expression.arguments)])
    raise Unsettled


def _held(expression: Expression, value: object) -> object:
    """What stands in for an error has no value, and any will do."""
    if value is None and expression.type.kind in ("number", "list"):
        return () if expression.type.item else 1
    return value
