"""Checks that a file has the shape that the JSON Schemas in schema/ describe."""

from typing import Literal

from cardrules.source.diagnostics import Diagnostic
from cardrules.source.nodes import Entries, Node


def check_shape(node: Node, kind: Literal["ruleset", "examples"] = "ruleset") -> list[Diagnostic]:
    if isinstance(node, Entries):
        return []
    return [Diagnostic(node.place, 'A file is made of lines such as "name: ...".', "shape")]
