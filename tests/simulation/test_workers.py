"""Simulations on other people's executors, and on other systems."""

import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from cardrules import load, simulate
from cardrules.simulation import batches, pool, run, workers


def test_goono_is_played_on_a_dask_cluster():
    distributed = pytest.importorskip("distributed", reason="dask is in the dependency group `cluster`")
    settings = {"games": 30, "versus": load("goono", ["fives-skip"])}
    local = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with distributed.LocalCluster(**local) as cluster, distributed.Client(cluster) as client:
        spread = simulate(load("goono"), executor=client.get_executor(), jobs=2, **settings)
    alone = simulate(load("goono"), **settings)
    assert (spread.wins, spread.versus.changes) == (alone.wins, alone.versus.changes)


def stop_the_clock():
    batches.perf_counter = lambda: 0.0


def test_seconds_are_those_that_workers_spent_on_games_and_not_on_starting(race):
    with ProcessPoolExecutor(1, get_context("spawn"), stop_the_clock) as spawned:
        assert simulate(race, games=5, executor=spawned).seconds == 0


def test_windows_is_asked_for_no_more_processes_than_it_can_wait_on(monkeypatch):
    monkeypatch.setattr(pool, "Pool", lambda jobs: jobs)
    monkeypatch.setattr(sys, "platform", "win32")
    assert workers.processes(200) == 61


@pytest.mark.parametrize(("seconds", "pools"), [(1e9, []), (0, [2])])
def test_every_core_is_used_only_for_a_long_run(race, monkeypatch, seconds, pools):
    started = []
    monkeypatch.setattr(run, "cores", lambda: 2)
    monkeypatch.setattr(run, "_SECONDS_WORTH_SHARING", seconds)
    monkeypatch.setattr(run, "processes", lambda jobs: started.append(jobs) or workers.processes(jobs))
    assert simulate(race, games=50, jobs=0).wins == simulate(race, games=50).wins
    assert started == pools
