"""Checks that a file has the shape that the JSON Schemas in schema/ describe.

Importing and running jsonschema takes longer than all the rest of a check. So a quick walk passes the
files that plainly fit, and jsonschema is left to find what is wrong with the others.
"""

import json
import re
from functools import cache, lru_cache
from typing import Any, Literal

from cardrules.source.diagnostics import Diagnostic
from cardrules.source.nodes import Entries, Items, Node
from cardrules.source.shelf import data_folder

Kind = Literal["ruleset", "examples"]
_TYPES = {dict: "object", list: "array", str: "string", type(None): "null"}


def kind_of(top: Node) -> Kind:
    """A file of examples names its ruleset, or has nothing that only a ruleset has."""
    keys = top.keys.keys() if isinstance(top, Entries) else set[str]()
    only_examples = "examples" in keys and keys <= read_schema("examples")["properties"].keys()
    return "examples" if "ruleset" in keys or only_examples else "ruleset"


def check_shape(node: Node, kind: Kind = "ruleset") -> list[Diagnostic]:
    return [*_problems(node, kind)]


@lru_cache(maxsize=128)
def _problems(node: Node, kind: Kind) -> tuple[Diagnostic, ...]:
    schema, data = read_schema(kind), as_data(node)
    if fits(data, schema, schema["definitions"]):
        return ()
    from cardrules.syntax.schema_advice import misfits

    return tuple(misfits(node, data, schema))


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


def fits(data: Any, schema: Any, definitions: Any) -> bool:
    """Knows just the keywords that the schemas use. A test holds it to jsonschema's verdicts."""
    if schema is False:
        return False
    if pointer := schema.get("allOf", (schema,))[0].get("$ref"):
        schema = definitions[pointer.rpartition("/")[2]]
    if "type" in schema and _TYPES[type(data)] not in schema["type"]:
        return False
    if "enum" in schema:
        return data in schema["enum"]
    if isinstance(data, str):
        return "pattern" not in schema or re.search(schema["pattern"], data) is not None
    if isinstance(data, list):
        return all(fits(item, schema.get("items", {}), definitions) for item in data)
    if data is None:
        return True
    known, other = schema.get("properties", {}), schema.get("additionalProperties", {})
    needs = schema.get("dependencies", {})
    return all(key in data for key in schema.get("required", ())) and all(
        fits(value, known.get(key, other), definitions)
        and (key not in needs or fits(data, needs[key], definitions))
        for key, value in data.items()
    )
