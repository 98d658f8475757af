"""Cards that go by position: where the rules say so, and wherever their player cannot see them."""

from collections.abc import Sequence
from typing import Any

from cardrules.engine.code import LoadedMove
from cardrules.engine.machine import Machine
from cardrules.engine.questions import Query
from cardrules.engine.visibility import unseen


def positions(machine: Machine, move: LoadedMove, given: Sequence[Any]) -> dict[int, int]:
    """The position of each such card in the next argument. The first that was laid is 1."""
    argument, code = move.move.arguments[len(given) - 1], move.arguments[len(given) - 1]
    # In saves of format 1, an unseen card is named.
    if not code.may_point or (machine.format == 1 and not argument.by_position):
        return {}
    source = code.source(*given)
    return _numbered(source if argument.by_position else unseen(machine, given[0], source), source)


def positions_asked(machine: Machine, query: Query) -> dict[int, int]:
    cards = query.options if query.site.by_position else ()
    return {card: _numbered([card], machine.state[machine.zone_of(card)])[card] for card in cards}


def _numbered(cards: Sequence[int], among: Sequence[int]) -> dict[int, int]:
    return {card: len(among) - among.index(card) for card in cards}
