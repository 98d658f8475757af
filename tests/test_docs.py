"""Runs what the README and docs/ show, block by block, and follows their links.

```yaml           a whole file, which must check cleanly and pass its examples
```yaml fragment  must only be well-formed YAML
```console        `$ cardrules ...` lines, each with output that must appear; `...` stands for anything
```python         is run
```sh, ```text    are not run

A YAML block whose first line is `# NAME.yaml` is saved under that name for the commands after it.
"""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from cardrules.source.diagnostics import RulesetError, SourceFile
from cardrules.source.reader import read_nodes
from tests.support import ROOT, cardrules

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^( *)```(.*)\n((?:.*\n)*?)\1```$", re.MULTILINE)
FILE_NAME = re.compile(r"# (\S+\.yaml)\n")
LINK = re.compile(r"\]\((?![a-z]+:)([^)#\s]*)#?([^)\s]*)\)")
SHOWS_A_FAULT = re.compile(r"error:|Error:|FAILED")


def run_page(text):
    for block in BLOCK.finditer(text):
        indent, kind, body = block.groups()
        body = re.sub(f"(?m)^{indent}", "", body)
        line = text.count("\n", 0, block.start()) + 1
        where = f"the block at line {line}"
        if kind == "console":
            run_commands(body, where)
        elif kind == "python":
            exec(body, {"__name__": "page"})
        elif kind in ("yaml", "yaml fragment"):
            named = FILE_NAME.match(body)
            path = Path(named[1] if named else f"line-{line}.yaml")
            path.write_text(body, encoding="utf-8")
            if kind == "yaml":
                run_file(path, body, where)
            else:
                read_nodes(SourceFile(path.name, path.name, body))
        else:
            assert kind in ("sh", "text"), f"{where} is of no known kind"


def run_file(path, body, where):
    checked = cardrules("check", path)
    assert checked.output.startswith("No problems"), f"{where}:\n{checked.output}"
    if re.search(r"(?m)^examples:", body):
        tested = cardrules("test", path)
        assert tested.exit_code == 0, f"{where}:\n{tested.output}"


def run_commands(body, where):
    before, *commands = re.split(r"(?m)^\$ ", body)
    assert not before, f"{where} does not start with a command"
    for command in commands:
        typed, _, shown = command.partition("\n")
        program, *arguments = shlex.split(typed, comments=True)
        assert program == "cardrules", f"{where} runs {program}"
        result = cardrules(*arguments)
        report = f"{where}: `{typed}` exits with {result.exit_code} and prints\n{result.output[-3000:]}"
        assert (result.exit_code != 0) == bool(SHOWS_A_FAULT.search(shown)), report
        assert appears(shown, result.output), report


def appears(shown, output):
    """Whether these whole lines come one after another somewhere in the output."""
    shown, output = ("\n".join(map(str.rstrip, text.strip("\n").split("\n"))) for text in (shown, output))
    lines = (
        r"(?:.*\n)*?" if line.strip() == "..." else ".*".join(map(re.escape, line.split("..."))) + r"\n"
        for line in shown.splitlines()
    )
    return bool(re.search("^" + "".join(lines), output + "\n", re.MULTILINE))


def prose_of(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    broken = []
    for path, anchor in LINK.findall(re.sub(r"`[^`\n]*`", "", prose_of(page))):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and target.suffix == ".md" and anchor not in anchors_of(target)):
            broken.append(f"{path}#{anchor}" if anchor else path)
    return broken


@pytest.fixture
def empty_home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)


@pytest.mark.usefixtures("empty_home")
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_does_what_it_shows(page):
    run_page(page.read_text(encoding="utf-8"))
    if page.name == "cookbook.md":
        tested = cardrules("test", shutil.copy(ROOT / "tests" / "cookbook-examples.yaml", "."))
        assert tested.exit_code == 0, tested.output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    assert broken_links(page) == []


@pytest.mark.usefixtures("empty_home")
@pytest.mark.parametrize(
    ("kind", "body"),
    [
        ("yaml", "for: goono\nremove: [no-such-rule]"),
        ("yaml", "ruleset: uno\nexamples:\n  - {name: x, players: [A, B], steps: [{expect: {round: 2}}]}"),
        ("yaml fragment", "a: [b"),
        ("console", "$ cardrules check no-such-game"),
        ("console", "$ cardrules check uno\nSomething else"),
        ("python", "assert 1 == 2"),
        ("ruby", "puts 1"),
    ],
)
def test_a_wrong_block_is_caught(kind, body):
    with pytest.raises((AssertionError, RulesetError)):
        run_page(f"```{kind}\n{body}\n```\n")


def test_only_dots_skip_output():
    output = "one\ntwo words\nthree\n"
    assert all(appears(shown, output) for shown in ("", "two words", "one\n...\nthree", "one\ntwo ..."))
    assert not any(appears(shown, output) for shown in ("two", "one\nthree", "three\n...\none"))


def test_a_broken_link_is_caught(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# A title\n[a](#a-title) [b](page.md#other) [c](gone.md) [d](https://example.org)\n")
    assert broken_links(page) == ["page.md#other", "gone.md"]
