import pytest

from cardrules.model.expressions import Builtin, Constant
from cardrules.model.types import PLAYER, YES_NO
from cardrules.source.diagnostics import RulesetError
from tests.checker.tiny import after_effect, problems, tiny, underlined


def read(text, expected=None):
    return tiny().read_expression(text, expected, ["Ann", "Zoë"])


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("pile", "list of card"),
        ("hearts", "suit"),
        ("[2, Q]", "list of rank"),
        ("[deck, turn.hand]", "list of zone"),
        ("players - dealer", "list of player"),
        ("top + pile", "list of card"),
        ("[] + players", "list of player"),
        ("range(1, 3) + 7", "list of number"),
        ("none if pot > 0 else top", "card"),
        ("pile if pot > 0 else top", "list of card"),
        ("place_in([2, 3], top.rank)", "number"),
        ("each of c.printed.suit for c in pile where c.marked", "list of suit"),
        ("highest of c.rank for c in pile", "rank"),
        ("lowest p in players by p.level", "player"),
        ("sorted c in pile by c.rank", "list of card"),
        ("sum n in [1, 2]", "number"),
        ("first(voted_in).until", "lasting"),
        ("every(colour)", "list of colour"),
        ("turn.hand == []", "yes/no"),
    ],
)
def test_types(text, kind):
    assert str(read(text).type) == kind


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("top.rank == 2", "2"),
        ('top.rank == "2"', "2"),
        ("top.rank == +2", "+2"),
        ("top.rank in [+2, q]", ("+2", "Q")),
        ("top.rank == Queen", "Q"),
        ("top.suit == “HEARTS”", "hearts"),
        ("top.suit == None", None),
        ('pot == "6"', 6),
        ("wild(top) == TRUE", True),
        ("first(voted_in).until == round", "round"),
        ("direction == anticlockwise", "counterclockwise"),
        ("turn == zoë", 1),
    ],
)
def test_a_constant_is_read_as_its_place_expects(text, value):
    constant = read(text).arguments[1]
    assert isinstance(constant, Constant)
    assert (constant.value, type(constant.value)) == (value, type(value))


def test_either_side_may_be_the_word():
    assert read("3 == top.rank").arguments[0].value == "3"


def test_words_are_compared_by_their_order():
    assert [side.name for side in read("top.rank > 3").arguments] == ["order", "order"]


def test_an_expected_word_hides_a_name_of_another_type_but_not_a_local():
    text = after_effect(
        "take: {count: pot, reason: pot}", "let: {pot: deal}", "take: {count: 1, reason: pot}"
    )
    first, _, second = tiny(text).rules[-1].steps
    assert (first.arguments[0].variable.name, first.arguments[2].value) == ("pot", "pot")
    assert second.arguments[2].name == "pot"


def test_a_word_with_signs_or_spaces_may_stand_alone():
    text = "words: {mode: [skip-all, two thirds]}\nvariables: {mode: mode}\n"
    rule = tiny(text + after_effect("set: {mode: Two Thirds}", condition="mode == skip-all")).rules[-1]
    assert (rule.condition.arguments[1].value, rule.steps[0].value.value) == ("skip-all", "two thirds")


def test_conversions_are_written_out():
    reveal = tiny(after_effect("{reveal: pile, to: player}")).rules[-1].steps[0]
    assert [each.name for each in reveal.arguments if isinstance(each, Builtin)] == ["cards_in", "list"]


def test_read_expression_holds_to_the_expected_type():
    assert read("Ann", PLAYER).value == 0
    with pytest.raises(RulesetError, match="yes or no is needed"):
        read("pot", YES_NO)


@pytest.mark.parametrize(
    ("condition", "place", "advice"),
    [
        ("card.suit == harts", "harts", 'Did you mean "hearts"?'),
        ("card.rank == 11", "11", "Its ranks are 2, 3, +2, Q and joker."),
        ("card.rank == +3", "3", 'no rank "+3"'),
        ("card.suit == red", "red", "That is a colour."),
        ("card.color == red", "color", 'Did you mean "colour"?'),
        ("card.rank == 2 or 3", "3", "card.rank in [2, 3]"),
        ("card.rank == [2, 3]", "[2, 3]", 'use "in"'),
        ("card == QH", "QH", "test its parts"),
        ("card == 2", "2", "card.rank == 2"),
        ("rank == 2", "rank", "card.rank"),
        ("card.rank + 1 == 3", "card.rank", "number(card.rank)"),
        ("card.wild", "wild", "wild(card)"),
        ("wild", "wild", "wild(card)"),
        ("wild(card, player)", "wild(card, player)", "takes one thing"),
        ("wlid(card)", "wlid", 'Did you mean "wild"?'),
        ("player.hand > 3", "player.hand", "count(player.hand)"),
        ("count(hand) > 3", "hand", "player.hand"),
        ("player.levl > 3", "levl", 'Did you mean "level"?'),
        ("pot > 0 and pto > 1", "pto", 'Did you mean "pot"?'),
        ("pot", "pot", "pot > 0"),
        ("pot == none", "none", "never none"),
        ("every c in pile where wild(c)", "every", 'Did you mean "all"?'),
        ("(lowest p in players) == player", "lowest p in players", "by"),
        ("hearts in every(sute)", "sute", 'Did you mean "suit"?'),
    ],
)
def test_a_slip_is_underlined_and_advised_on(condition, place, advice):
    [problem] = problems(after_effect(condition=condition))
    assert (underlined(problem), problem.severity) == (place, "error")
    assert advice in problem.message


def test_every_problem_is_told_in_one_run_and_none_twice():
    text = """\
variables: {tally: nubmer}
values:
  broken: first(piel)
  resting: broken.rank
  misshapen: {iz: 1}
actions:
  act:
    do:
      - let: {x: nowhere}
      - {say: "{x} {tally} {resting} {misshapen} {absent}"}
      - {ask: turn, for: sute}
      - {if: answer == hearts and pot = 1, take: {count: one, player: turn}}
rules:
  it: {allow: wild, if: card.suit == harts or card.rank == 11}
"""
    found = " ".join(map(underlined, problems(text)))
    assert found == "nubmer piel iz nowhere absent sute = one harts 11"
