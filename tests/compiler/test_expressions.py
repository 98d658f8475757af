"""Random expressions give what plain Python gives, however the compiler folds, inlines or sifts them."""

from random import Random

import pytest

from cardrules import Game
from cardrules.engine.referee import Referee
from tests.engine.tiny import holds, ruleset_of, tiny

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SUITS = ["clubs", "diamonds", "hearts", "spades"]
RULES = """
    set: {packs: %d}
    variables: {trump: {type: suit, start: hearts}, level: {type: number, start: 7}, unset: suit}
    values:
      worth: {takes: [card], is: number(card.rank)}
      strong: {takes: [card], is: card.suit == trump}
    rules:
      court: {text: Court., adjust: worth, if: 'card.rank in [J, Q, K]', to: value + level}
      aces: {text: Aces., allow: strong, if: card.rank == A}
      low: {text: Low., forbid: strong, if: worth(card) < level and card.rank != A}
"""


def word(card, family):
    return dict(card.attributes)[family] if card else None


def worth(card):
    rank = word(card, "rank") or ""
    return int(rank) if rank.isdigit() else 7 * (rank in ("J", "Q", "K"))


def strong(card):
    return word(card, "rank") == "A" or (word(card, "suit") == "hearts" and worth(card) >= 7)


class Maker:
    """Each method gives an expression's text, and a function of the named cards that gives its value."""

    def __init__(self, rng, zones):
        self.rng, self.zones, self.serial = rng, zones, 0

    def search(self, names, depth):
        self.serial += 1
        name = f"c{self.serial}"
        source, items = self.cards(names, depth - 1)
        where, passes = self.test([*names, name], depth - 1)
        return (
            name,
            f"{name} in {source} where {where}",
            lambda e: [c for c in items(e) if passes(e | {name: c})],
        )

    def cards(self, names, depth):
        way = self.rng.randrange(6) if depth > 0 else 0
        if way < 2:
            zone = self.rng.choice([*self.zones])
            return zone, lambda e: self.zones[zone]
        if way == 2:
            _, text, found = self.search(names, depth)
            return f"(each {text})", found
        if way == 3:
            text, card = self.card(names, depth - 1)
            return f"[{text}]", lambda e: [card(e)] if card(e) else []
        (one, first), (other, second) = self.cards(names, depth - 1), self.cards(names, depth - 1)
        if way == 4:
            return f"({one} + {other})", lambda e: first(e) + second(e)
        return f"all_but_first(reversed({one}))", lambda e: first(e)[::-1][1:]

    def card(self, names, depth):
        if names and self.rng.random() < 0.75:
            name = self.rng.choice([*names, names[-1], names[-1]])
            return name, lambda e: e[name]
        if depth > 0 and self.rng.random() < 0.5:
            name, text, found = self.search(names, depth)
            return f"(highest {text} by worth({name}))", lambda e: max(found(e), key=worth, default=None)
        text, items = self.cards(names, depth - 1)
        return f"first({text})", lambda e: next(iter(items(e)), None)

    def number(self, names, depth):
        way = self.rng.randrange(7 if depth > 0 else 3)
        if way < 2:
            value = self.rng.randrange(9)
            return (str(value), lambda e: value) if way else ("level", lambda e: 7)
        if way == 2:
            text, card = self.card(names, depth)
            return f"worth({text})", lambda e: worth(card(e))
        if way < 5:
            name, text, found = self.search(names, depth)
            if way == 3:
                return f"(count {text})", lambda e: len(found(e))
            return f"(sum of worth({name}) for {text})", lambda e: sum(map(worth, found(e)))
        (one, first), (other, second) = self.number(names, depth - 1), self.number(names, depth - 1)
        if way == 5:
            return f"({one} * 2 - {other})", lambda e: first(e) * 2 - second(e)
        text, test = self.test(names, depth - 1)
        return f"({one} if {text} else {other})", lambda e: first(e) if test(e) else second(e)

    def test(self, names, depth):
        way = self.rng.randrange(11 if depth > 0 else 5)
        if way < 4:
            (text, card), (other, second) = self.card(names, depth - 1), self.card(names, depth - 1)
            rank, suit = self.rng.choice(RANKS), self.rng.choice(SUITS)
            return [
                (f"strong({text})", lambda e: strong(card(e))),
                (f"{text}.rank > {rank}", lambda e: word(card(e), "rank") in RANKS[RANKS.index(rank) + 1 :]),
                (
                    f"{text}.suit in [{suit}, trump, unset]",
                    lambda e: word(card(e), "suit") in (suit, "hearts"),
                ),
                (f"{text}.suit == {other}.suit", lambda e: word(card(e), "suit") == word(second(e), "suit")),
            ][way]
        if way == 4:
            (one, first), (other, second) = self.number(names, depth - 1), self.number(names, depth - 1)
            return f"{one} <= {other}", lambda e: first(e) <= second(e)
        if way < 7:
            _, text, found = self.search(names, depth)
            if way == 5:
                return f"(any {text})", lambda e: bool(found(e))
            return f"(not (any {text}))", lambda e: not found(e)
        (one, first), (other, second) = self.test(names, depth - 1), self.test(names, depth - 1)
        if way == 7:
            text, test = self.test(names, depth - 1)
            return f"({one} if {text} else {other})", lambda e: first(e) if test(e) else second(e)
        if way == 8:
            return f"({one} and {other})", lambda e: first(e) and second(e)
        return f"({one} or {other})", lambda e: first(e) or second(e)


@pytest.mark.parametrize(("packs", "trace"), [(1, False), (1, True), (5, False)])
def test_random_expressions(packs, trace):
    rng = Random(f"{packs} {trace}")
    game = Game(ruleset_of(RULES % packs), ["Ann", "Bo"], trace=trace)
    referee = Referee(game)
    zones = {f"{name}.hand": [*referee.zone("hand", name)] for name in game.players} | {"pile": []}
    checked = 0
    while checked < 120:
        name, text, found = Maker(rng, zones).search([], 4)
        if len(text) < 1500:
            checked += 1
            total = sum(worth(card) + 100 for card in found({}))
            assert referee.holds(f"(sum of worth({name}) + 100 for {text}) == {total}"), text
            assert referee.holds(f"any {text}") == bool(total), text


def test_what_does_not_change_in_a_search_is_worked_out_once():
    inner = "(sum of a + tally for a in range(1, 2000 + tally))"
    assert holds(tiny(), f"(count n in range(1, 4000) where n < {inner}) == 4000")


def test_what_is_kept_in_a_search_is_not_worked_out_before_it_is_needed():
    failing = "(sum of 1 / tally for p in players)"
    assert holds(tiny(), f"not any p in players where p.score > 0 and {failing} > 0")
