"""The server's edge: origins, files, bad requests and limits."""

import json
import socket
import time
from contextlib import ExitStack

import pytest

pytest.importorskip("tests.web.serving")

import aiohttp
import psutil

from cardrules.engine.records import Refused
from cardrules.web import limits, orders
from cardrules.web.workers import Workers
from tests.web.serving import PATIENCE, Player, Served, wait

SMALL = {
    "TABLES": 4,
    "CONNECTIONS": 6,
    "CONNECTIONS_FROM_ONE_ADDRESS": 2,
    "CONNECTIONS_TO_ONE_TABLE": 3,
    "MESSAGES": (20, 1.0),
    "REQUESTS": (8, 0.01),
    "OPENINGS": (1, 0.01),
    "TABLES_APART": 0,
}


def from_address(number):
    """As a proxy on this machine would say it."""
    return {"headers": {"X-Forwarded-For": f"192.0.2.{number}"}}


def test_the_page_comes_with_a_strict_policy(served):
    status, text, headers = served.request("GET", "")
    assert (status, headers["X-Content-Type-Options"]) == (200, "nosniff")
    assert headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert "//" not in text
    assert served.request("GET", "main.js")[2]["Content-Type"].startswith("text/javascript")


def test_another_site_is_turned_away(served):
    elsewhere = {"Origin": "http://elsewhere.example"}
    assert served.request("POST", "api/games", headers=elsewhere)[0] == 403
    assert served.request("POST", "api/games", headers={"Origin": "null"})[0] == 403
    assert served.request("POST", "api/games", headers={"Origin": served.link[:-1]})[0] == 200
    assert served.request("GET", "", headers=elsewhere | {"Host": "elsewhere.example"})[0] == 421
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        Player(served, "abcdef", headers=elsewhere)


def test_behind_a_proxy_the_link_is_the_public_one(tmp_path):
    port = Served.free_port()
    with Served(tmp_path, "--url", "https://cards.example/evening", port=port) as served:
        [ann] = served.table("uno", "Ann", start=False)
        assert ann.received[0]["link"] == f"https://cards.example/evening/#table/{ann.code}"
        public = {"Origin": "https://cards.example", "Host": "cards.example"}
        assert served.request("POST", "api/games", headers=public)[0] == 200


def test_no_guest_reaches_a_file(served):
    secret = served.folder / "private.yaml"
    secret.write_text("for: uno\nname: Top secret\n")
    for path in ("private.yaml", "%2e%2e/server.py", "..%2fserver.py", "messages.d.ts"):
        assert served.request("GET", path)[0] == 404
    [ann, *_] = served.table("goono", "Ann", "Bo", "Cy")
    for name in (str(secret), "private.yaml", "private"):
        own = {"kind": "yaml", "text": f"for: uno\nextends: {json.dumps(name)}\n"}
        answers = [
            served.ask("set-up", {"game": name}),
            served.ask("tables", {"game": "uno", "with": [name]}),
            served.ask("check", {"game": "uno", "own": own})[0]["message"],
        ]
        assert all("cannot be used here" in each or "There is no" in each for each in answers), answers
        assert ann.do("play", line=f"propose {name}")
    assert "Top secret" not in json.dumps(ann.received)


@pytest.mark.parametrize(
    "sent",
    [
        *("", "[]", "7", "null", '{"do": []}', '{"do": "shell"}', '{"do": "play"}', "[" * 3000),
        *('{"do": "play", "line": 7}', '{"do": "bots", "bots": 1.0}', '{"do": "talk", "text": "\\ud800"}'),
        *('{"do": "pick", "chosen": [[]], "make": "if only"}', '{"do": "enter", "code": "", "token": ""}'),
        json.dumps({"do": "talk", "text": "x" * 1001}),
    ],
    ids=lambda sent: sent[:30],
)
def test_a_bad_request_is_refused_and_the_table_goes_on(served, sent):
    [ann] = served.table("crazy-eights", "Ann", start=False)
    wait(ann.socket.send_str(sent))
    assert ann.answer("refusal")["reason"]
    assert served.request("POST", "api/tables", data=sent)[0] == 422
    assert ann.do("start") is None


