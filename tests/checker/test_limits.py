import random
import re

import pytest

from cardrules.checker.loader import build
from cardrules.model.ruleset import Recipe
from cardrules.source import limits
from cardrules.source.diagnostics import RulesetError
from cardrules.source.shelf import Shelf
from tests.checker.tiny import FILES, after_effect, codes, problems


def chain(length):
    return "values:\n" + "".join(f"  v{n}: v{n + 1} + 1\n" for n in range(length)) + f"  v{length}: 0\n"


def calls(length, last="[]"):
    actions = "".join(f"  a{n}: {{do: [a{n + 1}]}}\n" for n in range(1, length))
    return f"actions:\n{actions}  a{length}: {{do: {last}}}\n"


def nested(depth):
    return after_effect("{repeat: 1, do: [" * depth + "spare" + "]}" * depth)


def numbered(pattern, count):
    return ", ".join(pattern.format(n) for n in range(count))


TOO_MUCH = {
    "values": chain(1500),
    "actions": calls(1500),
    "ring of actions": calls(1500, "[a1]"),
    "steps": nested(limits.STEP_DEPTH + 1),
    "copies": "cards: [{rank: 2, copies: 1000000000}]",
    "product": f"cards: [{{{numbered('f{}: [a, b, c, d]', 40)}}}]",
    "list": f"values: {{many: [{numbered('{}', limits.LIST_LENGTH + 1)}]}}",
    "words": f"words: {{many: [{numbered('w{}', limits.LIST_LENGTH + 1)}]}}",
    "moves": f"moves: {{{numbered('m{}: {{}}', limits.NAMES)}}}",
    "locals": after_effect(f"let: {{{numbered('x{}: 1', limits.NAMES)}}}"),
    "mentions": f"extends: [{numbered('base.yaml', 11 * limits.FILES)}]",
    "text": f"options: {{long: {{type: text, default: {'a' * 9000}}}}}\ntext: 'x{'{long}' * 1000}'",
}


@pytest.mark.parametrize("what", TOO_MUCH)
def test_too_much_is_refused_with_one_error(what):
    assert codes(TOO_MUCH[what]) == ["limit"]


def test_what_is_just_within_the_limits_passes():
    assert codes(chain(limits.VALUE_DEPTH - 1)) == ["unused"]
    assert codes(nested(limits.STEP_DEPTH)) == []
    assert codes(calls(limits.ACTION_DEPTH, "[a1]")) in ([], ["unused"])


def test_a_long_ring_of_values_is_one_loop():
    assert codes(chain(1200).replace("v1200: 0", "v1200: v0")) == ["loop"]


def test_a_long_chain_of_files_is_refused():
    files = {f"f{n}": f"extends: f{n + 1}.yaml" for n in range(2 * limits.FILES)}
    assert codes("extends: f0.yaml", **files) == ["limit"]


def test_the_checker_stops_after_a_hundred_errors():
    found = problems(f"values: {{{numbered('v{}: nowhere', 150)}}}")
    assert (len(found), found[-1].code) == (101, "limit")


_TOKEN = re.compile(r"[\w+]+(?:\.\w+)*(?:\([\w., ]*\))?|[=<>!]=|[-<>]")
_ODD = ["none", "[]", "{}", '""', "[[1]]", "[deck, pile]", "zone", "new rule", "voted_in", "1 / 0", "é"]


def mutated(text, tokens, rng):
    for _ in range(rng.choice((1, 1, 2, 4))):
        if rng.random() < 0.15:
            lines = text.split("\n")
            del lines[rng.randrange(len(lines))]
            text = "\n".join(lines)
        else:
            old = rng.choice([*_TOKEN.finditer(text)])
            text = text[: old.start()] + rng.choice(rng.choice((tokens, tokens, _ODD))) + text[old.end() :]
    return text


@pytest.mark.parametrize("game", ["tiny.yaml", "cheat", "president"])
def test_a_mutated_game_builds_or_is_refused_at_a_place_in_its_files(game):
    key = "base.yaml" if game == "tiny.yaml" else game
    text = Shelf(FILES).read(key).text.split("\nexamples:")[0]
    tokens, rng = _TOKEN.findall(text), random.Random(1)
    refused = 0
    for _ in range(50):
        try:
            build(Recipe(game), Shelf(FILES | {key: mutated(text, tokens, rng)}, disk=False))
        except RulesetError as error:
            refused += 1
            assert any(each.severity == "error" for each in error.diagnostics)
            for each in error.diagnostics:
                assert 1 <= each.place.line <= each.place.file.text.count("\n") + 1
    assert refused > 10
