"""Many wordings become one rule, which its own reading back becomes too. The examples play such rules."""

import math
from itertools import takewhile

import pytest

from cardrules import load, simulate
from cardrules.examples.games import Games
from cardrules.examples.reading import name_of
from cardrules.examples.runner import run_example
from cardrules.examples.suites import files_under, read_suite
from cardrules.sentences.writing import without_texts
from cardrules.source.diagnostics import render
from cardrules.source.shelf import shipped_names
from tests.sentences.reference import shipped_phrases
from tests.sentences.support import HERE, book, entries, read

WORDINGS = [each for name in ("cards", "events", "voices") for each in entries(f"wordings-{name}.yaml")]
SUITES = [read_suite(path) for path in files_under(str(HERE / "examples"))]
EXAMPLES = {name_of(node, 0): (suite, node) for suite in SUITES for node in suite.examples}


@pytest.mark.parametrize(("game", "reading", "wordings"), WORDINGS, ids=[each[1] for each in WORDINGS])
def test_every_wording_becomes_the_same_rule(game, reading, wordings):
    exact = read(reading, game)
    assert exact.reading == reading
    for wording in wordings:
        assert without_texts(read(wording, game).parts("it")) == without_texts(exact.parts("it")), wording


@pytest.fixture(scope="module")
def games():
    return Games()


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_sentence_plays_as_it_reads(name, games):
    result = run_example(*EXAMPLES[name], games)
    problems = [*result.problems, *(each for each in result.warnings if each.code == "rule-failed")]
    assert not problems, "\n".join(map(render, problems))


def test_the_example_of_every_phrase_works_in_a_game():
    """They are what a refusal offers, and what bots propose."""
    files = [phrases for owned in shipped_phrases().values() for phrases in owned]
    kinds = [kind for phrases in files for kind in phrases.values() if isinstance(kind, dict)]
    untried = {each["example"] for kind in kinds for each in kind.values() if "example" in each}
    # Loading every game is slow, so those that have the most phrases come first.
    games = dict.fromkeys(["uno", "spades", *(name for name in shipped_names() if "/" not in name)])
    for game in takewhile(lambda _: untried, games):
        examples = sorted(untried.intersection(book(game).examples))
        untried.difference_update(examples)
        # A few at a time, because building the game costs more than playing it.
        tables = math.ceil(len(examples) / 4)
        for together in (examples[at::tables] for at in range(tables)):
            ruleset = load(game, together)
            report = simulate(ruleset, games=1, limit=200, jobs=1)
            assert (ruleset.warnings, report.errors) == ((), 0), (game, together, report.problems)
    assert not untried
