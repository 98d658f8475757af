from contextlib import suppress

import pytest

from cardrules.checker.loader import check_file, load
from cardrules.source.diagnostics import RulesetError
from cardrules.source.shelf import Shelf, shipped_names
from tests.checker.tiny import after_effect, codes, problems, underlined


@pytest.mark.parametrize(
    "condition",
    [
        "no",
        "card.rank == 2 and card.rank == 3",
        "card.rank == joker and card.suit == hearts",
        "card.suit == hearts and card.colour != red",
        "card.rank in [2, 3] and (card.rank == Q or card.rank == joker)",
        "pot > 3 and 4 > pot",
        "count(pile) < 0",
        "wild(card) and not (wild(card) or pot > 0)",
        "any c in pile where c.suit == hearts and c.suit == spades",
    ],
)
def test_a_condition_that_cannot_hold(condition):
    assert codes(after_effect(condition=condition)) == ["never-fires"]


@pytest.mark.parametrize(
    "condition",
    [
        "card.rank == 2 and top.rank == 3",
        "card.rank == 2 or card.rank == 3",
        "card.rank == joker and card.suit == none",
        "pot > 3 and pot < 5",
        "hand_size == 9",
        "not (any c in pile where c.suit == hearts and c.suit == spades)",
        "player != dealer and player != none",
    ],
)
def test_a_condition_that_can_hold_with_some_options(condition):
    assert codes(after_effect(condition=condition), settings={"jokers": "0"}) == []


def test_a_card_that_some_rule_can_make_is_possible():
    suited = "rules: {suited: {adjust: suit, if: card.rank == joker, to: hearts}}"
    assert codes(suited, after_effect(condition="card.rank == joker and card.suit == hearts")) == []


@pytest.mark.parametrize(
    "text",
    [
        "rules: {it: {after: spare, do: [{shuffle: deck}]}}",
        "rules: {it: {allow: wild, if: pot > 0}, never: {forbid: wild}}",
        "rules: {it: {adjust: worth, if: pot > 0, to: 1}, flat: {adjust: worth, to: 2}}",
        "rules: {it: {after: effect, do: [spare]}, never: {prevent: effect}}",
        "moves: {it: {who: reaction}}",
    ],
)
def test_a_rule_that_nothing_leads_to(text):
    assert [(each.code, underlined(each)) for each in problems(text)] == [("never-fires", "it")]


@pytest.mark.parametrize(
    "text",
    [
        "options: {idle: {default: 1}}",
        "variables: {idle: number}",
        "values: {idle: 1}",
        "actions: {idle: {}}",
        "zones: {idle: {}}",
        after_effect("let: {idle: 1}"),
    ],
)
def test_an_unused_name(text):
    assert [(each.code, underlined(each)) for each in problems(text)] == [("unused", "idle")]


def test_a_name_that_is_shown_or_tested_is_in_use():
    examples = "examples: [{players: [Ann, Bo], steps: [{expect: {that: tested == 1}}]}]"
    assert codes(f"values: {{tested: 1, seen: {{is: 1, shown: Seen}}}}\n{examples}") == []


def test_declaring_a_value_again_does_not_change_it():
    [warning] = problems("values: {wild: {takes: [card], is: yes}}")
    assert "does not replace the one in base" in warning.message


def rule(name, body):
    return f"rules: {{{name}: {{{body}}}}}"


@pytest.mark.parametrize(
    ("one", "other", "warned"),
    [
        ("instead_of: take, do: [spare]", "instead_of: take, if: pot > 0, do: [spare]", True),
        ("adjust: worth, if: card.rank == 2, to: 1", "adjust: worth, if: card.suit == hearts, to: 2", True),
        ("adjust: worth, if: card.rank == 2, to: 1", "adjust: worth, if: card.rank == 3, to: 2", False),
        ("adjust: worth, to: 1", "adjust: worth, to: value + 2", False),
        ("instead_of: take, do: [spare]", "instead_of: take, do: [{take: 1}]", False),
        ("instead_of: take, wins_over: other", "instead_of: take", False),
        ("instead_of: take", "instead_of: take, wins_over: one", False),
    ],
)
def test_two_house_rules_that_replace_the_same_thing(one, other, warned):
    found = problems(rule("one", one), rule("other", other))
    assert [each.code for each in found] == ["both-replace"] * warned
    assert all('"other" (b.yaml:2) and "one" (a.yaml:2)' in each.message for each in found)


