"""What one seat could do at one moment, item by item or as whole lines."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random
from typing import Any

from cardrules.compiler.runtime import one_of_each
from cardrules.engine.code import LoadedMove
from cardrules.engine.legal import Arguments, Judge, Offer, Verdict, begun
from cardrules.engine.narration import answer_line, move_line
from cardrules.engine.notation.spelling import as_typed, text_of
from cardrules.engine.position import Position
from cardrules.engine.preferences import liking, rated_ways
from cardrules.engine.questions import Query
from cardrules.engine.records import Candidate, Item, Next
from cardrules.model.ruleset import Argument
from cardrules.model.types import CARD, Type

_SAMPLED_ANSWERS = 12


class Offers:
    """The judge's machine holds the position, so this is used at once and not kept."""

    def __init__(self, judge: Judge, position: Position, seat: int) -> None:
        self.judge, self.machine, self.seat = judge, judge.machine, seat
        self.query, self.pause = position.query_for(seat), position.pause
        shut = position.queries or self.machine.state[self.machine.layout.result]
        self.timely = (
            [] if shut else [m for m in self.machine.loaded.moves if not judge.untimely(m, seat, self.pause)]
        )
        self.free = [m for m in self.timely if not m.move.conduct and (self.pause or m.move.who != "on turn")]
        self.has_turn = any(m.move.who == "on turn" for m in self.timely) and not self.pause

    @cached_property
    def useful(self) -> list[Offer]:
        """Conduct is left out."""
        return (self.judge.on_turn(self.seat) if self.has_turn else []) + self.judge.among(
            self.free, self.seat
        )

    def keys(self) -> set[str]:
        conduct = self.judge.among((move for move in self.timely if move.move.conduct), self.seat)
        return {move.move.key for move, _ in self.useful + conduct}

    def first_cards(self) -> list[int]:
        return [
            way[0][0] if first.type.item else way[0]
            for offer in self.useful
            for first in offer[0].move.arguments[:1]
            if offer[0].arguments[0].of_cards
            for way in self.judge.ways(offer, (self.seat,))
        ]

    # Item by item

    def next(self, chosen: Sequence[str]) -> Next:
        if self.query:
            return self._next_answer(self.query, chosen)
        if not chosen:
            return Next(_merged(self._item("move", m.move.typed[0], m, ()) for m in self.timely))
        begun_as: list[tuple[LoadedMove, Arguments]] = [
            (m, ()) for m in self.timely if chosen[0] in m.move.typed
        ]
        for text in chosen[1:]:
            begun_as = [(m, then) for m, values in begun_as for then in self._taking(m, values, text)]
        begun_as = [(move, values) for move, values in begun_as if self._verdict((move, move.legal), values)]
        wanted = [each for move, values in begun_as for each in move.move.arguments[len(values) :][:1]]
        words = ("new rule" if a.new_rule else "text" for a in wanted if _is_free(a))
        done = any(
            len(values) == len(move.arguments) and (values[-1:] == (None,) or self._is_legal(move, values))
            for move, values in begun_as
        )
        items = _merged(item for move, values in begun_as for item in self.items_after(move, values))
        lists = (move.move.arguments[len(values) - 1] for move, values in begun_as if values and items)
        return Next(items, done, next((each.name for each in (*wanted, *lists)), ""), next(words, ""))

    def items_after(self, move: LoadedMove, values: Arguments) -> Iterator[Item]:
        items = (self._item(kind.kind, text, move, then) for kind, text, then in self._steps(move, values))
        return filter(None, items)

    def _steps(self, move: LoadedMove, values: Arguments) -> Iterator[tuple[Type, str, Arguments]]:
        """Each item that fits after these values, as typed, with the values that it makes."""
        arguments, judge = move.move.arguments, self.judge
        if values and (kind := arguments[len(values) - 1].type.item):
            for items in sorted(judge.joining(move, (self.seat, *values[:-1]), values[-1])):
                yield kind, self._typed(kind, items[-1]), (*values[:-1], items)
        if len(values) < len(arguments) and not _is_free(argument := arguments[len(values)]):
            kind, items = argument.type.item or argument.type, judge.items(move, (self.seat, *values))
            items = self.machine.layout.pack(sorted(items)) if kind == CARD else items
            for item, value in zip(items, begun(argument, items), strict=True):
                yield kind, self._typed(kind, item), (*values, value)

    def _taking(self, move: LoadedMove, values: Arguments, text: str) -> list[Arguments]:
        taken = [then for _, typed, then in self._steps(move, values) if typed == text]
        # A new rule is judged only when it is submitted, so None stands for it here.
        free = [None if a.new_rule else text for a in move.move.arguments[len(values) :][:1] if _is_free(a)]
        return taken[:1] or [(*values, each) for each in free]

    def _item(self, kind: Any, text: str, move: LoadedMove, values: Arguments) -> Item | None:
        accepts = next((accepts for each, accepts in self.useful if each is move), None)
        useful = self._verdict((move, accepts), values) if accepts else Verdict.NO
        legal = useful if useful is Verdict.YES else self._verdict((move, move.legal), values)
        return Item(kind, text, bool(useful), legal is Verdict.YES) if legal else None

    def _verdict(self, offer: Offer, values: Arguments) -> Verdict:
        if values[-1:] == (None,):
            return Verdict.UNKNOWN
        return self.judge.verdict(offer, (self.seat, *values[:-1]), values[-1:] or None)

    def _is_legal(self, move: LoadedMove, values: Arguments) -> bool:
        return bool(self.judge.attempt(move.legal, self.seat, *values))

    def _next_answer(self, query: Query, chosen: Sequence[str]) -> Next:
        site, kind = query.site, query.site.type
        left = [
            self._typed(kind, each) for each in (sorted(query.options) if kind == CARD else query.options)
        ]
        if len(chosen) == 1 and (site.new_rule or chosen[0] == site.none_word != ""):
            return Next(done=True)
        for text in chosen:
            if text not in left or len(chosen) > query.wanted:
                return Next()
            left.remove(text)
        if chosen and len(chosen) == query.wanted:
            return Next(done=True)
        nothing = [Item("word", site.none_word)] if site.none_word and not chosen else []
        items = _merged(iter([*(Item(kind.kind, text) for text in left), *nothing]))
        return Next(items, words="new rule" if site.new_rule else "")

    def _typed(self, kind: Type, item: Any) -> str:
        return text_of(as_typed(self.machine.program, kind, item))

    # Whole lines

    def candidates(self) -> list[Candidate]:
        if self.query:
            return self._answers(self.query)
        found = {
            text_of(move_line(self.machine.program, offer[0].move, way)): (offer[0], liked)
            for offer in self.useful
            for way, liked in rated_ways(self.judge, offer, self.seat)
        }
        return [
            Candidate(line, move.move.name, "free" if move in self.free else "turn", liked)
            for line, (move, liked) in found.items()
        ]

    def _answers(self, query: Query) -> list[Candidate]:
        options, rng = query.options, self.judge.rng or Random(0)
        liked = {query.nothing: 0} | {each: liking(self.judge, query, each) for each in query.singles}
        if query.site.several:
            samples = [rng.sample(options, query.wanted) for _ in range(_SAMPLED_ANSWERS)]
            samples.insert(0, sorted(options, key=lambda option: -liked[option])[: query.wanted])
            rated = [(sorted(each, key=options.index), sum(map(liked.__getitem__, each))) for each in samples]
        else:
            options = one_of_each(options, self.machine.layout.faces) if query.site.type == CARD else options
            rated = [(each, liked[each]) for each in options]
        rated += [(query.nothing, liked[query.nothing])] if query.site.none_word else []
        lines = {text_of(answer_line(self.machine.program, query, answer)): total for answer, total in rated}
        return [Candidate(line, "", "answer", total) for line, total in lines.items()]


def _is_free(argument: Argument) -> bool:
    return argument.new_rule or (argument.type.kind == "text" and not argument.source)


def _merged(items: Iterator[Item | None]) -> tuple[Item, ...]:
    """One item for each text: the most useful, and then the surest."""
    best: dict[str, Item] = {}
    for item in filter(None, items):
        best[item.text] = max(best.get(item.text, item), item, key=lambda each: (each.useful, each.sure))
    return tuple(best.values())
