"""Writes the generated files again: `python -m tests.generate`. Read the diff before you commit it."""

import json

from cardrules.language.shapes import examples_schema, ruleset_schema
from cardrules.language.tables import make_tables
from tests.support import ROOT


def tables_text():
    """One state or rule a line."""
    parts = []
    for name, part in make_tables().items():
        rows = ",\n".join(f"  {json.dumps(row, separators=(',', ':'))}" for row in part)
        parts.append(f' "{name}": ' + (f"[\n{rows}\n ]" if isinstance(part, list) else json.dumps(part)))
    return "{\n" + ",\n".join(parts) + "\n}\n"


GENERATED = {
    "grammar/expression.tables.json": tables_text,
    "schema/ruleset.schema.json": lambda: json.dumps(ruleset_schema(), indent=2) + "\n",
    "schema/examples.schema.json": lambda: json.dumps(examples_schema(), indent=2) + "\n",
}

if __name__ == "__main__":
    for path, make in GENERATED.items():
        (ROOT / path).write_text(make(), encoding="utf-8")
