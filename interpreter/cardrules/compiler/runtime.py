"""What generated code and the engine share: the shapes of state, and the signals that unwind a move."""

from math import floor
from typing import Any

from cardrules.model.functions import NOBODY, Failure, bounded, distinct, divisor, one_of_each, without

__all__ = ["NOBODY", "Failure", "distinct", "one_of_each", "without"]

State = list[Any]
# A list of card numbers: bytes when they all fit in one, since bytes are searched and cut in C.
Cards = Any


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


# All that generated code can name, beside its constants and the machine's services.
_NAMED: list[Any] = [bytes, filter, floor, len, max, min, range, tuple, bounded, divisor]
_NAMED += [MatchEnded, MoveStopped, RoundEnded, changed_nobody, overworked]
HELPERS = {helper.__name__: helper for helper in _NAMED}
