"""A sentence that was understood: its reading back, and the YAML that it stands for."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from textwrap import indent
from typing import Any, ClassVar

import yaml

from cardrules.model.ruleset import CORE
from cardrules.sentences.meanings import Meaning, filled, with_local_names
from cardrules.sentences.phrasebook import Phrasebook
from cardrules.sentences.words import name_of

_WIDTH = 90
_WORDS_IN_A_NAME = 5
_COMMENTS = {
    "text": "What the players are told.",
    "before": "When it happens.",
    "after": "When it happens.",
    "whenever": "It is tried after every move.",
    "prevent": "What does not happen.",
    "allow": "What it makes true.",
    "forbid": "What it rules out.",
    "adjust": "What it changes.",
    "if": "Only when this is so. Join conditions with `and` or `or`.",
    "to": "What that becomes.",
    "do": "What happens then: one step after each dash.",
}
_OF_ONE = re.compile(r"(?<![\w+])1 ((?:\w+ )?\w+)\(s\)")
_BEFORE_A_VOWEL = re.compile(r"\ba (?=[aeiou]|8|11\b|18\b)")


@dataclass(frozen=True, eq=False)
class Sentence:
    """`spoken` is the whole of a spoken rule, which is never taken apart."""

    typed: str
    meaning: Meaning
    book: Phrasebook
    spoken: str = ""

    @property
    def name(self) -> str:
        return name_of(self.typed)

    @cached_property
    def reading(self) -> str:
        return self._in_words(self.meaning.reads)

    @cached_property
    def settled(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._in_words(each) for each in self.meaning.settles if each))

    @property
    def text(self) -> str:
        return " ".join([self.reading, *self.settled])

    @property
    def target(self) -> str:
        options = (data for section, _, data in self.meaning.declared if section == "options")
        return next((str(each.get("default")) for each in options if each.get("type") == "player"), "")

    @property
    def yaml(self) -> str:
        """A whole house rule."""
        name = "-".join(name_of(self.spoken or self.typed).split("-")[:_WORDS_IN_A_NAME])
        needed = sorted(self.meaning.homes - {""}) or [CORE]
        return self.as_yaml(name, "", {"name": self.reading, "text": _braced(self.text), "for": needed})

    def as_yaml(self, name: str, prefix: str, heading: dict[str, Any]) -> str:
        parts = self.parts(name, prefix)
        rules = parts.pop("rules")
        lines = [_entry(key, each) for key, each in (heading | parts).items()]
        return "".join([*lines, *(["\nrules:\n"] if rules else []), *_commented(rules)])

    def parts(self, name: str, prefix: str = "") -> dict[str, Any]:
        """The sections of a ruleset. Its rules are called `name`, and its other names begin with `prefix`."""
        parts: dict[str, Any] = {}
        for section, key, data in self.meaning.declared:
            parts.setdefault(section, {})[key] = data
        if "extends" in parts:
            parts["extends"] = [*parts["extends"]]
        parts["rules"] = {}
        for number, rule in enumerate(self.meaning.rules, 1):
            # The text of a ban is the reason that a refused player is given.
            text = "<text>" if number == 1 and "forbid" not in rule else "<reading>"
            parts["rules"][name if number == 1 else f"{name}-{number}"] = {"text": text, **rule}
        parts = filled(with_local_names(parts), self._terms)
        parts = filled(parts, {"own": prefix, "name": name if prefix else name_of(self.spoken)})
        texts = {"text": self.text, "reading": self.reading, "spoken": self.spoken}
        whole: dict[str, Any] = filled(
            parts, {key: _braced(each) for key, each in texts.items()}, as_prose=True
        )
        return whole

    @property
    def _terms(self) -> dict[str, str]:
        return {**self.book.terms, **dict(self.meaning.terms)}

    def _in_words(self, text: str) -> str:
        text = filled(text, self._terms, as_prose=True)
        text = _BEFORE_A_VOWEL.sub("an ", _OF_ONE.sub(r"1 \1", text).replace("(s)", "s"))
        text = filled(text[:1].upper() + text[1:], {"spoken": self.spoken}, as_prose=True)
        return text if text.endswith((".", "!", "?")) else f"{text}."


def without_texts(data: Any) -> Any:
    """What some YAML does, without what it says of itself."""
    if isinstance(data, dict):
        return {key: without_texts(each) for key, each in data.items() if key not in ("text", "clause")}
    return [*map(without_texts, data)] if isinstance(data, list) else data


def on_one_line(data: Any) -> str:
    return _yaml([data], default_flow_style=True, width=math.inf).strip()[1:-1]


def _braced(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _commented(rules: dict[str, dict[str, Any]]) -> Iterator[str]:
    comments = dict(_COMMENTS)
    for name, rule in rules.items():
        yield f"  {on_one_line(name)}:\n"
        for key, data in rule.items():
            if key in comments:
                yield f"    # {comments.pop(key)}\n"
            yield indent(_entry(key, data), "    ")


def _entry(key: str, data: Any) -> str:
    if key in ("for", "extends") and len(data) == 1:
        (data,) = data
    if key == "text" and len(data) > _WIDTH:
        return f"{key}: {_yaml(data, default_style='>', width=_WIDTH)}"
    return _yaml({key: data}, dumper=_InSteps, width=math.inf)


class _Plain(yaml.SafeDumper):
    """Every scalar is text to a ruleset, so `2` and `yes` need no quotes."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_data(self, data: Any) -> yaml.Node:
        return super().represent_data("" if data is None else data)


class _InSteps(_Plain):
    """A step to a dash, with what is short and plain in braces."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> yaml.MappingNode:
        is_plain = all(isinstance(each, str) for each in mapping.values()) and len(str(mapping)) < _WIDTH
        return super().represent_mapping(tag, mapping, is_plain and len(mapping) > 1)


def _yaml(data: Any, dumper: type[_Plain] = _Plain, **style: Any) -> str:
    return str(yaml.dump(data, Dumper=dumper, sort_keys=False, allow_unicode=True, **style))
