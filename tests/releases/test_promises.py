"""What each release was recorded doing, and offering, still holds. record.py makes the recordings."""

import json
import tarfile
from functools import cache

import pytest

import cardrules as api
from tests.releases.record import HERE, commands, declared, marks
from tests.support import cardrules

PROMISED = {path.parent.name: json.loads(path.read_bytes()) for path in HERE.glob("*/promised.json")}
GAMES = [(release, name) for release, promised in sorted(PROMISED.items()) for name in promised["marks"]]
# Games in which a shipped ruleset gave a wrong result: how many inputs were right, and what came next.
LATE_CATCH = "U7: a catch after the wild draw four was accepted"
CORRECTED = {
    ("1.0.0", "uno+countdown"): (25, LATE_CATCH),
    ("1.0.0", "uno+discard-all"): (64, LATE_CATCH),
    ("1.0.0", "uno+draw-until-playable"): (27, LATE_CATCH),
    ("1.0.0", "uno+late-skip"): (23, LATE_CATCH),
    ("1.0.0", "uno+lucky-four"): (24, LATE_CATCH),
    ("1.0.0", "uno+runs"): (28, LATE_CATCH),
}


@cache
def saves(release):
    with tarfile.open(HERE / release / "saves.tar.xz") as archive:
        return {each.name.removesuffix(".jsonl"): archive.extractfile(each).read() for each in archive}


def ways_to_call(name):
    """A last parameter that has a default may have been added since."""
    return declared(name) | declared(name, least=True)


@pytest.mark.parametrize(("release", "name"), GAMES)
def test_a_typed_game_goes_as_it_did(release, name):
    then = PROMISED[release]["marks"][name].split()
    right, _ = CORRECTED.get((release, name), (len(then), ""))
    for number, (was, now) in enumerate(zip(then[:right], marks(saves(release)[name]), strict=False), 1):
        assert was == now, f"input {number}"


@pytest.mark.parametrize(("release", "name"), GAMES)
def test_a_save_opens_whole(release, name, tmp_path):
    (tmp_path / "save.jsonl").write_bytes(saves(release)[name])
    result = cardrules("replay", tmp_path / "save.jsonl")
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("path", sorted(HERE.glob("*/*.jsonl")), ids=lambda path: path.stem)
def test_a_false_stall_replays_as_it_was_played(path):
    result = cardrules("replay", path)
    assert (result.exit_code, "Play has stalled" in result.output) == (0, True), result.output


@pytest.mark.parametrize("release", PROMISED)
def test_every_public_name_and_flag_is_kept(release):
    promised, flags = PROMISED[release], commands()
    assert all(getattr(api, name) for name in promised["api"])
    for command, then in promised["commands"].items():
        assert set(then) <= set(flags[command]), command
    for name, then in promised["names"].items():
        assert set(filter(None, then.split("; "))) - ways_to_call(name) == set(), name
