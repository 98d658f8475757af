"""The one judge of legality: of a typed move, of what may come next in one, and of whether any can be made.

Lists are built item by item and never all listed, so a search can run past its budget. Its verdict is then
unknown, which never stalls a game.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import IntEnum
from functools import partial
from random import Random
from typing import Any, NamedTuple

from cardrules.compiler.runtime import one_of_each, without
from cardrules.engine.code import Generated, LoadedArgument, LoadedMove
from cardrules.engine.failures import FAILURES
from cardrules.engine.machine import Machine
from cardrules.engine.ordering import ends_seen
from cardrules.engine.questions import OnOffer, Query, waiting_on
from cardrules.model.expressions import Expression
from cardrules.model.ruleset import Argument
from cardrules.source import limits

Arguments = tuple[Any, ...]
Scope = dict[str, Any]
# A move, and the test that its finished arguments must pass.
Offer = tuple[LoadedMove, Generated]
# Given what may join a list and the lists to start from, it yields longer ones.
Growth = Callable[[Generated, Sequence[Any]], Iterator[Any]]

# The waits, in milliseconds, that are tried before a table counts as stalled.
WAITS = (1_000, 3_000, 10_000, 60_000, 600_000)
_STEPS, _STEPS_AMONG_SETS = 3_000, 20_000
_LONGEST_LIST_OF_WORDS = 12
_SOME_TEXT = "..."
_WORK_OF_A_SEARCH = limits.WORK_PER_MOVE // 4


class Verdict(IntEnum):
    """Only NO is false, and the greatest of several is the verdict on any one of them."""

    NO, UNKNOWN, YES = range(3)


class Fault(NamedTuple):
    """Where a move goes wrong, after `progress` items that were in order.

    With no `argument`, it is the finished move. With no `test`, the item is not in the argument's `source`.
    """

    progress: int
    scope: Scope
    argument: Argument | None = None
    item: Any = None
    place: int = 0
    test: Expression | None = None
    source: Any = ()


class Judge:
    """Where a rule fails on one card, the others are still on offer, unless the judge is `strict`.

    `given` is always the player and then the earlier arguments. `unsure` is set once a search gives up.
    """

    def __init__(self, machine: Machine, rng: Random | None = None, *, strict: bool = False) -> None:
        self.machine = machine
        self.rng = rng
        self.failures: list[BaseException] = []
        self.unsure = False
        self._strict = strict
        self._steps, self._cut_short, self._work = 0, False, limits.WORK_PER_MOVE

    # One move

    def untimely(
        self, move: LoadedMove, player: int, pause: OnOffer | None, queries: Sequence[Query], word: str = ""
    ) -> str:
        """Why this is not the player's moment for the move, if it is not."""
        machine, state, layout = self.machine, self.machine.state, self.machine.layout
        playing = player in state[layout.players]
        if playing and (pause or queries) and move.move.interrupts:
            scope = {"player": player, "asked": any(query.asked == player for query in queries)}
            if self.attempt(machine.loaded.evaluate, move.move.interrupts, scope):
                return ""
        if queries:
            return waiting_on(machine.program, queries, player)
        if not playing:
            return f"You are out of the {'round' if player in state[layout.in_match] else 'match'}."
        if pause:
            return "" if move.move.key in pause.moves else f"Play is paused. {pause.text}".strip()
        if move.move.who == "reaction":
            return f"This is not the moment for `{word}`. {move.move.text}".strip()
        if move.move.who == "on turn" and player != state[layout.turn]:
            return f"It is not your turn: it is {self.machine.program.names[state[layout.turn]]}'s."
        return ""

    def fault(self, move: LoadedMove, player: int, arguments: Arguments) -> Fault | None:
        """None if the move is legal. A rule that fails on the way raises its failure."""
        progress = 0
        for number, (argument, value) in enumerate(zip(move.move.arguments, arguments, strict=True)):
            given = (player, *arguments[:number])
            source = self._typable(move, given, value)
            for place, item in enumerate(value if argument.type.item else (value,)):
                test, scope = _test_of(move, given, value[:place] if argument.type.item else (), item)
                if argument.source and item not in source:
                    scope = move.scope((*given, value)) if argument.whole else scope
                    return Fault(progress, scope, argument, value if argument.whole else item, source=source)
                if test and not self.machine.loaded.evaluate(test, scope):
                    return Fault(progress, scope, argument, item, place, test)
                progress += 1
        return None if move.legal(player, *arguments) else Fault(progress, move.scope((player, *arguments)))

    def _typable(self, move: LoadedMove, given: Arguments, value: Any) -> Any:
        """What the items of the next argument must be among."""
        argument = move.move.arguments[len(given) - 1]
        if argument.lowest:
            lowest, highest = self.bounds(move, given)
            return range(lowest, highest + 1)
        source = move.arguments[len(given) - 1].source(*given)
        return (
            next((each for each in source if sorted(each) == sorted(value)), ()) if argument.whole else source
        )

    def bounds(self, move: LoadedMove, given: Arguments) -> tuple[int, int]:
        argument, scope = move.move.arguments[len(given) - 1], move.scope(given)
        assert argument.lowest and argument.highest
        evaluate = self.machine.loaded.evaluate
        return evaluate(argument.lowest, scope), evaluate(argument.highest, scope)

    def items(self, move: LoadedMove, given: Arguments, so_far: Any = ()) -> Any:
        """What the next argument may be or begin with, or what may join its list `so_far`."""
        machine, number = self.machine, len(given) - 1
        argument, code = move.move.arguments[number], move.arguments[number]
        if so_far and not code.more:
            return ()
        if not argument.source:
            rules = () if argument.new_rule else machine.state[machine.layout.voted_in]
            return (_SOME_TEXT,) if argument.type.kind == "text" else rules
        items = self.attempt(code.more, *given, so_far) if so_far else self.attempt(code.first, *given)
        if items is None:
            so_far, source = so_far or machine.layout.none(argument.type), self.attempt(code.source, *given)
            tests = ((item, *_test_of(move, given, so_far, item)) for item in source or ())
            evaluate = partial(self.attempt, machine.loaded.evaluate)
            items = [item for item, test, scope in tests if not test or evaluate(test, scope)]
            items = (
                machine.layout.pack(without(items, so_far if code.more else ()))
                if code.of_cards
                else (*items,)
            )
        if number and (used := move.cards_among(given[1:])):
            items = without(items, used) if code.of_cards else items
            items = [group for group in items if without(group, used) == group] if argument.whole else items
        return items if so_far else self._unlike(code, items)

    def _unlike(self, code: LoadedArgument, items: Any) -> Any:
        """One of each kind of card, unless that would tell which of some unseen cards are alike."""
        merged = code.of_cards and not (code.may_point and self.machine.format > 1)
        return one_of_each(items, self.machine.layout.faces) if merged else items

    def attempt(self, function: Any, *arguments: Any) -> Any:
        """None if a rule fails."""
        try:
            return function(*arguments)
        except FAILURES as failure:
            if self.machine.loaded.names["fuel"] < 0 and self._steps > 0:
                self._steps, self._cut_short = 0, True
            elif self._strict:
                raise
            self.failures.append(failure)
            return None

    # Searching

    def verdict(self, offer: Offer, given: Arguments, starts: Sequence[Any] | None = None) -> Verdict:
        """Whether the move can be finished from here, with its next argument one of `starts`."""
        failed = len(self.failures)
        way = next(iter(self.ways(offer, given, starts, most=1)), None)
        if self.machine.format > 1:
            return Verdict.YES if way is not None else Verdict.UNKNOWN if self._cut_short else Verdict.NO
        # Saves of format 1 were played with no unknown, and only moves of one item where a rule failed.
        long = way and (len(way) > 1 or (offer[0].move.arguments[0].type.item and len(way[0]) > 1))
        return Verdict.NO if way is None or (long and len(self.failures) > failed) else Verdict.YES

    def ways(
        self, offer: Offer, given: Arguments, starts: Sequence[Any] | None = None, most: int = _STEPS
    ) -> list[Arguments]:
        """Arguments that make the move. Of a list, it is one chain from each start, if that will do."""
        names = self.machine.loaded.names
        outside, names["fuel"] = names["fuel"], (fuel := min(_WORK_OF_A_SEARCH, self._work))
        self._steps, self._cut_short = _STEPS, False
        try:
            found = self._search(offer, given, starts, most)
        finally:
            self._work -= 0 if self._strict else fuel - max(names["fuel"], 0)
            self._steps, names["fuel"] = 0, outside
        self.unsure |= self._cut_short and not found
        return found

    def _search(
        self, offer: Offer, given: Arguments, starts: Sequence[Any] | None, most: int
    ) -> list[Arguments]:
        move, accepts = offer
        if not move.arguments:
            return [()] if self.attempt(accepts, *given) else []
        if (
            starts is None
            and (items := self.attempt(move.offers if accepts is move.wanted else move.allowed, *given))
            is not None
        ):
            if not items:
                return []
            if accepts is move.wanted and move.move.arguments[0].source:
                starts = begun(move.arguments[0], self._unlike(move.arguments[0], items))
                if move.whole:
                    return [(each,) for each in starts[:most]]
        found: list[Arguments] = []
        for growth, steps in self._stages(move):
            self._steps, self._cut_short = steps, any(each.new_rule for each in move.move.arguments)
            for arguments in self._walk(move, given, starts, growth):
                self._steps -= 1
                if self.attempt(accepts, *arguments):
                    found.append(arguments[1:])
                    if len(found) >= most:
                        break
            if found or self.machine.loaded.names["fuel"] < 0:
                break
        return found

    def _stages(self, move: LoadedMove) -> Iterator[tuple[Growth, int]]:
        """Ever wider searches, with the steps that each may take. The last leaves nothing out."""
        yield self._chains, _STEPS
        if any(argument.more for argument in move.arguments) and self.machine.format > 1:
            yield partial(_widely, frozenset), _STEPS_AMONG_SETS
            if (ends := ends_seen(move.move)) is not None:
                yield (
                    partial(_widely, lambda items: (frozenset(items), *(items[n] for n in ends))),
                    _STEPS_AMONG_SETS,
                )
                return
        if any(
            code.more or each.lowest for code, each in zip(move.arguments, move.move.arguments, strict=True)
        ):
            yield _orders, _STEPS

    def _walk(
        self, move: LoadedMove, given: Arguments, starts: Sequence[Any] | None, growth: Growth
    ) -> Iterator[Arguments]:
        if len(given) > len(move.arguments):
            yield given
            return
        code = move.arguments[len(given) - 1]
        if starts is None and growth is _orders and move.move.arguments[len(given) - 1].lowest:
            starts = self._typable(move, given, None)
        starts = begun(code, self.items(move, given)) if starts is None else starts
        # Every start is tried alone before the budget goes on longer lists.
        grown = growth(partial(self.joining, move, given), starts) if code.more else ()
        for values in (starts, grown):
            for value in values:
                if self._steps <= 0:
                    self._cut_short = True
                    return
                self._steps -= 1
                yield from self._walk(move, (*given, value), None, growth)

    def joining(self, move: LoadedMove, given: Arguments, so_far: Any) -> list[Any]:
        """The lists that are one item longer. Words may repeat, so only a limit ends a list of them."""
        items = self.items(move, given, so_far)
        if len(so_far) >= _LONGEST_LIST_OF_WORDS and not move.arguments[len(given) - 1].of_cards:
            self._cut_short |= bool(items)
            return []
        return [so_far + items[place : place + 1] for place in range(len(items))]

    def _chains(self, longer: Generated, starts: Sequence[Any]) -> Iterator[Any]:
        for items in starts:
            while lists := longer(items):
                yield (items := lists[int(self.rng.random() * len(lists)) if self.rng else 0])

    # Any move

    def among(self, moves: Iterable[LoadedMove], player: int) -> list[Offer]:
        """Those that are, or may be, useful."""
        return [(move, move.wanted) for move in moves if self.verdict((move, move.wanted), (player,))]

    def on_turn(self, player: int, moves: Sequence[LoadedMove] | None = None) -> list[Offer]:
        """The useful moves. With none for certain, even after waiting, any legal move will do."""
        moves = self.machine.loaded.on_turn if moves is None else moves
        useful = {move: self.verdict((move, move.wanted), (player,)) for move in moves}
        if not moves or Verdict.YES in useful.values() or self.wait_for_turn(player):
            return [(move, move.wanted) for move in moves if useful[move]]
        return [(move, move.legal) for move in moves if self.verdict((move, move.legal), (player,))]

    def last_resort(self, player: int) -> list[Offer]:
        """What is left to try, for a player who surely has no useful move on their turn."""
        moves = () if self.wait_for_turn(player) else self.machine.loaded.on_turn
        return [(move, move.legal) for move in moves]

    def wait_for_turn(self, player: int) -> int:
        """How long until this player surely has a useful move on their turn; 0 if waiting does not help."""
        machine = self.machine
        now = machine.state[machine.layout.now]
        try:
            for wait in WAITS if machine.program.reads_clock else ():
                machine.state[machine.layout.now] = now + wait
                if any(self.verdict((m, m.wanted), (player,)) is Verdict.YES for m in machine.loaded.on_turn):
                    return wait
            return 0
        finally:
            machine.state[machine.layout.now] = now

    def anyone_can_move(self) -> bool:
        """No only if it is certain that nobody can."""
        machine = self.machine
        players, turn = machine.state[machine.layout.players], machine.state[machine.layout.turn]
        if turn in players and self.on_turn(turn):
            return True
        return any(self.among(machine.loaded.free, player) for player in players)


def begun(code: LoadedArgument, items: Sequence[Any]) -> Sequence[Any]:
    """Each item as the start of an argument: itself, or a list of one."""
    return [items[place : place + 1] for place in range(len(items))] if code.several else items


def _widely(likeness: Callable[[Any], object], longer: Generated, starts: Sequence[Any]) -> Iterator[Any]:
    """Short lists first, and only one of those that are alike."""
    seen, waiting = set(), deque(starts)
    while waiting:
        for items in longer(waiting.popleft()):
            if (key := likeness(items)) not in seen:
                seen.add(key)
                waiting.append(items)
                yield items


def _orders(longer: Generated, starts: Sequence[Any]) -> Iterator[Any]:
    for start in starts:
        waiting = longer(start)
        while waiting:
            yield (items := waiting.pop())
            waiting += longer(items)


def _test_of(move: LoadedMove, given: Arguments, so_far: Any, item: Any) -> tuple[Expression | None, Scope]:
    """What one item of the next argument must pass, and the names that it sees."""
    argument = move.move.arguments[len(given) - 1]
    if not argument.type.item:
        return argument.where, move.scope((*given, item))
    return argument.joins if so_far else argument.where, {**move.scope((*given, so_far)), "choice": item}
