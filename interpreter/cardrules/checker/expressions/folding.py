"""Works out expressions that need no game: those of constants and options, by the built-ins' own rows."""

from typing import Any

from cardrules.model.expressions import Builtin, Constant, Expression, Local, Search, Setting, within
from cardrules.model.functions import FUNCTIONS, OPERATIONS, Failure, bounded


class Unsettled(Exception):
    """The expression depends on play, or cannot be worked out."""


def part_needing_a_game(expression: Expression) -> Expression | None:
    for part in within(expression):
        if isinstance(part, Builtin):
            if part.name in FUNCTIONS and FUNCTIONS[part.name].reads != "nothing":
                return part
        elif not isinstance(part, Constant | Setting | Search | Local):
            return part
    return None


def operate(name: str, operands: list[Any]) -> Any:
    """Raises Unsettled."""
    row = OPERATIONS.get(name)
    if row is None or row.reads != "nothing" or row.needs not in ((), ("place",)):
        raise Unsettled
    try:
        result = row.run(*operands, *(None for _ in row.needs))
        return bounded(result) if isinstance(result, int) else result
    except Failure:
        raise Unsettled from None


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