def test_a_rule_that_is_written_for_another_may_replace_it():
    assert codes(rule("one", "instead_of: take"), "for: a.yaml\n" + rule("other", "instead_of: take")) == []


@pytest.mark.parametrize(
    ("steps", "warned"),
    [
        (["say: '{player.hand}'"], True),
        (["say: '{first(deck).rank}'"], True),
        (["let: {next: first(deck)}", "say: '{next}'"], True),
        (["{for_each: c in player.hand, do: [{say: '{c.suit}'}]}"], True),
        (["{ask: player, for: card}", "vote: 'Allow {answer}?'"], True),
        (["{ask: player, question: 'Keep {first(deck)}?'}"], True),
        (["{ask: player, question: 'Keep {first(deck)}?', secret: yes}"], False),
        (["{say: '{player.hand}', to: player}"], False),
        (["say: '{count(player.hand)} {top} {card}'"], False),
        (["let: {next: first(deck)}", "{put: next, on: pile}", "say: '{next}'"], False),
        (["reveal: player.hand", "say: '{first(player.hand)}'"], False),
    ],
)
def test_a_message_that_shows_hidden_cards(steps, warned):
    assert codes(after_effect(*steps)) == ["shows-hidden"] * warned


def test_a_shown_value_or_a_refusal_that_shows_hidden_cards():
    assert codes("values: {next: first(deck), coming: {is: next.rank, shown: Coming}}") == ["shows-hidden"]
    move = "moves: {{rob: {{takes: {{target: player}}, if: pot > 0, refusal: '{{{}.hand}}'}}}}"
    assert (codes(move.format("target")), codes(move.format("player"))) == (["shows-hidden"], [])


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("cards: [{rank: 2, suit: harts}]", "hearts"),
        ("text: Deal {handsize}.", "hand_size"),
        ("rules: {it: {after: set_up, wins_over: dael, do: [spare]}}", "deal"),
    ],
)
def test_a_near_miss_that_would_pass_in_silence(text, meant):
    [warning] = problems(text)
    assert (warning.severity, f'Did you mean "{meant}"?' in warning.message) == ("warning", True)


@pytest.mark.parametrize("name", [name for name in shipped_names() if "/" not in name or "lib/" in name])
def test_no_false_alarm_in_a_shipped_game_or_library(name):
    assert check_file(name) == []


@pytest.mark.parametrize("name", [name for name in shipped_names() if "\nfor:" in Shelf().read(name).text])
def test_no_false_alarm_in_a_shipped_house_rule_or_variant(name):
    for game in ("crazy-eights", "uno", "goono", "bingo"):
        with suppress(RulesetError):
            assert load(game, [name]).warnings == ()
            return
    assert check_file(name) == []


def test_the_sample_in_the_design_checks_clean():
    text = """\
name: Our table
for: goono
rules:
  fives-skip: {text: A 5 skips., adjust: skips, if: card.rank == 5, to: 1}
  shield: {text: A skip answers., allow: answers, if: all card in cards where skips(card) > 0}
  black-six:
    after: effect
    if: card.rank == 6 and card.colour == black
    do: [{miss_turn: right_of(right_of(player))}]
  no-special-finish: {prevent: go_out, if: special(top), do: [{take: {count: 5, reason: fine}}]}
  mercy: {whenever: count(player.hand) >= 25, do: [{knock_out: player}]}
"""
    assert check_file("ours.yaml", Shelf({"ours.yaml": text})) == []


@pytest.mark.parametrize(
    ("value", "warned"),
    [
        ("sum of worth(c) for c in player.hand", True),
        ("any c in player.hand where wild(c)", True),
        ("count c in deck where c.suit == hearts", True),
        ("held(player) + 1", True),
        ("count(player.hand) + (count c in deck)", False),
        ("sum of worth(c) for c in pile", False),
    ],
)
def test_a_shown_value_that_is_worked_out_from_hidden_cards(value, warned):
    held = "held: {takes: [player], is: count c in player.hand where wild(c)}, " * ("held" in value)
    text = f"values: {{{held}it: {{takes: [player], shown: It, is: '{value}'}}}}"
    assert codes(text) == ["shows-hidden"] * warned


def traps(text, game="crazy-eights"):
    return [
        (each.code, underlined(each))
        for each in check_file("a.yaml", Shelf({"a.yaml": f"for: {game}\n{text}"}))
    ]


