"""The largest and deepest rules that pass `check` also play, from a program that grows as they do."""

from cardrules.compiler.lowering import Mode
from cardrules.compiler.program import Program
from tests.engine.tiny import holds, ruleset_of, tiny


def replacements(count):
    rule = "{text: Rule., instead_of: effect, if: tally >= 0, do: [{add: {tally: 1}}, effect]}"
    return "rules:" + "".join(f"\n  rule-{number}: {rule}" for number in range(count))


def test_replacements_that_call_one_another_all_run():
    game = tiny(replacements(100))
    game.submit("Ann", "play QH")
    assert holds(game, "tally == 100")


def test_twice_the_replacements_make_twice_the_program():
    half, whole = (len(Program(ruleset_of(replacements(n)), ("A", "B"), Mode()).dump()) for n in (50, 100))
    assert whole < 2.2 * half


def test_the_deepest_actions_with_the_deepest_steps():
    def nested(step):
        return "{if: tally >= 0, then: [" * 12 + step + "]}" * 12

    actions = "".join(f"\n  a{n + 1}: {{do: [{nested(f'a{n}')}]}}" for n in range(45))
    rule = "rules: {deep: {text: Deep., after: effect, do: [a45]}}"
    game = tiny(f"actions:\n  a0: {{do: [{{add: {{tally: 1}}}}]}}{actions}\n{rule}")
    game.submit("Ann", "play QH")
    assert holds(game, "tally == 1")


def test_the_deepest_values_with_the_deepest_expressions():
    values = "".join(f"\n  v{n + 1}: {'abs(' * 30}v{n} + 1{')' * 30}" for n in range(45))
    assert holds(tiny(f"values:\n  v0: tally{values}"), "v45 == 45")


def test_rules_that_each_read_the_value_twice_do_not_double_the_work():
    rule = "{text: Rule., adjust: level, if: value >= 0, to: value + 1}"
    rules = "".join(f"\n  rule-{number}: {rule}" for number in range(200))
    assert holds(tiny(f"values: {{level: tally}}\nrules:{rules}"), "level == 200")
