"""The plain records that a Game takes and gives."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from cardrules.model.ruleset import Card

# The version of the engine's behaviour, which a save records.
FORMAT = 2
# Generated code compares words by identity.
CLOCKWISE, COUNTERCLOCKWISE = DIRECTIONS = sys.intern("clockwise"), sys.intern("counterclockwise")
# How players are told each `until` of an enacted rule.
LASTING = {"round": "until the round ends", "match": "until the match ends", "good": "for good"}


class Refused(Exception):
    """A line that was not accepted. `rest` is that part of a `;` line and all that came after it."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.rest = ""


class Unreadable(Refused):
    """The line is no move or answer of this game."""


class Illegal(Refused):
    """The line was understood, and the rules do not allow it now."""


class RuleFailed(Refused):
    """A rule failed or ran away. The reason names its file and line, and the move was undone."""


class CannotStart(Exception):
    """The players, options or layout do not suit the ruleset, or its set-up failed."""


@dataclass(frozen=True)
class Input:
    """One accepted input. `files` holds the text of any rule that the line brought to the table.

    `rule` is what the table was told of that rule, so that a replay need not check it again.
    """

    at: int
    kind: Literal["line", "tick", "close", "default", "stall"]
    player: str = ""
    line: str = ""
    files: Mapping[str, str] = field(default_factory=dict)
    format: int = FORMAT
    rule: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Given:
    """A layout that replaces the first set-up. `variables` are expressions.

    Cards are as typed, top first. One in round brackets lies face down.
    """

    zones: Mapping[tuple[str, str | None], Sequence[str]] = field(default_factory=dict)
    dealer: str | None = None
    turn: str | None = None
    direction: str = CLOCKWISE
    rest: str = "deck"
    variables: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Event:
    """One line of the log. `player` made the move or gave the answer."""

    kind: Literal["move", "answer", "say", "question", "notice", "round", "end"]
    parts: tuple[str | Card, ...]
    player: str | None = None

    @property
    def text(self) -> str:
        return "".join(map(str, self.parts))


@dataclass(frozen=True)
class ZoneView:
    """`cards` are the ones that this viewer sees, top first.

    `places` has every card, with None for one that they do not see. `claims` is empty, or has what each is
    treated as. The rest is as the zone was declared.
    """

    name: str
    owner: str | None
    size: int
    cards: tuple[Card, ...]
    places: tuple[Card | None, ...] = ()
    claims: tuple[Card | None, ...] = ()
    typed: str = ""
    family: str = ""
    label: str = ""
    shown: str = ""
    laid_out: str = ""
    per_row: int = 0


@dataclass(frozen=True)
class Shown:
    """Something that the ruleset marks for display. `parts` is its text with the cards, or none for a yes."""

    label: str
    owner: str | None
    text: str
    parts: tuple[str | Card, ...] = ()


@dataclass(frozen=True)
class Question:
    """What this viewer is asked. An answer is `count` of the `options`, separated by spaces."""

    text: str
    options: tuple[str, ...]
    default: str
    count: int = 1
    kind: Literal["ask", "vote", "race"] = "ask"


@dataclass(frozen=True)
class OpenPause:
    text: str


@dataclass(frozen=True)
class MoveHelp:
    """`usage` is like `play CARD...`. `offered` is true when the move is legal and useful right now."""

    name: str
    usage: str
    text: str
    on_turn: bool
    conduct: bool
    offered: bool


@dataclass(frozen=True)
class Candidate:
    """A whole line that would be accepted, with what the ruleset says about it for bots."""

    line: str
    move: str
    kind: Literal["turn", "free", "answer"]
    preference: int = 0


@dataclass(frozen=True)
class Item:
    """One part of a move or answer, as typed. One that is not `sure` may turn out to be refused.

    A pile or a position names its ZoneView by `pile` and `owner`, and a position its `place` there, from 0.
    """

    kind: str
    text: str
    useful: bool = True
    sure: bool = True
    pile: str = ""
    owner: str | None = None
    place: int | None = None


@dataclass(frozen=True)
class Next:
    """What may follow the items so far: one of `items`, any `words`, or any of a range of `numbers`."""

    items: tuple[Item, ...] = ()
    done: bool = False
    name: str = ""
    words: str = ""
    numbers: tuple[int, int] | None = None


@dataclass(frozen=True)
class Enacted:
    """A rule that was brought in during play and still stands."""

    name: str
    text: str
    target: str | None
    proposer: str | None
    since: int
    until: Literal["round", "match", "good"]
    label: str


@dataclass(frozen=True)
class Trace:
    """One rule tried. `values` pairs parts of its condition, as written, with what they came to."""

    rule: str
    key: str
    place: str
    on: str
    fired: bool
    condition: str
    values: tuple[tuple[str, str], ...]


def as_data(record: Any) -> Any:
    """A record, or a list of them, as what JSON can hold."""
    if isinstance(record, (tuple, list)):
        return [*map(as_data, record)]
    fields = getattr(record, "__dataclass_fields__", None)
    return {name: as_data(getattr(record, name)) for name in fields} if fields else record
