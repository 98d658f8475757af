"""Finding files by name or path, and decoding them."""

import os

import pytest

from cardrules.source import limits
from cardrules.source import shelf as shelf_module
from cardrules.source.diagnostics import RulesetError, SourceFile
from cardrules.source.shelf import Shelf
from tests.source.support import problems
from tests.support import cardrules

TEXT = "name: Café “crème”\n"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("goono", "goono"),
        ("Goono", "goono"),
        ("goono/teams", "goono/teams"),
        ("fives-skip", "house/fives-skip"),
        ("house/fives-skip", "house/fives-skip"),
    ],
)
def test_shipped_names(name, key):
    assert Shelf().read(name).key == key


@pytest.mark.parametrize("saved", ["mine.yaml", "mine.yml", "mine.json", "mine/game.yaml"])
def test_an_ending_may_be_left_off(saved, tmp_path):
    (tmp_path / saved).parent.mkdir(exist_ok=True)
    (tmp_path / saved).write_text("{}")
    assert Shelf().read("mine").path == saved


def test_a_path_is_relative_to_the_file_that_names_it(tmp_path):
    (tmp_path / "rules").mkdir()
    for name in ("rules/a.yaml", "rules/b.yaml", "b.yaml"):
        (tmp_path / name).write_text(f"for: {name}")
    shelf = Shelf()
    beside = shelf.read("rules/a.yaml")
    assert shelf.read("b.yaml", beside).text == "for: rules/b.yaml"
    assert shelf.read("..\\b.yaml", beside).text == "for: b.yaml"


def test_a_file_has_one_key_however_it_is_reached(tmp_path):
    (tmp_path / "a.yaml").write_text("name: a")
    shelf = Shelf()
    assert {shelf.read(name).key for name in ("a.yaml", "./a", str(tmp_path / "a.yaml"))} == {"a.yaml"}


def test_kept_texts_come_before_the_disk(tmp_path):
    (tmp_path / "a.yaml").write_text("name: now")
    assert Shelf({"a.yaml": "name: then"}).read("a.yaml").text == "name: then"


def test_a_closed_shelf_reads_nothing_else(tmp_path):
    (tmp_path / "a.yaml").write_text("name: a")
    assert problems(Shelf(disk=False).read, "a.yaml")[0].code == "unknown-file"
    assert problems(Shelf(shipped=False).read, "goono")[0].code == "unknown-file"
    offering = Shelf(offered=["house/fives-skip"])
    assert offering.read("fives-skip").key == "house/fives-skip"
    assert "not on offer" in problems(offering.read, "a.yaml")[0].message


@pytest.mark.parametrize(
    ("name", "meant"), [("gono", "goono"), ("five-skip", "fives-skip"), ("my-rlue.yaml", "my-rule.yaml")]
)
def test_a_misspelt_name_gets_a_suggestion(name, meant, tmp_path):
    (tmp_path / "my-rule.yaml").write_text("")
    assert f'Did you mean "{meant}"?' in problems(Shelf().read, name)[0].message


def test_an_ending_that_an_editor_added_is_pointed_out(tmp_path):
    (tmp_path / "mine.yaml.txt").write_text("")
    assert 'there is "mine.yaml.txt". Rename it' in problems(Shelf().read, "mine.yaml")[0].message


@pytest.mark.parametrize("name", ["", ".", "a\0b", "x" * 5000, "~nobody-at-all/x", "\udcff"])
def test_an_impossible_name_is_refused(name):
    assert problems(Shelf().read, name)[0].code == "unknown-file"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding, tmp_path):
    (tmp_path / "a.yaml").write_bytes(TEXT.encode(encoding))
    assert Shelf().read("a.yaml").text == TEXT


