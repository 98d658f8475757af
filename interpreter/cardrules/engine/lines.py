"""Moves and answers as lines that a player could type, and as the table hears them."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, Literal

from cardrules.engine.code import LoadedMove
from cardrules.engine.machine import Machine
from cardrules.engine.narration import Told, tell_proposal
from cardrules.engine.notation.pointing import positions, positions_asked
from cardrules.engine.notation.spelling import Parts, as_typed, parts_of, text_of
from cardrules.engine.questions import Query
from cardrules.engine.records import Event
from cardrules.model.types import CARD, Type


def move_line(
    machine: Machine, move: LoadedMove, player: int, arguments: Sequence[Any], word: str = ""
) -> Parts:
    line: Parts = (word or move.move.typed[0],)
    for number, (argument, value) in enumerate(zip(move.move.arguments, arguments, strict=True)):
        pointed = positions(machine, move, (player, *arguments[:number]))
        line += (" ", *typed_by(machine, player, argument.type, value, pointed))
    return line


def answer_line(machine: Machine, query: Query, answer: Any) -> Parts:
    if query.site.none_word and answer == query.nothing:
        return (query.site.none_word,)
    return typed_by(machine, query.asked, query.answer_type, answer, positions_asked(machine, query))


def typed_by(machine: Machine, player: int, kind: Type, value: Any, pointed: dict[int, int]) -> Parts:
    if kind.item:
        items = (typed_by(machine, player, kind.item, item, pointed) for item in value)
        return tuple(part for item in items for part in (" ", *item))[1:]
    return (str(pointed[value]),) if pointed and value in pointed else as_typed(machine, kind, value, player)


def options_in_order(machine: Machine, query: Query) -> list[tuple[Any, str]]:
    """Each with its text. Cards that are pointed at go by position, since any other order would tell."""
    pointed, kind = positions_asked(machine, query), query.site.type
    options = (
        sorted(query.options, key=pointed.__getitem__ if pointed else None) if kind == CARD else query.options
    )
    return [(each, text_of(typed_by(machine, query.asked, kind, each, pointed))) for each in options]


def option_names(machine: Machine, query: Query) -> list[str]:
    return [*(text for _, text in options_in_order(machine, query)), *filter(None, [query.site.none_word])]


def tell_move(
    machine: Machine, move: LoadedMove, player: int, arguments: Sequence[Any], word: str = ""
) -> list[Told]:
    """Called before the move is made."""
    # A one-letter word is only a short way to type the move.
    line, declared = move_line(machine, move, player, arguments, word if word[1:] else ""), move.move
    overheard = line[:1] if declared.secret else line
    if declared.seen_as:
        text = machine.loaded.evaluate(declared.seen_as, move.scope((player, *arguments)))
        overheard = parts_of(text) if text else ()
    told = [*_spoken(machine, "move", player, line, overheard)]
    for argument, value in zip(declared.arguments, arguments, strict=True):
        told += (
            tell_proposal(machine, value, (player,) if declared.secret else None) if argument.new_rule else ()
        )
    return told


def tell_answer(machine: Machine, query: Query, answer: Any) -> list[Told]:
    line, site = answer_line(machine, query, answer), query.site
    private = site.secret or (site.type == CARD and not site.by_position)
    told = [*_spoken(machine, "answer", query.asked, line, () if private else line)]
    return told + (
        tell_proposal(machine, answer, (query.asked,) if private else None)
        if site.new_rule and answer
        else []
    )


def _spoken(
    machine: Machine, kind: Literal["move", "answer"], player: int, line: Parts, overheard: Parts
) -> Iterator[Told]:
    name = machine.program.names[player]
    whole = Event(kind, _merged((f"{name}: ", *line)), name)
    if overheard == line:
        yield Told(whole)
        return
    yield Told(whole, (player,))
    if overheard:
        # The seat past the last stands for onlookers.
        others = tuple(seat for seat in range(len(machine.program.names) + 1) if seat != player)
        yield Told(Event(kind, _merged((f"{name}: ", *overheard)), name), others)


def _merged(parts: Parts) -> Parts:
    """Joins neighbouring text, so that a disguised move cannot be told by its pieces."""
    runs = groupby(parts, key=lambda part: isinstance(part, str))
    return tuple(each for text, run in runs for each in (("".join(map(str, run)),) if text else run))
