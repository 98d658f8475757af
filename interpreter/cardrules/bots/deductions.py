"""What the moves of a round have shown about the cards that players do not hold."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from cardrules.engine.code import LoadedMove
from cardrules.engine.legal import Judge
from cardrules.engine.questions import Moved
from cardrules.engine.view import View

_MOVES_RECALLED = 48
_EXCHANGES_TRIED = 30


class Deductions:
    """A move that would not have been on offer with some card in hand shows that the card was not there.

    So a player who did not follow suit has none of it, and one who drew could not play. Only what the seat
    knows is used: the move, the size of the hand, and the table as it then lay.
    """

    def __init__(self, view: View) -> None:
        state, layout = view._position.state, view.program.layout
        known = state[layout.known][view._seat]
        self._unseen = [card for slot in layout.spots for card in state[slot] if not known >> card & 1]
        # A card that is not seen stands for its place, and this has what cannot lie there.
        self._ruled_out: defaultdict[int, set[int]] = defaultdict(set)
        for player, cards, still_held in self._shown(view):
            places = [card for card in state[player] if not known >> card & 1]
            seen = len(state[player]) - len(places)
            for place in places[::-1][: max(still_held - seen, 0)]:
                self._ruled_out[place] |= cards

    def mended(self, swap: list[int], rng: Random) -> list[int]:
        """A guess, with cards exchanged until none lies where it cannot, as far as that is found."""
        unseen, ruled_out = self._unseen, self._ruled_out
        for place, cards in ruled_out.items():
            for _ in range(_EXCHANGES_TRIED if swap[place] in cards else 0):
                other = unseen[int(rng.random() * len(unseen))]
                if swap[other] not in cards and swap[place] not in ruled_out.get(other, ()):
                    swap[place], swap[other] = swap[other], swap[place]
                    break
        return swap

    def _shown(self, view: View) -> Iterator[tuple[int, set[int], int]]:
        """A player, some cards, and how many of their present hand are surely none of those."""
        trail = [each for each in view._trail[-_MOVES_RECALLED:] if each[0].program is view.program]
        states = [*(position.state for position, _ in trail), view._position.state]
        for number, (position, made) in enumerate(trail):
            if made.player == view._seat or position.run:
                continue
            with view._machine() as machine:
                machine.state[:], move = position.state, machine.loaded.by_key[made.key]
                machine.state[machine.layout.now] = states[number + 1][machine.layout.now]
                cards = self._not_held(Judge(machine), move, made)
            if cards:
                hands = [state[made.player] for state in states[number:]]
                gone = sum(len({*before} - {*after}) for before, after in pairwise(hands))
                yield made.player, cards, len(hands[0]) - gone

    def _not_held(self, judge: Judge, move: LoadedMove, made: Moved) -> set[int]:
        state, layout, player = judge.machine.state, judge.machine.layout, made.player
        if move.move.secret or move.move.seen_as or any(each.may_point for each in move.arguments):
            return set()
        used = [card for card in move.cards_among(made.arguments) if card in state[player]]

        def on_offer(hand: Sequence[int]) -> bool:
            state[player] = layout.pack(hand)
            offered = judge.attempt(move.offers, player)
            if not offered or not move.arguments:
                return bool(offered)
            return (made.arguments[0][0] if move.arguments[0].several else made.arguments[0]) in offered

        # People make moves that are not worth offering, and those show nothing.
        if not on_offer(state[player]) or not on_offer(used):
            return set()
        return {card for card in self._unseen if not on_offer([*used, card])}
