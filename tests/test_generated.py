import pytest

from tests.generate import GENERATED
from tests.support import ROOT


@pytest.mark.parametrize("path", GENERATED)
def test_is_current(path):
    assert (ROOT / path).read_text(encoding="utf-8") == GENERATED[path](), "run python -m tests.generate"
