"""An evening in a room, with no screen or socket."""

import asyncio
import functools
import json
import pickle
import re
import shutil
from pathlib import Path

import pytest

from cardrules import Refused, load
from cardrules.table.journal import Destination
from cardrules.table.plan import Plan
from cardrules.table.room import WATCHERS
from cardrules.table.rooms import Rooms
from cardrules.table.saves import read_save
from cardrules.table.storage import private_folder
from tests.table.small_game import said, sensible_line

OLD_SAVE = Path(__file__).parent / "saves" / "1.0.0-hosted-goono-in-mid-vote.jsonl"


def in_a_loop(test):
    @functools.wraps(test)
    def run(*arguments, **keywords):
        asyncio.run(asyncio.wait_for(test(*arguments, **keywords), 60))

    return run


class Phone:
    dismissed = None

    def refresh(self):
        pass

    def dismiss(self, reason):
        self.dismissed = reason


def opened(rooms=None, **plan):
    plan = {"offered": ["fanfare.yaml"], "seed": 1, "pace": 0, **plan}
    return (rooms or Rooms("served")).open(Plan(load("snap.yaml"), **plan))


def come(room, name, **how):
    member = room.join(name, **how)
    room.connect(Phone(), member)
    return member


def phone_of(room, member):
    return next(phone for phone, whose in room.listeners.items() if whose is member)


def heard(room, seat=None):
    return [note.text for note in room.notes.since(0, seat)]


async def until(condition):
    while not condition():
        await asyncio.sleep(0.001)


async def play_out(room):
    while room.stage == "playing":
        for member in filter(room.is_needed, room.seated):
            room.play(member, sensible_line(room.table, member.seat))
        await asyncio.sleep(0.001)


@in_a_loop
async def test_talk_in_the_lobby_stays_plain_and_bounded():
    room = opened()
    ann = come(room, "Ann")
    for number in range(1000):
        room.talk(ann, f"hello\x1b[2J {number}")
    assert room.notes.since(len(room.notes) - 1) == [("hello[2J 999", None, "talk", "Ann")]
    assert len(heard(room)) < 1000
    with pytest.raises(Refused, match="too long"):
        room.talk(ann, "x" * 1001)


@in_a_loop
async def test_a_rematch_keeps_the_seats_the_amendments_and_a_tally():
    room = opened(seats=2)
    ann, bo = come(room, "Ann"), come(room, "Bo")
    room.play(ann, "amend fanfare")
    await play_out(room)
    first = room.table
    room.rematch(ann)
    assert (room.stage, room.tally) == ("over", {"Bo": 1, "Ann": 0})
    Path("fanfare.yaml").unlink()
    room.rematch(bo)
    await play_out(room)
    assert room.table is not first
    assert (room.table.game.players, room.tally) == (("Ann", "Bo"), {"Bo": 2, "Ann": 0})
    again = read_save(room.table.journal.path).restore()
    assert "Ta-da!" in [event.text for event in again.view().log()]


@in_a_loop
async def test_a_latecomer_watches_takes_a_bots_seat_and_has_their_own_name_in_the_rematch():
    room = opened(bots=2, pace=60_000)
    room.start(ann := come(room, "Ann"))
    cy = come(room, "Cy")
    assert (cy.seat, room.view(cy).hand) == (None, ())
    with pytest.raises(Refused, match="only watching"):
        room.play(cy, "say hi")
    with pytest.raises(Refused, match="not a bot"):
        room.sit(cy, "Ann")
    room.sit(cy, "bot2")
    assert room.view(cy).hand == room.table.game.view("Bot2").hand != ()
    room.table.set_pace(0)
    room.changed()
    await play_out(room)
    assert set(room.tally) == {"Ann", "Bot1", "Cy"}
    room.start(ann)
    assert (room.table.game.players, room.free_seats()) == (("Ann", "Bot1", "Cy"), ["Bot1"])


@in_a_loop
async def test_a_watcher_joins_the_next_game_of_a_table_with_no_bots():
    room = opened(seats=2)
    ann, _, cy = come(room, "Ann"), come(room, "Bo"), come(room, "Cy")
    with pytest.raises(Refused, match="once this game is over"):
        room.sit(cy)
    await play_out(room)
    room.sit(cy)
    room.start(ann)
    assert (room.table.game.players, room.tally) == (("Ann", "Bo", "Cy"), {"Bo": 1, "Ann": 0})


@in_a_loop
async def test_only_the_opener_removes_a_guest_and_a_bot_takes_over():
    room = opened(rooms := Rooms("served"), seats=2)
    ann, bo = come(room, "Ann"), come(room, "Bo")
    with pytest.raises(Refused, match="Only Ann"):
        room.remove(bo, "Ann")
    phone = phone_of(room, bo)
    room.remove(ann, "bo")
    assert ("removed" in phone.dismissed, rooms.find(bo.token)) == (True, None)
    with pytest.raises(Refused):
        room.play(bo, "play 1H")
    await play_out(room)
    room.rematch(ann)
    assert room.table.game.players == ("Ann", "Bot1")


@in_a_loop
async def test_the_opener_changes_the_game_between_games():
    room = opened()
    ann, bo, cy = (come(room, name) for name in ("Ann", "Bo", "Cy"))
    with pytest.raises(Refused, match="Only Ann"):
        room.replan(bo, Plan(load("uno")))
    room.replan(ann, Plan(load("uno"), seats=2))
    room.start(bo)
    assert (room.view(ann).title, cy.seat) == ("UNO", None)


