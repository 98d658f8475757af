"""What generated code runs on: its signals, and the helpers that need no game state."""

from collections.abc import Callable, Iterable, Sequence
from math import floor
from typing import Any

from cardrules.source import limits
from cardrules.source.diagnostics import Place

State = list[Any]
# A list of card numbers: bytes when they all fit in one, since bytes are searched and cut in C.
Cards = Any
NOBODY = -1


class Failure(Exception):
    """A rule did something impossible. Without a place, the generated line that raised it gives one."""

    def __init__(self, reason: str, place: Place | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.place = place


class Signal(BaseException):
    """Unwinds a move on purpose."""


class MoveStopped(Signal):
    pass


class RoundEnded(Signal):
    """Its one argument is whether the same round is dealt again."""


class MatchEnded(Signal):
    """Its arguments are the winners and the reason."""


def overworked() -> None:
    raise Failure("it went on and on, past the limit of work for one move")


def changed_nobody() -> None:
    raise Failure("it needs a player or a card here, and has none")


def bounded(number: int, place: Place | None = None) -> int:
    if not -limits.NUMBER <= number <= limits.NUMBER:
        raise Failure(f"a number grew past the limit of {limits.NUMBER:,}", place)
    return number


def divisor(number: int, place: Place | None) -> int:
    if not number:
        raise Failure("it divides by zero", place)
    return number


def _fits(length: int, place: Place | None = None) -> None:
    if length > limits.LIST_LENGTH:
        raise Failure(f"a list grew past the limit of {limits.LIST_LENGTH:,} items", place)


def join(items: Any, more: Any, place: Place | None) -> Any:
    _fits(len(items) + len(more), place)
    return items + more


def span(low: int, high: int) -> tuple[int, ...]:
    _fits(high - low + 1)
    return tuple(range(low, high + 1))


def without(items: Any, unwanted: Any) -> Any:
    dropped = set(unwanted)
    return tuple([item for item in items if item not in dropped])


def distinct(items: Any) -> Any:
    return type(items)(dict.fromkeys(items))


def one_of_each(cards: Cards, faces: Sequence[int]) -> Cards:
    return type(cards)({faces[card]: card for card in cards}.values())


def present(items: Iterable[Any], none: object) -> tuple[Any, ...]:
    return tuple([item for item in items if item != none])


def item_at(items: Sequence[Any], place: int, none: object) -> Any:
    return items[place - 1] if 1 <= place <= len(items) else none


def place_in(items: Sequence[Any], item: object) -> int:
    return items.index(item) + 1 if item in items else 0


def plural(count: int, noun: str) -> str:
    return f"{count} {noun[: limits.TEXT_LENGTH]}{'' if count == 1 else 's'}"


def ranked(pairs: list[tuple[int, Any]]) -> list[Any]:
    return [item for _, item in sorted(pairs, key=lambda pair: pair[0])]


HELPERS: dict[str, Any] = {
    helper.__name__: helper
    for helper in list[Callable[..., Any]](
        [
            *(abs, bytes, enumerate, filter, floor, len, max, min, range, sum, tuple),
            *(MatchEnded, MoveStopped, RoundEnded, changed_nobody, overworked),
            *(bounded, distinct, divisor, item_at, join, one_of_each, place_in, plural, present),
            *(ranked, span, without),
        ]
    )
}
