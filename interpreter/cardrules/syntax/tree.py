"""An expression as parsed, before its names and types are known.

`start` and `end` are offsets into the text of the scalar that holds it.
"""

from cardrules.source.trees import tree_node


@tree_node
class Syntax:
    start: int
    end: int


@tree_node
class Number(Syntax):
    value: int


@tree_node
class Quoted(Syntax):
    text: str


@tree_node
class Name(Syntax):
    """Any bare word, `yes`, `no` and `none` included."""

    name: str


@tree_node
class Dotted(Syntax):
    owner: Syntax
    field: Name


@tree_node
class Applied(Syntax):
    function: Name
    arguments: tuple[Syntax, ...]


@tree_node
class Listed(Syntax):
    items: tuple[Syntax, ...]


@tree_node
class Operation(Syntax):
    """`operator` is as written, or `negate`, `not in`, or `if` with (condition, then, else)."""

    operator: str
    operands: tuple[Syntax, ...]


@tree_node
class Searching(Syntax):
    """`KIND x in source where c by key`, or `KIND of result for x in source where c`."""

    kind: Name
    variable: Name
    source: Syntax
    where: Syntax | None
    result: Syntax | None
    key: Syntax | None
