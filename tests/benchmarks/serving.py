"""The load on `cardrules serve`: python -m tests.benchmarks.serving [--tables 100] [--seconds 30].

It starts a server of its own on loopback, held to one core where the system allows. Four people sit at each
table, and one of them moves every two seconds. A move has arrived when all four have the table after it.
Then the tables rest, and one guest's wait is timed while another opens tables, proposes rules and votes.
"""

import argparse
import asyncio
import json
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import quantiles

import psutil

from tests.support import ROOT
from tests.web.serving import Served, wait

EVERY = 2
ORDER = {"game": "goono"}
RULES = ["nines are wild", "when a 4 is played the next player draws 2", "fives reverse"]


class Seat:
    def __init__(self, socket):
        self.socket, self.state, self.heard = socket, None, asyncio.Event()
        self.refused = False
        self.listening = asyncio.create_task(self._listen())

    async def _listen(self):
        async for sent in self.socket:
            if (message := json.loads(sent.data))["type"] == "state":
                self.state = message
                self.heard.set()
            elif message["type"] == "refusal":
                self.refused = True

    async def do(self, what, told, **parts):
        """The seconds until each seat that is to be `told` has a new state, or None if it is refused."""
        self.refused = False
        for seat in told:
            seat.heard.clear()
        began = time.perf_counter()
        await self.socket.send_json({"do": what, **parts})
        async with asyncio.timeout(20):
            await self.heard.wait()
            # A reaction can come just after its pause has closed.
            if self.refused:
                return None
            for seat in told:
                await seat.heard.wait()
        return time.perf_counter() - began

    def choice(self, rng):
        game = self.state["game"]
        if not (useful := [item for item in game["first"]["items"] if item["useful"]]):
            return None
        first = rng.choice(useful)["text"]
        after = [
            item["text"] for item in game["openings"].get(first, {"items": []})["items"] if item["useful"]
        ]
        return [first, rng.choice(after)] if after else [first]


async def seated(served, code):
    """Rules are compiled for the players' names, so no two tables have the same."""
    seats = []
    for name in ("Ann", "Bo", "Cy", "Di"):
        seats.append(seat := Seat(await served.session.ws_connect("/socket")))
        await seat.do("enter", [seat], code=code, token="")
        await seat.do("join", seats, name=name + code)
    await seats[0].do("start", seats)
    return seats


async def play(seats, rng, seconds):
    times, began = [], time.monotonic() + rng.uniform(0, EVERY)
    for turn in range(seconds // EVERY):
        await asyncio.sleep(began + turn * EVERY - time.monotonic())
        if seats[0].state["room"]["stage"] == "over":
            await seats[0].do("start", seats)
        for seat in sorted(seats, key=lambda each: not each.state["game"]["needed"]):
            if chosen := seat.choice(rng):
                times.append(await seat.do("play", seats, line=" ".join(chosen)))
                break
    return times


async def all_play(tables, seconds):
    played = await asyncio.gather(*(play(seats, Random(seed), seconds) for seed, seats in enumerate(tables)))
    return [each for times in played for each in times if each]


async def waits_during(work, socket):
    waits, working = [], asyncio.create_task(asyncio.to_thread(work))
    while not working.done():
        began = time.perf_counter()
        await socket.send_json({"do": "pulse"})
        while (await socket.receive_json())["type"] != "pulse":
            continue
        waits.append(time.perf_counter() - began)
        await asyncio.sleep(0.005)
    await working
    return waits


def make_rules(served):
    for number, rule in enumerate(RULES):
        players = served.table("goono", "Ann", f"Bo{number}", pace=10_000, set={"packs": str(number + 1)})
        next(each for each in players if each.game["needed"]).do("play", line="7")
        assert players[0].do("play", line=f"amend {rule}") is None
        for each in players:
            each.do("play", line="yes")
        assert players[0].catch_up().rules["enacted"]


def measure(tables, seconds):
    with tempfile.TemporaryDirectory() as folder, Served(Path(folder), MESSAGES=(10_000, 1_000.0)) as served:
        server = psutil.Process(served.process.pid)
        if hasattr(server, "cpu_affinity"):
            server.cpu_affinity(server.cpu_affinity()[-1:])
        empty = server.memory_info().rss
        seats = [wait(seated(served, served.ask("tables", ORDER)["code"])) for _ in range(tables)]
        before = sum(server.cpu_times()[:2])
        times = wait(all_play(seats, seconds), seconds + 60)
        worked, grown = sum(server.cpu_times()[:2]) - before, server.memory_info().rss - empty
        for seat in (seat for table in seats for seat in table):
            wait(seat.socket.close())
        [other] = served.table("goono", "Ed", start=False)
        waits = wait(waits_during(partial(make_rules, served), other.socket))
    page = (ROOT / "interpreter/cardrules/web/page").rglob("*.*")
    cuts = quantiles(times, n=100)
    return {
        "moves": len(times),
        "median, ms": cuts[49] * 1000,
        "95th percentile, ms": cuts[94] * 1000,
        "slowest, ms": max(times) * 1000,
        "the server's CPU a move, ms": worked / len(times) * 1000,
        "longest wait for a rule, ms": max(waits) * 1000,
        "memory a table, MB": grown / tables / 1e6,
        "the whole page, KB": sum(path.stat().st_size for path in page if path.suffix != ".ts") / 1000,
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, choices=range(1, 201), default=100, metavar="N")
    parser.add_argument("--seconds", type=int, choices=range(4, 301), default=30, metavar="N")
    for name, figure in measure(**vars(parser.parse_args())).items():
        print(f"{name:30} {figure:10,.2f}")
