"""YAML text to nodes.

The nodes are built from the parser's events, because PyYAML's own loaders guess at types, keep the last
of two equal keys and recurse without limit.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple

import yaml

from cardrules.source import limits
from cardrules.source.diagnostics import Diagnostic, Place, RulesetError, SourceFile, lines_of, refusal
from cardrules.source.nodes import Entries, Items, Node, Scalar
from cardrules.source.text import UNSAFE, evened, quote, tidy
from cardrules.source.yaml_advice import AFTER_A_SIGN, explain

# More than are shipped, so that a process reads and validates each file once.
FILES_REMEMBERED = 512
EXAMPLES_FILE_KEYS = ("$schema", "format", "ruleset", "options", "examples")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_UNREADABLE = re.compile(f"{UNSAFE.pattern}|[\ufffe\uffff]")
_CURLY_QUOTED = re.compile("[“„][^“”„]*[”“]|‘[^‘’]*’")
_ESCAPE = re.compile(r"\\(x..|u....|U........|.)")
_TOO_DEEP = f"This is nested too deeply: the limit is {limits.YAML_DEPTH} levels."
_MOST_EXCUSED = 10
# Keys whose values are sentences, where a comma or a # is more likely to be words than YAML.
_PROSE = {"text", "name", "say", "saying", "question", "refusal", "vote", "pause", "because", "label"}


class Reading(NamedTuple):
    """`slips` are errors that leave the rest of a file readable, and `spoilt` the nodes that hold one."""

    root: Node
    slips: tuple[Diagnostic, ...]
    spoilt: frozenset[Node]


def read_nodes(file: SourceFile) -> Node:
    """Raises RulesetError. Nodes are shared between callers, who must not change them."""
    root, slips, _ = read_leniently(file)
    if slips:
        raise RulesetError(slips)
    return root


def read_leniently(file: SourceFile) -> Reading:
    """For a check that goes on to find more. Raises RulesetError when there is no going on."""
    if len(file.text) > limits.FILE_BYTES:
        raise too_large(Place(replace(file, text="")))
    return _read(file)


def is_examples_file(top: Node) -> bool:
    """One names its ruleset, or has nothing that only a ruleset has."""
    keys = top.keys.keys() if isinstance(top, Entries) else set[str]()
    return "ruleset" in keys or ("examples" in keys and keys <= {*EXAMPLES_FILE_KEYS})


def too_large(place: Place) -> RulesetError:
    return refusal(place, f"This file is too large: the limit is {limits.FILE_BYTES:,} bytes.", "limit")


@lru_cache(maxsize=FILES_REMEMBERED)
def _read(file: SourceFile) -> Reading:
    """A sentence that needs quotes is reported and then passed over, so that it hides no other fault."""
    file = replace(file, text=tidy(file.text))
    lines, excused = [*lines_of(file.text)], list[Diagnostic]()
    while True:
        try:
            return _Reader(file, "\n".join(lines), excused).read()
        except RulesetError as error:
            slip = next((each for each in error.diagnostics if each not in excused and _is_prose(each)), None)
            if not (slip and slip.place) or len(excused) >= _MOST_EXCUSED:
                raise
            excused.append(slip)
            lines[slip.place.line - 1] = lines[slip.place.line - 1][: slip.place.column - 1] + '"..."'


def _is_prose(slip: Diagnostic) -> bool:
    """Whether it is about the whole of a sentence that lacks its quotes."""
    if slip.code != "needs-quotes" or not slip.place:
        return False
    line, start = lines_of(slip.place.file.text)[slip.place.line - 1], slip.place.column - 1
    return line[:start].strip(" -").removesuffix(":") in _PROSE and start + slip.place.length >= len(line)


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end is still to come. A mapping's keys and values alternate."""

    place: Place
    mapping: bool
    bracketed: bool
    problems_before: int = 0
    children: list[Node] = field(default_factory=list)