@pytest.mark.parametrize(
    ("hook", "warned"),
    [
        ("after: finish_round", True),
        ("after: go_out", True),
        ("after: go_out, do: [reverse]}, on: {prevent: finish_round, if: pot > 0", False),
        ("after: go_out, do: [reverse]}, on: {instead_of: go_out, if: pot > 0", False),
        ("before: finish_round", False),
        ("after: score_round", False),
        ("after: lay", False),
    ],
)
def test_a_rule_after_an_action_that_never_returns(hook, warned):
    assert traps(f"rules: {{it: {{{hook}, do: [reverse]}}}}") == [("never-fires", "it")] * warned


LOSE_ONE = "lose: {after: score_round, if: winner != none, do: [{add: {winner.lives: -1}}]}"


@pytest.mark.parametrize(
    ("reset", "rules", "warned"),
    [
        ("", f"{LOSE_ONE}, size: {{adjust: deal_size, to: player.lives}}", True),
        ("", f"{LOSE_ONE}, last: {{allow: match_over, if: last_winner.lives == 0}}", True),
        (
            "",
            "a: {after: effect, do: [{set: {player.lives: 2}}]}, b: {adjust: deal_size, to: player.lives}",
            True,
        ),
        ("reset: match", f"{LOSE_ONE}, size: {{adjust: deal_size, to: player.lives}}", False),
        ("", "a: {after: take, do: [{add: {player.lives: 1}}]}, b: {adjust: prize, to: winner.lives}", False),
        (
            "",
            "a: {before: go_out, do: [{set: {player.lives: 2}}]}, b: {adjust: prize, to: winner.lives}",
            False,
        ),
    ],
)
def test_a_variable_that_each_round_resets_is_used_as_if_it_lasted(reset, rules, warned):
    text = f"variables: {{lives: {{type: number, per: player, start: 3, {reset}}}}}\nrules: {{{rules}}}"
    assert traps(text) == [("wiped", "lives")] * warned


@pytest.mark.parametrize(
    ("condition", "marked"),
    [
        ("card.rank > bar", "bar"),
        ("bar != none and card.rank > bar", ""),
        ("bar == none or card.rank > bar", ""),
        ("order(card.rank) > order(bar)", ""),
        ("bar == 3 and card.suit > red", "card.suit"),
        ("bar == 3 and not wild(card) and card.suit > red", ""),
        ("bar == 3 and card.rank > top.rank", ""),
    ],
)
def test_ordering_what_may_be_none(condition, marked):
    text = f"""\
variables: {{bar: rank}}
rules:
  raise: {{after: effect, do: [{{set: {{bar: card.rank}}}}]}}
  it: {{forbid: matches, if: '{condition}'}}
"""
    assert traps(text, "uno") == [("orders-none", marked)] * bool(marked)


@pytest.mark.parametrize(
    ("condition", "game", "warned"),
    [
        ("card.suit == bar", "uno", True),
        ("bar == card.suit", "uno", True),
        ("card.suit == bar", "crazy-eights", False),
        ("card.suit == bar and bar != none", "uno", False),
        ("card.suit == bar and not wild(card)", "uno", False),
    ],
)
def test_an_unset_variable_equals_what_a_card_lacks(condition, game, warned):
    text = f"""\
variables: {{bar: suit}}
rules:
  note: {{after: effect, do: [{{set: {{bar: card.suit}}}}]}}
  it: {{forbid: can_lay, if: {condition}}}
"""
    assert [code for code, _ in traps(text, game)] == ["both-none"] * warned


@pytest.mark.parametrize(
    ("body", "warned"),
    [
        ("after: score_round, do: [{add: {winner.score: 5}}]", True),
        ("before: finish_round, do: [{put: 1, from: deck, on: winner.hand}]", True),
        ("after: score_round, if: winner != none, do: [{add: {winner.score: 5}}]", False),
        ("after: score_round, do: [{add: {dealer.score: winner.score}}]", False),
        ("after: lose_round, do: [{add: {player.score: 5}}]", False),
    ],
)
def test_changing_a_winner_who_may_be_nobody(body, warned):
    assert traps(f"rules: {{it: {{{body}}}}}") == [("changes-none", "winner")] * warned


