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

| a sentence is | as in |
| --- | --- |
| **When**, **Who** and **What happens** | When someone plays a 9, Bo draws 2 and misses a turn. |
| **A card** and **What it does** | A red queen is wild. |
| something **For the whole table** | Everyone starts with 5 cards. |
"""
# What a player would call the slots whose names are only for authors.
SLOTS = {
    "anyone": "someone",
    "count": "so many cards",
    "doing": "does something",
    "event": "something happens",
    "free_choice": "a player",
    "held": "so many",
    "known": "a named player",
    "noun": "rank, or kind of card",
    "parity": "odd or even",
    "quality": "suit or colour",
    "score": "so many points",
    "side": "left or right",
    "size": "so many cards",
    "spare": "so many cards",
    "stackable": "draw cards",
    "way": "which way",
    "whom": "a player",
    "whoms": "a player, or everyone else",
    "worth": "so many points",
}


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
                    yield re.sub(r"\{(?:\w+:)?(\w+)\}", italic, wording), dict(fields).get("example", "")


def italic(slot):
    return f"*{SLOTS.get(slot[1], slot[1].replace('_', ' '))}*"


def page():
    owners = shipped_phrases()
    headings = {}
    for phrases in (each for files in owners.values() for each in files):
        for heading, kinds in phrases.get("headings", {}).items():
            headings.setdefault(heading, []).extend(listed(kinds))
    order = next(each["headings"] for each in owners["Every game"] if "headings" in each)
    lines, general = [INTRODUCTION], set()
    for name, files in owners.items():
        lines += [f"## {name}", "", "| | phrase | example |", "| --- | --- | --- |"]
        for heading in {**order, **headings}:
            found = {each: said for each, said in rows(files, headings[heading]) if each not in general}
            general |= found.keys() if name == "Every game" else set()
            for number, (wording, example) in enumerate(found.items()):
                lines.append(f"| {'' if number else heading} | {wording} | {example} |")
        lines.append("")
    return "\n".join(lines)
