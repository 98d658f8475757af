"""A sentence that was not understood, and how that is told."""

from collections.abc import Sequence

from cardrules.source.diagnostics import Diagnostic, Place, RulesetError
from cardrules.source.text import columns

_WIDTH = 72
_BEFORE = 48


class Unclear(RulesetError):
    """`typed[start:end]` is what to underline. `spoken` is the line that would make it a spoken rule.

    `has_no_shape` if the words made no sentence at all, as those of an unfinished one do not.
    """

    def __init__(
        self,
        typed: str,
        start: int,
        end: int,
        reason: str,
        readings: Sequence[str] = (),
        nearest: Sequence[str] = (),
        spoken: str = "",
        has_no_shape: bool = False,
    ) -> None:
        self.has_no_shape = has_no_shape
        self.typed, self.start, self.end, self.reason = typed, start, end, reason
        self.readings, self.nearest, self.spoken = tuple(readings), tuple(nearest), spoken
        lines = [reason, *self._underlined(), *self._advice(f"spoken: {self._short()}")]
        super().__init__([Diagnostic(None, "\n".join(lines), "unclear-sentence")])

    def __reduce__(self) -> tuple[type[RulesetError], tuple[object]]:
        return RulesetError, (self.diagnostics,)

    def at(self, place: Place) -> Diagnostic:
        """As the problem of a file, which shows the line itself."""
        line = place.file.text.split("\n")[place.line - 1]
        if (offset := line.find(self.typed, place.column - 1)) >= 0:
            place = Place(place.file, place.line, offset + self.start + 1, max(1, self.end - self.start))
        lines = [self.reason, *self._advice(f'{{spoken: "{self._short()}", fine: 1}}')]
        return Diagnostic(place, "\n".join(lines), "unclear-sentence")

    def _short(self) -> str:
        return self.typed if len(self.typed) <= 2 * _WIDTH else "..."

    def _underlined(self) -> list[str]:
        cut = max(0, self.start - _BEFORE) if len(self.typed) > _WIDTH else 0
        before = ("..." if cut else "") + self.typed[cut : self.start]
        marked = self.typed[self.start : min(self.end, cut + _WIDTH)]
        after = self.typed[self.start + len(marked) : cut + _WIDTH] + "..." * (len(self.typed) > cut + _WIDTH)
        return [f"  {before}{marked}{after}", f"  {' ' * columns(before)}{'^' * max(1, columns(marked))}"]

    def _advice(self, spoken: str) -> list[str]:
        lines: list[str] = []
        for heading, items in (
            ("Say the one that you mean:", self.readings),
            ("The nearest that can be played:", self.nearest),
            ("Or let the table judge it, as a spoken rule:", [spoken] if self.spoken else []),
        ):
            lines += [heading, *(f"  {item}" for item in items)] if items else []
        return lines
