"""An expression as parsed, before its names and types are known.

`start` and `end` are offsets into the text of the scalar that holds it.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Syntax:
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Number(Syntax):
    value: int


@dataclass(frozen=True, slots=True)
class Quoted(Syntax):
    text: str


@dataclass(frozen=True, slots=True)
class Name(Syntax):
    """Any bare word, `yes`, `no` and `none` included."""

    name: str


@dataclass(frozen=True, slots=True)
class Dotted(Syntax):
    owner: Syntax
    field: Name


@dataclass(frozen=True, slots=True)
class Applied(Syntax):
    function: Name
    arguments: tuple[Syntax, ...]


@dataclass(frozen=True, slots=True)
class Listed(Syntax):
    items: tuple[Syntax, ...]


@dataclass(frozen=True, slots=True)
class Operation(Syntax):
    """`operator` is as written, or `negate`, `not in`, or `if` with (condition, then, else)."""

    operator: str
    operands: tuple[Syntax, ...]


@dataclass(frozen=True, slots=True)
class Searching(Syntax):
    """`KIND x in source where c by key`, or `KIND of result for x in source where c`."""

    kind: Name
    variable: Name
    source: Syntax
    where: Syntax | None
    result: Syntax | None
    key: Syntax | None
