"""Short ways to read and parse text, and to see what comes of it."""

import pytest

from cardrules.source.diagnostics import Place, RulesetError, SourceFile, lines_of
from cardrules.source.nodes import Scalar
from cardrules.source.reader import read_nodes
from cardrules.syntax.schema import as_data


def nodes(text):
    return read_nodes(SourceFile("test.yaml", "test.yaml", text))


def data(text):
    return as_data(nodes(text))


def problems(action, *arguments, **options):
    with pytest.raises(RulesetError) as caught:
        action(*arguments, **options)
    return caught.value.diagnostics


def underlined(place):
    return lines_of(place.file.text)[place.line - 1][place.column - 1 :][: place.length]


def scalar(text):
    return Scalar(Place(SourceFile("test.yaml", "test.yaml", text), length=len(text)), text)