class _Reader:
    def __init__(self, file: SourceFile, text: str, excused: Sequence[Diagnostic]) -> None:
        self.file = file
        self.text = text
        self.lines = lines_of(text)
        self.problems = [*excused]
        self.spoilt: set[Node] = set()
        self.whole = True
        self.open = [_Open(Place(file), False, False, len(excused))]

    def read(self) -> Reading:
        self._refuse_controls()
        try:
            for event in yaml.parse(self.text, _LOADER):
                self._take(event)
        except yaml.MarkedYAMLError as error:
            self.problems.append(self._explain(error))
            self.whole = False
        except (ValueError, OverflowError):
            # PyYAML without its C library lets these out for an escape such as \Uffffffff.
            self._report(self.open[-1].place, "A \\ in double quotes here names no character.", "yaml")
            self.whole = False
        documents = [each for each in self.open[0].children if not isinstance(each, Scalar) or each.text]
        self.problems.sort(key=lambda each: each.place.line if each.place else 0)
        if self.problems and not (self.whole and len(documents) == 1):
            raise RulesetError(self.problems)
        if not documents:
            raise refusal(Place(self.file), 'This file is empty. Begin it with "name: ...".', "empty-file")
        if len(documents) > 1:
            message = 'The "---" above this starts a second file. Take it out, or save the parts separately.'
            raise refusal(documents[1].place, message, "yaml")
        return Reading(documents[0], tuple(self.problems), frozenset(self.spoilt))

    def _explain(self, error: Any) -> Diagnostic:
        # The C parser may stop on a line after the last.
        end = len(self.lines) - 1, len(self.lines[-1])
        stop, began = (
            min((mark.line, mark.column), end)
            for mark in (error.problem_mark, error.context_mark or error.problem_mark)
        )
        # Looking ahead, it may also reach a limit of its own before any event reaches ours.
        if "nesting depth" in str(error.problem):
            return Diagnostic(Place(self.file, stop[0] + 1, stop[1] + 1), _TOO_DEEP, "limit")
        if self.open[-1].bracketed and "flow node" in str(error.context):
            began = self.open[-1].place.line - 1, self.open[-1].place.column - 1
        return explain(self.file, f"{error.context} {error.problem}", stop, began)

    def _refuse_controls(self) -> None:
        if found := _UNREADABLE.search(self.file.text):
            before = self.file.text[: found.start()]
            place = Place(self.file, before.count("\n") + 1, len(before) - before.rfind("\n"))
            message = (
                f"There is an invisible control character here (U+{ord(found[0]):04X}). "
                "Delete it, and save the file as plain text."
            )
            raise refusal(place, message, "control-character")

    def _take(self, event: Any) -> None:
        before = len(self.problems)
        if isinstance(event, yaml.NodeEvent) and (event.anchor or getattr(event, "tag", None)):
            self._refuse_sign(event)
        if isinstance(event, yaml.ScalarEvent):
            self._add(self._scalar(event), before)
        elif isinstance(event, yaml.CollectionStartEvent):
            place = self._place(event)
            if len(self.open) > limits.YAML_DEPTH:
                raise refusal(place, _TOO_DEEP, "limit")
            mapping = isinstance(event, yaml.MappingStartEvent)
            self.open.append(_Open(place, mapping, bool(event.flow_style), before))
        elif isinstance(event, yaml.CollectionEndEvent):
            ended = self.open.pop()
            node = self._entries(ended) if ended.mapping else Items(ended.place, tuple(ended.children))
            # A section that is written twice is lost, and with it names that the rest may use.
            if len(self.open) == 1 and len(self.problems) > before:
                self.whole = False
            self._add(node, ended.problems_before)
        elif isinstance(event, yaml.AliasEvent):
            self._add(Scalar(self._place(event), f"*{event.anchor}"), before)

    def _add(self, node: Node, problems_before: int) -> None:
        self.open[-1].children.append(node)
        if len(self.problems) > problems_before:
            self.spoilt.add(node)

    def _place(self, event: Any) -> Place:
        start, end = event.start_mark, event.end_mark
        last = end.column if end.line == start.line else len(self.lines[start.line])
        return Place(self.file, start.line + 1, start.column + 1, max(1, last - start.column))

    def _report(self, place: Place, message: str, code: str) -> None:
        self.problems.append(Diagnostic(place, message, code))

    def _refuse_sign(self, event: Any) -> None:
        place = replace(self._place(event), length=1)
        if event.anchor:
            message = (
                "YAML's & and * shortcuts cannot be used. Write it out, or name it under values or "
                "actions. If this is text, put it in quotes."
            )
            self._report(place, message, "yaml-alias")
        else:
            message = f'A value cannot start with "!". {AFTER_A_SIGN["!"]}'
            self._report(place, message, "yaml-tag")

    def _scalar(self, event: Any) -> Scalar:
        place, text = self._place(event), event.value
        if event.style in ("|", ">"):
            if not text.strip():
                message = f'A value that starts with "{event.style}" is read as empty. {AFTER_A_SIGN[">"]}'
                self._report(place, message, "needs-quotes")
            return Scalar(place, text.rstrip("\n"), quoted=True)
        if event.style:
            if found := UNSAFE.search(text):
                message = (
                    f"A \\ in this text makes a control character (U+{ord(found[0]):04X}). "
                    "Write \\\\ for a backslash."
                )
                self._report(place, message, "control-character")
            # Letters that were written as escapes, as JSON writers do, have not been tidied yet.
            return Scalar(place, evened(text), quoted=True)
        if not text:
            return Scalar(self._place_of_nothing(place), "")
        # JSON has no other way to leave a value out.
        if text in ("null", "~") and self._key_in_hand():
            return Scalar(place, "")
        self._check_dashes(place, event.end_mark.line)
        self._check_whole(place, text, self.lines[event.end_mark.line], event.end_mark.column)
        if not text.isascii() and _CURLY_QUOTED.fullmatch(text):
            return Scalar(place, text[1:-1], quoted=True)
        return Scalar(place, text)

    def _key_in_hand(self) -> Scalar | None:
        holder = self.open[-1]
        key = holder.children[-1] if holder.mapping and len(holder.children) % 2 else None
        return key if isinstance(key, Scalar) else None

    def _place_of_nothing(self, place: Place) -> Place:
        """A missing value is reported at its key, where a comma may also have cut a sentence short."""
        key = self._key_in_hand()
        if key is None:
            return place
        holder = self.open[-1]
        rest = self.lines[key.place.line - 1][key.place.column - 1 + key.place.length :]
        if holder.bracketed and len(holder.children) > 2 and not rest.lstrip().startswith(":"):
            earlier_key, earlier = holder.children[-3:-1]
            prose = isinstance(earlier_key, Scalar) and earlier_key.text in _PROSE
            cut_short = isinstance(earlier, Scalar) and not earlier.quoted and (prose or " " in key.text)
            if cut_short and not (self.problems and self._on_line(self.problems[-1], key.place.line)):
                self._report_comma(earlier.place)
        return key.place

    @staticmethod
    def _on_line(problem: Diagnostic, line: int) -> bool:
        return problem.place is not None and problem.place.line == line

    def _check_dashes(self, place: Place, last_row: int) -> None:
        """Catches a list's next item that is indented too far, which YAML reads as more of this text."""
        for row in range(place.line, last_row + 1):
            line = self.lines[row]
            if line.lstrip().startswith("- ") and not all(each.mapping for each in self.open[1:][-2:]):
                message = (
                    f"This dash is indented so far that it reads as more of line {place.line}. Line it up "
                    "with the dash above, or if it is more of that text, put it all in quotes."
                )
                self._report(Place(self.file, row + 1, line.index("-") + 1), message, "indentation")
                return

    def _check_whole(self, place: Place, text: str, line: str, end: int) -> None:
        """Catches unquoted text that YAML ends sooner than its author meant."""
        if line.startswith(",", end):
            if text.count("(") > text.count(")") or text.count("“") > text.count("”"):
                self._report_comma(place)
        elif line.startswith(" #", end) and line[end + 2 : end + 3] not in ("", " ", "#"):
            key = self._key_in_hand()
            if line[end + 2] in "{0123456789" or (key and key.text in _PROSE):
                message = (
                    f"A # starts a comment, so this reads as just {quote(text)}. Put the whole text in "
                    "quotes, or a space after the # if it is a comment."
                )
                self._report(place, message, "needs-quotes")

    def _report_comma(self, place: Place) -> None:
        message = "Inside { } or [ ], the comma after this cuts it short. Put the whole of it in quotes."
        self._report(place, message, "needs-quotes")

    def _entries(self, ended: _Open) -> Entries:
        values: dict[str, Node] = {}
        keys: dict[str, Scalar] = {}
        for key, value in zip(ended.children[::2], ended.children[1::2], strict=True):
            if not isinstance(key, Scalar):
                message = "A name is needed here, before a colon. Put text that starts with { or [ in quotes."
                self._report(key.place, message, "needs-quotes")
            elif key.text in keys:
                message = (
                    f"{quote(key.text)} is already written on line {keys[key.text].place.line}. "
                    'Join the two, rename one, or start this with "- " if it is the next item of a list.'
                )
                self._report(key.place, message, "duplicate-key")
            else:
                keys[key.text], values[key.text] = key, value
        first = ended.children[0].place if ended.children and not ended.bracketed else ended.place
        return Entries(first, values, keys)