def test_a_message_that_is_too_large_ends_the_connection_but_not_the_seat(served):
    [ann] = served.table("crazy-eights", "Ann", start=False)
    wait(ann.catch_up().socket.send_str("x" * (limits.MESSAGE_BYTES + 1)))
    assert wait(ann.socket.receive()).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    assert Player(served, ann.code, ann.token).room["you"] == "Ann"


def test_wrong_codes_are_slowed_but_a_seat_is_not(served):
    [ann] = served.table("crazy-eights", "Ann", start=False)
    assert "no table with the code" in Player(served, "zzzzzz", **from_address(1)).goodbye
    began = time.monotonic()
    Player(served, ann.code, **from_address(1))
    assert time.monotonic() - began >= 1
    assert Player(served, ann.code, ann.token, **from_address(1)).room["you"] == "Ann"


def test_each_limit_is_named_when_it_refuses(tmp_path):
    with Served(tmp_path, **SMALL) as served:
        order = {"game": "crazy-eights"}
        assert "your own YAML" in served.ask("tables", order | {"own": {"kind": "yaml", "text": "for: uno"}})
        first = served.ask("tables", order, **from_address(1))["code"]
        assert "opened many tables" in served.ask("tables", order, **from_address(1))
        codes = [served.ask("tables", order)["code"] for _ in range(3)]
        assert "All 4 tables" in served.ask("tables", order)
        assert "too much" in [served.ask("games", **from_address(2)) for _ in range(9)][-1]

        guests = [Player(served, first, **from_address(3)) for _ in range(3)]
        assert "2 connections from your address" in guests.pop().until_closed().goodbye
        guests += [Player(served, first) for _ in range(2)]
        assert "3 connections" in guests.pop().until_closed().goodbye
        guests += [Player(served, code) for code in (*codes, codes[0])]
        assert "The server is full" in guests.pop().goodbye

        for _ in range(40):
            guests[0].send("pulse")
        assert "too fast" in guests[0].answer("refusal")["reason"]
        assert "sent too much" in guests[0].answer("goodbye")["reason"]


def test_connections_that_ask_nothing_are_counted_and_an_idle_table_is_closed(tmp_path):
    with Served(tmp_path, IDLE_TABLE=0, LINES=5, TIME_TO_ASK=2) as served, ExitStack() as held:
        silent = [
            held.enter_context(socket.create_connection(("127.0.0.1", served.port), PATIENCE))
            for _ in range(6)
        ]
        assert b"it has 5 connections" in silent.pop().recv(1000)
        assert [each.recv(1000) for each in silent] == [b""] * 5

        idle = served.ask("tables", {"game": "crazy-eights"})["code"]
        [ann] = served.table("crazy-eights", "Ann", start=False)
        served.ask("tables", {"game": "crazy-eights"})
        assert "no table" in Player(served, idle).goodbye
        assert ann.do("start") is None


def test_a_worker_that_passes_a_limit_dies_alone():
    async def jobs():
        workers, refusals = Workers(1), []
        for job, seconds in (
            ((exec, "while True: pass"), 0.3),
            ((time.sleep, 60), 0.05),
            ((exec, "import time; x = b'x' * 600_000_000; time.sleep(60)"), 60),
        ):
            with pytest.raises(Refused) as refused:
                await workers.run(*job, seconds=seconds)
            refusals.append(refused.value.reason)
        try:
            return refusals, await workers.run(orders.has_yaml, {})
        finally:
            await workers.close()

    assert wait(jobs()) == (["That took more time or memory than this server allows."] * 3, False)


def test_a_table_of_guests_yaml_that_dies_takes_no_other_with_it(tmp_path):
    with Served(tmp_path) as served:
        [ann] = served.table("crazy-eights", "Ann", start=False)
        own = {"kind": "yaml", "text": "for: crazy-eights\n"}
        [bo] = served.table("crazy-eights", "Bo", own=own)
        [process] = psutil.Process(served.process.pid).children()
        process.suspend()
        assert ann.do("start") is None
        process.kill()
        assert Player(served, bo.until_closed().code, bo.token).room["you"] == "Bo"
