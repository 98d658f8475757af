"""Piles, faces, positions, ranges, groups and sides, as they are typed, refused, offered and shown."""

import pytest

from cardrules import CannotStart, Game, make_bot
from cardrules.bots.series import Series
from cardrules.engine.records import Given
from tests.engine.tiny import heard, held, holds, ruleset_of, tiny

PILES = """
    zones:
      column: {count: 3, typed: c, seen_by: everyone, laid_out: fan}
      spot: {per: player, count: 2, seen_by: everyone}
      meld: {count: any, seen_by: everyone}
    moves:
      shift:
        text: Move cards.
        takes: {cards: cards, to: {type: zone, from: columns + player.spots + next_after(player).spots}}
        do: [{put: cards, on: to}]
      bury: {text: Bury it., takes: [card], do: [{put: card, on: column(1), face: down}]}
      dig:
        text: Take one back.
        takes: {card: {type: card, from: column(1), by: position}}
        do: [{put: card, on: player.hand}]
"""
BETTING = """
    moves:
      bet:
        text: Bet.
        takes: {amount: {type: number, min: 20, max: 140, usual: [50]}}
        obvious: amount == 50
        do: [{add: {tally: amount}}]
"""
MELDING = """
    values: {alike: {takes: [group], is: count(group) > 1 and count(grouped c in group by c.rank) == 1}}
    remove: [move play]
    moves:
      meld:
        text: Lay a meld.
        takes: {cards: {type: cards, from: "valid_groups(player.hand, alike)"}}
        prefer: count(cards)
        do: [{put: cards, on: pile}, {say: "Left: {valid_groups(pile, alike)}"}, {end_match: player}]
"""


def zone(game, player, name):
    return next(each for each in game.view(player).zones if each.name == name)


def texts(game, *chosen):
    return [item.text for item in game.view("Ann").next(chosen).items]


@pytest.mark.parametrize(
    ("typed", "name", "owner"),
    [("c3", "column 3", None), ("to Column 3", "column 3", None), ("3", "column 3", None),
     ("spot2", "spot 2", "Ann"), ("bo.spot1", "spot 1", "Bo"), ("Bo's spot 1", "spot 1", "Bo")],
)  # fmt: skip
def test_a_pile_is_typed_in_any_of_its_forms(typed, name, owner):
    game = tiny(PILES)
    game.submit("Ann", f"shift 5H 5S {typed}")
    assert held(game, name, owner) == "5S 5H"


def test_piles_are_offered_and_refused_by_name():
    game = tiny(PILES)
    piles = [item for item in game.view("Ann").next(["shift", "5H"]).items if item.kind == "zone"]
    assert [item.text for item in piles] == ["c1", "c2", "c3", "spot1", "spot2", "Bo.spot1", "Bo.spot2"]
    assert (piles[-1].pile, piles[-1].owner) == ("spot2", "Bo")
    assert "Choose c1, c2" in game.why("Ann", "shift 5H deck")
    assert not any(each.family == "meld" for each in game.view("Ann").zones)


def test_a_card_turned_down_is_seen_by_nobody_until_it_is_in_a_hand():
    game = tiny(PILES)
    game.submit("Ann", "bury 5H; bury QH")
    assert zone(game, "Bo", "column 1").places == (None, None)
    items = game.view("Ann").next(["dig"]).items
    assert [(item.kind, item.text, item.pile, item.place) for item in items] == [
        ("position", "1", "c1", 1),
        ("position", "2", "c1", 0),
    ]
    game.submit("Ann", "dig 1")
    assert "5H" in map(str, game.view("Ann").hand) and heard(game, "Bo")[-1] == "Ann: dig 1"


def test_a_card_in_brackets_is_given_face_down():
    game = Game(
        ruleset_of(PILES),
        ["Ann", "Bo"],
        given=Given({("column 2", None): ["5H", "(6H)"], ("hand", "Bo"): ["2C"]}),
    )
    assert [card and card.typed for card in zone(game, "Ann", "column 2").places] == ["5H", None]


