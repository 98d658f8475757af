"""Writes docs/phrases.md from the shipped files of phrases."""

import re

import yaml

from cardrules.sentences.phrasebook import listed
from cardrules.source.shelf import Shelf, shipped_names

INTRODUCTION = """\
# Phrases

What a [sentence](sentences.md) can be made of, in the wording that is read back. Most phrases have many other
wordings. A word in *italics* is a place for another phrase, and the ranks, suits and colours are the deck's.
`python -m tests.generate` writes this page from the rulesets.
"""


def shipped_phrases():
    """By the library or game that they belong to."""
    found = {}
    for name in shipped_names():
        text = Shelf(disk=False).read(name).text
        if re.search(r"(?m)^phrases:$", text):
            own = yaml.load(text, yaml.CBaseLoader)["phrases"]
            found.setdefault(owner(name), []).append(own)
    return dict(sorted(found.items(), key=lambda pair: pair[0] != "Every game"))


def owner(name):
    folder, _, rest = name.partition("/phrases")
    if folder == "lib":
        return f"`{rest[1:]}`" if rest.endswith(("-pack", "-fours")) else "Every game"
    return f"`{folder}`"


def rows(files, kinds):
    for phrases in files:
        for kind in kinds:
            for wording, fields in phrases[kind].items() if isinstance(phrases.get(kind), dict) else ():
                is_wrapper = re.fullmatch(r"\{\w+\}", wording)
                if not (is_wrapper or {"refuse", "unlisted"} & {*fields}):
                    shown = re.sub(
                        r"\{(?:\w+:)?(\w+)\}", lambda slot: f"*{slot[1].replace('_', ' ')}*", wording
                    )
                    yield shown, fields.get("example", "") if fields else ""


def page():
    owners = shipped_phrases()
    headings = {}
    for phrases in (each for files in owners.values() for each in files):
        for heading, kinds in phrases.get("headings", {}).items():
            headings.setdefault(heading, []).extend(listed(kinds))
    order = next(each["headings"] for each in owners["Every game"] if "headings" in each)
    lines = [INTRODUCTION]
    for name, files in owners.items():
        lines += [f"## {name}", "", "| | phrase | example |", "| --- | --- | --- |"]
        for heading in {**order, **headings}:
            for number, (wording, example) in enumerate(dict(rows(files, headings[heading])).items()):
                lines.append(f"| {'' if number else heading} | {wording} | {example} |")
        lines.append("")
    return "\n".join(lines)
