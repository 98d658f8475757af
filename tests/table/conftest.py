import shutil
from pathlib import Path

import pytest

from tests.terminal.terminals import Program

HERE = Path(__file__).parent


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A folder of its own for each test, which holds the small game and stands in for the user's home."""
    for name in ("snap.yaml", "fanfare.yaml"):
        shutil.copy(HERE / name, tmp_path)
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "XDG_DATA_HOME", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in (
        "CARDRULES_DATA",
        "NO_COLOR",
        "COLUMNS",
        "LINES",
        "SSH_AUTH_SOCK",
        "LANG",
        "PYTHONUTF8",
        "LC_CTYPE",
    ):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    return tmp_path


@pytest.fixture
def spawn():
    """Starts programs on pseudo-terminals, and ends any that outlive the test."""
    started = []

    def start(*command, **settings):
        started.append(Program([str(each) for each in command], **settings))
        return started[-1]

    yield start
    for program in started:
        program.kill()
