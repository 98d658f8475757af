"""Finishes the word that a player is typing."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from cardrules.engine.code import LoadedMove
from cardrules.engine.failures import FAILURES
from cardrules.engine.notation.intent import moves_named
from cardrules.engine.notation.reading import Reader, Tokens, option_names
from cardrules.engine.offers import Offers
from cardrules.engine.records import Refused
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
        for move, _, rest in moves_named(machine.program.ruleset, done):
            with suppress(Refused, *FAILURES):
                words += _next_argument(offers, machine.loaded.by_key[move.key], Tokens(rest), house_rules)
    return [word for word in dict.fromkeys(words) if fold(word).startswith(fold(begun))]


def _next_argument(
    offers: Offers, move: LoadedMove, line: Tokens, house_rules: Sequence[str]
) -> Sequence[str]:
    machine, reader, values = offers.machine, Reader(offers.machine, offers.seat), list[Any]()
    for argument in move.move.arguments:
        if argument.type == RULE:
            standing = [rule.name for rule in machine.state[machine.layout.voted_in]]
            return machine.program.names if line else house_rules if argument.new_rule else standing
        if line:
            values.append(reader.argument(move, values, line))
    return () if line else [item.text for item in offers.items_after(move, tuple(values))]
