"""The rows of the benchmark. Each takes a number of pairs, and compares its first side with its second."""

import gc
import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from cardrules import Game, load, make_bot, simulate
from cardrules.checker.loader import check_file
from cardrules.source.shelf import Shelf, shipped_names
from tests.benchmarks.loops import openspiel_steps, our_environment, ours, rlcard_environment, rlcard_steps
from tests.benchmarks.pairing import Paired, duration, on_the_same_games, paired, rate

FOLDER = Path(__file__).parent
UNO = str(FOLDER.parent / "peers" / "rlcard-uno.yaml")
IDLE = {UNO: str(FOLDER / "idle-on-uno.yaml"), "goono": str(FOLDER / "idle-on-goono.yaml")}
_COMMAND = [sys.executable, "-m", "cardrules"]
_SPEED = "{:,.0f} decisions/s"
_TIME = "{:.4f} s"


@dataclass(frozen=True)
class Row:
    text: str
    measure: Callable[[int], Paired]
    pairs: int
    unit: str
    least: float | None = None
    most: float | None = None


def against_rlcard(game, bots="random"):
    return lambda pairs: paired(rate(ours(load(game), bots=bots)), rate(rlcard_steps()), pairs)


def environment(pairs):
    return paired(rate(our_environment(load(UNO))), rate(rlcard_environment()), pairs)


def slowest_game(pairs):
    games = [name for name in shipped_names() if "/" not in name and name != "goono"]
    goono = rate(ours(load("goono")))
    found = {name: paired(rate(ours(load(name))), goono, pairs) for name in games}
    print(
        ", ".join(f"{name} {found[name].ratio:.2f}" for name in sorted(games, key=lambda n: found[n].ratio))
    )
    return min(found.values(), key=lambda each: each.ratio)


def openspiel(pairs):
    return paired(rate(openspiel_steps()), rate(rlcard_steps()), pairs)


def idle_rules(game):
    def measure(pairs):
        bare, laden = load(game), load(game, [IDLE[game]])
        added = simulate(bare, players=4, games=20, versus=laden).versus.added
        assert len(added) == 10 and not any(added.values()), added
        return on_the_same_games(ours(laden), ours(bare), pairs, seconds=0.05)

    return measure


def two_jobs(pairs):
    """Starting and stopping the processes is part of the time."""
    ruleset = load(UNO)
    return on_the_same_games(ours(ruleset), ours(ruleset, jobs=2), pairs, seconds=3)


def start_up(pairs):
    """Both sides run from bytecode, as they do once installed. The warm-up writes it."""
    with TemporaryDirectory() as folder:
        environment = os.environ | {"PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}

        def process(*command):
            return duration(lambda: subprocess.run(command, check=True, capture_output=True, env=environment))

        libraries = process(sys.executable, "-c", "import click, jsonschema, lark, yaml")
        return paired(process(*_COMMAND, "check", "goono"), libraries, pairs)


def memory(pairs):
    def peak(games):
        # A child's peak starts at its parent's size, so a bare interpreter stands between.
        script = (
            "import resource, subprocess, sys;"
            "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL);"
            "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
        )
        command = [*_COMMAND, "simulate", UNO, "--players", "4", "--games", str(games), "--jobs", "1"]
        peak = int(subprocess.check_output([sys.executable, "-c", script, *command]))
        return peak / (2**20 if sys.platform == "darwin" else 2**10)

    return paired(lambda: peak(100_000), lambda: peak(10_000), pairs, warm_up=False)


def large_ruleset(pairs):
    fresh = count()

    def check(parts):
        def one_slice():
            # New text each time, so that no cache can answer.
            shelf = Shelf({"large.yaml": _ruleset_of(parts, next(fresh))})
            gc.collect()
            began = perf_counter()
            problems = check_file("large.yaml", shelf=shelf)
            took = perf_counter() - began
            assert not [each for each in problems if each.severity == "error"], problems
            return took

        return one_slice

    return paired(check(1000), check(100), pairs)


def _ruleset_of(parts, salt):
    """A game that stands alone, so that no library of a fixed size flatters the ratio."""
    each = range(parts)
    return "\n".join(
        [
            "name: Large\nplayers: 2\ncards: [{rank: [1, 2, 3], suit: [a, b]}]",
            "moves: {go: {text: Go., do: [act_0]}}",
            "variables:",
            *(f"  tally_{n}: number" for n in each),
            "values:",
            *(f"  high_{n}: tally_{n} > {salt} and (any card in deck where card.rank == 2)" for n in each),
            "actions:",
            *(f"  act_{n}: {{do: [{{add: {{tally_{n}: count(deck) + {salt}}}}}]}}" for n in each),
            "rules:",
            *(f"  rule-{n}: {{text: Act., after: move go, if: high_{n}, do: [act_{n}]}}" for n in each),
        ]
    )


def large_hand(pairs):
    def move(hand_size):
        ruleset = load("goono", options={"hand_size": hand_size, "packs": 4})
        games = [Game(ruleset, ["Ann", "Bo"], seed=seed) for seed in range(30)]
        games = [game for game in games if not (game.over or game.asked or game.paused)]
        assert min(len(game.view(game.turn).hand) for game in games) == hand_size

        def one_slice():
            copies, bot = [game.copy() for game in games], make_bot("random", 1)
            began = perf_counter()
            for game in copies:
                game.submit(game.turn, bot.act(game.view(game.turn)))
            return (perf_counter() - began) / len(copies) * 1000

        return one_slice

    return paired(move(70), move(7), pairs)


ROWS = {
    "uno": Row("rlcard-uno.yaml against RLCard's step loop", against_rlcard(UNO), 41, _SPEED, least=3),
    "goono": Row("goono against RLCard's step loop", against_rlcard("goono"), 41, _SPEED, least=0.5),
    "sensible": Row(
        "goono with sensible bots against RLCard's step loop",
        against_rlcard("goono", "sensible"),
        41,
        _SPEED,
        least=0.4,
    ),
    "uno-sensible": Row(
        "rlcard-uno.yaml with sensible bots against RLCard's step loop",
        against_rlcard(UNO, "sensible"),
        41,
        _SPEED,
    ),
    "env": Row("make_env on rlcard-uno.yaml against RLCard's env.step", environment, 41, _SPEED, least=1),
    "slowest": Row("the slowest shipped game against goono", slowest_game, 5, _SPEED, least=0.1),
    "openspiel": Row("OpenSpiel's Crazy Eights against RLCard's step loop", openspiel, 41, _SPEED),
    "idle-uno": Row(
        "rlcard-uno.yaml with ten idle rules, against none", idle_rules(UNO), 41, _TIME, most=1.2
    ),
    "idle-goono": Row("goono with ten idle rules, against none", idle_rules("goono"), 41, _TIME, most=1.2),
    "jobs": Row("the time with one job against two", two_jobs, 7, _TIME, least=1.7),
    "check": Row("check goono against importing the four libraries", start_up, 15, _TIME, most=4),
    "memory": Row("peak memory, 100,000 games against 10,000", memory, 1, "{:.1f} MB", most=1.1),
    "ruleset": Row("check on a ruleset ten times as large", large_ruleset, 7, _TIME, most=12),
    "hand": Row("a bot's move in goono with a hand ten times as large", large_hand, 21, "{:.3f} ms", most=12),
}
