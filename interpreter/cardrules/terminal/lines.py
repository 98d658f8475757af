"""Lines of output, kept apart from any library that paints them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cardrules.model.ruleset import Card
from cardrules.source.text import columns, plain

_UNDERLINE = re.compile(r"[ |]*\^+")
_ASCII = str.maketrans({"─": "-", "▶": ">", "…": "...", "↻": "", "↺": ""})


class Span(NamedTuple):
    """`style` is an ink, `bold` or `dim`, or several with spaces between them."""

    text: str
    style: str = ""


Part = str | Span | Card
Row = list[Span]
# Some rows that stay together, one above another.
Block = list[list[Part]]


@dataclass(frozen=True)
class Line:
    """Wraps at spaces, and goes on indented by `hang`. One that is `whole` is a command or a quoted file."""

    parts: tuple[Part, ...]
    style: str = ""
    hang: int = 2
    whole: bool = False
    underline: str = ""


def line(*parts: Part, style: str = "", hang: int = 2) -> Line:
    return Line(parts, style, hang)


def paragraphs(text: str, style: str = "") -> list[Line]:
    """Text that may have several lines, each keeping its indent and any underline."""
    lines: list[Line] = []
    for row in text.split("\n"):
        if lines and _UNDERLINE.fullmatch(row):
            lines[-1] = replace(lines[-1], underline=row)
        else:
            lines.append(line(row, style=style, hang=len(row) - len(row.lstrip()) + 2))
    return lines


def refusal(reason: str) -> list[Line]:
    return paragraphs(reason, "red")


def spaced(parts: Iterable[Part]) -> list[Part]:
    return joined_by(" ", ([part] for part in parts))


def joined_by(gap: str, groups: Iterable[Sequence[Part]]) -> list[Part]:
    return [part for group in groups for part in (gap, *group)][1:]


def side_by_side(blocks: Iterable[Block], look: "Look", gap: int = 3) -> Iterator[Line]:
    """As many to a line as there is room for."""
    bands: list[list[tuple[Block, int]]] = []
    for block in blocks:
        width = max(map(look.measure, block))
        if not bands or sum(each + gap for _, each in bands[-1]) + width > look.width:
            bands.append([])
        bands[-1].append((block, width))
    for band in bands:
        for number in range(max(len(block) for block, _ in band)):
            cells = [
                look.padded(block[number] if number < len(block) else [], width) for block, width in band
            ]
            parts = joined_by(" " * gap, cells)
            while parts and isinstance(parts[-1], str) and not parts[-1].strip():
                parts.pop()
            yield line(*parts)


def can_show(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except (UnicodeError, LookupError):
        return False
    return True


@dataclass
class Look:
    """How a screen shows things. Without `symbols`, cards are written as they are typed."""

    width: int = 80
    symbols: bool = False
    colour: bool = False
    encoding: str = "utf-8"
    sort_by: str = ""

    def rows(self, lines: Iterable[Line]) -> list[Row]:
        return [row for each in lines for row in self._wrap(each)]

    def sign(self, text: str) -> str:
        """One of the table's own symbols, or its stand-in."""
        return text if self.symbols else text.translate(_ASCII)

    def card(self, card: Card) -> str:
        return card.shown if self.symbols and can_show(card.shown, self.encoding) else card.typed

    def measure(self, parts: Iterable[Part]) -> int:
        return sum(columns(self._span(part, "").text) for part in parts)

    def padded(self, parts: Sequence[Part], width: int) -> list[Part]:
        return [*parts, " " * (width - self.measure(parts))]

    def _span(self, part: Part, style: str) -> Span:
        if isinstance(part, Card):
            part = Span(self.card(part), f"bold {part.ink}".strip())
        elif isinstance(part, str):
            part = Span(part, style)
        text = plain(part.text).encode(self.encoding, "replace").decode(self.encoding)
        return Span(text, part.style if self.colour else "")

    def _underlined(self, span: Span, marks: str) -> Iterator[Row]:
        """Both are cut at the same columns, so that the marks stay under their words."""
        for piece in _pieces(span.text, self.width):
            yield [Span(piece, span.style)]
            if "^" in (under := marks[: columns(piece)]):
                yield [Span(under.rstrip(), span.style)]
            marks = marks[columns(piece) :]

    def _wrap(self, source: Line) -> Iterator[Row]:
        spans = [self._span(part, source.style) for part in source.parts]
        if source.underline:
            yield from self._underlined(spans[0], source.underline)
            return
        if source.whole or sum(columns(span.text) for span in spans) <= self.width:
            yield spans
            return
        row: Row = []
        used = 0
        for gap, word in _words(spans):
            size = sum(columns(span.text) for span in word)
            if row and used + gap + size > self.width:
                yield row
                row, used, gap = [], 0, source.hang
            row.append(Span(" " * gap))
            used += gap
            if used + size <= self.width:
                row += word
                used += size
                continue
            for letter in (Span(each, span.style) for span in word for each in span.text):
                if used + columns(letter.text) > self.width:
                    yield row
                    row, used = [], 0
                row.append(letter)
                used += columns(letter.text)
        yield row


def _pieces(text: str, width: int) -> list[str]:
    """With a space at the end, for a mark that points just past the last word."""
    pieces = [""]
    for letter in f"{text} ":
        if columns(pieces[-1] + letter) > width:
            pieces.append("")
        pieces[-1] += letter
    return pieces


def _words(spans: Iterable[Span]) -> Iterator[tuple[int, Row]]:
    """Each run of text that has no space in it, with the number of spaces before it."""
    gap = 0
    word: Row = []
    for span in spans:
        for index, piece in enumerate(span.text.split(" ")):
            if index and word:
                yield gap, word
                gap, word = 0, []
            gap += bool(index)
            if piece:
                word.append(Span(piece, span.style))
    if word:
        yield gap, word
