"""Bots play a ruleset many times."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from math import ceil
from typing import NamedTuple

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
GAMES = 1_000
MOST_GAMES = 1_000_000
# Short enough for a lively progress bar, and for Ctrl-C to lose little.
_BATCH_SECONDS = 0.1
_BATCH_GAMES = 1_000
# Starting processes costs about this long, so a shorter run is quicker without them.
_SECONDS_WORTH_SHARING = 1.0
_FIRST_LOOK = 200


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a simulation. `report` covers the games that had finished."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self.report = report


def simulate(
    ruleset: Ruleset,
    *,
    players: int | None = None,
    games: int | None = None,
    seed: int = 1,
    bots: str | Sequence[str] = "random",
    versus: Ruleset | None = None,
    precision: float | None = None,
    limit: int = LIMIT,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], None] | None = None,
    show: Callable[[str], None] | None = None,
) -> Report:
    """Play the games with seeds `seed`, `seed + 1` and so on, each for at most `limit` moves.

    `bots` are repeated to fill the table, and move one seat on with each seed. `versus` plays the same
    seeds too; with `precision`, until each seat's change in wins is known to within that share, or `games`
    have been played. The games run on `executor`, where `jobs` says how many workers to keep busy, or else
    in `jobs` processes; 0 is one for each core, if the run is long. Only `seconds` depends on either.
    `progress` is told how many games have finished. `show` gets each line of their logs, and keeps them in
    this process.
    """
    told = (lambda done, _planned: progress(done)) if progress else None
    return play_games(
        ruleset, versus, players, bots, seed, Effort(games, precision, limit, jobs, executor, told, show)
    )


class Effort(NamedTuple):
    """How much to play, and where: see `simulate`. `progress` is also told how many games are planned."""

    games: int | None = None
    precision: float | None = None
    limit: int = LIMIT
    jobs: int | None = None
    executor: Executor | None = None
    progress: Callable[[int, int], None] | None = None
    show: Callable[[str], None] | None = None


def play_games(
    ruleset: Ruleset,
    versus: Ruleset | None,
    players: int | None,
    bots: str | Sequence[str],
    seed: int,
    effort: Effort,
) -> Report:
    precision = effort.precision
    most = effort.games if effort.games is not None else MOST_GAMES if precision else GAMES
    if most < 1 or effort.limit < 1 or (effort.jobs or 0) < 0:
        raise ValueError("`games` and `limit` must be at least 1, and `jobs` cannot be negative.")
    if precision is not None and not (versus and 0 < precision < 1):
        raise ValueError("`precision` is a share between 0 and 1, and needs `versus`.")
    kinds = _fill((versus or ruleset).usual_size if players is None else players, bots, ruleset)
    run = _Run([ruleset, versus] if versus else [ruleset], kinds, seed, most, effort)
    try:
        with run.pools:
            run.play_up_to(min(_FIRST_LOOK, most) if precision else most)
            # How far to go on rests on the spread of the results, never on the change, which would bias it.
            while precision and (found := run.report().versus) and run.games < most:
                if found.precision <= precision:
                    break
                needed = ceil(run.games * min(1.02 * (found.precision / precision) ** 2, 10))
                run.play_up_to(min(needed, most))
    except KeyboardInterrupt:
        raise Interrupted(replace(run.report(), interrupted=True)) from None
    return run.report()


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
        self, rulesets: Sequence[Ruleset], kinds: Sequence[str], seed: int, most: int, effort: Effort
    ) -> None:
        self.rulesets = rulesets
        self.lineups = [Lineup.of(each, kinds, effort.limit) for each in rulesets]
        # This refuses a bad table before any worker starts, and forked workers inherit the compiled program.
        for lineup in self.lineups:
            seated(lineup)
        self.seed = seed
        self.effort = effort
        self.executor = None if effort.show else effort.executor
        alone = effort.show or (effort.jobs is None and not effort.executor)
        self.workers = 1 if alone else min(effort.jobs or cores(), most)
        self.pools = ExitStack()
        # Replaced as one, so that Ctrl-C cannot leave a batch half counted.
        self.counted = [Tally() for _ in rulesets], Pairs()
        self.batch_size = 1
        self.seconds_alone = 0.0
        self.seconds_shared: defaultdict[object, float] = defaultdict(float)

    @property
    def games(self) -> int:
        return self.counted[0][0].games

    def play_up_to(self, planned: int) -> None:
        work = partial(play_batch, self.lineups, show=self.effort.show)
        while self.games < planned:
            if self._worth_sharing(planned):
                self.executor = self.pools.enter_context(processes(self.workers))
            with closing(in_order(work, self._shares(planned), self.executor, self.workers)) as batches:
                for batch in batches:
                    self._add(batch)
                    if self.effort.progress:
                        self.effort.progress(self.games, planned)
                    if self._worth_sharing(planned):
                        break

    def _worth_sharing(self, planned: int) -> bool:
        if self.executor or self.workers == 1:
            return False
        left = self.seconds_alone * (planned - self.games) / max(self.games, 1)
        return bool(self.effort.jobs) or left > _SECONDS_WORTH_SHARING

    def _shares(self, planned: int) -> Iterator[range]:
        left = range(self.seed + self.games, self.seed + planned)
        while left:
            size = self.batch_size
            if self.executor:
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
        if self.executor:
            self.seconds_shared[batch.worker] += batch.playing
        else:
            self.seconds_alone += batch.playing
        games = batch.tallies[0].games
        in_time = int(games * _BATCH_SECONDS / max(batch.playing, 1e-6))
        self.batch_size = 1 if self.effort.show else max(min(in_time, games * 30, _BATCH_GAMES), 1)

    def report(self) -> Report:
        tallies, pairs = self.counted
        seconds = self.seconds_alone + max(self.seconds_shared.values(), default=0)
        report, *others = (
            report_on(tally, ruleset, self.lineups[0].rotations(), self.seed, seconds)
            for tally, ruleset in zip(tallies, self.rulesets, strict=True)
        )
        if not others:
            return report
        shared, names = map(rule_names, self.rulesets)
        added = {name: tallies[1].fired[key] for key, name in names.items() if key not in shared}
        changes = [*pairs.changes(report.games, report.players)]
        wins = [change for change in changes if change.measure == "wins"]
        precision = max((change.margin for change in wins), default=1.0)
        ruled_out = max((abs(change.after - change.before) + change.margin for change in wins), default=1.0)
        return replace(report, versus=Versus(others[0], changes, added, precision, min(ruled_out, 1.0)))
