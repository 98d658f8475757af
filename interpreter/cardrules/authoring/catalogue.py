"""What is shipped, told from the top of each file without checking any of them."""

import re
from typing import Literal, NamedTuple

from cardrules.checker.fields import part, scalars, text_at
from cardrules.source.diagnostics import SourceFile
from cardrules.source.nodes import Node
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
    family: str


def catalogue() -> list[Listing]:
    """Leaves out the files that are only parts of a game."""
    shelf = Shelf(disk=False)
    listings = []
    for name in shipped_names():
        top = read_nodes(shelf.read(name))
        needs = tuple(_texts(top, "for"))
        if kind := _kind(name, needs):
            title = text_at(top, "name") or name
            listings.append(
                Listing(short_name(name), kind, title, _description(top), needs, _family(shelf, name))
            )
    return listings


def _family(shelf: Shelf, name: str, beside: SourceFile | None = None) -> str:
    """Its own, or else that of the last file beneath it that has one."""
    file = shelf.read(name, beside)
    top = read_nodes(file)
    beneath = (
        _family(shelf, each, file) for each in reversed([*_texts(top, "for")[:1], *_texts(top, "extends")])
    )
    return text_at(top, "family") or next(filter(None, beneath), "")


def _kind(name: str, needs: tuple[str, ...]) -> Kind | None:
    folder = name.rpartition("/")[0]
    if folder == "lib":
        return "library"
    if needs:
        return "house rule" if folder == "house" else "variant"
    return None if folder else "game"


def _description(top: Node) -> str:
    def default(found: re.Match[str]) -> str:
        return ", ".join(_texts(part(part(top, "options"), found[1]), "default")) or found[1]

    return re.sub(r"\{(\w+)\}", default, text_at(top, "text"))


def _texts(node: Node | None, key: str) -> list[str]:
    return [each.text for each in scalars(part(node, key))]
