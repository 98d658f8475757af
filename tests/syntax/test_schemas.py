"""The files in schema/, as jsonschema and so an editor reads them."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator

from cardrules.source import limits
from cardrules.source.reader import is_examples_file
from cardrules.syntax.schema import check_shape, read_schema
from tests.source.support import nodes, underlined
from tests.support import ROOT

SHIPPED = sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / "rulesets").rglob("*.yaml"))
RULE = "rules:\n  r:\n    text: Hello.\n"


def as_an_editor_reads(path):
    """With PyYAML's guesses at types, and every key text, as JSON needs."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return json.loads(json.dumps(yaml.load((ROOT / path).read_text(encoding="utf-8"), loader)))


@pytest.mark.parametrize("kind", ["ruleset", "examples"])
def test_a_schema_is_draft_7_with_nothing_exponential(kind):
    schema = read_schema(kind)
    Draft7Validator.check_schema(schema)
    assert not [word for word in ('"oneOf"', '"anyOf"', '"unevaluated') if word in json.dumps(schema)]


@pytest.mark.parametrize("path", SHIPPED)
def test_a_shipped_ruleset_validates(path):
    Draft7Validator(read_schema("ruleset")).validate(as_an_editor_reads(path))


def test_an_examples_file_validates():
    Draft7Validator(read_schema("examples")).validate(as_an_editor_reads("tests/rulesets/examples/uno.yaml"))


def test_a_fault_under_the_deepest_steps_is_told_once_and_briefly():
    steps = "[{say: {a: {b: c}}}]"
    for _ in range(limits.STEP_DEPTH):
        steps = f"[{{if: x, then: {steps}, else: [stop]}}]"
    (problem,) = check_shape(nodes(f"{RULE}    do: {steps}"))
    assert problem.place.line == 4
    assert len(problem.message) < 150


@pytest.mark.parametrize(
    ("text", "code", "marked", "advice"),
    [
        ("nmae: x", "unknown-key", "nmae", 'Did you mean "name"?'),
        (RULE + "    when: x", "unknown-key", "when", 'Did you mean "if"?'),
        (RULE + "    say: Hi", "unknown-key", "say", 'under "do:"'),
        (RULE + "after: lay", "unknown-key", "after", "belongs to a rule"),
        (RULE + "  after: lay", "indentation", "after", "Indent it further"),
        (RULE + "    do:\n      say: Hi", "missing-dash", "say", '"- "'),
        (RULE + "    do:\n      - say: {player}", "needs-quotes", "{player}", "in quotes"),
        (RULE + "    do:\n      - take: {count:2}", "missing-colon", "count:2", '"count: 2"'),
        (RULE + "    do:\n      - take: {count 2}", "missing-colon", "count 2", '"count: 2"'),
        (RULE + "    if:", "shape", "if", "missing"),
        ("rules:\n  - text: Hello.", "shape", "-", "leave out the dashes"),
        ("values:\n  v: {takes: [card]}", "missing-key", "v", 'needs "is"'),
        ("zones:\n  z: {seen_by: evryone}", "shape", "evryone", 'Did you mean "everyone"?'),
        ("moves:\n  m: {secret: maybe}", "shape", "maybe", "yes or no"),
        ("players: 2-6", "shape", "2-6", "{min: 2, max: 6}"),
        ("just words", "shape", "just words", '"name: ..."'),
    ],
)
def test_a_misfit_is_told_in_a_players_words(text, code, marked, advice):
    (problem,) = check_shape(nodes(text))
    assert (problem.code, underlined(problem.place)) == (code, marked)
    assert advice in problem.message


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("ruleset: uno\nexmples: []", "examples"),
        ("options: {a: 1}\nexamples: []", "examples"),
        ("for: uno\nexamples: []", "ruleset"),
        ("options: {}", "ruleset"),
        ("[]", "ruleset"),
    ],
)
def test_the_kind_of_a_file(text, kind):
    assert is_examples_file(nodes(text)) == (kind == "examples")


def test_an_editor_can_complete_every_key_and_offers_no_true_for_a_name():
    """The YAML language server leaves off the colon of a key whose type it cannot see."""
    schema = read_schema("ruleset")
    definitions = schema["definitions"]

    def resolved(part):
        return definitions[part["$ref"].rpartition("/")[2]] if "$ref" in part else part

    for holder in (schema, definitions["rule"], definitions["move"], definitions["step"]):
        assert all(resolved(each).keys() & {"type", "enum"} for each in holder["properties"].values())
    for key in ("for", "extends", "name"):
        assert resolved(schema["properties"][key])["type"][0] == "string"
        assert "boolean" not in resolved(schema["properties"][key])["type"]
