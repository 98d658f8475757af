"""A game at rest, and how it moves on.

There are no continuations: a move is run again from its start with the replies so far, and stops at the
next question.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from cardrules.compiler.lowering import Mode
from cardrules.compiler.program import Program, compiled
from cardrules.engine import rounds, visibility
from cardrules.engine.failures import FAILURES, discreet_blame, in_the_last_file
from cardrules.engine.given import arrange
from cardrules.engine.machine import Machine, Step
from cardrules.engine.narration import Tried
from cardrules.engine.questions import Moved, OnOffer, Query, Reply
from cardrules.engine.records import FORMAT, Given
from cardrules.engine.replies import Replies, Waiting


class Began(NamedTuple):
    given: Given | None


class GaveUp:
    """The table found no move that works."""


@dataclass(frozen=True)
class Run:
    """Something that began in the state `start`. An `opening` of None is a tick."""

    program: Program
    start: tuple[Any, ...]
    at: int
    opening: Began | Moved | GaveUp | None
    format: int = FORMAT
    replies: tuple[Reply, ...] = ()

    def with_reply(self, reply: Reply) -> "Run":
        return replace(self, replies=(*self.replies, reply))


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

    def reply_of(self, made: Moved, at: int) -> Reply:
        """A move as a reply to the wait. Unless a pause is for it, it leaves the wait open."""
        return Reply(at, self.answered, made, aside=not self.pause or made.key not in self.pause.moves)

    def hides_rules_from(self, seat: int) -> bool:
        return not all(self.may_know(seat, rule.layer) for rule in self.state[self.program.layout.voted_in])

    def may_know(self, player: int, layer: str) -> bool:
        """No for a rule that somebody else brought in secretly."""
        voted_in = self.state[self.program.layout.voted_in]
        return not any(each.secret and each.layer == layer and each.proposer != player for each in voted_in)


def take_up(machine: Machine, run: Run, replies: Replies | None = None) -> Step:
    """Sets a machine at the start of a run, and gives its first step."""
    machine.load(machine.match, run.program, run.start)
    machine.state[machine.layout.now], machine.format = run.at, run.format
    machine.players = replies or Replies(run.replies)
    match run.opening:
        case Began(given):
            return partial(rounds.begin, machine, partial(arrange, machine, given) if given else None)
        case Moved():
            return machine.step_of(run.opening)
    return _give_up if run.opening else tuple


def _give_up() -> None:
    raise rounds.Stalled


def carry(machine: Machine, run: Run, replies: Replies | None = None) -> Position:
    step, waiting = take_up(machine, run, replies), None
    machine.tracing = bool(run.program.mode.trace)
    try:
        rounds.carry_out(machine, step, find_stalls=True)
    except Waiting as signal:
        waiting = signal
    machine.tracing = False
    visibility.look_round(machine)
    if waiting is None:
        return Position(machine.program, tuple(machine.state))
    told = len(machine.output)
    return Position(
        machine.program, tuple(machine.state), run, told, waiting.queries, waiting.answered, waiting.pause
    )


def account_of(machine: Machine, failure: BaseException, run: Run) -> str:
    """A library may fail on what a house rule gave it, so the run is traced to see which had fired."""
    program, state = machine.program, machine.state[:]
    if not in_the_last_file(program, failure):
        with suppress(*FAILURES):
            carry(
                machine, replace(run, program=compiled(run.program.ruleset, program.names, Mode(trace=True)))
            )
    fired = (each.rule for each in machine.output if isinstance(each, Tried) and each.fired)
    return discreet_blame(program, state, failure, fired)
