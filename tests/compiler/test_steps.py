"""Steps that the compiler carries out by itself."""

from tests.engine.tiny import heard, holds, tiny


def test_check_rules_tries_whenever_rules_at_once_but_not_one_that_is_running():
    game = tiny("""
        rules:
          now: {text: Now., after: effect, do: [{add: {tally: 1}}, check_rules, {say: after}]}
          first: {text: First., whenever: tally == 1, do: [{say: one}, check_rules, {add: {tally: 1}}]}
          second: {text: Second., whenever: tally == 1, do: [{say: two}]}
    """)
    game.submit("Ann", "play QH")
    assert heard(game)[-3:] == ["one", "two", "after"]


def test_stopping_the_move_inside_check_rules_stops_all_of_it():
    game = tiny("""
        rules:
          now: {text: Now., after: effect, do: [{add: {tally: 1}}, check_rules, {add: {tally: 10}}]}
          halt: {text: Halt., whenever: tally == 1, do: [{add: {tally: 1}}, {stop: move}]}
    """)
    game.submit("Ann", "play QH")
    assert holds(game, "tally == 2 and turn == Ann")


def test_the_piles_of_nobody_are_none():
    game = tiny("zones: {spot: {per: player, count: 3}}\nvariables: {absent: player}")
    assert holds(game, "count(turn.spots) == 3")
    assert holds(game, "first(turn.spots) != first(left_of(turn).spots)")
    assert holds(game, "count(absent.spots) == 0 and first(absent.spots) == none and absent.hand == none")


def test_specimens_are_sifted_like_other_cards():
    game = tiny(
        "set: {packs: 4}\nvariables: {trump: {type: suit, start: hearts}}\nvalues: {kinds: every(card)}"
    )
    assert holds(game, "(count card in kinds where card.suit == trump) == 13")
    assert holds(game, "(count card in kinds where twins(card, first(Ann.hand))) == 1")
