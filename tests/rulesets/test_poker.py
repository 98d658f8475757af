"""Poker hands against the published counts, and Hold'em against pokerkit."""

from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod
from pkgutil import resolve_name

import pytest

from cardrules import Game, load
from cardrules.model.expressions import Call, Local
from tests.peers.compare import Difference, compare

PUBLISHED = {
    "a straight flush": 40,
    "four of a kind": 624,
    "a full house": 3_744,
    "a flush": 5_108,
    "a straight": 10_200,
    "three of a kind": 54_912,
    "two pair": 123_552,
    "a pair": 1_098_240,
    "high card": 1_302_540,
}


def five_card_hands():
    """One hand for each set of ranks, in one suit and not, with how many of all hands are like it."""
    for ranks in combinations_with_replacement(range(13), 5):
        if (most := max(Counter(ranks).values())) < 5:
            ways = prod(comb(4, count) for count in Counter(ranks).values())
            yield [4 * rank + place % 4 for place, rank in enumerate(ranks)], ways - 4 * (most == 1)
        if most == 1:
            yield [4 * rank for rank in ranks], 4


def test_hands_come_as_often_as_is_published_and_rank_by_their_rarity():
    game, counts, strengths = Game(load("holdem"), ["Ann", "Bo"]), Counter(), {}
    values = {value.name: value for value in game.ruleset.values}
    with game._machine() as machine:
        kind_of, strength = (
            machine.loaded.function_for(Call(each.type, each, (Local(each.parameters[0].type, "c"),)), ("c",))
            for each in (values["kind_of"], values["strength"])
        )
        for cards, ways in five_card_hands():
            machine.refuel()
            counts[kind := kind_of(bytes(cards))] += ways
            strengths[strength(bytes(cards))] = kind
    assert counts == PUBLISHED and counts.total() == 2_598_960
    assert len(strengths) == 7_462
    assert [*dict.fromkeys(strengths[each] for each in sorted(strengths, reverse=True))] == [*PUBLISHED]


@pytest.fixture
def pokerkit():
    pytest.importorskip("pokerkit", reason="needs the peers group")
    return resolve_name("tests.peers.pokerkit_holdem")


def test_showdowns_and_side_pots_pay_as_in_pokerkit(pokerkit):
    assert sum(compare(pokerkit.positions(seed)) for seed in range(60)) > 300


def test_a_wrong_showdown_is_noticed(pokerkit, tmp_path):
    path = tmp_path / "low.yaml"
    path.write_text("extends: holdem\nrules: {low: {text: Low wins., adjust: strength, to: 0 - value}}")
    with pytest.raises(Difference, match="chips"):
        for seed in range(20):
            compare(pokerkit.positions(seed, path))
