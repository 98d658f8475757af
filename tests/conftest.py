"""The suite keeps many rulesets in caches, and looking through them for garbage took a third of its time."""

import gc


def pytest_collection_finish():
    gc.freeze()
    gc.set_threshold(100_000, 20, 20)


def pytest_sessionfinish():
    gc.freeze()
