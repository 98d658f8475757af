import gc

import pytest


@pytest.fixture(scope="module", autouse=True)
def seldom_collected():
    """As the command does: reading a sentence makes many small objects, and collecting them is slow."""
    usual = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(50_000)
    yield
    gc.set_threshold(*usual)
    gc.unfreeze()
