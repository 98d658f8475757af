"""jsonschema's findings, put in a player's words. Its own messages quote whole files."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from jsonschema import Draft7Validator

from cardrules.source.diagnostics import Diagnostic, Place, lines_of
from cardrules.source.nodes import Entries, Items, Node, Scalar
from cardrules.source.text import closest, joined, quote, suggest

HOW_TO_REFUSE = 'To expect a refusal, write "refused: true" under the player\'s line, with no dash.'
_MOST = 200
_NAME_AND_VALUE = re.compile(r"([\w.]+)(?: ?[:=] ?| (?=\w+$))([^=]+)")
# What people write, from other languages or from plain English, and the key that does that here.
_OTHER_WORDS = {
    "when": ("if", "after"),
    "unless": ("if",),
    "condition": ("if",),
    "then": ("do",),
    "steps": ("do",),
    "effect": ("do",),
    "action": ("do",),
    "description": ("text",),
    "help": ("text",),
    "title": ("name",),
    "game": ("for", "ruleset"),
    "include": ("extends",),
    "import": ("extends",),
    "on": ("after",),
    "trigger": ("after",),
    "replace": ("instead_of",),
    "value": ("to", "is", "default", "start"),
    "default": ("start",),
    "parameters": ("takes",),
    "arguments": ("takes",),
    "tests": ("examples",),
    "deck": ("cards",),
}


def misfits(root: Node, data: Any, validator: Draft7Validator) -> list[Diagnostic]:
    found: dict[Place, Diagnostic] = {}
    for error in islice(validator.iter_errors(data), _MOST):
        misfit = _Misfit(root, [*error.absolute_path], error.schema, validator.schema)
        for place, message, code in islice(misfit.word(error), _MOST):
            found.setdefault(place, Diagnostic(place, message, code))
    return [found[place] for place in sorted(found, key=lambda place: (place.line, place.column))]


class _Misfit:
    """A node that does not fit `wanted`, and the nodes and keys that lead to it."""

    def __init__(self, root: Node, path: list[Any], wanted: Any, schema: Any) -> None:
        self.wanted = wanted
        self.schema = schema
        self.path = path
        self.nodes = [root]
        self.key: Scalar | None = None
        for part in path:
            holder = self.nodes[-1]
            if isinstance(holder, Entries):
                self.key = holder.keys[part]
                self.nodes.append(holder.values[part])
            elif isinstance(holder, Items):
                self.key = None
                self.nodes.append(holder.items[part])
        self.node = self.nodes[-1]
        self.subject = quote(self.key.text) if self.key else "This"

    def word(self, error: Any) -> Iterator[tuple[Place, str, str]]:
        node = self.node
        if isinstance(node, Entries) and error.validator == "additionalProperties":
            for key in node.keys.values():
                if key.text not in self.wanted["properties"]:
                    yield key.place, self._unknown(key, node), "unknown-key"
        elif isinstance(node, Entries) and error.validator == "required":
            misspelt = [key for key in node.keys if key not in self.wanted["properties"]]
            missing = [key for key in error.validator_value if key not in node.keys]
            if not misspelt:
                message = f"{self.subject} needs {joined(map(quote, missing), 'and')}."
                yield (self.key or node).place, message, "missing-key"
        elif error.validator == "enum":
            words = self.wanted["enum"]
            hint = suggest(node.text, words) if isinstance(node, Scalar) else ""
            yield node.place, f"{self.subject} should be {joined(map(quote, words))}.{hint}", "shape"
        else:
            yield self._wrong_kind()

    def _unknown(self, key: Scalar, holder: Entries) -> str:
        known = [each for each in self.wanted["properties"] if each != "$schema"]
        what = self.wanted["title"].split(",")[0]
        start = f"{quote(key.text)} means nothing in {what}."
        first, *more = re.split("[ :]", key.text)
        if more and first in known and not closest(key.text, known):
            return f'{start} Write "{first}: ", with a colon and a space after it.'
        unused = [each for each in known if each not in holder.keys]
        meanings = {word: word for word in unused}
        for word, keys in _OTHER_WORDS.items():
            if word not in known and (meant := next((each for each in keys if each in unused), None)):
                meanings[word] = meant
        if near := key.text if key.text in meanings else closest(key.text, meanings):
            return f'{start} Did you mean "{meanings[near]}"?'
        if advice := self._misplaced(key, holder.values[key.text]):
            return f"{start} {advice}"
        return f"{start} It may have {joined(known)}."

    def _misplaced(self, key: Scalar, value: Node) -> str:
        definitions = self.schema["definitions"]
        if self.path and key.text in self.schema["properties"] and key.text not in ("name", "for", "set"):
            return "It belongs at the top level, so start it at the left edge."
        if "rule" not in definitions:
            return ""
        rule = definitions["rule"]["properties"]
        if isinstance(value, Entries) and "text" in value.keys and len(value.keys.keys() & rule) > 1:
            if not self.path:
                return 'If it is a rule, indent it under "rules:".'
            return "If it is the next one of its kind, indent it only as far as the one before."
        if key.text in rule and not self.path:
            return 'It belongs to a rule: write "rules:", then a name for the rule, and indent this under it.'
        if "do" in self.wanted["properties"] and key.text in definitions["step"]["properties"]:
            return 'It belongs in a step, under "do:" and after a dash.'
        return ""

    def _wrong_kind(self) -> tuple[Place, str, str]:
        node, kinds = self.node, self.wanted["type"]
        if advice := self._run_together():
            return node.place, advice, "missing-colon"
        if braces := self._braces():
            return (
                braces,
                "YAML reads this as { } or [ ] of its own. Put the whole of it in quotes.",
                "needs-quotes",
            )
        should = f"{self.subject} should be {self.wanted['title']}."
        if not self.path:
            return node.place, f'{should[:-1]}, made of lines like "name: ...".', "shape"
        if advice := self._unindented():
            return (self.key or node).place, advice, "indentation"
        if isinstance(node, Scalar):
            if not node.text:
                should = f"Something is missing here. {should}"
            elif self.path[-1] == "expect" and "refus" in node.text.lower():
                should += f" {HOW_TO_REFUSE}"
            elif "string" in kinds:
                should = f"{should[:-1]}, not {quote(node.text)}."
            elif "array" in kinds:
                should += ' Put each on a line of its own that starts with "- ".'
            elif "properties" in self.wanted and "like" not in should:
                should += f" Indent its parts under it: {joined(self.wanted['properties'])}."
            if "object" in kinds and re.match(r"[\w-]+:\S", node.text):
                should += " A colon needs a space after it."
            return node.place, should, "shape"
        if isinstance(node, Entries) and "array" in kinds and "string" not in kinds:
            return node.place, f'{should} Start each with a dash and a space: "- ".', "missing-dash"
        if isinstance(node, Items) and "object" in kinds and "string" not in kinds:
            return node.place, f"{should} It is not a list, so leave out the dashes or brackets.", "shape"
        if isinstance(node, Entries) and self.path[-2:-1] == ["takes"] and self.key is None:
            should += " To give types, put all of them in one { }, as in takes: {target: player, card: card}."
        elif isinstance(node, Entries) and "string" in kinds:
            should += " If it holds a colon, put it in quotes; if this is a new part, indent it less."
        return node.place, should, "shape"

    def _run_together(self) -> str:
        """`{count:2}` and `{count 2}` are each one key with no value."""
        found = self.key and self.key.place == self.node.place and _NAME_AND_VALUE.fullmatch(self.key.text)
        if not found or not isinstance(self.node, Scalar):
            return ""
        return f"A colon and a space go between a name and its value: {quote(f'{found[1]}: {found[2]}')}."

    def _braces(self) -> Place | None:
        """Where `say: {player}` or `text: [draft]` was meant as text."""
        for node in self.nodes[-2:]:
            only = [*node.values.values()] if isinstance(node, Entries) else []
            if len(only) == 1 and isinstance(only[0], Scalar) and not only[0].text:
                line = lines_of(node.place.file.text)[node.place.line - 1]
                if found := re.compile(r"\{[^:]*\}").match(line, node.place.column - 1):
                    return replace(node.place, length=len(found[0]))
        if isinstance(self.node, Items) and self.wanted["title"] in ("text", "a message"):
            return self.node.place
        return None

    def _unindented(self) -> str:
        """A declaration's parts, written level with its name, look like declarations themselves."""
        if len(self.path) != 2 or not self.key or "properties" not in self.wanted:
            return ""
        parts, section = self.wanted["properties"], self.nodes[1]
        if self.key.text in parts:
            return (
                f"{self.subject} is a part of {self.wanted['title'].split(',')[0]}. "
                'Indent it further than the name that it belongs to, as under "my-name:".'
            )
        empty = isinstance(self.node, Scalar) and not self.node.text
        if empty and isinstance(section, Entries) and section.keys.keys() & parts:
            return f"{self.subject} has nothing in it. Indent its parts further than its name."
        return ""
