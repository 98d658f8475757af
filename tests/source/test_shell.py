import ntpath
from types import SimpleNamespace

import pytest

from cardrules.source import shell


@pytest.mark.parametrize(
    ("word", "on_unix", "on_windows"),
    [
        ("hand_size=5", "hand_size=5", "hand_size=5"),
        (r"C:\games\a.yaml", r"'C:\games\a.yaml'", r"C:\games\a.yaml"),
        ("my rule.yaml", "'my rule.yaml'", '"my rule.yaml"'),
        ("a&b,c", "'a&b,c'", '"a&b,c"'),
        ("$(it's)", "'$(it'\"'\"'s)'", "'$(it''s)'"),
    ],
)
def test_a_command_is_quoted_for_this_systems_shell(word, on_unix, on_windows, monkeypatch):
    for platform, quoted in (("linux", on_unix), ("win32", on_windows)):
        monkeypatch.setattr(shell, "sys", SimpleNamespace(platform=platform))
        assert shell.command_line("cardrules", word) == f"cardrules {quoted}"


def test_a_path_on_another_drive_stays_absolute(monkeypatch):
    monkeypatch.setattr(shell, "os", SimpleNamespace(path=ntpath, sep="\\"))
    assert shell.path_from(r"C:\rules", r"C:\games\a.yaml") == "../games/a.yaml"
    assert shell.path_from(r"C:\rules", r"D:\games\a.yaml") == "D:/games/a.yaml"
