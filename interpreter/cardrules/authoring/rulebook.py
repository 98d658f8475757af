"""A ruleset as something to read: its rules for a player, and its hooks for an author."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cardrules.authoring.turn_order import INTRODUCTION, Line, order_of_events
from cardrules.model.ruleset import (
    CORE,
    Action,
    Argument,
    Hook,
    Move,
    Option,
    Parameter,
    Ruleset,
    Value,
    Variable,
    Zone,
    usage,
)
from cardrules.model.types import Type
from cardrules.source.text import counted, fold, joined, plain, player_counts

_WHO = {
    "on turn": "",
    "anyone": "Open to anyone, at any time.",
    "reaction": "Only in a pause that offers it.",
}
_SEEN_BY = {
    "everyone": "Seen by everyone.",
    "owner": "Seen by its owner.",
    "nobody": "Face down.",
    "top": "Only its top card is seen.",
}
_WIDEST_NAME = 24
_NARROWEST_TEXT = 36


class Entry(NamedTuple):
    name: str
    text: str


class Section(NamedTuple):
    heading: str
    text: str
    entries: Sequence[Entry] = ()
    outline: Sequence[Line] = ()


def rulebook(ruleset: Ruleset, about: str = "") -> list[Section]:
    """The rules in force, file by file. With `about`, just the parts that hold all of those words."""
    sections = [
        opening(ruleset),
        *_filled(Section("Moves", "", [_move(move) for move in ruleset.moves])),
        *_files(ruleset),
        *_filled(Section("Options", "", [_option(option, ruleset) for option in ruleset.options])),
    ]
    return [*_mentioning(sections, fold(about).split())] if about.strip() else sections


def opening(ruleset: Ruleset) -> Section:
    """How to play, in one screen."""
    how = ruleset.how_to_play or ruleset.text
    return Section(ruleset.title, ("\n\n" if "\n" in how else " ").join(filter(None, (how, _table(ruleset)))))


def hooks(ruleset: Ruleset) -> list[Section]:
    """What a rule can attach to, and the names that it can use."""
    values = ruleset.values
    return _filled(
        Section(
            "Yes/no values",
            "Change one with `allow`, `forbid` or `adjust`.",
            [_hook(value) for value in values if value.type.kind == "yes/no"],
        ),
        Section(
            "Other values",
            "Change one with `adjust` and `to`, where `value` is what it was.",
            [_hook(value, value.type) for value in values if value.type.kind != "yes/no"],
        ),
        Section(
            "Card attributes",
            "Change one with `adjust` and `to`. The rule sees `card`.",
            [Entry(name, _words(ruleset, name)) for name in ruleset.attributes],
        ),
        Section(
            "Actions",
            "Attach a rule with `before`, `after`, `instead_of` or `prevent`, or call one as a step.",
            [_hook(action) for action in ruleset.actions],
        ),
        Section(
            "Moves",
            "Attach a rule with `before`, `after`, `instead_of` or `forbid`. It also sees `player`.",
            [Entry(f"move {move.name}{_parameters(move.arguments)}", _about(move)) for move in ruleset.moves],
        ),
        Section(
            "Variables",
            "Read one in an expression, or change it with `set` or `add`.",
            [_variable(variable) for variable in ruleset.variables if variable.layer],
        ),
        Section(
            "Zones",
            "",
            [_zones([*piles]) for _, piles in groupby(ruleset.zones, lambda zone: zone.family or zone.name)],
        ),
        Section(
            "Options",
            "",
            [Entry(f"{each.name}: {each.type}", each.text) for each in ruleset.options],
        ),
        Section(
            "Other words",
            "",
            [
                Entry(family, _words(ruleset, family))
                for family in ruleset.words
                if family not in ruleset.attributes
            ],
        ),
        Section("The order of events", INTRODUCTION, outline=order_of_events(ruleset)),
    )


def written(sections: Iterable[Section], width: int = 80) -> list[str]:
    """Plain lines. Names stand in a column beside their texts where there is room, and else above them."""
    lines: list[str] = []
    for heading, text, entries, outline in sections:
        title = _wrapped(heading, width)
        lines += ["", *title, "-" * max(map(len, title), default=0), *_paragraphs(text, width)]
        if text and (entries or outline):
            lines.append("")
        for depth, words in outline:
            margin = "  " * min(depth + 1, width // 5)
            lines += _wrapped(words, width, margin, f"{margin}    ")
        short = [len(entry.name) for entry in entries if len(entry.name) <= _WIDEST_NAME]
        column = max(short, default=0) + 4
        if 2 * len(short) <= len(entries) or width - column < _NARROWEST_TEXT:
            column = 6
        for name, words in entries:
            beside = len(name) + 4 <= column
            if not beside:
                lines += _wrapped(name, width, "  ", "    ")
            first = f"  {plain(name)}".ljust(column) if beside else " " * column
            lines += _wrapped(words, width, first, " " * column) or [first.rstrip()] * beside
    return lines[1:]


def _paragraphs(text: str, width: int) -> Iterator[str]:
    for line in text.splitlines():
        margin = line[: len(line) - len(line.lstrip(" "))][: width // 2]
        yield from _wrapped(line.strip(), width, margin, margin + "  " * line.lstrip().startswith("- ")) or [
            ""
        ]


def _wrapped(text: str, width: int, first: str = "", later: str = "") -> list[str]:
    return textwrap.wrap(
        plain(text), width, initial_indent=first, subsequent_indent=later, break_on_hyphens=False
    )


def _filled(*sections: Section) -> list[Section]:
    return [section for section in sections if section.entries or section.outline]


def _sentences(*texts: str) -> str:
    return " ".join(filter(None, texts))


def _table(ruleset: Ruleset) -> str:
    sizes = ruleset.sizes
    if not ruleset.cards or not sizes:
        return ""
    return f"For {player_counts(sizes)}, with {counted(len(ruleset.cards), 'card')}."


def _files(ruleset: Ruleset) -> Iterator[Section]:
    entries: dict[str, list[Entry]] = {layer.key: [] for layer in ruleset.layers}
    for rule in ruleset.rules:
        clauses = f"({', '.join(rule.clauses)})" if rule.clauses else ""
        entries[rule.layer].append(Entry(rule.name, _sentences(rule.text, clauses)))
    # What a game has in common with its whole family is the least news.
    for layer in sorted(ruleset.layers, key=lambda layer: layer.name.startswith("lib/")):
        if (layer.title, layer.text) == (ruleset.title, ruleset.text):
            yield from _filled(Section(f"Rules of {layer.title}", "", entries[layer.key]))
        elif layer.name != CORE and (layer.text or entries[layer.key]):
            repeats = any(entry.text == layer.text for entry in entries[layer.key])
            heading = layer.title if layer.title == layer.name else f"{layer.title} ({layer.name})"
            yield Section(heading, "" if repeats else layer.text, entries[layer.key])


def _move(move: Move) -> Entry:
    others = f"Also typed {joined(f'`{each}`' for each in move.typed[1:])}." if move.typed[1:] else ""
    return Entry(usage(move), _sentences(move.text, _WHO[move.who], others))


def _option(option: Option, ruleset: Ruleset) -> Entry:
    shared = Counter(each.name for each in ruleset.options)[option.name] > 1
    owner = next(layer for layer in ruleset.layers if layer.key == option.layer)
    name = f"{owner.name}.{option.name}" if shared else option.name
    bounds = ""
    if option.lowest is not None and option.highest is not None:
        bounds = f"From {option.lowest} to {option.highest}."
    return Entry(f"{name} = {setting_text(option.value)}", _sentences(option.text, bounds))


def setting_text(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(setting_text, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value in (None, "") else str(value)


def _mentioning(sections: Iterable[Section], words: Sequence[str]) -> Iterator[Section]:
    def holds(*texts: str) -> bool:
        return all(word in fold(" ".join(texts)) for word in words)

    for section in sections:
        entries = [entry for entry in section.entries if holds(section.heading, *entry)]
        if entries or holds(section.heading, section.text):
            yield section._replace(entries=entries)


def _hook(hook: Value | Action, gives: Type | None = None) -> Entry:
    return Entry(hook.name + _parameters(hook.parameters) + (f": {gives}" if gives else ""), _about(hook))


def _about(hook: Hook) -> str:
    also = (f"Its rules also see `{name}`." for name in hook.also)
    changed = (
        f"`{thing.name}` has already changed. {advice}" for thing, advice in hook.already_changed.items()
    )
    return _sentences(hook.text, *also, *changed)


def _parameters(parameters: Iterable[Parameter | Argument]) -> str:
    """A type is left out where the name already says it."""
    parts = []
    for each in parameters:
        plain_name = each.name in (str(each.type), f"{each.type.item}s")
        default = each.default if isinstance(each, Parameter) else None
        part = each.name if plain_name else f"{each.name}: {each.type}"
        parts.append(f"{part} = {default.written}" if default and default.written else part)
    return f"({', '.join(parts)})" if parts else ""


def _zones(piles: Sequence[Zone]) -> Entry:
    """A lone zone, or a family of piles."""
    zone = piles[0]
    name = "player." * zone.per_player + (zone.family or zone.name)
    text = _sentences(zone.text, _SEEN_BY[zone.seen_by])
    if not zone.family:
        return Entry(name, text)
    which = "new" if zone.as_needed else f"{zone.label} ... {piles[-1].label}"
    return Entry(f"{name}({which})", f"{text} All of them are `{name}s`.")


def _variable(variable: Variable) -> Entry:
    owner = "" if variable.per == "table" else f"{variable.per}."
    return Entry(f"{owner}{variable.name}: {variable.type}", variable.text or variable.shown)


def _words(ruleset: Ruleset, family: str) -> str:
    return ", ".join(word.name for word in ruleset.words.get(family, ()))
