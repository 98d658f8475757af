"""Groups of cards, held to plain Python, and what is remembered about them."""

from itertools import combinations
from random import Random

import pytest

from cardrules import CannotStart, Game, simulate
from cardrules.compiler.groups import Finder, valid_groups
from cardrules.engine.records import Given
from tests.engine.tiny import holds, ruleset_of, tiny

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
MELDS = """
    variables: {least: {type: number, start: 3}}
    values:
      worth: {takes: [card], is: order(card.rank)}
      alike: {takes: [cards], is: all card in cards where card.rank == first(cards).rank}
      in_a_row:
        takes: [cards]
        is: >-
          (all card in cards where card.suit == first(cards).suit)
          and count(distinct(each of card.rank for card in cards)) == count(cards)
          and (highest of worth(c) for c in cards) - (lowest of worth(c) for c in cards) == count(cards) - 1
      meld: {takes: [cards], is: count(cards) >= %s and (alike(cards) or in_a_row(cards))}
      melded: {takes: [cards], is: "sum of worth(card) for card in together(best_split(cards, meld, worth))"}
"""


def worth(card):
    return RANKS.index(card[:-1]) + 1


def is_meld(group):
    worths = sorted(map(worth, group))
    in_a_row = len({card[-1] for card in group}) == 1 and worths == [*range(worths[0], worths[-1] + 1)]
    return len(group) >= 3 and (len(set(worths)) == 1 or in_a_row)


def most_melded(melds):
    rests = (
        (meld, [other for other in melds[at + 1 :] if not {*meld} & {*other}])
        for at, meld in enumerate(melds)
    )
    return max((sum(map(worth, meld)) + most_melded(rest) for meld, rest in rests), default=0)


def holding(cards, rules=MELDS % 3):
    return tiny(rules, hands={"Ann": cards, "Bo": "AS"})


@pytest.mark.parametrize("rules", [MELDS % 3, MELDS % "least", MELDS % 3 + "    set: {packs: 5}"])
def test_valid_groups_and_best_split_agree_with_trying_everything(rules):
    rng, ruleset = Random(rules), ruleset_of(rules)
    for _ in range(12):
        hand = rng.sample([rank + suit for rank in RANKS[:5] for suit in "CDHS"], 10)
        melds = [group for size in range(3, 6) for group in combinations(hand, size) if is_meld(group)]
        game = Game(ruleset, ["Ann", "Bo"], given=Given({("hand", "Ann"): hand}))
        assert holds(game, f"count(valid_groups(Ann.hand, meld)) == {len(melds)}"), hand
        assert holds(game, f"melded(Ann.hand) == {most_melded(melds)}"), hand


def test_the_groups_of_a_hand_do_not_depend_on_the_hand_before():
    rng, hand = Random(1), bytes(range(9))

    def valid(group):
        return sum(group) % 3 == 0

    finder = Finder(valid)
    for _ in range(200):
        hand = bytes(
            rng.sample(sorted({*hand, *rng.sample(range(14), 2)}), rng.randint(6, min(len(hand), 9)))
        )
        hand += bytes({rng.randrange(14)} - {*hand})
        assert finder.groups(hand, int) == valid_groups(hand, valid, int)


@pytest.mark.parametrize(
    "claim",
    [
        "count(groups(Ann.hand)) == 31 and count(groups(Ann.hand, 2)) == 10",
        "count(groups(Ann.hand, 4, 9)) == 6 and count(groups(Ann.hand, 6)) == 0",
        "first(groups(Ann.hand, 2)) == first_few(Ann.hand, 2) and last(groups(Ann.hand)) == Ann.hand",
        "count(groups(pile)) == 0 and count(best_split(pile, meld, worth)) == 0",
        "(each of count(group) for group in (grouped card in Ann.hand by card.rank)) == [2, 2, 1]",
        "(each of first(group).rank for group in (grouped card in Ann.hand by card.rank)) == [9, 5, K]",
        "(each of card.suit for card in (each lowest card in Ann.hand by card.rank)) == [hearts, spades]",
        "count(each highest card in Ann.hand where card.rank != K by card.rank) == 2",
        "count(each highest card in pile by card.rank) == 0",
        "ranking([2, 1]) > ranking([1, 99, 99]) and ranking([2, 1, 1]) > ranking([2, 1])",
    ],
)
def test_forms(claim):
    assert holds(holding("5H 9C KD 5S 9D"), claim)


def at_the_start(expression, more=""):
    rule = f"rules: {{tally: {{text: Tally., after: start_play, do: [{{set: {{tally: '{expression}'}}}}]}}}}"
    return ruleset_of(f"{MELDS % 3}      anything: {{takes: [cards], is: yes}}\n    {rule}\n    {more}")


@pytest.mark.parametrize(
    ("expression", "more", "reason"),
    [
        ("count(groups(deck))", "", "`groups` of 42 cards are more than the limit"),
        ("count(groups(deck, 1000))", "set: {packs: 20}", "`groups` of 1,030 cards"),
        ("count(valid_groups(deck, anything))", "", "`valid_groups` finds more than the limit"),
        ("count(valid_groups(deck, meld))", "set: {packs: 20}", "`valid_groups` has too many groups to try"),
        ("ranking([100])", "", "`ranking` takes up to 6 numbers"),
    ],
)
def test_too_many_are_refused_by_name(expression, more, reason):
    with pytest.raises(CannotStart, match=reason):
        Game(at_the_start(expression, more), ["Ann", "Bo"])


def test_groups_are_charged_to_the_move():
    with pytest.raises(CannotStart, match="limit of work"):
        Game(at_the_start("sum of count(groups(deck, 2)) for n in range(1, 4000)"), ["Ann", "Bo"])


def test_what_is_remembered_follows_the_variables_that_it_reads():
    rule = "    rules: {more: {text: More., after: effect, do: [{set: {least: 4}}]}}"
    game = holding("QH 5H 5S 5C", MELDS % "least" + rule)
    fives = "melded(each card in Ann.hand where card.rank == 5)"
    assert holds(game, f"{fives} == 12")
    game.submit("Ann", "play QH")
    assert holds(game, f"{fives} == 0")


def test_a_rule_behind_a_remembered_value_counts_each_time():
    ruleset = ruleset_of(
        MELDS % 3
        + """
    rules:
      pairs: {text: Pairs., allow: meld, if: count(cards) == 2 and alike(cards)}
      once: {text: Once., after: start_play, do: [{add: {tally: 'melded(Twos)'}}]}
    """.replace("Twos", "each card in deck + turn.hand + dealer.hand where card.rank == 2")
    )
    fired = [simulate(ruleset, players=2, games=games, jobs=1).fired for games in (1, 5)]
    assert fired[0]["pairs"] > 0
    assert fired[1]["pairs"] == 5 * fired[0]["pairs"]
