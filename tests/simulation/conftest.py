import shutil
from pathlib import Path
from textwrap import dedent

import pytest

from cardrules import load

FOLDER = Path(__file__).parent


@pytest.fixture(scope="session")
def race():
    return load(FOLDER / "race.yaml")


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file into the working folder, which starts with race.yaml and its house rules in it."""
    shutil.copy(FOLDER / "race.yaml", tmp_path)
    shutil.copytree(FOLDER / "rules", tmp_path / "rules")
    monkeypatch.chdir(tmp_path)

    def write_file(name, text):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(dedent(text), "utf-8")
        return name

    return write_file
