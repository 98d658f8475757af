"""The fixed list of actions: every word that a move or an answer of one ruleset can be made of."""

from collections.abc import Iterable
from typing import Any

from cardrules.compiler.program import Program
from cardrules.engine.lines import options_in_order
from cardrules.engine.machine import Machine
from cardrules.engine.questions import Query
from cardrules.model.ruleset import Action, Move, Rule
from cardrules.model.steps import Ask, every_step

DONE, WAIT = "(done)", "(wait)"
_SPARE = 64
_NUMBERS = 60


class Actions:
    """A player goes by how far to the left they sit. What has no action of its own takes the spare ones."""

    def __init__(self, program: Program) -> None:
        ruleset, self._players = program.ruleset, program.names
        parts: list[Move | Action | Rule] = [*ruleset.moves, *ruleset.actions, *ruleset.rules]
        asks = (step for part in parts for step in every_step(part.steps) if isinstance(step, Ask))
        words = [
            *(DONE, WAIT, "yes", "no"),
            *(code.move.typed[0] for code in program.moves),
            *(face.typed for card in ruleset.cards for face in (card, card.back) if face),
            *(word.name for family in ruleset.words.values() for word in family),
            *(ask.none_word for ask in asks if ask.none_word),
            *(zone.typed[0] for zone in ruleset.zones),
            *map(str, range(_NUMBERS)),
        ]
        self.numbers = {word: number for number, word in enumerate(dict.fromkeys(words))}
        self._answers: dict[object, dict[int, Any]] = {}
        # For each side, the action of each card.
        faces = [(card, card.back or card) if card else None for card in program.layout.cards]
        self.of_cards = [[self.numbers[each[side].typed] if each else 0 for each in faces] for side in (0, 1)]
        self.names = [
            *self.numbers,
            *(f"(player +{distance})" for distance in range(len(self._players))),
            *(f"(choice {place + 1})" for place in range(_SPARE)),
        ]

    def of_answers(self, machine: Machine, query: Query) -> dict[int, Any]:
        """The answer that each action stands for. Words are spelt alike all game, so theirs are kept."""
        key = query.site, query.options
        if query.site.type.kind != "word" or not (found := self._answers.get(key)):
            answers = {text: answer for answer, text in options_in_order(machine, query)[::-1]}
            answers |= {query.site.none_word: query.nothing} if query.site.none_word else {}
            found = {
                action: answers[text]
                for action, text in self.numbered(query.asked, reversed(answers)).items()
            }
            self._answers |= {key: found} if query.site.type.kind == "word" else {}
        return found

    def numbered(self, seat: int, texts: Iterable[str], *, amounts: Iterable[int] = ()) -> dict[int, str]:
        """The text that each action stands for, when these are on offer to this seat."""
        found, others = {}, [*map(str, amounts)]
        for text in texts:
            if (number := self.numbers.get(text)) is not None:
                found[number] = text
            elif text in self._players:
                found[len(self.numbers) + (self._players.index(text) - seat) % len(self._players)] = text
            else:
                others.append(text)
        if others:
            found.update(enumerate(others[:_SPARE], len(self.names) - _SPARE))
        return found
