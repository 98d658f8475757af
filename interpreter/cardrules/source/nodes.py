"""YAML as written: every scalar is still text, and every node knows its place."""

from cardrules.source.diagnostics import Place
from cardrules.source.trees import tree_node


@tree_node
class Scalar:
    place: Place
    text: str
    quoted: bool = False


@tree_node
class Items:
    place: Place
    items: tuple["Node", ...]


@tree_node
class Entries:
    """A mapping. `values` and `keys` are both indexed by the text of the key, in written order."""

    place: Place
    values: dict[str, "Node"]
    keys: dict[str, Scalar]


Node = Scalar | Items | Entries
