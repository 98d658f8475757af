"""What one seat could do at one moment."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import repeat
from random import Random
from typing import Any

from cardrules.engine.code import Generated, LoadedArgument, LoadedMove
from cardrules.engine.legal import Arguments, Judge, Offer, begun
from cardrules.engine.lines import answer_line, move_line
from cardrules.engine.notation.pointing import positions
from cardrules.engine.notation.spelling import text_of
from cardrules.engine.position import Position
from cardrules.engine.preferences import rated_answers, rated_moves
from cardrules.engine.records import Candidate
from cardrules.engine.visibility import exchanged, guessed
from cardrules.model import steps as s
from cardrules.model.expressions import Local, ZoneOf, within
from cardrules.model.functions import without
from cardrules.model.ruleset import Move


class Offers:
    """The judge's machine holds the position, so this is used at once and not kept.

    `blind` has the keys of moves whose legality hangs on what this seat cannot see. Everything that could be
    typed for those is on offer, since to offer less would tell.
    """

    def __init__(self, judge: Judge, position: Position, seat: int, blind: Collection[str] = ()) -> None:
        self.judge, self.machine, self.seat, self.blind = judge, judge.machine, seat, blind
        self.query, self.pause = position.query_for(seat), position.pause
        self.known = [
            move for move in self.machine.program.ruleset.moves if position.may_know(seat, move.layer)
        ]
        keys = () if self.machine.state[self.machine.layout.result] else self.machine.loaded.by_key
        moves = (self.loaded(move) for move in self.known if move.key in keys)
        self.timely = [move for move in moves if not judge.untimely(move, seat, self.pause, position.queries)]
        self.has_turn = not self.pause and any(each.move.who == "on turn" for each in self.timely)
        self._others = [
            m for m in self.timely if not m.move.conduct and (self.pause or m.move.who != "on turn")
        ]
        # What a bot may volunteer. In a pause, that is only what the pause is for.
        self.free = [each for each in self._others if not self.pause or each.move.key in self.pause.moves]

    def loaded(self, move: Move) -> LoadedMove:
        loaded = self.machine.loaded.by_key[move.key]
        return _loosened(loaded) if move.key in self.blind else loaded

    @cached_property
    def useful(self) -> list[Offer]:
        """Conduct is left out."""
        own = [move for move in self.timely if not move.move.conduct and move not in self._others]
        return self.judge.on_turn(self.seat, own) + self.judge.among(self._others, self.seat)

    def keys(self) -> set[str]:
        conduct = self.judge.among((move for move in self.timely if move.move.conduct), self.seat)
        return {move.move.key for move, _ in self.useful + conduct}

    def first_cards(self) -> list[int]:
        """The cards, of those that are typed by name, that a move which lays cards can begin with."""
        found: list[int] = []
        for move, accepts in self.useful:
            first, code = next(zip(move.move.arguments, move.arguments, strict=True), (None, None))
            if first and code and (first.whole or code.of_cards) and not _hands_over(move.move):
                items = self.judge.items(move, (self.seat,))
                starts = zip(items, begun(code, items), strict=True)
                items = [
                    item
                    for item, start in starts
                    if self.judge.verdict((move, accepts), (self.seat,), [start])
                ]
                cards = [card for group in items for card in group] if first.whole else items
                found += without(cards, positions(self.machine, move, (self.seat,)))
        return found

    def line(self, move: LoadedMove, arguments: Arguments) -> str:
        return text_of(move_line(self.machine, move, self.seat, arguments))

    def candidates(self) -> list[Candidate]:
        if query := self.query:
            rated = rated_answers(self.judge, query, self.judge.rng or Random(0))
            lines = {text_of(answer_line(self.machine, query, answer)): liked for answer, liked in rated}
            return [Candidate(line, "", "answer", liked) for line, liked in lines.items()]
        found = {self.line(move, way): (move, liked) for move, way, liked in self._rated()}
        return [
            Candidate(line, move.move.name, "free" if move in self._others else "turn", liked)
            for line, (move, liked) in found.items()
        ]

    def obvious(self) -> str:
        """The best line that the rules call obvious, or else the only one on turn."""
        rated = [] if self.query else self._rated()
        marked = [each for each in rated if each[0].move.obvious and each[0].move.key not in self.blind]
        if marked:
            with guessed(self.machine, self.seat) as swap:
                marked = [each for each in marked if self._seems_obvious(*each[:2], swap)]
        if marked:
            return self.line(*max(marked, key=lambda each: each[2])[:2])
        own = {self.line(move, way): (move, way) for move, way, _ in rated if move not in self._others}
        return (
            next(line for line in own) if len(own) == 1 and self._is_forced(*next(iter(own.values()))) else ""
        )

    def _seems_obvious(self, move: LoadedMove, way: Arguments, swap: Sequence[int]) -> bool:
        seeming = map(exchanged, (each.type for each in move.move.arguments), way, repeat(swap))
        scope = move.scope((self.seat, *seeming))
        return bool(self.judge.attempt(self.machine.loaded.evaluate, move.move.obvious, scope))

    def _is_forced(self, move: LoadedMove, way: Arguments) -> bool:
        """Lists and ranges are only sampled, so one way found is not yet the only way."""
        given = [(self.seat, *way[:number]) for number in range(len(way))]
        return not any(
            not argument.source
            or (argument.lowest and len({*self.judge.bounds(move, earlier)}) > 1)
            or (code.more and self.judge.items(move, earlier, value[:1]))
            for argument, code, earlier, value in zip(
                move.move.arguments, move.arguments, given, way, strict=True
            )
        )

    def _rated(self) -> list[tuple[LoadedMove, Arguments, int]]:
        return rated_moves(self.judge, self.useful, self.seat)

    def outline(self, move: LoadedMove, swap: Sequence[int]) -> list[list[Arguments]]:
        """The legal and the useful ways of a move in a guess, with each card as the one it stands for."""
        back, kinds = (
            sorted(range(len(swap)), key=swap.__getitem__),
            [each.type for each in move.move.arguments],
        )
        found = (self.judge.ways((move, test), (self.seat,)) for test in (move.legal, move.wanted))
        return [[tuple(map(exchanged, kinds, way, repeat(back))) for way in ways] for ways in found]


@lru_cache(maxsize=256)
def _hands_over(move: Move) -> bool:
    """Whether the move puts its first argument into a hand, as a trade does."""
    return any(
        isinstance(step, s.Put)
        and isinstance(step.destination, ZoneOf)
        and step.destination.zone.name == "hand"
        and step.destination.owner is not None
        and step.destination.owner.written != "player"
        and any(isinstance(part, Local) and part.name == move.arguments[0].name for part in within(step.what))
        for step in s.every_step(move.steps)
    )


def _loosened(move: LoadedMove) -> LoadedMove:
    """The move with no tests: it takes whatever its arguments can be typed from."""

    def loose(code: LoadedArgument) -> LoadedArgument:
        def more(*given: Any) -> Any:
            return without(code.source(*given[:-1]), given[-1])

        return code._replace(first=code.source, more=more if code.more else None)

    def anything(*_: Any) -> tuple[None]:
        return (None,)

    sourced = move.arguments and move.move.arguments[0].source
    offers: Generated = move.arguments[0].source if sourced else anything
    tests = dict.fromkeys(("legal", "wanted", "allowed", "gate"), anything)
    return replace(move, offers=offers, arguments=tuple(map(loose, move.arguments)), **tests)  # type: ignore[arg-type]