@pytest.mark.parametrize(
    ("body", "warned"),
    [
        ("adjust: plus, if: top.rank == 2, to: 2", True),
        ("after: effect, if: card.rank == top.rank, do: [reverse]", True),
        ("after: effect, do: [{if: card.rank == top.rank, take: 1}]", True),
        ("after: effect, if: card.rank == covered.rank, do: [{say: '{top} again.'}]", False),
        ("before: lay, if: first(cards).rank == top.rank, do: [reverse]", False),
        ("adjust: pot_gain, if: plus(top) > 0, to: 2 * value", True),
        ("after: lay, if: card.rank == top.rank, do: [reverse]", True),
        ("after: move play, if: card.rank == 6 and top.rank == 9, do: [reverse]", True),
        ("after: lay, if: covered.rank == top.rank, do: [reverse]", False),
    ],
)
def test_a_name_that_has_already_changed(body, warned):
    assert traps(f"rules: {{it: {{{body}}}}}") == [("already-changed", "top")] * warned


@pytest.mark.parametrize(
    ("game", "body", "marked"),
    [
        ("uno", "after: effect, if: card.colour != colour_in_force, do: [reverse]", "colour_in_force"),
        ("uno", "after: effect, if: wild(card) and colour_in_force == red, do: [reverse]", ""),
        ("uno", "adjust: prize, if: winner == last_winner, to: 2 * value", "last_winner"),
        ("uno", "after: take_pot, if: pot > 3, do: [reverse]", "pot"),
        ("uno", "before: take_pot, if: pot > 3, do: [reverse]", ""),
        ("uno", "after: take_pot, do: [{set: {pot: 1}}, {take: pot}]", ""),
        ("hearts", "after: win_trick, if: suit_led == clubs, do: [{say: Clubs}]", "suit_led"),
    ],
)
def test_what_a_hook_has_cleared_or_rests_on_a_changed_name(game, body, marked):
    assert traps(f"rules: {{it: {{{body}}}}}", game) == [("already-changed", marked)] * bool(marked)


@pytest.mark.parametrize(("game", "card"), [("uno", "covered"), ("hearts", "winning_card")])
def test_ordering_a_card_that_is_not_there_before_the_first_play(game, card):
    text = f"rules: {{it: {{forbid: can_lay, if: card.rank < {card}.rank}}}}"
    assert traps(text, game) == [("orders-none", card)]


@pytest.mark.parametrize(
    ("text", "reset", "warned"),
    [
        ("Once a game you may rest.", "", True),
        ("Once a game you may rest.", "reset: match", False),
        ("Once a round you may rest.", "", False),
        ("Rest once and you cannot win the match.", "", False),
    ],
)
def test_a_variable_that_is_said_to_last_the_match(text, reset, warned):
    move = f"rest: {{text: {text}, if: not used, do: [{{set: {{used: yes}}}}]}}"
    found = traps(f"variables: {{used: {{type: yes/no, {reset}}}}}\nmoves: {{{move}}}")
    assert found == [("wiped", "used")] * warned


@pytest.mark.parametrize(
    ("reset", "hook", "found"),
    [
        ("reset: turn", "before: move draw", []),
        ("reset: turn", "after: take", []),
        ("reset: round", "before: move draw", []),
        ("", "before: move draw", ["outlasts"]),
        ("reset: turn", "after: move draw", ["wiped"]),
    ],
)
def test_what_last_turn_would_not_find(reset, hook, found):
    text = f"""\
variables: {{drew: {{type: yes/no, per: player, {reset}}}}}
rules:
  note: {{{hook}, do: [{{set: {{player.drew: yes}}}}]}}
  it: {{forbid: wild, if: last_turn(turn.drew)}}
"""
    assert [code for code, _ in traps(text)] == found


def test_an_answer_named_like_a_variable_does_not_set_it():
    text = """\
variables: {bar: rank}
rules:
  name: {after: effect, do: [{ask: player, question: Which, for: rank, as: bar}]}
  it: {forbid: can_lay, if: card.rank == bar}
"""
    assert [code for code, _ in traps(text)] == ["never-set"]


@pytest.mark.parametrize(
    ("game", "body", "advice"),
    [
        ("hearts", "after: lay, do: [{turn: next_player}]", "Write next_after(player)."),
        ("uno", "after: effect, if: card.number > 3, do: [reverse]", "Write number(card.rank)."),
        ("uno", "before: round_end, do: [reverse]", 'Write "after: score_round".'),
    ],
)
def test_a_library_says_what_to_write_for_a_name_a_part_or_a_hook(game, body, advice):
    (error,) = check_file("a.yaml", Shelf({"a.yaml": f"for: {game}\nrules: {{it: {{{body}}}}}"}))
    assert error.message.endswith(advice)
