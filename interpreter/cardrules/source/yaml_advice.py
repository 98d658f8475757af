"""Advice for text that is not YAML. The parser knows where it gave up; the lines show why.

The parser's own wording differs with and without its C library, so little here rests on it.
"""

import re

from cardrules.source.diagnostics import Diagnostic, Place, SourceFile, lines_of
from cardrules.source.text import quote

Mark = tuple[int, int]

_KEY = re.compile(r"""[ -]*("[^"]*"|'[^']*'|[^\s:#{\["'-][^:#]*):(?: +|$)""")
_OPEN_QUOTE = re.compile(r"""(?:^|[:,-] |[\[{]) ?("(?:[^"\\]|\\.)*|'(?:[^']|'')*)$""")
_QUOTE_IT = "Put the whole of it in quotes."
AFTER_A_SIGN = {
    "!": 'For the opposite, write "not"; put text in quotes.',
    ">": 'Write both sides of a comparison, as in "pot > 3", and put text in quotes.',
}


def explain(file: SourceFile, problem: str, stop: Mark, began: Mark) -> Diagnostic:
    """`stop` is where the parser gave up and `began` where that part started: line and column, from 0."""
    scene = _Scene(file, problem, stop, began)
    return (
        scene.pasted()
        or scene.tab()
        or scene.quotes()
        or scene.sign()
        or scene.brackets()
        or scene.colon()
        or scene.dash()
        or scene.indentation()
    )


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


