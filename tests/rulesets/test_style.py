"""One style for every shipped file: how a step is laid out, lines that fit, and a reason for odd numbers."""

import re
from textwrap import wrap

import pytest
import yaml

from cardrules import load
from cardrules.source.shelf import shipped_names
from tests.support import ROOT

WIDTH = 110
HOLDS_STEPS = {"do", "then", "else"}
QUESTIONS = {"ask", "vote", "pause"}
# The weights that steer bots come from no rulebook. Small ones only put choices in order.
WEIGHTS = {"prefer", "eager"}
ODD_WEIGHT, ODD_ANYWHERE = re.compile(r"\b\d{2,}\b"), re.compile(r"\b\d{4,}\b")
FOLDER = ROOT / "rulesets"


def entries(node):
    """Every key and value beneath a node, but for examples and options, which have no steps."""
    for each in node.value if isinstance(node, yaml.CollectionNode) else ():
        if isinstance(node, yaml.SequenceNode):
            yield from entries(each)
        elif each[0].value not in ("examples", "options"):
            yield each
            yield from entries(each[1])


def step_fault(step):
    keys = {key.value for key, _ in step.value}
    if len(keys) == 1 or keys & (HOLDS_STEPS | QUESTIONS):
        return "needs no braces" if step.flow_style else None
    if step.flow_style:
        return "is too long for braces" if step.end_mark.line > step.start_mark.line else None
    written = step.start_mark.buffer[step.start_mark.index : step.end_mark.index]
    parts = [line.strip() for line in written.splitlines() if ":" in line]
    quotes = 2 * sum("," in part or "[" in part or "{" in part for part in parts)
    fits = step.start_mark.column + len(f"{{{', '.join(parts)}}}") + quotes <= WIDTH
    return "fits one line, in braces" if fits and len(parts) == len(keys) else None


def faults(text):
    lines = text.splitlines()
    yield from ((number, "is too long") for number, line in enumerate(lines, 1) if len(line) > WIDTH)
    for key, value in entries(yaml.compose(text, yaml.BaseLoader)):
        at = key.start_mark.line
        if key.value in HOLDS_STEPS and isinstance(value, yaml.SequenceNode):
            steps = [each for each in value.value if isinstance(each, yaml.MappingNode)]
            if bool(value.flow_style) == bool(steps):
                yield at + 1, "brackets are for bare names, and bare names go in brackets"
            yield from ((step.start_mark.line + 1, fault) for step in steps if (fault := step_fault(step)))
        elif isinstance(value, yaml.ScalarNode) and " " not in key.value and key.value != "text":
            odd = (ODD_WEIGHT if key.value in WEIGHTS else ODD_ANYWHERE).search(value.value)
            if odd and "#" not in lines[at] and not lines[at - 1].lstrip().startswith("#"):
                yield at + 1, f"{odd[0]} needs a reason"


@pytest.mark.parametrize(
    "path", sorted(FOLDER.rglob("*.yaml")), ids=lambda path: path.relative_to(FOLDER).as_posix()
)
def test_a_shipped_file_keeps_the_style(path):
    assert [*faults(path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    "text",
    [
        "do: [{take: 2}]",
        "do:\n  - lay",
        "do:\n  - {take: 2}",
        "do:\n  - {if: pot > 0, then: [stop]}",
        "do:\n  - if: pot > 0\n    take: 2",
        "prefer: 600",
        f"text: {'x' * WIDTH}",
    ],
)
def test_another_style_is_noticed(text):
    assert [*faults(text)]


@pytest.mark.parametrize("game", [name for name in shipped_names() if "/" not in name])
def test_a_game_says_how_to_play_in_one_screen(game):
    ruleset = load(game)
    assert ruleset.how_to_play != ruleset.text
    assert sum(len(wrap(line, 80)) or 1 for line in ruleset.how_to_play.splitlines()) <= 20
