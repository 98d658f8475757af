"""Checks that a file has the shape that the JSON Schemas in schema/ describe."""

import json
from functools import cache, lru_cache
from typing import Any, Literal

from jsonschema import Draft7Validator

from cardrules.source.diagnostics import Diagnostic
from cardrules.source.nodes import Entries, Items, Node
from cardrules.source.reader import FILES_REMEMBERED
from cardrules.source.shelf import data_folder
from cardrules.syntax.schema_advice import misfits

Kind = Literal["ruleset", "examples", "phrases"]


@lru_cache(maxsize=FILES_REMEMBERED)
def check_shape(node: Node, kind: Kind = "ruleset") -> tuple[Diagnostic, ...]:
    return tuple(misfits(node, as_data(node), Draft7Validator(read_schema(kind))))


def is_well_shaped(data: object) -> bool:
    """Whether this would do as a ruleset. It tells the sound parts of a faulty file from the rest."""
    return Draft7Validator(read_schema("ruleset")).is_valid(data)


@cache
def read_schema(kind: Kind) -> Any:
    return json.loads((data_folder("schema") / f"{kind}.schema.json").read_bytes())


def as_data(node: Node) -> Any:
    """Every scalar stays text, but for one that was left out."""
    if isinstance(node, Entries):
        return {key: as_data(value) for key, value in node.values.items()}
    if isinstance(node, Items):
        return [as_data(item) for item in node.items]
    return node.text if node.text or node.quoted else None
