"""No rules are built or compiled in the thread that all the tables share."""

import asyncio
import threading
from dataclasses import replace

import pytest

pytest.importorskip("tests.web.serving")

from cardrules.checker.assembly import Assembly
from cardrules.compiler.program import Program
from cardrules.table.rehearsals import backstage
from cardrules.web import orders
from cardrules.web.hall import Hall
from tests.table.test_room import in_a_loop, until


@pytest.fixture
def on_stage(monkeypatch, tmp_path):
    made = []
    monkeypatch.setenv("CARDRULES_DATA", str(tmp_path))
    for kind in (Assembly, Program):

        def noting(self, *arguments, make=kind.__init__):
            if not threading.current_thread().name.startswith("backstage"):
                made.append(self)
            make(self, *arguments)

        monkeypatch.setattr(kind, "__init__", noting)
    return made


async def ask(guest, what, **parts):
    if rehearsal := guest.rehearsal(request := {"do": what, **parts}):
        await backstage(rehearsal)
    guest.hear(request)
    await asyncio.sleep(0)


async def begun(order, *names):
    await backstage(lambda: orders.rehearse(order))
    hall = Hall("served")
    room = hall.rooms.open(replace(orders.plan_of(order), seed=1, pace=0), "abcdef")
    guests = [hall.enter(room.code, "", "", lambda _: None) for _ in names]
    for guest, name in zip(guests, names, strict=True):
        await ask(guest, "join", name=name)
    await ask(guests[0], "start")
    return room, guests


@in_a_loop
async def test_a_start_a_proposal_and_a_repeal(on_stage):
    room, guests = await begun({"game": "goono"}, "Una", "Vic")
    await ask(guests[0], "play", line="7")
    for motion, standing in (
        ("propose fives reverse", 1),
        ("amend sixes are wild", 2),
        ("repeal fives-reverse", 1),
    ):
        await ask(guests[0], "play", line=motion)
        for guest in guests:
            await ask(guest, "pick", chosen=["yes"], make="if only")
        assert len(room.table.game.enacted) == standing
    room.close("")
    assert not on_stage


@in_a_loop
async def test_a_bots_secret_rule(on_stage):
    room, [guest] = await begun({"game": "mao", "bots": 1, "set": {"hand_size": "1"}}, "Una")
    game = room.table.game
    while not game.enacted:
        await until(lambda: game.enacted or room.is_needed(room.opener))
        if not game.enacted:
            await ask(guest, "play", line="none" if game.asked else "draw")
    await asyncio.sleep(0)
    room.close("")
    assert not on_stage
