"""The `simulate` function and its statistics."""

from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import repeat
from multiprocessing import active_children, get_context
from random import Random

import pytest

from cardrules import CannotStart, load, simulate
from cardrules.bots.series import Outcome
from cardrules.simulation.batches import Lineup, play_batch
from cardrules.simulation.comparison import pair_up
from cardrules.simulation.findings import histogram
from cardrules.simulation.report import interval
from cardrules.simulation.workers import in_order, processes


def timeless(report):
    versus = report.versus and replace(report.versus, report=timeless(report.versus.report))
    return replace(report, seconds=0, versus=versus)


def test_the_counts_agree_with_one_another(race):
    report = simulate(race, players=3, games=300)
    assert sum(report.wins) == sum(report.lengths.values()) == sum(report.lead_changes.values()) == 300
    assert report.decisions == sum(length * games for length, games in report.lengths.items())
    assert report.decisions == sum(report.choices.values())
    assert report.longest == max(report.lengths)
    assert report.endings == {"went out": 300}
    assert (report.fired, report.never_fired) == ({"deal": 300, "out": 300}, ["crowd"])
    assert (report.stalled, report.errors, report.cut_off, report.problems) == (0, 0, 0, [])


def test_a_seed_names_one_game_wherever_the_run_starts(race):
    whole = simulate(race, games=12, seed=5, bots=["sensible", "random"])
    parts = [simulate(race, games=1, seed=seed, bots=["sensible", "random"]) for seed in range(5, 17)]
    assert whole.wins == [sum(wins) for wins in zip(*(part.wins for part in parts), strict=True)]
    assert whole.decisions == sum(part.decisions for part in parts)


@pytest.mark.parametrize("where", ["processes", "threads", "fresh processes"])
def test_results_do_not_depend_on_where_games_are_played(write, tmp_path, where):
    ruleset = load("race.yaml", ["rules/blocked.yaml"])
    settings = {"games": 200, "bots": ["sensible", "random"]}
    settings["versus"] = load("race.yaml", ["rules/blocked.yaml", "rules/broken.yaml"])
    alone = simulate(ruleset, **settings)
    assert alone.stalled and alone.versus.report.errors
    # A worker on another machine would have none of the files.
    (tmp_path / "race.yaml").unlink()
    if where == "processes":
        spread = simulate(ruleset, jobs=3, **settings)
    else:
        pool = ThreadPoolExecutor(3) if where == "threads" else ProcessPoolExecutor(1, get_context("spawn"))
        with pool:
            spread = simulate(ruleset, executor=pool, **settings)
    assert timeless(spread) == timeless(alone)


def test_work_is_handed_out_only_as_it_is_needed(race):
    class Counting(Executor):
        games = 0

        def submit(self, work, seeds):
            self.games += len(seeds)
            future = Future()
            future.set_result(work(seeds))
            return future

    def stop(_done):
        raise KeyboardInterrupt

    executor = Counting()
    with pytest.raises(KeyboardInterrupt):
        simulate(race, games=10**12, executor=executor, jobs=2, progress=stop)
    assert 0 < executor.games < 100


def test_an_interruption_keeps_the_games_that_had_finished(race):
    def stop(done):
        if done >= 20:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as caught:
        simulate(race, games=10**6, progress=stop)
    report = caught.value.report
    assert timeless(report) == timeless(replace(simulate(race, games=report.games), interrupted=True))


def test_a_pool_is_left_in_the_middle_of_endless_games_with_more_waiting(write):
    def lineup(*rules):
        ruleset = load("race.yaml", rules)
        # More text than a pipe holds, which is what can leave a pool stuck on its way out.
        files = (*ruleset.files.items(), ("padding", "x" * 200_000))
        return [Lineup(ruleset.recipe, files, ("random",) * 2, limit=10**12)]

    others = {*active_children()}
    tasks = [lineup(), *[lineup("rules/endless.yaml")] * 10]
    work = partial(play_batch, seeds=range(1))
    with processes(2) as pool, closing(in_order(work, tasks, pool, 2)) as batches:
        assert next(batches).tallies[0].games == 1
    assert {*active_children()} <= others


def test_bots_rotate_so_that_a_good_seat_favours_no_kind(write):
    report = simulate(
        load("race.yaml", options={"hand_size": 1}), games=40, bots=["sensible", *["random"] * 3]
    )
    assert report.wins == [0, 40, 0, 0]
    assert [(bot.kind, bot.share, bot.fair) for bot in report.bots] == [
        ("sensible", 0.25, 0.25),
        ("random", 0.75, 0.75),
    ]


@pytest.mark.parametrize(
    ("settings", "error"),
    [
        ({"players": 5}, CannotStart),
        ({"players": 10**9}, CannotStart),
        ({"bots": "clever"}, CannotStart),
        ({"players": 2, "bots": ["random"] * 3}, CannotStart),
        ({"games": 0}, ValueError),
        ({"jobs": -1}, ValueError),
    ],
)
def test_a_bad_request_is_refused(race, settings, error):
    with pytest.raises(error):
        simulate(race, **settings)


@pytest.mark.parametrize(
    ("wins", "games", "bounds"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_the_interval_is_wilsons(wins, games, bounds):
    assert interval(wins, games) == pytest.approx(bounds, abs=1e-4)


def test_noise_is_seldom_called_a_change_and_a_change_is_found():
    rng = Random(1)

    def games(longer=0):
        return [
            Outcome(
                (rng.randrange(2),), rng.randrange(20, 60) + longer, "won", rng.randrange(3), False, "", ""
            )
            for _ in range(100)
        ]

    def found(longer):
        return [
            each.measure
            for each in pair_up(games(), games(longer), repeat(["random"])).changes(100, 2)
            if each.real
        ]

    assert sum(bool(found(0)) for _ in range(100)) <= 5
    assert sum("length" in found(8) for _ in range(20)) >= 18


def test_a_histogram_loses_no_game_and_is_not_squeezed_by_one():
    rows = histogram(dict.fromkeys(range(10, 200), 1) | {90_000: 1})
    assert sum(games for _, games in rows) == 191
    assert (rows[0], rows[-1]) == (("0 to 19", 10), ("200 or more", 1))
