"""Installed outside the checkout, the package finds its rulesets, schema and grammar."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT


def run(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(project):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=project)
    return next((project / "dist").glob("*.whl"))


def git_url(project):
    if not shutil.which("git"):
        pytest.skip("needs git")
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for words in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Everything"]):
        run("git", *words, cwd=project)
    return f"git+{project.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_plays(source, tmp_path, monkeypatch):
    pytest.importorskip("pip")
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    project, site = tmp_path / "project", tmp_path / "site"
    for folder in ("interpreter", "rulesets", "schema", "grammar"):
        shutil.copytree(ROOT / folder, project / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / file, project)
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--no-compile"]
    run(sys.executable, "-m", "pip", "install", *offline, "--target", site, source(project))
    shutil.rmtree(project)

    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site), "PYTHONUTF8": "1"}}
    home = "from cardrules.source.shelf import data_folder; print(data_folder('rulesets'))"
    assert run(sys.executable, "-c", home, **outside).startswith(str(site.resolve()))
    played = run(
        sys.executable, site / "bin" / "cardrules", "play", "goono", "--bots", 4, "--seed", 1, **outside
    )
    assert "The match is over" in played

    monkeypatch.setenv("PYTHONPATH", str(site))
    with pytest.importorskip("tests.web.serving").Served(tmp_path) as served:
        assert served.request("GET", "table/table.js")[0] == 200
        assert served.ask("set-up", {"game": "goono"})["title"] == "Goono"
