import pytest
import yaml

from cardrules.source import reader


@pytest.fixture(params=["CBaseLoader", "BaseLoader"])
def either_parser(request, monkeypatch):
    """PyYAML may be installed with or without its C library, and the two stop in different places."""
    if not hasattr(yaml, request.param):
        pytest.skip("PyYAML has no C library here")
    monkeypatch.setattr(reader, "_LOADER", getattr(yaml, request.param))
    monkeypatch.setattr(reader, "_read", reader._read.__wrapped__)
