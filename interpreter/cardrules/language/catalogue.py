"""What is shipped, told from the top of each file without checking any of them."""

import re
from typing import Literal, NamedTuple

from cardrules.source.nodes import Entries, Items, Node, Scalar
from cardrules.source.reader import read_nodes
from cardrules.source.shelf import Shelf, shipped_names, short_name

Kind = Literal["game", "variant", "house rule", "library"]


class Listing(NamedTuple):
    """`name` is what a player types for it, and `needs` is its `for`."""

    name: str
    kind: Kind
    title: str
    text: str
    needs: tuple[str, ...]


def catalogue() -> list[Listing]:
    """Leaves out the files that are only parts of a game."""
    shelf = Shelf(disk=False)
    listings = []
    for name in shipped_names():
        top = read_nodes(shelf.read(name))
        needs = tuple(_texts(_at(top, "for")))
        if kind := _kind(name, needs):
            title = "".join(_texts(_at(top, "name"))) or name
            listings.append(Listing(short_name(name), kind, title, _description(top), needs))
    return listings


def _kind(name: str, needs: tuple[str, ...]) -> Kind | None:
    folder = name.rpartition("/")[0]
    if folder == "lib":
        return "library"
    if needs:
        return "house rule" if folder == "house" else "variant"
    return None if folder else "game"


def _description(top: Node) -> str:
    def default(found: re.Match[str]) -> str:
        return ", ".join(_texts(_at(top, "options", found[1], "default"))) or found[1]

    return re.sub(r"\{(\w+)\}", default, "".join(_texts(_at(top, "text"))))


def _at(node: Node | None, *keys: str) -> Node | None:
    for key in keys:
        node = node.values.get(key) if isinstance(node, Entries) else None
    return node


def _texts(node: Node | None) -> list[str]:
    parts = node.items if isinstance(node, Items) else (node,)
    return [part.text for part in parts if isinstance(part, Scalar)]
