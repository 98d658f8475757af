"""Writes the generated files again: `python -m tests.generate`. Read the diff before you commit it."""

import json
from contextlib import chdir
from functools import partial

from cardrules.authoring.json_schemas import examples_schema, ruleset_schema
from cardrules.model.functions import FUNCTIONS, SETTABLE_STATE, STATE
from cardrules.model.verbs import VERBS
from cardrules.source.text import joined
from tests.support import ROOT, cardrules

BUILT_INS = """\
# Built-in steps, names and functions

Every ruleset can use these, unless it declares the same name itself. [language.md](language.md) explains how
they fit together, and `cardrules rules GAME --hooks` lists what a game adds. `python -m tests.generate`
writes this page.

## Steps

Any step may also have an `if`. A key in bold cannot be left out.

| step | takes | other keys | does |
| --- | --- | --- | --- |
{steps}

## Names

Of these, `set` can change {settable}.

| name | type | is |
| --- | --- | --- |
{names}

## Functions

`list` is a list of anything, `item` is one of its items, and `word` is a word of any family.

| function | gives | which is |
| --- | --- | --- |
{functions}
"""
TAKES = {
    "expression": "an expression",
    "message": "a message",
    "assignments": "`{name: expression}`",
    "loop": "`x in LIST`",
    "name": "a word, or nothing",
    "nothing": "nothing",
}


def built_ins_text():
    def rows(cells):
        return "\n".join(f"| {' | '.join(row)} |" for row in cells)

    def keys(verb):
        return ", ".join(f"**`{key}`**" if key in verb.needs else f"`{key}`" for key in verb.keys)

    def named(name):
        return f"`{name}`" if STATE[name].per == "table" else f"`{STATE[name].per}.{name}`"

    return BUILT_INS.format(
        steps=rows((f"`{name}`", TAKES[verb.takes], keys(verb), verb.text) for name, verb in VERBS.items()),
        settable=joined(map(named, SETTABLE_STATE), "and"),
        names=rows((named(name), str(each.type), each.text) for name, each in STATE.items()),
        functions=rows(
            (f"`{name}({', '.join(each.takes)})`", each.gives, each.text) for name, each in FUNCTIONS.items()
        ),
    )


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
    "schema/ruleset.schema.json": lambda: json.dumps(ruleset_schema(), indent=2) + "\n",
    "schema/examples.schema.json": lambda: json.dumps(examples_schema(), indent=2) + "\n",
}

if __name__ == "__main__":
    for path, make in GENERATED.items():
        (ROOT / path).write_text(make(), encoding="utf-8")
