"""How much a host puts up with: the rate of a guest's input, their motions, and wrong codes.

Times are in seconds.
"""

import re
from collections import Counter, deque

_ALLOWANCE = 2_000
_REFILL_EACH_SECOND = 200
_LINE_COST = 50
_MOTIONS_IN_A_ROW = 3
_LONGEST_DELAY = 8
_FORGIVEN_AFTER = 600
_CODES_REMEMBERED = 10_000


class Allowance:
    """What a guest sends is paid for from an allowance that refills."""

    def __init__(self, now: float, size: float = _ALLOWANCE, refill: float = _REFILL_EACH_SECOND) -> None:
        self._left = self._size = size
        self._refill = refill
        self._then = now

    def pay(self, cost: float, now: float) -> float:
        """Gives the time until it is out of debt."""
        self._left = min(self._left + (now - self._then) * self._refill, self._size) - cost
        self._then = now
        return max(-self._left, 0) / self._refill

    def delay(self, piece: bytes, now: float) -> float:
        """Pays for typed input. A key costs 1, and Enter, Tab or `;` much more."""
        return self.pay(len(piece) + _LINE_COST * len(re.findall(rb"[\r\n\t;]", piece)), now)


class Motions:
    """Counts the votes and the like with which each guest has held up play."""

    def __init__(self) -> None:
        self._made: Counter[str] = Counter()
        # To try a move out would show a guest what it does, for free. So it is judged by what it did before.
        self._known: set[str] = set()

    def too_many(self, player: str, moves: set[str]) -> bool:
        return self._made[player] >= _MOTIONS_IN_A_ROW and bool(moves & self._known)

    def count(self, player: str, moves: set[str]) -> None:
        self._made[player] += 1
        self._known |= moves

    def forgive_all_but(self, player: str) -> None:
        self._made = Counter({player: self._made[player]})


class WrongCodes:
    def __init__(self) -> None:
        self._tried: deque[tuple[str, float]] = deque(maxlen=_CODES_REMEMBERED)

    def note(self, address: str, now: float) -> None:
        self._tried.append((address, now))

    def delay(self, address: str, now: float) -> int:
        """A right code waits as long, or a guesser would hang up as soon as the answer was slow."""
        lately = sum(each == address and now - then < _FORGIVEN_AFTER for each, then in self._tried)
        return min(lately, _LONGEST_DELAY)
