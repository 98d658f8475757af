"""Every example in tests/rulesets/examples/ and in the shipped rulesets, one case each."""

import pytest

from cardrules.examples.games import Games
from cardrules.examples.reading import name_of
from cardrules.examples.runner import run_example
from cardrules.examples.suites import files_under, read_suite
from cardrules.source.diagnostics import render
from cardrules.source.shelf import shipped_names, short_name
from tests.support import ROOT


def cases():
    files = {
        f"examples/{short_name(path)}": path
        for path in files_under(str(ROOT / "tests" / "rulesets" / "examples"))
    }
    for label, name in (files | {name: name for name in shipped_names()}).items():
        suite = read_suite(name)
        for number, node in enumerate(suite.examples, 1):
            yield pytest.param(suite, node, id=f"{label}: {name_of(node, number)}")


@pytest.fixture(scope="module")
def games():
    return Games()


@pytest.mark.parametrize(("suite", "node"), [*cases()])
def test_example(suite, node, games):
    result = run_example(suite, node, games)
    assert not result.problems, "\n".join(map(render, result.problems))
    failures = [each for each in result.warnings if each.code == "rule-failed"]
    assert not failures, "\n".join(map(render, failures))
