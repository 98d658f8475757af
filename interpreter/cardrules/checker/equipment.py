"""What a game is played with: its cards and its seats."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from math import prod

from cardrules.checker.expressions.folding import Unsettled, worked_out
from cardrules.checker.expressions.inference import checked
from cardrules.checker.fields import listed, number_at, pairs, part, scalars, text_at
from cardrules.checker.names import Scope
from cardrules.checker.options import filled
from cardrules.checker.problems import Spoiled
from cardrules.checker.vocabulary import GROUP_KEYS, Vocabulary, means_all, words_in
from cardrules.model.ruleset import Card, Word
from cardrules.model.types import NUMBER
from cardrules.source import limits
from cardrules.source.nodes import Entries, Node, Scalar
from cardrules.source.text import fold, joined, player_counts, quote


class Deck:
    """Gathers the cards of each file in turn."""

    def __init__(self) -> None:
        self.cards: list[Card] = []
        # Also those of which the options leave no copies.
        self.faces: dict[str, Card] = {}
        self._left_out = 0

    def add(self, scope: Scope, groups: Node | None) -> None:
        for group in listed(groups):
            with suppress(Spoiled):
                self._add_group(scope, group)

    def _add_group(self, scope: Scope, group: Node) -> None:
        vocabulary = scope.names.vocabulary
        columns = {family.text: words for family, words in pairs(group) if family.text not in GROUP_KEYS}
        if not columns or not all(map(listed, columns.values())):
            message = "A group of cards needs words, as in {rank: [2, 3], suit: hearts}."
            raise scope.problems.error(group.place, message, "missing")
        if not vocabulary.attributes.keys() >= columns.keys():
            raise Spoiled
        if self.faces and any(means_all(*column) for column in columns.items()):
            as_the_pack = [family for family, _ in next(iter(self.faces.values())).attributes]
            columns = {family: columns[family] for family in (*as_the_pack, *columns) if family in columns}
        lists = [
            [*vocabulary.families[family].values()]
            if means_all(family, words)
            else [vocabulary.families[family][fold(name.text)] for name, _ in words_in(words)]
            for family, words in columns.items()
        ]
        copies = settled_number(scope, node, "copies") if (node := part(group, "copies")) else 1
        self._left_out += 0 if copies else prod(map(len, lists))
        if not copies and self._left_out > limits.CARDS:
            return
        if len(self.cards) + copies * prod(map(len, lists)) > limits.CARDS:
            message = f"This makes too many cards: the limit is {limits.CARDS:,} in all."
            raise scope.problems.error(group.place, message, "limit")
        for words in product(*lists):
            card = _face(vocabulary, dict(zip(columns, words, strict=True)))
            known = self.faces.setdefault(fold(card.typed), card)
            if dict(known.attributes) != dict(card.attributes):
                both = joined(
                    (" ".join(name for _, name in each.attributes) for each in (known, card)), "and"
                )
                message = (
                    f'Two cards would be typed {quote(card.typed)}: {both}. Give a word its own "typed".'
                )
                raise scope.problems.error(group.place, message, "duplicate")
            if not card.typed or ";" in card.typed or len(card.typed + card.shown) > limits.LINE_LENGTH:
                message = (
                    f'No player could type the card {quote(card.typed)}. Give its words a short "typed".'
                )
                raise scope.problems.error(group.place, message, "bad-name")
            self.cards += [known] * copies


def _face(vocabulary: Vocabulary, words: dict[str, Word]) -> Card:
    attributes = {family: each.name for family, each in words.items()}
    for family, each in words.items():
        for other, implied in vocabulary.implied.get((family, each.name), {}).items():
            attributes.setdefault(other, implied)
    inks = (vocabulary.families[family][fold(name)].ink for family, name in attributes.items())
    return Card(
        # A space would part it into two cards at the prompt.
        "-".join("".join(each.typed for each in words.values()).split()),
        "".join(each.shown for each in words.values()),
        next(filter(None, inks), ""),
        tuple(attributes.items()),
    )


def settled_number(scope: Scope, node: Node, key: str) -> int:
    """A number that is needed before there is a game, or any variable or value to work it out from."""
    terms = (scope.find("term", name) for each in scalars(node) for name in re.findall(r"\w+", each.text))
    with suppress(Unsettled):
        if all(term is None or term.section == "options" for term in terms):
            number = int(worked_out(checked(scope, node, NUMBER)))
            if number >= 0:
                return number
            raise scope.problems.error(
                node.place, f'"{key}" comes to {number}, which is below 0.', "wrong-type"
            )
    message = f'"{key}" must come to a number by plain arithmetic on numbers and options.'
    raise scope.problems.error(node.place, message, "not-constant")


def table_sizes(scopes: Sequence[Scope], title: str) -> tuple[tuple[int, ...], str]:
    """The numbers of players that every file allows, and why no others will do."""
    sizes, reason = set(range(1, limits.PLAYERS + 1)), ""
    for scope in scopes:
        assert scope.sheet
        if (node := scope.sheet["players"]) is None:
            continue
        own = _sizes(node)
        if not own or not 1 <= own[0] <= own[-1] <= limits.PLAYERS:
            message = f"A game is for 1 to {limits.PLAYERS} players, and its least is not above its most."
            scope.problems.error(node.place, message, "players")
        elif sizes.isdisjoint(own):
            allowed = player_counts(sorted(sizes))
            message = f"This is for {player_counts(own)}, but the files beneath it allow only {allowed}."
            scope.problems.error(node.place, message, "players")
        elif not sizes.issubset(own) or not reason:
            sizes &= {*own}
            name = title if not scope.sheet.is_house_rule else f"{title} with {scope.sheet.name}"
            reason = filled(scope, node) or f"{name} is for {player_counts(sorted(sizes))}."
    return tuple(sorted(sizes)), reason


def _sizes(node: Node) -> Sequence[int]:
    if isinstance(node, Scalar):
        return [int(node.text)]
    assert isinstance(node, Entries)
    lowest = int(text_at(node, "min", "1"))
    highest = number_at(node, "max")
    allowed = range(lowest, 1 + (limits.PLAYERS if highest is None else highest))
    if only := part(node, "only"):
        sizes = sorted({int(each.text) for each in scalars(only)})
        return [size for size in sizes if size in allowed or not 1 <= size <= limits.PLAYERS]
    return allowed