@in_a_loop
async def test_a_code_is_found_however_it_is_typed_and_a_seat_has_one_connection():
    rooms = Rooms("served", most=2)
    room, short = opened(rooms), rooms.open(Plan(load("snap.yaml")), "abc234")
    ann = come(room, "Ann")
    assert rooms.find(f" {short.code[:3].upper()} {short.code[3:]}") == (short, None)
    assert (rooms.find(ann.token), rooms.find(""), rooms.find("\ud800")) == ((room, ann), None, None)
    first = phone_of(room, ann)
    room.connect(Phone(), ann)
    assert "somewhere else" in first.dismissed
    with pytest.raises(Refused, match="All 2 tables"):
        opened(rooms)
    rooms.close_idle(0)
    assert [*rooms] == [room]


@in_a_loop
async def test_watchers_are_limited_and_those_who_have_gone_make_way():
    room = opened()
    watchers = [come(room, f"W{number}", watch=True) for number in range(WATCHERS)]
    with pytest.raises(Refused, match="no room"):
        room.join("Late", watch=True)
    room.disconnect(phone_of(room, watchers[3]))
    assert room.join("Late", watch=True) in room.members
    assert watchers[3] not in room.members


@in_a_loop
async def test_the_clock_stands_still_while_only_watchers_are_here():
    room = opened(seats=2, patience=50)
    ann, bo, _ = come(room, "Ann"), come(room, "Bo"), come(room, "Cy")
    room.play(bo, "propose fanfare")
    for member in (ann, bo):
        room.disconnect(phone_of(room, member))
    await asyncio.sleep(0.15)
    assert set(room.seconds_left(None)) == {"Ann", "Bo"}
    room.connect(Phone(), ann)
    await until(lambda: not room.table.game.asked)


@in_a_loop
async def test_every_room_comes_back_as_it_was():
    rooms = Rooms("served")
    lobby, playing = opened(rooms), opened(rooms, bots=1)
    di, ann = come(lobby, "Di"), come(playing, "Ann")
    playing.start(ann)
    await play_out(playing)
    playing.rematch(ann)
    playing.sit(cy := come(playing, "Cy"))
    playing.play(cy, "play 2H")
    rooms.close("")
    Path("snap.yaml").unlink()
    (private_folder("served") / "torn.room.json").write_text("{")

    later = Rooms("served")
    (problem,) = later.resume()
    assert "torn" in problem
    room, member = later.find(di.token)
    assert (room.code, room.stage, room.opener) == (lobby.code, "lobby", member)
    room, member = later.find(cy.token)
    assert (said(room.table), member.seat, room.table.bots) == (["Bot1: play 2H"], "Bot1", {})
    assert (room.games, room.tally) == (2, playing.tally)


@in_a_loop
async def test_a_save_holds_no_code_and_a_strangers_is_trusted_with_nothing():
    room = opened(seats=2)
    secrets = [room.code, come(room, "Ann").token, come(room, "Bo").token]
    assert not [each for each in secrets if each in room.table.journal.path.read_text()]

    first, rest = OLD_SAVE.read_text().split("\n", 1)
    opening = json.loads(first)
    opening["hosting"]["offered"] = ["fanfare.yaml"]
    Path("theirs.jsonl").write_text(f"{json.dumps(opening)}\n{rest}")
    rooms = Rooms("hosted")
    room = rooms.resume_save(read_save(Path("theirs.jsonl")), Destination("hosted"))
    assert not any(map(rooms.find, [opening["hosting"]["code"], *opening["hosting"]["seat_codes"].values()]))
    assert (rooms.port, "fanfare" in room.table.game.shelf.house_rules()) == (None, False)


@in_a_loop
async def test_the_hosts_own_save_of_release_1_keeps_its_codes():
    save = read_save(Path(shutil.copy(OLD_SAVE, private_folder("hosted"))))
    rooms = Rooms("hosted")
    rooms.resume_save(save, Destination("hosted"))
    assert (rooms.find("bbbb-bbbb-bbbb-bbbb")[1].name, rooms.port) == ("Bo", 2273)


@pytest.mark.parametrize("broken", [False, True])
@in_a_loop
async def test_slow_bots_and_hints_are_left_to_a_worker_while_the_table_goes_on(broken):
    gate, jobs = asyncio.Event(), []

    async def work(*job):
        jobs.append(job)
        await gate.wait()
        function, *arguments = pickle.loads(pickle.dumps(job))
        return 1 / 0 if broken else function(*arguments)

    room = opened(Rooms("served", work), bots=1, kinds=["search"])
    room.start(ann := come(room, "Ann"))
    await until(lambda: jobs)
    room.play(ann, "say take your time")
    await asyncio.sleep(0.1)
    assert (len(jobs), said(room.table)) == (1, ["Ann: say take your time"])
    gate.set()
    await until(lambda: room.is_needed(ann))
    for _ in range(5):
        room.hint(ann)
    assert "thinking" in heard(room, "Ann")[-1]
    await until(lambda: re.match("Hint: (play|snap)", heard(room, "Ann")[-1]))
    assert (len(jobs), heard(room)[-1].startswith("Hint")) == (2, False)
    room.hint(ann)
    room.play(ann, f"play {room.table.game.view('Ann').hand[0]}")
    await until(lambda: len(jobs) > 2)
    await asyncio.sleep(0.1)
    assert "thinking" in heard(room, "Ann")[-1]
