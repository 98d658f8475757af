"""Works out which move a line means, and whether the rules allow it."""

from collections.abc import Sequence
from itertools import islice, permutations
from typing import Any, NamedTuple

from cardrules.engine.code import LoadedMove
from cardrules.engine.legal import Judge
from cardrules.engine.lines import move_line
from cardrules.engine.machine import Machine
from cardrules.engine.notation.lexicon import lexicon, squeezed
from cardrules.engine.notation.reading import Reader
from cardrules.engine.notation.spelling import Table, is_flipped, text_of
from cardrules.engine.notation.tokens import Tokens
from cardrules.engine.position import Position
from cardrules.engine.records import Illegal, Refused, Unreadable
from cardrules.engine.refusals import Refusal
from cardrules.model.ruleset import Move, Ruleset, usage
from cardrules.model.types import CARD, CARDS, NUMBER
from cardrules.source import limits
from cardrules.source.text import plain, quote, suggest

_ORDERS_TRIED = 24


class Meant(NamedTuple):
    """`extra` is what followed the move, and may be answers. `complaint` is what to say if it is not."""

    move: LoadedMove
    word: str
    arguments: tuple[Any, ...]
    extra: str
    complaint: str


def parts_of_line(table: Table, line: str) -> list[str]:
    """A `;` in talk is part of the talk, unless a move follows it."""
    if len(line) > limits.LINE_LENGTH:
        raise Unreadable(f"That line is too long. The limit is {limits.LINE_LENGTH:,} characters.")
    parts: list[str] = []
    for part in filter(Tokens, plain(line).split(";")):
        named = moves_named(table, parts[-1]) if parts else ()
        talking = any(each.type.kind == "text" for move, _, _ in named for each in move.arguments)
        if talking and not moves_named(table, part):
            parts[-1] += f";{part.rstrip()}"
        else:
            parts.append(part.strip())
    if not parts:
        raise Unreadable("Type a move or an answer.")
    return parts


def moves_named(table: Table, text: str) -> list[tuple[Move, str, str]]:
    """Each move that a line could mean, the last declared first, with the word for it and the rest."""
    ruleset, line = table.program.ruleset, Tokens(text)
    known = lexicon(ruleset, is_flipped(table))
    if named := line.take(known.moves):
        return [(move, word, line.rest) for move, word in named[0]]
    if line and known.card(line.ahead()):
        usual = [move for move in _plain_moves(ruleset) if move.arguments[0].type in (CARD, CARDS)][:1]
    elif line.rest.isdecimal():
        usual = [move for move in _plain_moves(ruleset) if _takes_just_a_number(move)]
    else:
        return []
    words = usual[0].typed if len(usual) == 1 else ()
    alike = {move: word for word in words[::-1] for move, _ in known.moves[squeezed(word)]}
    # A move that shares only a lesser word, as `beat` may share `play` with `attack`, keeps its own name.
    return [
        (move, alike[move] if alike[move] == words[0] else move.typed[0], text)
        for move in reversed(ruleset.moves)
        if move in alike
    ]


def _plain_moves(ruleset: Ruleset) -> list[Move]:
    """Those whose word may be left out."""
    on_turn = (move for move in ruleset.moves if move.who == "on turn" or "turn" in ruleset.without)
    return [move for move in on_turn if move.arguments and not move.conduct]


def _takes_just_a_number(move: Move) -> bool:
    return not move.arguments[1:] and (move.arguments[0].type == NUMBER or move.arguments[0].by_position)


def meant(reader: Reader, text: str, position: Position) -> Meant:
    """Raises Refused, with the reason of the reading that got furthest."""
    machine, player = reader.machine, reader.player
    named = [each for each in moves_named(machine, text) if position.may_know(player, each[0].layer)]
    if not named:
        moves = (move for move in machine.program.ruleset.moves if position.may_know(player, move.layer))
        first = next(iter(Tokens(text).ahead()), text)
        advice = suggest(first, [word for move in moves for word in move.typed])
        raise Unreadable(f"{quote(first)} is not a move or a card.{advice}")
    refusals: list[tuple[int, Refused]] = []
    judge, readings = Judge(machine), []
    for declared, word, rest in named:
        move, line = machine.loaded.by_key[declared.key], Tokens(rest)
        if untimely := judge.untimely(move, player, position.pause, position.queries, word):
            refusals.append((0, Illegal(untimely)))
            continue
        try:
            arguments = reader.arguments(move, line)
        except Refused as refusal:
            refusals.append((1, refusal))
            continue
        line.drop_aside()
        extra = line.rest
        complaint = reader.stumbled or f"{quote(extra)} is too much. Type it as `{usage(declared)}`."
        if line.take(lexicon(machine.program.ruleset, is_flipped(machine)).moves):
            complaint = "Put `;` between two moves on one line."
        readings.append(Meant(move, word, arguments, extra, complaint))
    for reading in [each for each in readings if not each.extra] or readings:
        if reading.extra and any(rank == 1 for rank, _ in refusals):
            continue
        if not (fault := judge.fault(reading.move, player, reading.arguments)):
            return reading
        reason = Refusal(machine).of(reading.move.move, fault, reading.word)
        refusals.append(
            (2 + fault.progress, Illegal(reason.text + _in_another_order(machine, player, reading)))
        )
    raise max(reversed(refusals), key=lambda each: each[0])[1]


def _in_another_order(machine: Machine, player: int, reading: Meant) -> str:
    """Advice, if the same cards would do with another of them first."""
    move, judge = reading.move, Judge(machine)
    if not (
        move.arguments and move.arguments[0].more and move.arguments[0].of_cards and reading.arguments[0][1:]
    ):
        return ""
    cards, *rest = reading.arguments
    turned = (cards[place:] + cards[:place] for place in range(len(cards)))
    orders: Sequence[Any] = [*turned, cards[::-1], *islice(permutations(cards), _ORDERS_TRIED)]
    tracing, machine.tracing = machine.tracing, False
    try:
        for order in orders[1 : 3 * _ORDERS_TRIED]:
            arguments = (type(cards)(order), *rest)
            if judge.attempt(_is_legal, judge, move, player, arguments):
                return f" In another order they go: `{text_of(move_line(machine, move, player, arguments))}`."
        return ""
    finally:
        machine.tracing = tracing


def _is_legal(judge: Judge, move: LoadedMove, player: int, arguments: tuple[Any, ...]) -> bool:
    return not judge.fault(move, player, arguments)
