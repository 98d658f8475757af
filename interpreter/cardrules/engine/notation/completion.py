"""Finishes the word that a player is typing."""

from collections.abc import Sequence
from contextlib import suppress

from cardrules.compiler.runtime import Failure
from cardrules.engine.notation.intent import moves_named
from cardrules.engine.notation.reading import Reader, Tokens, option_names
from cardrules.engine.notation.spelling import as_typed, text_of
from cardrules.engine.offers import Offers
from cardrules.engine.records import Refused
from cardrules.engine.running.loading import LoadedMove
from cardrules.model.types import RULE
from cardrules.source import limits
from cardrules.source.text import fold


def completions(offers: Offers, house_rules: Sequence[str], text: str) -> list[str]:
    machine = offers.machine
    done, _, begun = text[-limits.LINE_LENGTH :].rpartition(";")[2].rpartition(" ")
    words: list[str] = []
    if query := offers.query:
        words = [*(house_rules if query.site.new_rule else ()), *option_names(machine.program, query)]
    elif not Tokens(done):
        offered = offers.keys()
        moves = [move for move in machine.program.ruleset.moves if begun or move.key in offered]
        words = [move.typed[0] for move in sorted(moves, key=lambda move: move.key not in offered)]
        words += (machine.program.ruleset.cards[card].typed for card in sorted(offers.first_cards()))
    elif offers.seat >= 0:
        for move, _, rest in moves_named(machine, done):
            with suppress(Refused, Failure, RecursionError):
                words += _next_argument(offers, move, Tokens(rest), house_rules)
    return [word for word in dict.fromkeys(words) if fold(word).startswith(fold(begun))]


def _next_argument(
    offers: Offers, move: LoadedMove, line: Tokens, house_rules: Sequence[str]
) -> Sequence[str]:
    machine, program = offers.machine, offers.machine.program
    reader, given = Reader(machine, offers.seat), [offers.seat]
    for argument, code in zip(move.move.arguments, move.arguments, strict=True):
        kind = argument.type.item or argument.type
        if kind == RULE:
            standing = [statute.name for statute in machine.state[machine.layout.voted_in]]
            return program.names if line else house_rules if argument.new_rule else standing
        items = code.first(*given)
        if line and argument.type.item:
            so_far = reader.several(kind, line, code.source(*given))
            items = code.more(*given, so_far) if code.more and not line else ()
        elif line:
            given.append(reader.one(kind, line, code.source(*given)))
            continue
        return [
            text_of(as_typed(program, kind, item))
            for item in (sorted(items) if kind.kind == "card" else items)
        ]
    return ()
