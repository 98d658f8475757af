"""Finishes the word that a player is typing."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from cardrules.engine.code import LoadedMove
from cardrules.engine.failures import FAILURES
from cardrules.engine.lines import option_names
from cardrules.engine.next_items import NextItems
from cardrules.engine.notation.intent import moves_named
from cardrules.engine.notation.reading import Reader
from cardrules.engine.notation.spelling import face_of
from cardrules.engine.notation.tokens import Tokens
from cardrules.engine.offers import Offers
from cardrules.engine.records import Refused
from cardrules.model.types import RULE
from cardrules.sentences import next_phrases, phrasebook
from cardrules.source import limits
from cardrules.source.text import fold


def completions(offers: Offers, house_rules: Sequence[str], text: str) -> list[str]:
    machine = offers.machine
    done, _, begun = text[-limits.LINE_LENGTH :].rpartition(";")[2].rpartition(" ")
    words: list[str] = []
    if query := offers.query:
        words = [*(house_rules if query.site.new_rule else ()), *option_names(machine, query)]
    if not Tokens(done):
        offered, known = offers.keys(), offers.known
        moves = [move for move in known if move.key in offered or (begun and not query)]
        words += (
            move.typed[0]
            for move in sorted(moves, key=lambda move: move.key not in offered)
            if begun or not query
        )
        words += (face_of(machine, card).typed for card in sorted(offers.first_cards()))
    elif offers.seat >= 0:
        for move, _, rest in moves_named(machine, done):
            with suppress(Refused, *FAILURES):
                if move in offers.known and (move.interrupts or not query):
                    words += _next_argument(offers, offers.loaded(move), Tokens(rest), house_rules)
    fitting = [word for word in words if fold(word).startswith(fold(begun))]
    return [*dict.fromkeys([*fitting, *_phrases(offers, done, begun)])]


def _phrases(offers: Offers, done: str, begun: str) -> Iterator[str]:
    """What the last word of a sentence could be. It may be several words."""
    named, program = moves_named(offers.machine, done), offers.machine.program
    sentences = [rest for move, _, rest in named if [a.new_rule for a in move.arguments] == [True]]
    for start in [done.strip()] if offers.query and offers.query.site.new_rule else sentences[:1]:
        start = f"{start} ".lstrip()
        book = phrasebook(program.ruleset)
        yield from (whole[len(start) :] for whole in next_phrases(book, start + begun, program.names))


def _next_argument(
    offers: Offers, move: LoadedMove, line: Tokens, house_rules: Sequence[str]
) -> Sequence[str]:
    machine, reader, values = offers.machine, Reader(offers.machine, offers.seat), list[Any]()
    for argument in move.move.arguments:
        if argument.type == RULE:
            standing = [rule.name for rule in machine.state[machine.layout.voted_in] if not rule.secret]
            aimed = len(line.ahead()) == 1 and line.rest in (*house_rules, *standing)
            return machine.program.names * aimed if line else house_rules if argument.new_rule else standing
        if line:
            values.append(reader.argument(move, values, line))
    return () if line else [item.text for item in NextItems(offers).items_after(move, tuple(values))]
