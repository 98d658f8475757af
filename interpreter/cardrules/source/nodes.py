"""YAML as written: every scalar is still text, and every node knows its place."""

from dataclasses import dataclass

from cardrules.source.diagnostics import Place


@dataclass(frozen=True, slots=True, eq=False)
class Scalar:
    place: Place
    text: str
    quoted: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Items:
    place: Place
    items: tuple["Node", ...]


@dataclass(frozen=True, slots=True, eq=False)
class Entries:
    """A mapping. `values` and `keys` are both indexed by the text of the key, in written order."""

    place: Place
    values: dict[str, "Node"]
    keys: dict[str, Scalar]


Node = Scalar | Items | Entries