def place_within(scalar: Scalar, start: int, end: int) -> Place:
    """The place in its file of `scalar.text[start:end]`, or of the part of that on its first line."""
    place = scalar.place
    if place.length == len(scalar.text) + 2 * scalar.quoted:
        lines = lines_of(place.file.text)
        column = place.column + scalar.quoted
        if place.line <= len(lines) and lines[place.line - 1].startswith(scalar.text, column - 1):
            return Place(place.file, place.line, column + start, max(1, end - start))
    spots = _spots(scalar)
    inside = [spots[at] for at in range(start, min(end, len(spots))) if not scalar.text[at].isspace()]
    if inside:
        line, column = inside[0]
        last = max(each[1] for each in inside if each[0] == line)
        return Place(place.file, line, column, last - column + 1)
    if spots:
        line, column = spots[min(start, len(spots) - 1)]
        return Place(place.file, line, column + (start >= len(spots)))
    return place


@lru_cache(maxsize=16)
def _spots(scalar: Scalar) -> list[tuple[int, int]]:
    """The line and column of each character, found by matching the text against what was written."""
    written = _written(scalar)
    spots: list[tuple[int, int]] = []
    line, column = scalar.place.line, scalar.place.column
    for character in scalar.text:
        if character.isspace():
            spots.append((line, column + 1))
            continue
        found = next((each for each in written if each[2] in (character, "")), None)
        if found is None:
            return []
        line, column, _ = found
        spots.append((line, column))
    return spots


def _written(scalar: Scalar) -> Iterator[tuple[int, int, str]]:
    """Each character from the scalar's start on. An escape that is no space is "", which matches any."""
    lines = lines_of(scalar.place.file.text)
    row, at = scalar.place.line - 1, scalar.place.column - 1
    opening = lines[row][at : at + 1] if scalar.quoted and row < len(lines) else ""
    row, at = (row + 1, 0) if opening in ("|", ">") else (row, at + len(opening))
    while row < len(lines):
        line = lines[row]
        while at < len(line):
            escape = _ESCAPE.match(line, at) if opening == '"' else None
            if not escape:
                yield row + 1, at + 1, line[at]
            elif escape[1] not in ("n", "t", " ", "_"):
                yield row + 1, at + 1, ""
            at = escape.end() if escape else at + 1
        row, at = row + 1, 0
