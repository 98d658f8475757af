"""Takes cards out of the box by name, for a layout or a stacked deck."""

from collections.abc import Iterable

from cardrules.engine.notation.lexicon import lexicon
from cardrules.engine.records import CannotStart
from cardrules.model.ruleset import Ruleset
from cardrules.source.text import quote, suggest


class Box:
    """The cards that have not been placed yet."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self.left: list[int] = [*range(len(ruleset.cards))]

    def take(self, names: Iterable[str]) -> list[int]:
        return [self._one(name) for name in names]

    def _one(self, name: str) -> int:
        known, cards = lexicon(self._ruleset), self._ruleset.cards
        if not (found := known.card([name])):
            raise CannotStart(f"There is no card {quote(name)} in this game.{suggest(name, known.typed)}")
        face = cards[found[0]]
        for card in self.left:
            if cards[card] == face:
                self.left.remove(card)
                return card
        raise CannotStart(f"{face} is placed too many times: this game has {cards.count(face)}.")
