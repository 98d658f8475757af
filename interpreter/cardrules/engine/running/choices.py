"""The moves that a player has. Lists are built item by item, within a budget, and never all listed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Any, TypeVar

from cardrules.compiler.runtime import Failure, one_of_each, without
from cardrules.engine.running.loading import Generated, LoadedMove
from cardrules.engine.running.machine import Machine
from cardrules.engine.running.questions import Query
from cardrules.engine.running.reasons import Judge
from cardrules.model.types import CARD
from cardrules.source import limits

Arguments = tuple[Any, ...]
# A move, and the test that its finished arguments must pass.
Offer = tuple[LoadedMove, Generated]

# The waits, in milliseconds, that are tried before a table counts as stalled.
WAITS = (1_000, 3_000, 10_000, 60_000, 600_000)
_BUDGET = 3_000
_LONGEST_LIST_OF_WORDS = 12
_SOME_TEXT = "..."
_WORK_OF_A_SEARCH = limits.WORK_PER_MOVE // 10
_WORK_OF_AN_ITEM = limits.WORK_PER_MOVE // 100
_Found = TypeVar("_Found")


class Choices:
    def __init__(self, machine: Machine, rng: Random | None = None) -> None:
        self._machine = machine
        self._rng = rng
        self._left = 0

    def on_turn(self, player: int) -> list[Offer]:
        """The useful moves. With none, even after waiting, any legal move will do."""
        machine = self._machine
        useful = self.among(machine.loaded.on_turn, player)
        if useful or self.wait_for_turn(player):
            return useful
        legal = [(move, move.legal) for move in machine.loaded.on_turn]
        return [offer for offer in legal if self._possible(offer, player)]

    def wait_for_turn(self, player: int) -> int:
        """How long until this player has a useful move on their turn; 0 if waiting does not help."""
        machine = self._machine
        now = machine.state[machine.layout.now]
        try:
            for wait in WAITS if machine.program.reads_clock else ():
                machine.state[machine.layout.now] = now + wait
                if self.among(machine.loaded.on_turn, player):
                    return wait
            return 0
        finally:
            machine.state[machine.layout.now] = now

    def among(self, moves: Iterable[LoadedMove], player: int) -> list[Offer]:
        return [(move, move.wanted) for move in moves if self._possible((move, move.wanted), player)]

    def anyone_can_move(self) -> bool:
        machine = self._machine
        players, turn = machine.state[machine.layout.players], machine.state[machine.layout.turn]
        if turn in players and self.on_turn(turn):
            return True
        return any(self.among(machine.loaded.free, player) for player in players)

    def ways(self, offer: Offer, player: int, start: Sequence[Any] | None = None) -> list[Arguments]:
        """Arguments that make the move: for each first item in `start`, one chain of what may join it."""
        return [*self._search(offer, player, start)]

    def best_way(self, offer: Offer, player: int, ways: Sequence[Arguments]) -> Arguments | None:
        """For a move of one list: the best of these first items, grown by whatever `prefer` likes most."""
        move, accepts = offer
        more = move.arguments[0].more if len(move.arguments) == 1 else None
        if not more or not ways:
            return None
        items = max(ways, key=lambda way: move.prefer(player, *way))[0][:1]
        grown, left = [], _BUDGET
        while left > 0 and (joining := self._room(move, 0, items) and more(player, items)):
            left -= len(joining)
            longer = (items + joining[n : n + 1] for n in range(len(joining)))
            items = max(longer, key=lambda each: move.prefer(player, each))
            if accepts(player, items):
                grown.append(items)
        return (max(grown, key=lambda each: move.prefer(player, each)),) if grown else None

    def liking(self, query: Query, option: Any) -> int:
        """How much the sensible bot likes one option of a question."""
        site = query.site
        if not site.prefer:
            usual = option in query.default if site.several else option == query.default
            return int(option if site.ballot else usual and site.has_default)
        rate = self._machine.loaded.names[site.prefer]
        return int(rate(query.asked, *query.needs) == option if site.ballot else rate(option, *query.needs))

    def _possible(self, offer: Offer, player: int) -> bool:
        return next(self._search(offer, player, None), None) is not None

    def _search(self, offer: Offer, player: int, start: Sequence[Any] | None) -> Iterator[Arguments]:
        move, accepts = offer
        if not move.arguments:
            yield from [()] if accepts(player) else []
            return
        if start is None and accepts is move.wanted:
            start = move.offers(player)
            if not start:
                return
            first, *others = move.move.arguments
            if first.source and not first.type.item and not others:
                items = one_of_each(start, self._machine.layout.faces) if first.type == CARD else start
                yield from ((item,) for item in items)
                return
        found = False
        for thorough in (False, True):
            self._left = _BUDGET
            for arguments in self._walk(move, (player,), start, thorough):
                self._left -= 1
                if accepts(*arguments):
                    found = True
                    yield arguments[1:]
            if found or not any(argument.more for argument in move.arguments):
                return

    def _walk(
        self, move: LoadedMove, given: Arguments, start: Sequence[Any] | None, thorough: bool
    ) -> Iterator[Arguments]:
        if len(given) > len(move.arguments):
            cards = move.cards_among(given[1:]) if len(move.arguments) > 1 else []
            yield from [given] if len(set(cards)) == len(cards) else []
            return
        for value in self._values(move, given, start, thorough):
            if self._left <= 0:
                return
            self._left -= 1
            yield from self._walk(move, (*given, value), None, thorough)

    def _values(
        self, move: LoadedMove, given: Arguments, start: Sequence[Any] | None, thorough: bool
    ) -> Iterator[Any]:
        layout, number = self._machine.layout, len(given) - 1
        argument = move.move.arguments[number]
        if not argument.source:
            rules = () if argument.new_rule else self._machine.state[layout.voted_in]
            yield from (_SOME_TEXT,) if argument.type.kind == "text" else rules
            return
        items = move.arguments[number].first(*given) if start is None else start
        if (argument.type.item or argument.type).kind == "card":
            if number:
                items = layout.pack(without(items, move.cards_among(given[1:])))
            items = one_of_each(items, layout.faces)
        if not argument.type.item:
            yield from items
            return
        # Every first item is tried alone before the budget goes on longer lists.
        singles = [items[place : place + 1] for place in range(len(items))]
        yield from singles
        for single in singles:
            yield from self._longer(move, given, single, thorough)

    def _longer(self, move: LoadedMove, given: Arguments, start: Any, thorough: bool) -> Iterator[Any]:
        number = len(given) - 1
        more, waiting = move.arguments[number].more, [start]
        while more and waiting:
            items = waiting.pop()
            if items is not start:
                yield items
            if self._room(move, number, items) and (joining := more(*given, items)):
                one = self._rng.randrange(len(joining)) if self._rng else 0
                waiting += (items + joining[n : n + 1] for n in (range(len(joining)) if thorough else (one,)))

    @staticmethod
    def _room(move: LoadedMove, number: int, items: Any) -> bool:
        """Words may repeat, so only this ends a list of them."""
        item = move.move.arguments[number].type.item
        return (item is not None and item.kind == "card") or len(items) < _LONGEST_LIST_OF_WORDS


class ForgivingChoices(Choices):
    """Where a rule fails on one card, the others are still on offer. It has one move's work in all."""

    def __init__(self, machine: Machine, rng: Random | None = None) -> None:
        super().__init__(machine, rng)
        self.failures: list[BaseException] = []
        self._work = limits.WORK_PER_MOVE

    def ways(self, offer: Offer, player: int, start: Sequence[Any] | None = None) -> list[Arguments]:
        found = self._attempt(partial(super().ways, offer, player, start), _WORK_OF_A_SEARCH)
        return self._one_by_one(offer, player) if found is None else found

    def _possible(self, offer: Offer, player: int) -> bool:
        found = self._attempt(partial(super()._possible, offer, player), _WORK_OF_A_SEARCH)
        return bool(self._one_by_one(offer, player) if found is None else found)

    def _one_by_one(self, offer: Offer, player: int) -> list[Arguments]:
        move, accepts = offer
        judge = Judge(self._machine)

        def allowed(arguments: Arguments) -> bool:
            return not judge.objection(move, player, arguments, "") and accepts(player, *arguments)

        simplest = self._attempt(lambda: [*judge.simplest(move, player)], _WORK_OF_AN_ITEM) or []
        return [each for each in simplest if self._attempt(partial(allowed, each), _WORK_OF_AN_ITEM)]

    def _attempt(self, work: Callable[[], _Found], most: int) -> _Found | None:
        names = self._machine.loaded.names
        outside, names["fuel"] = names["fuel"], (given := min(most, self._work))
        try:
            return work()
        except (Failure, RecursionError) as failure:
            self.failures.append(failure)
            return None
        finally:
            self._work -= given - max(names["fuel"], 0)
            names["fuel"] = outside
