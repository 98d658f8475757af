import pytest


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    """Tests play faster than a person is allowed to."""
    serving = pytest.importorskip("tests.web.serving")
    with serving.Served(tmp_path_factory.mktemp("served"), MESSAGES=(10_000, 100.0)) as server:
        yield server