def test_a_claim_shows_in_place_of_a_card_until_a_shuffle():
    game = tiny("""
        moves:
          lie:
            text: Lie.
            seen_as: lie {claim}
            takes: {card: card, claim: {type: card, from: every(card)}}
            do: [{put: card, on: pile, face: down}, {treat: card, as: claim}, {say: "It is {card}."}]
          mix: {text: Mix., do: [{shuffle: pile}]}
    """)
    game.submit("Ann", "lie 5H ace of spades")
    pile = zone(game, "Bo", "pile")
    assert (pile.places, [*map(str, pile.claims)], heard(game, "Bo")[-1]) == ((None,), ["AS"], "It is AS.")
    game.submit("Ann", "mix")
    assert ([*map(str, zone(game, "Bo", "pile").places)], zone(game, "Bo", "pile").claims) == (["5H"], ())


def test_any_number_of_a_range_is_legal_and_a_few_are_offered():
    game = tiny(BETTING)
    following = game.view("Ann").next(["bet"])
    assert (following.numbers, texts(game, "bet")) == ((20, 140), ["20", "50", "140"])
    assert [game.view("Ann").next(["bet", n]).done for n in ("77", "141")] == [True, False]
    assert (game.why("Ann", "bet 141"), game.view("Ann").obvious) == ("AMOUNT is from 20 to 140.", "bet 50")
    game.submit("Ann", "bet 77")
    assert holds(game, "tally == 77")


def test_a_range_is_no_stall_when_only_unusual_numbers_will_do():
    game = tiny(BETTING.replace("obvious: amount == 50", "if: amount == 33") + "    remove: [move play]")
    assert make_bot("random").act(game.view("Ann")) == "bet 33"


def test_one_of_some_groups_is_typed_in_any_order_and_printed_as_groups():
    game = tiny(MELDING, hands={"Ann": "5H 5S 5D QH", "Bo": "6H"})
    assert (set(texts(game, "meld")), set(texts(game, "meld", "5S"))) == ({"5H", "5S", "5D"}, {"5H", "5D"})
    assert [game.view("Ann").next(["meld", *cards]).done for cards in (["5S"], ["5S", "5D"])] == [False, True]
    assert game.why("Ann", "meld 5H QH") == "5H QH is not a group that you can choose here."
    assert len(make_bot("sensible").act(game.view("Ann")).split()) == 4
    game.submit("Ann", "meld 5S 5H")
    assert heard(game)[-2] == "Left: [5H 5S]"
    assert not any(Series(ruleset_of(MELDING), ["random"] * 2, limit=5).play(seed).error for seed in range(9))


def test_the_only_move_on_a_turn_is_obvious():
    assert tiny(hands={"Ann": "5H", "Bo": "6H"}).view("Ann").obvious == "play 5H"
    assert tiny(hands={"Ann": "5H 5S", "Bo": "6H"}).view("Ann").obvious == ""


def test_the_keys_of_a_table():
    game = tiny("""
        sort_by: [card.suit, 0 - order(card.rank)]
        sides: each p in seats where seat(p) % 2 == seat(player) % 2
        timed: seat(player) > 1
        without: [rounds]
        values: {mine: {takes: [player], is: count(player.hand), shown: Mine, private: yes}}
    """)
    view = game.view("Ann")
    assert ([*map(str, view.hand)], view.sides) == (["10C", "QH", "5H", "5S"], (("Ann", "Cy"), ("Bo",)))
    assert ([*map(game.is_time_limited, game.players)], view.log()) == ([False, True, True], [])
    assert [(each.owner, each.text) for each in view.shown] == [("Ann", "4")]


def test_a_table_that_the_rules_do_not_suit_is_refused_before_the_deal():
    ruleset = ruleset_of(
        'needs: [{that: count(seats) * 20 < count(deck), refusal: "{count(deck)} are too few."}]'
    )
    assert Game(ruleset, ["Ann", "Bo"]) and Game(ruleset, ["Ann", "Bo", "Cy"], any_table=True)
    with pytest.raises(CannotStart, match="52 are too few"):
        Game(ruleset, ["Ann", "Bo", "Cy"])


def test_the_sensible_bot_weighs_a_whole_answer():
    game = tiny("""
        moves:
          keep:
            text: Keep two.
            do: [{ask: player, question: Which, for: card, count: 2,
                  prefer_together: 1 if first(choices).rank == last(choices).rank else 0}]
    """)
    game.submit("Ann", "keep")
    assert set(make_bot("sensible").act(game.view("Ann")).split()) == {"5H", "5S"}
