"""Typed expressions, as the checker hands them to the compiler.

Every conversion is explicit: `none` and `[]` carry the type that their place expects, a zone read as
cards is wrapped in `cards_in`, and a lone card or player that stands for a list is wrapped in `list`.
"""

from collections.abc import Iterator
from typing import Literal

from cardrules.model.ruleset import Option, Value, Variable, Zone
from cardrules.model.types import Expression as Expression
from cardrules.source.trees import tree_node


@tree_node
class Constant(Expression):
    """A number, yes/no, text, word (as declared), `None`, or a tuple of those for a list."""

    value: object


@tree_node
class Local(Expression):
    """A parameter, a `let`, or the variable of a search or loop. The innermost of a name is meant."""

    name: str


@tree_node
class Setting(Expression):
    option: Option


@tree_node
class Read(Expression):
    """`owner` is the player or card, for a variable that each one has."""

    variable: Variable
    owner: Expression | None = None


@tree_node
class ZoneOf(Expression):
    zone: Zone
    owner: Expression | None = None


@tree_node
class Printed(Expression):
    """`card.printed.rank`. Plain `card.rank` is a Call of the Value in `Ruleset.attributes`."""

    card: Expression
    attribute: str
    back: bool = False


@tree_node
class Call(Expression):
    value: Value
    arguments: tuple[Expression, ...]


@tree_node
class Builtin(Expression):
    """A function from `functions.FUNCTIONS`, or one of these operations:

    - `and`, `or` (two or more operands), `not`, `if` (condition, then, else)
    - `==`, `!=`, `in`; `<`, `<=`, `>`, `>=` on numbers (words arrive wrapped in `order`)
    - `+`, `-`, `*`, `/`, `%`, `negate` on numbers; `join` and `without` on two lists
    - `list` (its items), `cards_in` (a zone), `text` (the parts of a message, of any type)
    - `rule.target`, `rule.proposer`, `rule.since`, `rule.until`, `rule.label`, `rule.amends`
    - `every_card` (all the specimens), `specimen` (the one that is printed like a card)
    """

    name: str
    arguments: tuple[Expression, ...]


WrittenKind = Literal["any", "all", "count", "sum", "each", "first", "lowest", "highest", "sorted", "grouped"]
SearchKind = Literal[WrittenKind, "each lowest", "each highest", "valid_groups", "best_split"]


@tree_node
class Search(Expression):
    """`result` maps each item that passes `where`; `key` ranks them for lowest, highest and sorted.

    Those always have a number for `key`, as `grouped` does. For `all`, `where` is the test that every item
    must pass. In `valid_groups` the variable stands for a group of the cards in `source`. `best_split` takes
    from its groups those that share no card and have the highest total `key`.
    """

    kind: SearchKind
    variable: str
    source: Expression
    where: Expression | None = None
    result: Expression | None = None
    key: Expression | None = None


def parts(expression: Expression) -> Iterator[Expression]:
    """The expressions directly inside one."""
    for held in vars(expression).values():
        for part in held if isinstance(held, tuple) else (held,):
            if isinstance(part, Expression):
                yield part


def within(expression: Expression) -> Iterator[Expression]:
    """An expression and all that is inside it."""
    waiting = [expression]
    while waiting:
        yield (expression := waiting.pop())
        if not isinstance(expression, Constant):
            waiting += parts(expression)
