"""docs/built-ins.md, from the rows of the built-in steps, names and functions."""

from cardrules.checker.expressions.forms import FORMS
from cardrules.model.functions import FUNCTIONS, SETTABLE_STATE, STATE
from cardrules.model.verbs import VERBS
from cardrules.source.text import joined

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

These are also written as calls. [language.md](language.md#zones-and-variables) explains `last_turn`, and
[piles-and-groups.md](piles-and-groups.md) the others.

{forms}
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
        forms="\n".join(
            f"- `{usage.replace(' or ', '` or `')}`"
            for name, (usage, *_) in FORMS.items()
            if name not in FUNCTIONS
        ),
        functions=rows(
            (f"`{name}({', '.join(each.takes)})`", each.gives, each.text) for name, each in FUNCTIONS.items()
        ),
    )
