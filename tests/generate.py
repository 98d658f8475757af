"""Writes the generated files again: `python -m tests.generate`. Read the diff before you commit it."""

import json
from contextlib import chdir
from functools import partial
from textwrap import dedent, fill

from cardrules.authoring.json_schemas import examples_schema, ruleset_schema
from cardrules.authoring.rulebook import Section, written
from cardrules.authoring.turn_order import INTRODUCTION, order_of_events
from cardrules.checker.loader import outline
from cardrules.model.ruleset import Recipe
from tests.built_ins_page import built_ins_text
from tests.sentences.reference import page as phrases_text
from tests.support import ROOT, cardrules

ORDER_OF_EVENTS = """\
# The order of events

This is a turn in a game that is built on `lib/shedding`, such as Crazy Eights. `cardrules rules GAME --hooks`
ends with the same for any game, with its own changes. `python -m tests.generate` writes this page.

{introduction}

```text
{outline}
```
"""


def order_of_events_text():
    lines = order_of_events(outline(Recipe("lib/shedding")))
    text = written([Section("-", "", outline=lines)], 110)[2:]
    return ORDER_OF_EVENTS.format(introduction=fill(INTRODUCTION, 110), outline=dedent("\n".join(text)))


def verdict(bad_file):
    """What `check` says of it, or of the command in a first line `# check ...`."""
    first = bad_file.read_text(encoding="utf-8").partition("\n")[0]
    arguments = first.split()[1:] if first.startswith("# check ") else ["check", bad_file.name]
    with chdir(bad_file.parent):
        result = cardrules(*arguments)
    return f"{result.output}Exit status {result.exit_code}.\n"


GENERATED = {
    **{
        f"tests/cli/bad/{path.stem}.txt": partial(verdict, path)
        for path in sorted((ROOT / "tests" / "cli" / "bad").glob("*.yaml"))
    },
    "docs/built-ins.md": built_ins_text,
    "docs/order-of-events.md": order_of_events_text,
    "docs/phrases.md": phrases_text,
    "schema/ruleset.schema.json": lambda: json.dumps(ruleset_schema(), indent=2) + "\n",
    "schema/examples.schema.json": lambda: json.dumps(examples_schema(), indent=2) + "\n",
}

if __name__ == "__main__":
    for path, make in GENERATED.items():
        (ROOT / path).write_text(make(), encoding="utf-8")
