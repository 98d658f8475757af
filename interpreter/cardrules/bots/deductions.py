"""What the moves of a round have shown about the cards that players do not hold."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from cardrules.bots.autoplay import QUIET
from cardrules.compiler.program import compiled
from cardrules.compiler.runtime import State
from cardrules.engine.code import LoadedMove
from cardrules.engine.guesses import Guesses
from cardrules.engine.legal import Judge
from cardrules.engine.machine import Machine
from cardrules.engine.preferences import WORK_OF_A_CHOICE
from cardrules.engine.questions import Moved
from cardrules.engine.view import View
from cardrules.model.types import CARD
from cardrules.source import limits

_MOVES_RECALLED = 48
_EXCHANGES_TRIED = 30
# Only a few, since people do not always play the card that `prefer` likes best.
_BETTER_CARDS_EXCHANGED = 4
_EFFORT_OF_A_CARD = 3


class _Past(NamedTuple):
    """Another player's move, with a guess at the `table` as it then lay.

    Of their hand, it `used` some cards and others were `known`. The unseen ones in `places` were there too.
    """

    move: LoadedMove
    made: Moved
    table: State
    used: list[int]
    known: list[int]
    places: list[int]


class Deductions:
    """A move that would not have been on offer with some card in hand shows that the card was not there.

    So a player who did not follow suit has none of it, and one who drew could not play. Nor are they likely
    to hold a card that `prefer` would rather have played than their last. Only what the seat knows is used:
    the move, the size of the hand, and what it saw of the table.
    """

    def __init__(self, view: View, machine: Machine, rng: Random) -> None:
        """Whatever `machine` holds is lost, here and at each guess."""
        state, layout = view._position.state, view.program.layout
        self._view, self._judge, self._rng, self.effort = view, Judge(machine), rng, 0
        self._program = compiled(view.program.ruleset, view.players, QUIET)
        self._known = state[layout.known][view._seat]
        self._unseen = [card for slot in layout.spots for card in state[slot] if not self._known >> card & 1]
        # A card that is not seen stands for its place, and this has what cannot lie there.
        self._ruled_out: defaultdict[int, set[int]] = defaultdict(set)
        self._last_choices: dict[int, _Past] = {}
        for past in self._recalled():
            cards = self._not_held(past)
            for place in past.places if cards else ():
                self._ruled_out[place] |= cards
            if past.used and past.move.move.prefer and [a.type for a in past.move.move.arguments] == [CARD]:
                self._last_choices[past.made.player] = past

    def mended(self, swap: list[int]) -> list[int]:
        """A guess, with cards exchanged until it fits what was seen, as far as that is found."""
        for place, cards in self._ruled_out.items():
            if swap[place] in cards:
                self._exchange(swap, place)
        for past in self._last_choices.values():
            self._take_up(past.table)
            for _ in range(_BETTER_CARDS_EXCHANGED):
                if (better := self._judge.attempt(self._better_liked, past, swap)) is None:
                    break
                self._exchange(swap, better, past.places)
            self.effort += (
                limits.WORK_PER_MOVE - self._judge.machine.loaded.names["fuel"]
            ) // WORK_OF_A_CHOICE
        return swap

    def _exchange(self, swap: list[int], place: int, not_with: Sequence[int] = ()) -> None:
        unseen, ruled_out = self._unseen, self._ruled_out
        for _ in range(_EXCHANGES_TRIED):
            other = unseen[int(self._rng.random() * len(unseen))]
            barred = swap[other] in ruled_out.get(place, ()) or swap[place] in ruled_out.get(other, ())
            if not barred and other not in not_with:
                swap[place], swap[other] = swap[other], swap[place]
                return

    def _take_up(self, table: Sequence[Any]) -> None:
        self._judge.machine.load(self._view._match, self._program, table)

    def _recalled(self) -> Iterator[_Past]:
        view, layout = self._view, self._program.layout
        trail = [each for each in view._trail[-_MOVES_RECALLED:] if each[0].program is view.program]
        states = [*(position.state for position, _ in trail), view._position.state]
        self._take_up(states[-1])
        guesses, moves = Guesses(view), self._judge.machine.loaded.by_key
        for number, (position, made) in enumerate(trail):
            move, player = moves.get(made.key), made.player
            if not move or player == view._seat or position.run or not _in_the_open(move):
                continue
            hands = [state[player] for state in states[number:]]
            gone = sum(len({*before} - {*after}) for before, after in pairwise(hands))
            places = [card for card in hands[-1] if not self._known >> card & 1]
            still_held = len(hands[0]) - gone - (len(hands[-1]) - len(places))
            if places and still_held > 0:
                table = guesses.earlier(position, self._rng)
                table[layout.now], traced = states[number + 1][layout.now], states[number][layout.known]
                used = [card for card in move.cards_among(made.arguments) if card in hands[0]]
                known = [card for card in hands[0] if traced[view._seat] >> card & 1 and card not in used]
                yield _Past(move, made, table, used, known, places[::-1][:still_held])

    def _not_held(self, past: _Past) -> set[int]:
        move, made, machine = past.move, past.made, self._judge.machine
        self._take_up(past.table)

        def on_offer(hand: Sequence[int]) -> bool:
            machine.state[made.player] = machine.layout.pack(hand)
            offered = self._judge.attempt(move.offers, made.player)
            if not offered or not move.arguments:
                return bool(offered)
            return (made.arguments[0][0] if move.arguments[0].several else made.arguments[0]) in offered

        # People make moves that are not worth offering, and those show nothing.
        if not on_offer(past.used):
            return set()
        return {card for card in self._unseen if not on_offer([*past.used, card])}

    def _better_liked(self, past: _Past, swap: Sequence[int]) -> int | None:
        """The place of the card in this guess that they would most have liked to play instead, if any."""
        move, player, machine = past.move, past.made.player, self._judge.machine
        places = {swap[place]: place for place in past.places}
        machine.state[player] = machine.layout.pack([*past.used, *past.known, *places])
        cards = [*past.used, *(card for card in move.offers(player) or () if card in places)]
        self.effort += _EFFORT_OF_A_CARD * len(cards)
        return places.get(max(cards, key=partial(move.prefer, player)))


def _in_the_open(move: LoadedMove) -> bool:
    return not (move.move.secret or move.move.seen_as or any(each.may_point for each in move.arguments))
