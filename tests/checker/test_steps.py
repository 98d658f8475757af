import pytest

from cardrules.model.steps import If, Perform
from cardrules.model.types import CARDS, word
from tests.checker.tiny import after_effect, problems, tiny, underlined


def steps(*written, declaring=""):
    return tiny(declaring + after_effect(*written)).rules[-1].steps


def test_what_an_action_is_not_given_comes_from_its_default_or_a_local():
    [take] = steps("take: 2")
    count, player, reason = take.arguments
    assert (count.value, player.name, reason.value) == (2, "player", "fine")


def test_any_step_may_have_an_if():
    [guarded] = steps("{if: pot > 0, take: pot}")
    assert (type(guarded), type(guarded.then[0])) == (If, Perform)


def test_an_action_hides_a_verb_but_not_a_verbs_key():
    declaring = "actions: {shuffle: {}, question: {}}\n"
    shuffle, ask = steps("shuffle", "{ask: player, question: Sure}", declaring=declaring)
    assert (shuffle.action.key, ask.question.value) == ("a:shuffle", "Sure")


def test_add_is_a_sum_or_a_longer_list():
    _, number, cards = steps("let: {kept: '[card]'}", "add: {player.score: 1, kept: top}")
    assert (number.value.name, cards.value.name, cards.value.type) == ("+", "join", CARDS)


@pytest.mark.parametrize(
    ("offer", "kind"),
    [
        ("for: suit", "suit"),
        ("from: [Spades, hearts]", "suit"),
        ("from: [draw, take two]", "one of draw, take two"),
        ("from: [deck, pile]", "one of deck, pile"),
        ("from: [player, dealer]", "player"),
        ("from: [turn, left_of(turn)]", "player"),
        ("from: [1, 2]", "number"),
        ("for: rank, from: [2, 3]", "rank"),
        ("secret: no", "yes/no"),
        ("for: new rule", "rule"),
    ],
)
def test_what_a_question_offers(offer, kind):
    [ask] = steps(f"{{ask: player, {offer}}}")
    assert str(ask.options.type.item) == kind


def test_a_count_makes_the_answer_a_list():
    _, say = steps("{ask: player, for: suit, count: 2, as: suits}", "say: '{first(suits)}'")
    assert say.arguments[0].arguments[0].type == word("suit")


@pytest.mark.parametrize(
    ("step", "place", "advice"),
    [
        ("tkae: 2", "tkae", 'Did you mean "take"?'),
        ("take 2", "take 2", '"take: 2"'),
        ("draw: 2", "draw", "is a move"),
        ("take: {cuont: 2}", "cuont", 'Did you mean "count"?'),
        ("take", "take", 'needs "count"'),
        ("{take: 2, player: dealer}", "player", "goes inside it"),
        ("{take: 2, shuffle: deck}", "shuffle", "one thing"),
        ("spare: 1", "spare", "takes nothing"),
        ("{vote: Yes, do: [spare]}", "do", 'Write "then"'),
        ("{if: pot > 0, do: [spare], then: [spare]}", "if", "mean the same"),
        ("{if: pot > 0, tehn: [spare]}", "tehn", 'Did you mean "then"?'),
        ("{if: pot > 0, let: {x: 1}}", "if", "could never be used"),
        ("take: {count: 1, player: others(player)}", "others(player)", "for_each: other in others(player)"),
        ("take: dealer", "dealer", "Say how many"),
        ("add: {pto: 1}", "pto", 'Did you mean "pot"?'),
        ("add: {player.yawns: 1}", "yawns", '"per: player"'),
        ("set: {turn: player}", "turn", "turn: PLAYER"),
        ("set: {hand_size: 1}", "hand_size", "option"),
        ("set: {card.rank: 2}", "card.rank", "adjust: rank"),
        ("set: {player: dealer}", "player", "let"),
        ("add: {card.marked: yes}", "card.marked", 'Use "set"'),
        ("{put: 1, on: pile}", "put", '"from"'),
        ("{put: card, on: pile, under: deck}", "put", "either"),
        ("{ask: player, for: number}", "ask", "from: range(1, 5)"),
        ("{vote: Well, share: two thrids}", "two thrids", 'Did you mean "two thirds"?'),
        ("{pause: Well, for: [drw]}", "drw", 'Did you mean "draw"?'),
        ("end_round: now", "end_round", "end_round: again"),
        ("say: 'Well done, {playr}!'", "playr", 'Did you mean "player"?'),
    ],
)
def test_a_slip_is_underlined_and_advised_on(step, place, advice):
    [problem] = problems(after_effect(step))
    assert (underlined(problem), problem.severity) == (place, "error")
    assert advice in problem.message


def test_setting_a_new_name_is_one_error_that_points_to_let():
    [problem] = problems(after_effect("set: {size: 2}", "take: size"))
    assert '"let: {size: ...}"' in problem.message


def test_if_may_be_paired_with_do_as_in_a_rule():
    found = problems(after_effect("{if: pto > 0, do: [{tkae: 1}]}"))
    assert [underlined(each) for each in found] == ["pto", "tkae"]
    assert not problems(after_effect("{if: pot > 0, do: [{take: 1}], else: [{take: 2}]}"))


def test_a_name_ends_with_the_steps_that_made_it():
    [problem] = problems(after_effect("{if: pot > 0, ask: player}", "{if: answer, take: 1}"))
    assert "lasts only" in problem.message
