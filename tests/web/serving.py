"""A real `cardrules serve` on loopback, and players who talk to it as the page does."""

import asyncio
import json
import os
import re
import socket
import subprocess
import sys
import time
from random import Random
from threading import Thread

import pytest

pytest.importorskip("aiohttp")
pytest.importorskip("psutil")
pytest.importorskip("segno")

import aiohttp

PATIENCE = 60
# Playwright has the test's own thread for its loop.
_loop = asyncio.new_event_loop()
Thread(target=_loop.run_forever, daemon=True).start()


def wait(coroutine, seconds=PATIENCE):
    return asyncio.run_coroutine_threadsafe(coroutine, _loop).result(seconds)


class Served:
    """`limits` are put in place of those in `cardrules.web.limits`, in the server but not in its workers."""

    def __init__(self, folder, *options, port=0, **limits):
        start = f"from cardrules.web import limits; vars(limits).update({limits}); "
        start += "from cardrules.cli import main; main()"
        self.process = subprocess.Popen(
            [sys.executable, "-c", start, "serve", "--port", str(port), *options],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=os.environ | {"CARDRULES_DATA": str(folder), "PYTHONUTF8": "1"},
            cwd=folder,
        )
        self.folder, self.printed = folder, ""
        for line in self.process.stdout:
            self.printed += line
            if line.startswith("Ctrl-C"):
                break
        assert "Ctrl-C" in self.printed, self.printed
        self.port = port or int(re.search(r"127.0.0.1:(\d+)", self.printed)[1])
        self.link = f"http://127.0.0.1:{self.port}/"
        self.session = wait(self._session())

    @staticmethod
    def free_port():
        with socket.create_server(("127.0.0.1", 0)) as listener:
            return listener.getsockname()[1]

    async def _session(self):
        return aiohttp.ClientSession(self.link, connector=aiohttp.TCPConnector(limit=0))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        wait(self.session.close())
        self.process.terminate()
        assert "Traceback" not in (rest := self.process.communicate(timeout=PATIENCE)[0]), rest

    def request(self, method, path, **how):
        async def fetch():
            async with self.session.request(method, f"/{path}", **how) as response:
                return response.status, await response.text(), response.headers

        return wait(fetch())

    def ask(self, what, body=None, **how):
        """The answer, or the text of a refusal."""
        status, text, _ = self.request("POST", f"api/{what}", json=body or {}, **how)
        return json.loads(text) if status == 200 else text

    def table(self, game, *names, start=True, **order):
        """Its players, seated."""
        opened = self.ask("tables", {"game": game, "pace": 200, **order})
        assert isinstance(opened, dict), opened
        players = [Player(self, opened["code"]).join(name) for name in names]
        if start:
            players[0].do("start")
            for each in players:
                each.until(lambda each=each: each.game)
        return players


class Player:
    """Keeps what a page keeps, and in `received` every message."""

    def __init__(self, served, code, token="", **how):
        self.code, self.token = code, token
        self.received, self.entries = [], []
        self.room = self.game = self.rules = self.goodbye = None

        async def connect():
            return await served.session.ws_connect("/socket", **how)

        self.socket = wait(connect())
        self.send("enter", code=code, token=token)
        self.until(lambda: self.room or self.goodbye)

    def send(self, what, **parts):
        wait(self.socket.send_json({"do": what, **parts}))

    def receive(self):
        message = wait(self.socket.receive_json())
        self.received.append(message)
        match message["type"]:
            case "state":
                self.room, self.game = message["room"], message["game"]
                self.entries += message["entries"]
            case "rules":
                self.rules = message["rules"]
            case "token":
                self.token = message["token"]
            case "goodbye":
                self.goodbye = message["reason"]
        return message

    def until(self, test):
        deadline = time.monotonic() + PATIENCE
        while not test():
            assert time.monotonic() < deadline, self.log
            self.receive()
        return self

    def until_closed(self):
        while wait(self.socket.receive()).type is aiohttp.WSMsgType.TEXT:
            continue
        return self

    def answer(self, kind):
        while (message := self.receive())["type"] != kind:
            continue
        return message

    def catch_up(self):
        """All that the server has sent so far."""
        self.send("pulse")
        self.answer("pulse")
        return self

    def do(self, what, **parts):
        """Gives the reason if it is refused. Not for a table in a process of its own."""
        known = len(self.received)
        self.send(what, **parts)
        self.catch_up()
        return next((each["reason"] for each in self.received[known:] if each["type"] == "refusal"), None)

    def join(self, name):
        self.send("join", name=name)
        return self.until(lambda: self.room["you"])

    def close(self):
        wait(self.socket.close())

    def move(self, rng):
        """Taps a useful move together at random. Gives whether there was one."""
        chosen, following = [], self.game["first"]
        while items := [each["text"] for each in following["items"] if each["useful"]]:
            chosen = [*chosen, rng.choice(items)]
            assert self.do("pick", chosen=chosen, make="if whole") is None, chosen
            if not (draft := self.game["draft"]):
                return True
            chosen, following = draft["chosen"], draft["next"]
        return False

    @property
    def hand(self):
        own = (zone for zone in self.game["zones"] if zone["owner"] == self.room["you"])
        return next(zone["places"] for zone in own if zone["name"] == "hand")

    @property
    def log(self):
        return [
            "".join(p if isinstance(p, str) else p["card"] for p in each["parts"]) for each in self.entries
        ]


def mover(players):
    """Whoever is needed, or else anyone who has a move."""
    for each in sorted(players, key=lambda each: not each.catch_up().game["needed"]):
        if any(item["useful"] for item in each.game["first"]["items"]):
            return each
    players[0].receive()
    return mover(players)


def play(players, moves):
    rng = Random(1)
    for _ in range(moves):
        if players[0].catch_up().room["stage"] == "over":
            break
        assert mover(players).move(rng)
    for each in players:
        each.catch_up()
