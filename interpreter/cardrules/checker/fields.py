"""Reads the parts of a node whose shape has been checked."""

from collections.abc import Iterator

from cardrules.source.nodes import Entries, Items, Node, Scalar
from cardrules.source.text import fold

TRUTHS = {"yes": True, "true": True, "no": False, "false": False}


def is_blank(node: Node | None) -> bool:
    return node is None or (isinstance(node, Scalar) and not node.text and not node.quoted)


def part(node: Node | None, key: str) -> Node | None:
    return node.values.get(key) if isinstance(node, Entries) else None


def pairs(node: Node | None) -> Iterator[tuple[Scalar, Node]]:
    if isinstance(node, Entries):
        yield from zip(node.keys.values(), node.values.values(), strict=True)


def listed(node: Node | None) -> tuple[Node, ...]:
    """The items of a list. Anything else stands for a list of one."""
    if node is None or is_blank(node):
        return ()
    return node.items if isinstance(node, Items) else (node,)


def scalars(node: Node | None) -> list[Scalar]:
    return [item for item in listed(node) if isinstance(item, Scalar)]


def names_in(node: Node | None) -> list[Scalar]:
    """Whether they are listed bare or with details."""
    return [*node.keys.values()] if isinstance(node, Entries) else scalars(node)


def scalar_at(node: Node | None, key: str) -> Scalar | None:
    found = part(node, key)
    return found if isinstance(found, Scalar) else None


def text_at(node: Node | None, key: str, default: str = "") -> str:
    found = scalar_at(node, key)
    return found.text if found else default


def flag_at(node: Node | None, key: str) -> bool:
    return TRUTHS.get(fold(text_at(node, key)), False)


def number_at(node: Node | None, key: str) -> int | None:
    found = scalar_at(node, key)
    return int(found.text) if found else None


def every_scalar(node: Node | None) -> Iterator[Scalar]:
    """All the text in a node, keys included."""
    waiting = [node]
    while waiting:
        node = waiting.pop()
        if isinstance(node, Scalar):
            yield node
        elif isinstance(node, Items):
            waiting += node.items
        elif node:
            waiting += (*node.keys.values(), *node.values.values())
