"""The package's layers import only those above them, and none of them knows a game."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

from cardrules.source.shelf import shipped_names
from tests.support import ROOT

PACKAGE = ROOT / "interpreter" / "cardrules"
LAYERS = [
    *("source", "syntax", "model", "sentences", "checker", "compiler", "engine", "bots", "table"),
    *("learning", "simulation", "examples", "authoring", "terminal", "web", "cli"),
]


def imports_of(path):
    """Those inside functions and for types alone count too. A name from a module may itself be a module."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def imports(layer):
    return (name for path in (PACKAGE / layer).rglob("*.py") for name in imports_of(path))


def test_there_is_no_circle_of_imports():
    paths = {path: path.relative_to(PACKAGE.parent).with_suffix("") for path in PACKAGE.rglob("*.py")}
    modules = {".".join(name.parts).removesuffix(".__init__"): path for path, name in paths.items()}
    order = [*TopologicalSorter({name: imports_of(path) for name, path in modules.items()}).static_order()]
    assert order.index("cardrules.model.types") < order.index("cardrules.engine.game")


def test_every_folder_is_a_layer():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} <= set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_those_above_it(layer):
    used = {f"{name}.".split(".")[1] for name in imports(layer) if name.split(".")[0] == "cardrules"}
    assert used <= set(LAYERS[: LAYERS.index(layer) + 1])


def test_the_engine_reads_no_clock_and_no_file():
    assert not set(imports("engine")) & {"time", "datetime", "os", "pathlib", "io"}


def test_the_compiler_the_engine_and_the_bots_know_no_game():
    words = re.compile(r"\b(goono|bingo|uno|joker|queen|pot|slap|suit|rank|trick|pile)\b", re.IGNORECASE)
    for layer in ("compiler", "engine", "bots"):
        for path in (PACKAGE / layer).rglob("*.py"):
            tree = ast.parse(path.read_text(encoding="utf-8"))
            docs = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
            texts = (
                node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in docs
            )
            assert not [text for text in texts if words.search(str(text))], path


def test_no_layer_singles_out_a_shipped_game():
    games = {name for name in shipped_names() if "/" not in name}
    for path in PACKAGE.rglob("*.py"):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        assert not games & {node.value for node in nodes if isinstance(node, ast.Constant)}, path


def test_check_loads_neither_the_compiler_nor_the_prompt():
    command = [sys.executable, "-X", "importtime", "-m", "cardrules", "check", "goono"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "cardrules.checker.loader" in loaded
    assert not re.search(r"cardrules\.(compiler|table)|prompt_toolkit|asyncssh", loaded)
