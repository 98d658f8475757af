"""What may come next in a move or an answer, item by item."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from cardrules.compiler.runtime import NOBODY
from cardrules.engine.code import LoadedMove
from cardrules.engine.legal import Arguments, Offer, Verdict
from cardrules.engine.lines import options_in_order, typed_by
from cardrules.engine.notation.pointing import positions
from cardrules.engine.notation.spelling import text_of
from cardrules.engine.offers import Offers
from cardrules.engine.questions import Query
from cardrules.engine.records import Item, Next
from cardrules.model.functions import without
from cardrules.model.ruleset import Argument
from cardrules.model.types import CARD, ZONE, Type

_NUMBER = re.compile(r"0|-?[1-9]\d{0,12}")


class NextItems:
    """A move so far is its `values`: the arguments, of which the last may be a list that can still grow."""

    def __init__(self, offers: Offers) -> None:
        self._offers, self._judge = offers, offers.judge
        self._machine, self._seat = offers.machine, offers.seat

    def after(self, chosen: Sequence[str]) -> Next:
        query, timely = self._offers.query, self._offers.timely
        answer = self._of_answer(query, chosen) if query else Next()
        if not chosen:
            moves = (self._judged(Item("move", move.move.typed[0]), move, ()) for move in timely)
            return replace(answer, items=_merged([*answer.items, *moves]))
        begun: list[tuple[LoadedMove, Arguments]] = [(m, ()) for m in timely if chosen[0] in m.move.typed]
        for text in chosen[1:]:
            begun = [(move, then) for move, values in begun for then in self._taking(move, values, text)]
        begun = [(move, values) for move, values in begun if self._verdict((move, move.legal), values)]
        return self._of_moves(begun) if begun else answer

    def _of_moves(self, begun: Sequence[tuple[LoadedMove, Arguments]]) -> Next:
        wanted = [(move, values, each) for move, values in begun for each in self._wanted(move, values)]
        ranges = (self._judge.bounds(m, (self._seat, *values)) for m, values, each in wanted if each.lowest)
        words = ("new rule" if each.new_rule else "text" for _, _, each in wanted if _is_free(each))
        items = _merged(item for move, values in begun for item in self.items_after(move, values))
        growing = (move.move.arguments[len(values) - 1] for move, values in begun if values and items)
        name = next((each.name for each in (*(each for _, _, each in wanted), *growing)), "")
        done = any(self._is_whole(move, values) for move, values in begun)
        return Next(items, done, name, next(words, ""), next(ranges, None))

    def items_after(self, move: LoadedMove, values: Arguments) -> Iterator[Item]:
        return filter(None, (self._judged(item, move, then) for item, then in self._steps(move, values)))

    def _wanted(self, move: LoadedMove, values: Arguments) -> Sequence[Argument]:
        """The argument that comes next, if one does and the last is finished."""
        return move.move.arguments[len(values) :][:1] if self._is_finished(move, values) else ()

    def _is_finished(self, move: LoadedMove, values: Arguments) -> bool:
        return not _in_a_group(move, values) or values[-1] in self._groups(move, values)

    def _groups(self, move: LoadedMove, values: Arguments) -> list[Any]:
        """The groups that hold the cards so far, with those cards first."""
        groups = self._judge.items(move, (self._seat, *values[:-1]))
        return [values[-1] + without(each, values[-1]) for each in groups if not without(values[-1], each)]

    def _steps(self, move: LoadedMove, values: Arguments) -> Iterator[tuple[Item, Arguments]]:
        """Each item that fits after these values, with the values that it makes."""
        if values and move.move.arguments[len(values) - 1].type.item:
            yield from self._within(move, values[:-1], values[-1])
        for argument in self._wanted(move, values):
            if not _is_free(argument):
                yield from self._within(move, values, self._machine.layout.none(argument.type))

    def _within(self, move: LoadedMove, earlier: Arguments, so_far: Any) -> Iterator[tuple[Item, Arguments]]:
        argument, given = move.move.arguments[len(earlier)], (self._seat, *earlier)
        kind, pointed = argument.type.item or argument.type, positions(self._machine, move, given)
        if argument.whole:
            items = {
                card for group in self._groups(move, (*earlier, so_far)) for card in group[len(so_far) :]
            }
        else:
            items = self._judge.items(move, given, so_far if argument.type.item else ())
        for item in sorted(items, key=lambda c: (pointed.get(c, 0), c)) if kind == CARD else items:
            text = text_of(typed_by(self._machine, self._seat, kind, item, pointed))
            value = so_far + type(so_far)([item]) if argument.type.item else item
            yield self._item(kind, item, text, bool(pointed) and item in pointed), (*earlier, value)

    def _item(self, kind: Type, value: Any, text: str, pointed: bool) -> Item:
        if not pointed and kind != ZONE:
            return Item(kind.kind, text)
        machine = self._machine
        spot = machine.layout.spots[machine.zone_of(value) if pointed else value]
        owner = None if spot.owner == NOBODY else machine.program.names[spot.owner]
        place = machine.state[spot.slot].index(value) if pointed else None
        return Item(
            "position" if pointed else kind.kind, text, pile=spot.zone.typed[0], owner=owner, place=place
        )

    def _taking(self, move: LoadedMove, values: Arguments, text: str) -> list[Arguments]:
        for argument in self._wanted(move, values):
            if argument.lowest and _NUMBER.fullmatch(text):
                lowest, highest = self._judge.bounds(move, (self._seat, *values))
                return [(*values, int(text))] if lowest <= int(text) <= highest else []
        taken = [then for item, then in self._steps(move, values) if item.text == text]
        # A new rule is judged only when it is submitted, so None stands for it here.
        free = [None if each.new_rule else text for each in self._wanted(move, values) if _is_free(each)]
        return taken[:1] or [(*values, each) for each in free]

    def _judged(self, item: Item, move: LoadedMove, values: Arguments) -> Item | None:
        accepts = next((accepts for each, accepts in self._offers.useful if each is move), None)
        useful = self._verdict((move, accepts), values) if accepts else Verdict.NO
        legal = useful if useful is Verdict.YES else self._verdict((move, move.legal), values)
        sure = legal is Verdict.YES and move.move.key not in self._offers.blind
        return replace(item, useful=bool(useful), sure=sure) if legal else None

    def _verdict(self, offer: Offer, values: Arguments) -> Verdict:
        if values[-1:] == (None,):
            return Verdict.UNKNOWN
        starts = self._groups(offer[0], values) if _in_a_group(offer[0], values) else values[-1:] or None
        return self._judge.verdict(offer, (self._seat, *values[:-1]), starts)

    def _is_whole(self, move: LoadedMove, values: Arguments) -> bool:
        if len(values) < len(move.arguments) or not self._is_finished(move, values):
            return False
        return values[-1:] == (None,) or bool(self._judge.attempt(move.legal, self._seat, *values))

    def _of_answer(self, query: Query, chosen: Sequence[str]) -> Next:
        site = query.site
        left = [
            self._item(site.type, *each, site.by_position) for each in options_in_order(self._machine, query)
        ]
        if len(chosen) == 1 and (site.new_rule or chosen[0] == site.none_word != ""):
            return Next(done=True)
        for text in chosen:
            if len(chosen) > query.wanted or not (item := next((i for i in left if i.text == text), None)):
                return Next()
            left.remove(item)
        if chosen and len(chosen) == query.wanted:
            return Next(done=True)
        nothing = [Item("word", site.none_word)] if site.none_word and not chosen else []
        return Next(_merged([*left, *nothing]), words="new rule" if site.new_rule else "")


def _in_a_group(move: LoadedMove, values: Arguments) -> bool:
    return bool(values) and move.move.arguments[len(values) - 1].whole


def _is_free(argument: Argument) -> bool:
    return argument.new_rule or (argument.type.kind == "text" and not argument.source)


def _merged(items: Iterable[Item | None]) -> tuple[Item, ...]:
    """One item for each text: the most useful, and then the surest."""
    best: dict[str, Item] = {}
    for item in filter(None, items):
        best[item.text] = max(best.get(item.text, item), item, key=lambda each: (each.useful, each.sure))
    return tuple(best.values())
