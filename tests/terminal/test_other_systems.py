"""Windows, with its branches forced, and a machine with no home folder."""

import asyncio
import errno
import io
import os
import signal
import sys
from pathlib import Path

import pytest
from prompt_toolkit.output.plain_text import PlainTextOutput

from cardrules.table import journal
from cardrules.terminal import printing
from cardrules.terminal.lines import line
from cardrules.terminal.signals import stopping
from tests.support import cardrules
from tests.table.small_game import play, saved_lines


@pytest.fixture
def windows(monkeypatch):
    # The libraries are loaded first, as they would not load here for Windows.
    play("play 1H")
    monkeypatch.setattr(sys, "platform", "win32")


@pytest.fixture
def homeless(monkeypatch):
    pwd = pytest.importorskip("pwd")
    for name in ("HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(pwd, "getpwuid", {}.__getitem__)


def test_two_windows_cannot_play_one_save(windows):
    with open("game.jsonl", "ab") as first:
        assert journal.lock_descriptor(first.fileno(), blocking=False)
        assert "being played somewhere else" in cardrules("play", "--resume", "game.jsonl").stderr


def test_a_save_that_windows_will_not_let_be_read_says_why_that_may_be(windows, monkeypatch):
    def locked(_path):
        raise OSError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(Path, "read_bytes", locked)
    assert "being played somewhere else" in cardrules("replay", "game.jsonl").stderr


def test_the_way_back_to_a_game_is_quoted_for_windows(windows):
    result = cardrules("play", "snap.yaml", "--players", "Ann", "--save", "our game.jsonl")
    assert 'cardrules play --resume "our game.jsonl"' in result.output


def test_the_advice_for_a_missing_package_reaches_pipx(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "asyncssh", None)
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    (tmp_path / "pipx_metadata.json").touch()
    assert "pipx inject cardrules asyncssh" in cardrules("host", "snap.yaml").stderr


def test_colour_goes_through_the_output_that_knows_the_console(monkeypatch, capsys):
    monkeypatch.setattr(printing, "can_redraw", lambda: True)
    console = io.StringIO()
    monkeypatch.setattr("prompt_toolkit.output.create_output", lambda: PlainTextOutput(console))
    printing.show([line("Careful", style="bold red")])
    assert (console.getvalue().strip(), capsys.readouterr().out) == ("Careful", "")


def test_ctrl_c_stops_a_loop_that_takes_no_signal_handlers():
    async def serve():
        asyncio.get_running_loop().add_signal_handler = None
        stop = asyncio.Event()
        with stopping(stop.set):
            signal.raise_signal(signal.SIGINT)
            return await asyncio.wait_for(stop.wait(), 60)

    before = signal.getsignal(signal.SIGINT)
    assert asyncio.run(serve())
    assert signal.getsignal(signal.SIGINT) is before


def test_a_guests_keys_need_no_thread_or_pipe(monkeypatch):
    from cardrules.terminal.remote_keys import Keys

    monkeypatch.delattr(os, "pipe")
    keys, pressed = Keys(), []
    with keys.attach(lambda: pressed.extend(each.key for each in keys.read_keys())):
        keys.feed("é\x1b[A\x1b")
    assert [*pressed, *(each.key for each in keys.flush_keys())] == ["é", "up", "escape"]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["play", "snap.yaml", "--players", "Ann"], "no home folder"),
        (["play", "--resume"], "no saved game"),
        (["replay"], "no saved game"),
        (["host", "snap.yaml"], "no home folder"),
    ],
)
def test_with_no_home_folder_the_reason_is_given(homeless, arguments, reason):
    if "host" in arguments:
        pytest.importorskip("asyncssh")
    result = cardrules(*arguments)
    assert (result.exit_code, reason in result.stderr) == (1, True)


def test_with_no_home_folder_a_named_file_is_enough(homeless):
    assert "--resume game.jsonl" in play("play 1H").output
    assert saved_lines() == ["Bo: play 1H"]
    assert "Bo: play 1H" in cardrules("replay", "game.jsonl").output
