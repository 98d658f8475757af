"""A move is run again from its start with the replies so far, and stops at the next question."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from cardrules.compiler.lowering import Mode
from cardrules.compiler.program import Program, compiled
from cardrules.compiler.runtime import Cards, Failure, Signal
from cardrules.engine.records import Given
from cardrules.engine.running import visibility
from cardrules.engine.running.arranging import arrange
from cardrules.engine.running.faults import blame, in_the_last_file
from cardrules.engine.running.flow import Flow, Stalled, Step
from cardrules.engine.running.narration import Tried
from cardrules.engine.running.questions import Answers, OnOffer, Query
from cardrules.engine.running.seats import Sitting


class Began(NamedTuple):
    given: Given | None


class GaveUp:
    """The table found no move that works."""


class Moved(NamedTuple):
    key: str
    player: int
    arguments: tuple[Any, ...]


class Reply(NamedTuple):
    """What got a run past one wait: answers, a reaction, or neither for a closed pause."""

    at: int
    answers: Answers = ()
    reaction: Moved | None = None


@dataclass(frozen=True)
class Run:
    """Something that began in the state `start`. An `opening` of None is a tick."""

    program: Program
    start: tuple[Any, ...]
    at: int
    opening: Began | Moved | GaveUp | None
    replies: tuple[Reply, ...] = ()


@dataclass(frozen=True)
class Position:
    """A game at rest. With `run`, it waits on the `queries` that are not yet `answered`, or on a `pause`.

    `output` is how much of what the run tells has been passed on already.
    """

    program: Program
    state: tuple[Any, ...]
    run: Run | None = None
    output: int = 0
    queries: tuple[Query, ...] = ()
    answered: tuple[tuple[int, Any], ...] = ()
    pause: OnOffer | None = None

    def query_for(self, player: int) -> Query | None:
        return next((query for query in self.queries if query.asked == player), None)


class Waiting(Signal):
    def __init__(self, queries: Sequence[Query] = (), pause: OnOffer | None = None) -> None:
        self.queries = tuple(queries)
        self.pause = pause


def _give_up() -> None:
    raise Stalled


class Rerunner(Flow):
    """Takes its answers from a run's replies."""

    def __init__(self) -> None:
        super().__init__()
        self.replies: list[Reply] = []

    def first_step(self, sitting: Sitting, program: Program, run: Run) -> Step:
        self.load(sitting, program, run.start)
        self.state[self.layout.now] = run.at
        self.replies = [*reversed(run.replies)]
        if isinstance(run.opening, Began):
            return partial(
                self.begin, partial(arrange, self, run.opening.given) if run.opening.given else None
            )
        if isinstance(run.opening, GaveUp):
            return _give_up
        return self._step(run.opening) if run.opening else tuple

    def answers(self, queries: Sequence[Query]) -> Answers:
        if not self.replies:
            raise Waiting(queries)
        return self._next_reply().answers

    def reaction(self, offer: OnOffer) -> Step | None:
        if not self.replies:
            raise Waiting(pause=offer)
        made = self._next_reply().reaction
        return self._step(made) if made else None

    def _next_reply(self) -> Reply:
        reply = self.replies.pop()
        self.state[self.layout.now] = reply.at
        return reply

    def _step(self, made: Moved) -> Step:
        return partial(self.loaded.by_key[made.key].run, made.player, *made.arguments)


class Live(Rerunner):
    """The machine behind a Game. It also keeps track of which cards each player can trace."""

    def carry(self, sitting: Sitting, run: Run) -> Position:
        step = self.first_step(sitting, run.program, run)
        self.tracing = run.program.mode.trace
        waiting = None
        try:
            self.carry_out(step)
        except Waiting as signal:
            waiting = signal
        self.tracing = False
        visibility.look_round(self)
        if waiting is None:
            return Position(self.program, tuple(self.state))
        return Position(
            self.program, tuple(self.state), run, len(self.output), waiting.queries, (), waiting.pause
        )

    def account_of(self, failure: BaseException, sitting: Sitting, run: Run) -> str:
        """A library may fail on what a house rule gave it, so the run is traced to see which had fired."""
        program = self.program
        if not in_the_last_file(program, failure):
            with suppress(Failure, RecursionError):
                traced = compiled(run.program.ruleset, program.names, Mode(trace=True))
                self.carry(sitting, replace(run, program=traced))
        return blame(program, failure, (t.rule for t in self.output if isinstance(t, Tried) and t.fired))

    def put(self, cards: Cards, source: int | None, destination: int, under: bool) -> None:
        spots, moved = self.layout.spots, set(cards)
        sources = [
            slot for slot in spots if slot == source or (source is None and moved & set(self.state[slot]))
        ]
        for slot in sources if destination in spots and spots[destination].zone.seen_by != "everyone" else ():
            # Those who see neither end cannot tell which of the cards that they knew have gone.
            if spots[slot].zone.seen_by != "everyone" and 0 < len(moved) < len(self.state[slot]):
                owners = (spots[slot].owner, spots[destination].owner)
                onlookers = [seat for seat in range(self.layout.seats) if seat not in owners]
                visibility.forget(self, onlookers, visibility.mask(self.state[slot]))
                self.charge(5 * len(self.state[slot]))
        super().put(cards, source, destination, under)

    def shuffle(self, zone: int) -> None:
        super().shuffle(zone)
        visibility.forget(self, range(self.layout.seats), visibility.mask(self.state[zone]))

    def reveal(self, cards: Cards, audience: Sequence[int], caption: str) -> None:
        super().reveal(cards, audience, caption)
        visibility.learn(self, audience, visibility.mask(cards))


_own = threading.local()


def live() -> Live:
    """Games hold no machine. Each borrows its thread's, which keeps compiled code warm and copies cheap."""
    if not hasattr(_own, "machine"):
        _own.machine = Live()
    machine: Live = _own.machine
    return machine


def machine_at(sitting: Sitting, position: Position, now: int) -> Live:
    machine = live()
    machine.load(sitting, position.program, position.state)
    machine.state[machine.layout.now] = now
    return machine
