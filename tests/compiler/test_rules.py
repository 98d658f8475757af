"""The order in which rules apply, and what generated code may contain."""

import re

import pytest

from cardrules import CannotStart, Game, load
from cardrules.compiler.lowering import Mode
from cardrules.compiler.program import compiled
from tests.engine.tiny import after_a_play, heard, holds, ruleset_of, tiny


def told(*rules):
    """What the table hears when Ann plays, under rules on `effect` given as trigger, condition and steps."""
    lines = (
        f"  rule-{n}: {{text: Rule., {trigger}: effect, if: {test}, do: [{steps}]}}"
        for n, (trigger, test, steps) in enumerate(rules)
    )
    game = tiny("rules:\n" + "\n".join(lines))
    game.submit("Ann", "QH")
    return " ".join(heard(game)[2:])


YES, NO = "tally == 0", "tally > 0"


def test_before_and_after_run_in_order_around_the_last_replacement_that_applies():
    rules = [("after", YES, "{say: c}"), ("instead_of", YES, "{say: x}"), ("instead_of", YES, "{say: b}")]
    rules += [
        ("instead_of", NO, "{say: y}"),
        ("before", YES, "{say: a}, stop, {say: z}"),
        ("after", YES, "{say: d}"),
    ]
    assert told(*rules) == "a b c d"


def test_a_replacement_may_call_what_it_replaced():
    assert told(("instead_of", YES, "{say: b}"), ("instead_of", YES, "{say: a}, effect, {say: c}")) == "a b c"


def test_prevent_stops_the_other_rules_too():
    assert told(("before", YES, "{say: x}"), ("prevent", YES, "{say: a}"), ("after", YES, "{say: y}")) == "a"


def test_a_rule_never_fires_on_what_it_caused():
    assert told(("after", YES, "{say: a}, effect"), ("after", YES, "{say: b}")) == "a b b"


def test_a_let_keeps_its_value_when_its_source_changes():
    game = after_a_play("""[{let: {a: tally + 1}}, {let: {b: a}}, {add: {a: 1, tally: 10}},
        {let: {c: a}}, {add: {a: 1}}, {say: '{a} {b} {c}'}]""")
    game.submit("Ann", "QH")
    assert heard(game)[-1] == "3 1 2"


def test_whenever_goes_round_from_the_player_on_turn():
    game = tiny("""
        rules:
          numbered:
            text: Numbered.
            whenever: count(pile) > 0 and player.score == 0
            do: [{add: {tally: 1}}, {set: {player.score: tally}}]
    """)
    game.submit("Ann", "QH")
    assert game.scores == {"Bo": 1, "Cy": 2, "Ann": 3}


def test_the_deepest_steps_that_are_allowed_compile():
    steps = "{for_each: a in players where a == player, do: [" * 13 + "{add: {tally: 1}}" + "]}" * 13
    game = tiny(f"rules: {{deep: {{text: Deep., whenever: player.score == 0, do: [{steps}]}}}}")
    assert holds(game, "tally == 3")


def test_values_that_double_at_each_level_neither_hang_the_compiler_nor_play():
    values = "".join(f"\n  v{n + 1}: {{takes: {{n: number}}, is: v{n}(n) + v{n}(n + 1)}}" for n in range(38))
    rules = f"values:\n  v0: {{takes: {{n: number}}, is: n + tally}}{values}\n"
    ruleset = ruleset_of(
        rules + "rules: {sum: {text: Sum., after: set_up, do: [{set: {tally: v38(tally)}}]}}"
    )
    with pytest.raises(CannotStart, match="limit of work"):
        Game(ruleset, ["Ann", "Bo"])


@pytest.mark.parametrize("name", ["goono", "bingo"])
def test_no_text_of_a_ruleset_enters_the_generated_source(name):
    program = compiled(load(name), ("Ann", "Bo", "Cy"), Mode())
    source = "\n".join(chunk.source for chunk in program.chunks)
    assert not re.search(r"""["'#\\]|__(?!contains__)|import""", source)
    assert "rulesets/lib/shedding/game.yaml:" in program.dump()


def test_each_of_very_many_rules_on_one_value_still_counts():
    rules = (
        f"  r{n}: {{text: Not at {n}., forbid: fits, if: tally == {n} and card.rank == 5}}" for n in range(99)
    )
    game = tiny("rules:\n" + "\n".join([*rules][::-1]))
    assert game.why("Ann", "5H") == "Not at 0. (rule r0)"
    assert {card.typed for card in game.view("Ann").playable} == {"QH", "10C"}


def test_a_long_chain_of_tests_is_not_deep():
    assert holds(tiny(), " or ".join(f"tally == {number}" for number in reversed(range(120))))
