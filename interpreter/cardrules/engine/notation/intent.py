"""Works out which move a line means, and whether the rules allow it."""

from typing import Any, NamedTuple

from cardrules.engine.code import LoadedMove
from cardrules.engine.legal import Judge
from cardrules.engine.machine import Machine
from cardrules.engine.notation.lexicon import lexicon, squeezed
from cardrules.engine.notation.reading import Reader, Tokens
from cardrules.engine.questions import OnOffer
from cardrules.engine.records import Illegal, Refused, Unreadable
from cardrules.engine.refusals import Refusal
from cardrules.model.ruleset import Move, Ruleset, usage
from cardrules.source.text import quote, suggest


class Meant(NamedTuple):
    """`extra` is what followed the move, and may be answers. `complaint` is what to say if it is not."""

    move: LoadedMove
    word: str
    arguments: tuple[Any, ...]
    extra: str
    complaint: str


def moves_named(ruleset: Ruleset, text: str) -> list[tuple[Move, str, str]]:
    """Each move that a line could mean, the last declared first, with the word for it and the rest."""
    known, line = lexicon(ruleset).moves, Tokens(text)
    if named := line.take(known):
        return [(move, word, line.rest) for move, word in named[0]]
    if line and lexicon(ruleset).card(line.ahead()):
        word = next((move.typed[0] for move in ruleset.moves if _lays_a_card(move)), "")
        return [(move, word, text) for move, _ in known.get(squeezed(word), ())]
    return []


def _lays_a_card(move: Move) -> bool:
    first = any((each.type.item or each.type).kind == "card" for each in move.arguments[:1])
    return first and move.who == "on turn" and not move.conduct


def meant(machine: Machine, reader: Reader, player: int, text: str, pause: OnOffer | None) -> Meant:
    """Raises Refused, with the reason of the reading that got furthest."""
    named = moves_named(machine.program.ruleset, text)
    if not named:
        words = [word for each in machine.loaded.moves for word in each.move.typed]
        first = next(iter(Tokens(text).ahead()), text)
        raise Unreadable(f"{quote(first)} is not a move or a card.{suggest(first, words)}")
    refusals: list[tuple[int, Refused]] = []
    judge, readings = Judge(machine), []
    for declared, word, rest in named:
        move, line = machine.loaded.by_key[declared.key], Tokens(rest)
        if untimely := judge.untimely(move, player, pause, word):
            refusals.append((0, Illegal(untimely)))
            continue
        try:
            arguments = reader.arguments(move, line)
        except Refused as refusal:
            refusals.append((1, refusal))
            continue
        complaint = reader.stumbled or f"{quote(line.rest)} is too much. Type it as `{usage(declared)}`."
        readings.append(Meant(move, word, arguments, line.rest, complaint))
    for reading in [each for each in readings if not each.extra] or readings:
        if reading.extra and any(rank == 1 for rank, _ in refusals):
            continue
        if not (fault := judge.fault(reading.move, player, reading.arguments)):
            return reading
        reason = Refusal(machine).of(reading.move.move, fault, reading.word)
        refusals.append((2 + fault.progress, Illegal(reason.text)))
    raise max(reversed(refusals), key=lambda each: each[0])[1]
