"""One seat's move or answer, built an action at a time."""

from collections.abc import Collection, Sequence
from typing import Any, Protocol

from cardrules.engine.code import LoadedMove
from cardrules.engine.legal import Arguments, Judge
from cardrules.engine.next_items import NextItems
from cardrules.engine.notation.reading import Reader
from cardrules.engine.notation.spelling import is_flipped
from cardrules.engine.notation.tokens import Tokens
from cardrules.engine.offers import Offers
from cardrules.engine.questions import Query
from cardrules.engine.records import Illegal, Next
from cardrules.learning.actions import DONE, WAIT, Actions
from cardrules.learning.quiet_game import QuietGame

_AMOUNTS = 8
_SOME_TEXT = "..."


class Decision(Protocol):
    """`options` has the actions that may come next, and `taken` those so far."""

    seat: int
    options: dict[int, Any]
    taken: tuple[int, ...]

    def take(self, action: int) -> bool:
        """Says whether that finished it."""


class _Items(NextItems):
    def made(self, chosen: Sequence[str]) -> tuple[LoadedMove, int, Arguments]:
        """Of several moves that are typed alike, the last that fits is meant."""
        for move in reversed(self._offers.timely):
            found: list[Arguments] = [()] if chosen[0] in move.move.typed else []
            for text in chosen[1:]:
                found = [then for values in found for then in self._taking(move, values, text)]
            for values in found:
                if self._is_whole(move, values):
                    return move, self._seat, values
        raise Illegal(f"`{' '.join(chosen)}` is no whole move.")


class Typed:
    """Any decision, by the engine's answer to what may come next. Out of turn, only useful moves count."""

    def __init__(
        self, game: QuietGame, actions: Actions, seat: int, *, on_turn: bool, may_wait: bool
    ) -> None:
        self._game, self._actions, self.seat = game, actions, seat
        self.taken: tuple[int, ...] = ()
        self._chosen: list[str] = []
        self._query = game.position.query_for(seat)
        self._own = {move.move.typed[0] for move in game.machine.loaded.on_turn} if on_turn else set()
        offers = Offers(Judge(game.machine), game.position, seat)
        offers.timely = [] if self._query else offers.timely
        self._items = _Items(offers)
        self._offer(self._next())
        if self.options and may_wait:
            self.options |= actions.numbered(seat, [WAIT])
        elif len(self.options) == 1 and (then := self._next(*self.options.values())) != Next(done=True):
            self._chosen += self.options.values()
            self.taken = (*self.options,)
            self._offer(then)

    def take(self, action: int) -> bool:
        if self.options[action] == WAIT:
            self._game.waited += (self.seat,)
            return True
        while (text := self.options[action]) != DONE:
            self._chosen.append(text)
            self.taken += (action,)
            self._offer(self._next())
            if len(self.options) != 1:
                return False
            (action,) = self.options
        if self._query:
            reader, line = Reader(self._game.machine, self.seat), Tokens(" ".join(self._chosen))
            self._game.answer(self._query, reader.answer(self._query, line))
        else:
            self._game.move(*self._items.made(self._chosen))
        return True

    def _next(self, *more: str) -> Next:
        self._game.machine.refuel()
        return self._items.after([*self._chosen, *more])

    def _offer(self, found: Next) -> None:
        def counts(word: str, useful: bool) -> bool:
            return useful or next(iter(self._chosen), word) in self._own

        texts = [each.text for each in found.items if counts(each.text, each.useful)]
        texts += [DONE] * found.done + [_SOME_TEXT] * (found.words == "text")
        amounts = _spread(*found.numbers) if found.numbers else ()
        self.options: dict[int, Any] = self._actions.numbered(self.seat, texts, amounts=amounts)


def _spread(least: int, most: int) -> list[int]:
    """The ends of a range and a few amounts between, closer together at the low end."""
    steps = (round((most - least + 1) ** (step / (_AMOUNTS - 1))) - 1 for step in range(_AMOUNTS))
    return sorted({min(least + step, most) for step in steps} | {most}) if least <= most else []


def is_plain(moves: Collection[LoadedMove]) -> bool:
    """Whether each takes nothing or one card in sight, so that all can be listed at once."""
    return len({move.move.typed[0] for move in moves}) == len(moves) and all(
        move.whole and not move.move.useful and move.arguments[0].of_cards and not move.arguments[0].may_point
        for move in moves
        if move.arguments
    )


class PlainTurns:
    """Turns of plain moves, one after another. Each offers just what Typed would, in a tenth of the time."""

    def __init__(self, game: QuietGame, actions: Actions) -> None:
        self._game, self._of_cards = game, actions.of_cards
        self._moves = [
            (actions.numbers[move.move.typed[0]], move, move.offers if move.arguments else move.legal)
            for move in game.machine.loaded.on_turn
        ]
        self._two_faced = game.program.ruleset.looks.flipped is not None

    def begin(self, seat: int) -> "PlainTurns":
        self.seat = seat
        self.taken: tuple[int, ...] = ()
        self.options: dict[int, Any] = {}
        for action, move, offers in self._moves:
            if cards := offers(seat):
                self.options[action] = offer = move, cards
                last = action
        if len(self.options) == 1 and offer[0].arguments:
            self._offer_cards(last)
        return self

    def take(self, action: int) -> bool:
        if self.taken:
            move, card = self._move, self.options[action]
            self._game.move(
                move, self.seat, (self._game.layout.singles[card] if move.arguments[0].several else card,)
            )
        elif (move := self.options[action][0]).arguments:
            self._offer_cards(action)
            return len(self.options) == 1 and self.take(*self.options)
        else:
            self._game.move(move, self.seat, ())
        return True

    def _offer_cards(self, action: int) -> None:
        self._move: LoadedMove
        (self._move, cards), self.taken = self.options[action], (action,)
        numbers = self._of_cards[self._two_faced and is_flipped(self._game.machine)]
        self.options = options = dict[int, Any]()
        for card in cards:
            # Of two that are printed alike, the first is meant.
            options.setdefault(numbers[card], card)


class OneAnswer:
    """A question that takes one item."""

    def __init__(self, game: QuietGame, actions: Actions, query: Query) -> None:
        self._game, self._query, self.seat = game, query, query.asked
        self.taken: tuple[int, ...] = ()
        self.options = actions.of_answers(game.machine, query)

    def take(self, action: int) -> bool:
        self._game.answer(self._query, self.options[action])
        return True
