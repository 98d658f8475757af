"""Works out which move a line means, and whether the rules allow it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cardrules.engine.notation.lexicon import lexicon, squeezed
from cardrules.engine.notation.reading import Reader, Tokens
from cardrules.engine.records import Illegal, Refused, Unreadable
from cardrules.engine.running.loading import LoadedMove
from cardrules.engine.running.machine import Machine
from cardrules.engine.running.questions import OnOffer
from cardrules.engine.running.reasons import Judge
from cardrules.model.ruleset import usage
from cardrules.source.text import quote, suggest


class Meant(NamedTuple):
    """`extra` is what followed the move, and may be answers. `complaint` is what to say if it is not."""

    move: LoadedMove
    word: str
    arguments: tuple[Any, ...]
    extra: str
    complaint: str


def moves_named(machine: Machine, text: str) -> list[tuple[LoadedMove, str, str]]:
    """Each move that a line could mean, the last declared first, with the word for it and the rest."""
    known: dict[str, list[tuple[LoadedMove, str]]] = {}
    for move in reversed(machine.loaded.moves):
        for word in move.move.typed:
            known.setdefault(squeezed(word), []).append((move, word))
    line = Tokens(text)
    if named := line.take(known):
        return [(move, word, line.rest) for move, word in named[0]]
    if line and lexicon(machine.program.ruleset).card(line.ahead()):
        word = next((each.move.typed[0] for each in machine.loaded.on_turn if _begins_with_a_card(each)), "")
        return [(move, word, text) for move, _ in known.get(squeezed(word), ())]
    return []


def _begins_with_a_card(move: LoadedMove) -> bool:
    return any((each.type.item or each.type).kind == "card" for each in move.move.arguments[:1])


def meant(machine: Machine, reader: Reader, player: int, text: str, pause: OnOffer | None) -> Meant:
    """Raises Refused, with the reason of the reading that got furthest."""
    named = moves_named(machine, text)
    if not named:
        words = [word for each in machine.loaded.moves for word in each.move.typed]
        first = next(iter(Tokens(text).ahead()), text)
        raise Unreadable(f"{quote(first)} is not a move or a card.{suggest(first, words)}")
    refusals: list[tuple[int, Refused]] = []
    readings = [*_readings(machine, reader, player, named, pause, refusals)]
    for reading in [each for each in readings if not each.extra] or readings:
        if reading.extra and any(rank == 1 for rank, _ in refusals):
            continue
        reason = Judge(machine).objection(reading.move, player, reading.arguments, reading.word)
        if reason is None:
            return reading
        refusals.append((2 + reason.progress, Illegal(reason.text)))
    raise max(reversed(refusals), key=lambda each: each[0])[1]


def _readings(
    machine: Machine,
    reader: Reader,
    player: int,
    named: Sequence[tuple[LoadedMove, str, str]],
    pause: OnOffer | None,
    refusals: list[tuple[int, Refused]],
) -> Iterator[Meant]:
    for move, word, rest in named:
        if untimely := _untimely(machine, move, word, player, pause):
            refusals.append((0, Illegal(untimely)))
            continue
        line = Tokens(rest)
        try:
            arguments = reader.arguments(move, line)
        except Refused as refusal:
            refusals.append((1, refusal))
            continue
        complaint = reader.stumbled or f"{quote(line.rest)} is too much. Type it as `{usage(move.move)}`."
        yield Meant(move, word, arguments, line.rest, complaint)


def _untimely(machine: Machine, move: LoadedMove, word: str, player: int, pause: OnOffer | None) -> str:
    state, layout = machine.state, machine.layout
    if player not in state[layout.players]:
        return f"You are out of the {'round' if player in state[layout.in_match] else 'match'}."
    if pause:
        return "" if move.move.key in pause.moves else f"Play is paused. {pause.text}".strip()
    if move.move.who == "reaction":
        return f"This is not the moment for `{word}`. {move.move.text}".strip()
    if move.move.who == "on turn" and player != state[layout.turn]:
        return f"It is not your turn: it is {machine.program.names[state[layout.turn]]}'s."
    return ""
