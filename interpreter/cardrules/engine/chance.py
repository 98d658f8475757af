"""Where a game's luck comes from."""

import struct
from collections.abc import Sequence
from hashlib import shake_128
from typing import Protocol


class Chance(Protocol):
    """`draw` counts the uses of chance. The same draw must give the same result, as moves are rerun."""

    def shuffle(self, cards: Sequence[int], draw: int) -> Sequence[int]: ...

    def pick(self, count: int, draw: int) -> int: ...


class Seeded:
    """SHAKE-128 of the seed and the draw, which is the same on every Python and every machine."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def shuffle(self, cards: Sequence[int], draw: int) -> Sequence[int]:
        count = max(cards, default=0) + 1
        keys = [*struct.unpack(f"<{count}I", self._bytes(4 * count, draw))]
        return sorted(cards, key=keys.__getitem__)

    def pick(self, count: int, draw: int) -> int:
        return int.from_bytes(self._bytes(8, draw), "little") % count

    def _bytes(self, length: int, draw: int) -> bytes:
        return shake_128(b"%d:%d" % (self._seed, draw)).digest(length)


class Stacked:
    """Other chance, but for a first shuffle that leaves these cards on top."""

    def __init__(self, chance: Chance, top: Sequence[int]) -> None:
        self._chance = chance
        self._top = top
        self._first: int | None = None

    def shuffle(self, cards: Sequence[int], draw: int) -> Sequence[int]:
        shuffled = self._chance.shuffle(cards, draw)
        if self._first not in (None, draw):
            return shuffled
        self._first = draw
        return [card for card in self._top if card in cards] + [c for c in shuffled if c not in self._top]

    def pick(self, count: int, draw: int) -> int:
        return self._chance.pick(count, draw)
