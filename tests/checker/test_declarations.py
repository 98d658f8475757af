import pytest

from cardrules.model.types import CARDS, NUMBER, PLAYERS, list_of, word
from tests.checker.tiny import after_effect, codes, named, problems, tiny

OPTIONS = """\
options:
  ages: {type: numbers, default: [], min: 1}
  absent: {type: players}
  centre: {one_of: [draw-pile, spare-hand], default: draw-pile}
  quick: {default: "TRUE"}
  lucky: {type: rank, default: "3"}
"""


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("ages", "30, 12", (30, 12)),
        ("ages", "none", ()),
        ("absent", "Bo,Zoë", ("Bo", "Zoë")),
        ("a.centre", "Spare-Hand", "spare-hand"),
        ("quick", "No", False),
        ("lucky", "queen", "Q"),
        ("hand_size", "5", 5),
        ("tiny.hand_size", "5", 5),
    ],
)
def test_a_setting_is_read_by_the_type_of_its_option(name, typed, value):
    assert named(tiny(OPTIONS, settings={name: typed}).options, name.rpartition(".")[2]).value == value


@pytest.mark.parametrize(
    ("name", "typed", "advice"),
    [
        ("handsize", "5", 'Did you mean "hand_size"?'),
        ("hand_size", "10", "at most 9"),
        ("hand_size", "9" * 5000, "whole number"),
        ("ages", "3,0", "at least 1"),
        ("quick", "maybe", "yes or no"),
        ("centre", "spare-hnad", 'Did you mean "spare-hand"?'),
        ("lucky", "11", 'This deck has no rank "11"'),
        ("absent", "B\x1b[2Jo", "plain text"),
    ],
)
def test_a_bad_setting_says_what_would_do(name, typed, advice):
    [problem] = problems(OPTIONS, settings={name: typed})
    assert advice in problem.message


def test_a_bare_name_means_the_games_option_and_otherwise_must_be_unique():
    own = "options: {hand_size: {default: 1}, fine: {default: 1}}"
    ruleset = tiny(own, own, settings={"hand_size": "4", "b.fine": "7"})
    values = {each.key: each.value for each in ruleset.options}
    assert [values[key] for key in ("base:hand_size", "a:hand_size", "a:fine", "b:fine")] == [4, 1, 1, 7]
    assert "a.fine or b.fine" in problems(own, own, settings={"fine": "7"})[0].message


def test_set_and_with_give_defaults_that_a_setting_overrides():
    files = {"fined": "for: base.yaml\ntext: Pay {fine} {{each}}.\noptions: {fine: {default: 1}}"}
    ruleset = tiny(
        "with: [{fined.yaml: {fine: 3}}]\nset: {hand_size: 5}", settings={"hand_size": "6"}, **files
    )
    hand_size = named(ruleset.options, "hand_size")
    assert (hand_size.default, hand_size.value, ruleset.layers[-2].text) == (5, 6, "Pay 3 {each}.")


def test_the_dealer_option_does_not_hide_the_dealer():
    ruleset = tiny("options: {dealer: {type: player}}\n" + after_effect(condition="player == dealer"))
    assert ruleset.rules[-1].condition.arguments[1].variable.key == "dealer"


def test_cards_come_in_order_with_their_names_and_implied_words():
    cards = tiny("cards: [{suit: Spades, rank: q, copies: 2}]", settings={"jokers": "0"}).cards
    assert [card.typed for card in cards] == ["2H", "2S", "3H", "3S", "+2H", "+2S", "QH", "QS", "SQ", "SQ"]
    assert (cards[6].shown, cards[6].ink) == ("Q♥", "red")
    assert cards[6].attributes == (("rank", "Q"), ("suit", "hearts"), ("colour", "red"))


def test_names_may_be_in_any_script():
    text = "words: {suit: [Épées]}\nvariables: {गिनती: number}\n" + after_effect(
        "add: {गिनती: 1}", condition="card.suit == ÉPÉES"
    )
    assert tiny(text).rules[-1].condition.arguments[1].value == "Épées"


def test_a_value_may_use_one_that_is_declared_later():
    ruleset = tiny(
        "values: {both: one + other, one: count(pile), other: one * 2, none_yet: {type: cards, is: []}}"
    )
    assert (named(ruleset.values, "both").type, named(ruleset.values, "none_yet").type) == (NUMBER, CARDS)


def test_an_argument_has_the_usual_source_for_its_type():
    move = named(tiny("moves: {give: {takes: {cards: cards, suit: suit, target: player}}}").moves, "give")
    assert [each.source.type for each in move.arguments] == [CARDS, list_of(word("suit")), PLAYERS]
    assert move.arguments[1].source.value == ("hearts", "spades")


def test_whenever_is_for_each_player_only_if_it_uses_one():
    rule = "rules: {{it: {{whenever: pot > 0, do: [{}]}}}}"
    assert tiny(rule.format("{take: 1}")).rules[-1].per_player
    assert not tiny(rule.format("{for_each: player in players, do: [{take: 1}]}")).rules[-1].per_player


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("values: {one: two, two: one}", "loop"),
        ("values: {nothing: none}", "wrong-type"),
        ("values: {big: {takes: [who], is: 1}}", "missing"),
        ("values: {pot2: 1}\nvariables: {pot2: number}", "duplicate"),
        ("variables: {my-count: number}", "bad-name"),
        ("variables: {tally: int}", "unknown-type"),
        ("variables: {tally: {type: number, start: pot}}", "not-constant"),
        ("options: {size: {type: number}}", "missing"),
        ("cards: [{rank: 2, copies: pot}]", "not-constant"),
        ("cards: [{rank: 2, copies: 1 / (jokers - 1)}]", "not-constant"),
        ("cards: [{rank: 2, copies: jokrs}]", "unknown-name"),
        ("cards: [{rank: 2H}]", "duplicate"),
        ("moves: {bid: {takes: {amount: number}}}", "missing"),
        ("moves: {poke: {takes: [player]}}", "bad-name"),
        ("moves: {shout: {takes: {message: text, target: player}}}", "bad-declaration"),
        ("rules: {it: {adjust: [wild, worth], to: 1}}", "wrong-type"),
        ("rules: {it: {after: [effect, take], if: wild(card), do: [spare]}}", "unknown-name"),
        ("rules: {it: {allow: wild, do: [spare]}}", "bad-rule"),
        ("rules: {it: {adjust: worth}}", "missing"),
    ],
)
def test_a_faulty_declaration_gets_one_error(text, code):
    assert codes(text) == [code]