@pytest.mark.parametrize(
    ("content", "code", "advice"),
    [
        (TEXT.encode() + TEXT.encode("cp1252"), "encoding", "UTF-8"),
        (TEXT.encode("utf-16")[:-1], "encoding", "UTF-8"),
        (b"{\\rtf1\\ansi name: a}", "encoding", "plain text"),
        (b"PK\3\4", "encoding", "plain text"),
        (b"#" * (limits.FILE_BYTES + 1), "limit", "1,000,000"),
    ],
    ids=["mixed", "cut short", "rtf", "docx", "huge"],
)
def test_what_cannot_be_read_is_refused(content, code, advice, tmp_path):
    (tmp_path / "a.yaml").write_bytes(content)
    (problem,) = problems(Shelf().read, "a.yaml")
    assert (problem.code, problem.place.file.path) == (code, "a.yaml")
    assert advice in problem.message


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes here")
def test_a_pipe_is_refused_without_waiting():
    os.mkfifo("a.yaml")
    assert problems(Shelf().read, "a.yaml")[0].code == "unreadable-file"


@pytest.fixture
def newly_shipped(monkeypatch):
    reserved = shelf_module._reserved_names() - {"house/mercy", "hearts"}
    monkeypatch.setattr(shelf_module, "_reserved_names", lambda: reserved)


@pytest.mark.parametrize(("name", "shipped"), [("mercy", "house/mercy"), ("hearts", "hearts")])
def test_a_newly_shipped_name_gives_way_to_the_users_file(name, shipped, tmp_path, newly_shipped):
    assert Shelf().read(name).key == shipped
    (tmp_path / f"{name}.yaml").write_text("name: Mine")
    (tmp_path / "other.yaml").write_text("name: Other")
    mine = Shelf().read(name)
    assert mine.text == Shelf().read(name, Shelf().read("other")).text == "name: Mine"
    assert Shelf({mine.key: mine.text}, disk=False).read(name) == mine
    for beside in (mine, Shelf().read("uno")):
        assert Shelf().read(name, beside).key == shipped
    assert Shelf({shipped: "name: As saved"}).read(name).text == "name: As saved"


def test_examples_may_be_named_after_their_game(tmp_path, newly_shipped):
    (tmp_path / "hearts.yaml").write_text(
        "ruleset: hearts\nexamples: [{players: 'A,B,C,D', steps: [{wait: 1}]}]"
    )
    assert Shelf().read("hearts").key == "hearts"
    assert cardrules("test", "hearts").output == "1 passed, 0 failed\n"


def test_a_reserved_name_still_means_the_shipped_file(tmp_path):
    (tmp_path / "uno.yaml").write_text("name: Mine")
    assert Shelf().read("uno").key == "uno"


@pytest.mark.parametrize(
    "path", ["../secret.yaml", "secret.json", "secret.txt", ".private/secret.yaml", "link.yaml"]
)
@pytest.mark.parametrize(
    "text",
    ["name: hunter2", "token: hunter2: x", "hunter2", "rules: [a]\nhunter2: x", '{"hunter2": {"set": 1}}'],
)
def test_a_strangers_file_gets_nothing_out_of_a_file_that_is_no_ruleset(path, text, tmp_path):
    folder = tmp_path / "theirs"
    (folder / ".private").mkdir(parents=True)
    for name in ("../secret.yaml", "secret.json", "secret.txt", ".private/secret.yaml"):
        (folder / name).write_text(text)
    (folder / "link.yaml").symlink_to(tmp_path / "secret.yaml")
    (folder / "rule.yaml").write_text(f"for: uno\nextends: {path}")
    result = cardrules("rules", "theirs/rule.yaml")
    assert (result.exit_code, "hunter2" in result.output) == (1, False)
    assert "is not a ruleset" in result.output


def test_what_is_not_yaml_is_not_even_opened_outside_a_files_folder(tmp_path, monkeypatch):
    (tmp_path / "key").write_text("rules: {}")
    monkeypatch.setattr(shelf_module, "_read_text", None)
    with pytest.raises(RulesetError, match="is not a ruleset"):
        Shelf().read("../key", SourceFile("theirs/rule.yaml", "theirs/rule.yaml", ""))


def test_a_file_in_a_save_cannot_claim_a_folder(tmp_path):
    (tmp_path / "secret.yaml").write_text("token: hunter2")
    shelf = Shelf({"rule.yaml": "extends: secret.yaml"})
    with pytest.raises(RulesetError, match="is not a ruleset"):
        shelf.read("secret.yaml", shelf.read("rule.yaml"))