class _Scene:
    def __init__(self, file: SourceFile, problem: str, stop: Mark, began: Mark) -> None:
        self.file = file
        self.problem = problem
        self.lines = (*lines_of(file.text), "")
        self.row, self.column = stop
        self.began = began
        self.line = self.lines[self.row]
        self.before = self.line[: self.column]
        self.above = next(
            (row for row in range(self.row - 1, -1, -1) if self.lines[row].lstrip()[:1] not in ("", "#")),
            None,
        )

    def _at(self, row: int, column: int, length: int, message: str, code: str) -> Diagnostic:
        return Diagnostic(Place(self.file, row + 1, column + 1, max(1, length)), message, code)

    def _to_end(self, row: int, column: int, message: str, code: str) -> Diagnostic:
        return self._at(row, column, len(self.lines[row]) - column, message, code)

    def _whole(self, row: int, message: str, code: str) -> Diagnostic:
        return self._to_end(row, _indent(self.lines[row]), message, code)

    def pasted(self) -> Diagnostic | None:
        """What comes along from a web page or a program."""
        for row, line in enumerate(self.lines[: self.row + 1]):
            if line.startswith("```"):
                return self._whole(row, "This line marks off code on a web page. Delete it.", "yaml")
            if line.lstrip().startswith(("//", "/*")):
                return self._whole(row, 'A comment starts with "#".', "yaml")
        return None

    def tab(self) -> Diagnostic | None:
        column = self.line.find("\t", 0, self.column + 1)
        if column < 0 or (column < self.column and self.line[:column].strip(" -")):
            return None
        return self._at(self.row, column, 1, "YAML cannot use a tab here. Use spaces: two a level.", "tab")

    def quotes(self) -> Diagnostic | None:
        if "escape" in self.problem:
            column = self.line.rfind("\\", 0, self.column + 1)
            message = "Inside double quotes, write \\\\ for a backslash."
            return self._at(self.row, max(column, 0), 1, message, "yaml")
        unclosed = "This quote is never closed. Add another where the text ends."
        if "quoted scalar" in self.problem:
            return self._at(*self.began, 1, unclosed, "unclosed")
        # An open quote swallows every line up to the next one, and the parser stops just after that.
        for mark in "\"'":
            row = next((row for row in range(self.row - 1, -1, -1) if mark in self.lines[row]), None)
            if row is not None and self.before.count(mark) == 1 and self.lines[row].count(mark) == 1:
                found = _OPEN_QUOTE.search(self.lines[row][:1000])
                if found and found[1][0] == mark:
                    return self._at(row, found.start(1), 1, unclosed, "unclosed")
        key = _KEY.match(self.line)
        start = key.end() if key else len(self.line) - len(self.line.lstrip(" -"))
        opening, ending = self.line[start : start + 1], self.before.rstrip()[-1:]
        if start < self.column and "flow" not in self.problem:
            if opening in ('"', "'"):
                message = "This goes on after its closing quote. Put the other kind of quotes around it all."
                return self._to_end(self.row, start, message, "needs-quotes")
            if opening + ending in ("{}", "[]") or (opening in ("{", "[") and ending in ("}", "]")):
                if self.line[self.column :].strip("]} ") == "":
                    return self._to_end(self.row, self.column, "This bracket closes nothing.", "yaml")
                message = f'YAML has its own meaning for a value that starts with "{opening}". {_QUOTE_IT}'
                return self._to_end(self.row, start, message, "needs-quotes")
        return None

    def sign(self) -> Diagnostic | None:
        if not re.search(
            "any token|an alias|an anchor|a tag|tag handle|block scalar|directive", self.problem
        ):
            return None
        row, column = self.began
        sign = self.lines[row][column : column + 1]
        if not sign.strip() or (sign in "|>" and row != self.row):
            return None
        advice = AFTER_A_SIGN.get(sign, _QUOTE_IT)
        return self._at(row, column, 1, f'A value cannot start with "{sign}". {advice}', "needs-quotes")

    def brackets(self) -> Diagnostic | None:
        if "flow" not in self.problem and "plain scalar" not in self.problem:
            return None
        row, column = self.began
        opening, here = self.lines[row][column : column + 1], self.line[self.column : self.column + 1]
        closing = {"{": "}", "[": "]"}.get(opening)
        if closing and (row != self.row or not here) and closing not in self.line[self.column :]:
            message = f'This "{opening}" is never closed. Add a "{closing}" where it ends.'
            return self._at(row, column, 1, message, "unclosed")
        if closing and here in ("}", "]"):
            return self._at(self.row, self.column, 1, f'This should be "{closing}".', "unclosed")
        if not self.before.strip() and self.above is not None and not here.isalnum():
            message = "Inside { } or [ ], a comma is missing before this line, or there is one too many."
            return self._at(self.row, self.column, 1, message, "yaml")
        message = (
            "Inside { } or [ ], put a comma between the parts, and quotes around any part that holds a "
            "bracket, a colon or a comma."
        )
        return self._at(self.row, self.column, 1, message, "needs-quotes")

    def colon(self) -> Diagnostic | None:
        if "simple key" in self.problem:
            return self._no_colon(self.began[0])
        if "mapping values" not in self.problem:
            return None
        key = _KEY.match(self.line)
        if key and key.end() <= self.column:
            curly = " Curly ones do not count." if self.line[key.end()] in "“„‘" else ""
            message = (
                f"A line may have only one colon. If this is text, put the whole of it in quotes.{curly}"
            )
            if re.match(r"[a-z_]+: ", self.line[key.end() :]):
                message += " If not, move it to the next line and indent it, after a dash if it is a step."
            return self._to_end(self.row, key.end(), message, "needs-quotes")
        if self.above is None:
            return None
        above = self.lines[self.above]
        earlier = _KEY.match(above)
        if not earlier:
            return self._no_colon(self.above)
        if _indent(self.line) > earlier.start(1):
            message = (
                f"This is indented further than line {self.above + 1}, which is already complete. Line "
                "the two up, or if this is more of that text, put it all in quotes."
            )
            return self._whole(self.row, message, "indentation")
        return None

    def _no_colon(self, row: int) -> Diagnostic:
        text = self.lines[row].strip()
        first, *rest = re.split("[ :;=：]+", text.lstrip("- "), maxsplit=1)
        if re.match(r"-\S", text):
            return self._whole(row, "A dash needs a space after it.", "missing-dash")
        if text.startswith(("–", "—", "•")):
            return self._whole(row, f'Start each item with a plain "-", not "{text[0]}".', "missing-dash")
        if re.match(r"[\w -]+:\S", text):
            return self._whole(row, "A colon needs a space after it.", "missing-colon")
        if not any(rest) and self._among_dashes(row):
            return self._whole(
                row, 'This needs a dash before it, like the items above: "- ".', "missing-dash"
            )
        return self._whole(row, f"A colon is missing, probably after {quote(first)}.", "missing-colon")

    def _among_dashes(self, row: int) -> bool:
        depth = _indent(self.lines[row])
        level = (line for line in reversed(self.lines[:row]) if line.strip() and _indent(line) <= depth)
        return next(level, "").startswith(" " * depth + "- ")

    def dash(self) -> Diagnostic | None:
        if "sequence entries" in self.problem:
            message = 'A list starts on the next line, with each dash under the last. Write a number as "-1".'
            return self._at(self.row, self.column, 1, message, "yaml")
        if self.before.strip() or self.column != self.began[1]:
            return None
        if self.line.startswith("- ", self.column):
            message = "This has a dash, and the lines level with it have none. Give all one, or none."
            return self._at(self.row, self.column, 1, message, "missing-dash")
        if self.line.startswith("-", self.column):
            return self._whole(self.row, "A dash needs a space after it.", "missing-dash")
        if "block collection" in self.problem:
            message = 'This needs a dash before it, like the items above: "- ". Or indent it to join one.'
            return self._whole(self.row, message, "missing-dash")
        return None

    def indentation(self) -> Diagnostic:
        if self.before.strip() or not self.line.strip():
            row = self.row if self.line.strip() or self.above is None else self.above
            message = 'This cannot be read. A line is "name: value" or "- item"; put other text in quotes.'
            return self._whole(row, message, "yaml")
        if self.above is not None and not re.search(r":( |$)|^ *- ", self.lines[self.above]):
            return self._no_colon(self.above)
        message = (
            "This does not line up with the lines above it. Parts of the same thing must start in the "
            "same column."
        )
        return self._whole(self.row, message, "indentation")
