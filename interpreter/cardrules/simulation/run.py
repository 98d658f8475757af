"""Bots play a ruleset many times."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing, nullcontext
from dataclasses import replace
from functools import partial
from time import perf_counter

from cardrules.bots.kinds import KINDS
from cardrules.engine.records import CannotStart
from cardrules.model.ruleset import Ruleset
from cardrules.simulation.batches import Batch, Lineup, play_batch, seated
from cardrules.simulation.comparison import Pairs
from cardrules.simulation.report import Report, Versus, report_on, rule_names
from cardrules.simulation.tally import Tally
from cardrules.simulation.workers import cores, in_order, processes
from cardrules.source import limits
from cardrules.source.text import suggest

LIMIT = 20_000
# Short enough for a lively progress bar, and for Ctrl-C to lose little.
_BATCH_SECONDS = 0.1
_BATCH_GAMES = 1_000


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a simulation. `report` covers the games that had finished."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self.report = report


def simulate(
    ruleset: Ruleset,
    *,
    players: int | None = None,
    games: int = 1000,
    seed: int = 1,
    bots: str | Sequence[str] = "random",
    versus: Ruleset | None = None,
    limit: int = LIMIT,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], None] | None = None,
    show: Callable[[str], None] | None = None,
) -> Report:
    """Play the games with seeds `seed`, `seed + 1` and so on, each for at most `limit` moves.

    `bots` are repeated to fill the table, and move one seat on with each seed. `versus` plays the same
    seeds too. The games run on `executor`, where `jobs` says how many workers to keep busy, or else in
    `jobs` processes; 0 is one for each core. Only `seconds` depends on either. `progress` is told how many
    games have finished. `show` gets each line of their logs, and keeps them in this process.
    """
    if games < 1 or limit < 1 or (jobs or 0) < 0:
        raise ValueError("`games` and `limit` must be at least 1, and `jobs` cannot be negative.")
    rulesets = [ruleset, versus] if versus else [ruleset]
    kinds = _fill((versus or ruleset).usual_size if players is None else players, bots, ruleset)
    lineups = [Lineup(each.recipe, tuple(each.files.items()), kinds, limit, each) for each in rulesets]
    # This refuses a bad table before any worker starts, and forked workers inherit the compiled program.
    for lineup in lineups:
        seated(lineup)
    if show:
        executor, jobs = None, 1
    workers = min(jobs or (1 if jobs is None and not executor else cores()), games)
    run = _Run(lineups, range(seed, seed + games), workers, show)
    try:
        with nullcontext(executor) if executor else processes(workers) as pool:
            run.play(pool, progress)
    except KeyboardInterrupt:
        raise Interrupted(replace(run.report(rulesets), interrupted=True)) from None
    return run.report(rulesets)


def _fill(players: int, bots: str | Sequence[str], ruleset: Ruleset) -> tuple[str, ...]:
    kinds = [bots] if isinstance(bots, str) else bots
    for kind in kinds:
        if kind not in KINDS:
            advice = suggest(kind, KINDS) or f" Use one of: {', '.join(KINDS)}."
            raise CannotStart(f'There is no bot called "{kind}".{advice}')
    if not 1 <= players <= limits.PLAYERS:
        sizes = ", ".join(map(str, ruleset.sizes))
        raise CannotStart(f"{ruleset.title} cannot be played by {players}. Its tables are of {sizes}.")
    if not 1 <= len(kinds) <= players:
        raise CannotStart(f"Name from 1 to {players} bots for {players} seats, not {len(kinds)}.")
    return tuple(kinds[seat % len(kinds)] for seat in range(players))


class _Run:
    def __init__(
        self, lineups: Sequence[Lineup], seeds: range, workers: int, show: Callable[[str], None] | None
    ) -> None:
        self.lineups = lineups
        self.seeds = seeds
        self.workers = workers
        self.show = show
        # Replaced as one, so that Ctrl-C cannot leave a batch half counted.
        self.counted = [Tally() for _ in lineups], Pairs()
        self.batch_size = 1
        self.loading: defaultdict[tuple[int, int], float] = defaultdict(float)
        self.seconds = 0.0

    def play(self, executor: Executor | None, progress: Callable[[int], None] | None) -> None:
        work = partial(play_batch, self.lineups, show=self.show)
        began = perf_counter()
        with closing(in_order(work, self._shares(), executor, self.workers)) as batches:
            for batch in batches:
                self._add(batch)
                self.seconds = perf_counter() - began - max(self.loading.values())
                if progress:
                    progress(self.counted[0][0].games)

    def _shares(self) -> Iterator[range]:
        left = self.seeds
        while left:
            size = self.batch_size
            if self.workers > 1:
                # Smaller towards the end, so that the workers finish together.
                size = len(left[: size * self.workers * 2]) // (self.workers * 2) or 1
            yield left[:size]
            left = left[size:]

    def _add(self, batch: Batch) -> None:
        tallies, pairs = self.counted
        self.counted = (
            [old + new for old, new in zip(tallies, batch.tallies, strict=True)],
            pairs + batch.pairs,
        )
        self.loading[batch.worker] += batch.loading
        games = batch.tallies[0].games
        in_time = int(games * _BATCH_SECONDS / max(batch.playing, 1e-6))
        self.batch_size = 1 if self.show else max(min(in_time, games * 30, _BATCH_GAMES), 1)

    def report(self, rulesets: Sequence[Ruleset]) -> Report:
        tallies, pairs = self.counted
        rotations = self.lineups[0].rotations()
        report, *others = (
            report_on(tally, ruleset, rotations, self.seeds.start, self.seconds)
            for tally, ruleset in zip(tallies, rulesets, strict=True)
        )
        if not others:
            return report
        shared = rule_names(rulesets[0])
        added = {
            name: tallies[1].fired[key] for key, name in rule_names(rulesets[1]).items() if key not in shared
        }
        return replace(
            report, versus=Versus(others[0], [*pairs.changes(report.games, report.players)], added)
        )
