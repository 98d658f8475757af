"""Problems found in a file, each with its place."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal


@dataclass(frozen=True, slots=True)
class SourceFile:
    """`key` is the same however the file was reached; `path` is what messages call it."""

    key: str
    path: str
    text: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Place:
    """A stretch of one line. Lines and columns count from 1."""

    file: SourceFile
    line: int = 1
    column: int = 1
    length: int = 1

    def __str__(self) -> str:
        return f"{self.file.path}:{self.line}:{self.column}"


@dataclass(frozen=True, slots=True)
class Diagnostic:
    place: Place | None
    message: str
    code: str
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        return f"{self.place or 'cardrules'}: {self.severity}: {self.message} [{self.code}]"


class RulesetError(Exception):
    """A ruleset that cannot be used, with every problem that was found in it."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def refusal(place: Place | None, message: str, code: str) -> RulesetError:
    """The error for a single problem."""
    return RulesetError([Diagnostic(place, message, code)])


@lru_cache(maxsize=16)
def lines_of(text: str) -> tuple[str, ...]:
    return tuple(text.split("\n"))
