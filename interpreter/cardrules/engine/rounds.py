"""The course of a match: what follows each move, rounds, stalls and the end."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cardrules.compiler.runtime import MatchEnded, MoveStopped, RoundEnded, Signal
from cardrules.engine.failures import discreet_blame
from cardrules.engine.legal import WAITS, Judge
from cardrules.engine.machine import Machine, Step, as_a_move
from cardrules.engine.narration import Told
from cardrules.engine.records import CLOCKWISE, Event
from cardrules.engine.refusals import in_the_way
from cardrules.engine.replies import Replies, Waiting
from cardrules.model.types import PLAYER
from cardrules.source.text import joined, plain

_WORK_OF_A_ROUND = 5_000
_WORK_OF_A_FAILED_SEARCH = 3_000_000


class Result(NamedTuple):
    winners: tuple[int, ...]
    because: str


class Stalled(Signal):
    pass


def carry_out(machine: Machine, step: Step, *, find_stalls: bool) -> None:
    """Runs a step and all that follows from it, until it is somebody's move or the match is over."""
    machine.refuel()
    while True:
        try:
            _settle(machine, step)
            if not (find_stalls and _is_stalled(machine)):
                return
            step = partial(_stall, machine)
        except Stalled:
            step = partial(_stall, machine)
        except RoundEnded as ended:
            step = partial(_next_round, machine, *ended.args)
        except MatchEnded as ended:
            finish(machine, *ended.args)
            return


def _settle(machine: Machine, step: Step) -> None:
    try:
        due = step() is not False
    except MoveStopped:
        due = True
    _tidy(machine)
    if due:
        machine.loaded.whenever()
        _tidy(machine)


def _tidy(machine: Machine) -> None:
    if machine.state[machine.layout.changes]:
        machine.adopt(lapsing=False)
    state, layout = machine.state, machine.layout
    if not state[layout.players]:
        raise MatchEnded((), "nobody left")
    if state[layout.turn] not in state[layout.players]:
        as_a_move(machine.loaded.actions.get("turn_ends", tuple))
        state[layout.turn] = machine.ring("next_after", state[layout.turn])
        state[layout.turn_start : layout.round_end] = machine.loaded.names["fresh_turn"]


def begin(machine: Machine, lay_out: Step | None = None) -> None:
    """The first round. `lay_out` takes the place of its set-up."""
    _open_match(machine)
    _deal(machine, lay_out)


def unmet_need(machine: Machine) -> str:
    """Why the rules refuse a table like this one, if they do. The machine is to hold a new game."""
    _open_match(machine)
    _clear_table(machine)
    for need in machine.program.ruleset.needs:
        if not machine.loaded.evaluate(machine.program.calls[need], {}):
            return (
                str(machine.loaded.evaluate(need.refusal, {}))
                if need.refusal
                else "Its rules refuse this table."
            )
    return ""


def _open_match(machine: Machine) -> None:
    program = machine.program
    named = [
        program.settings[o.key] for o in program.ruleset.options if (o.name, o.type) == ("dealer", PLAYER)
    ]
    machine.state[machine.layout.dealer] = max(named[-1], 0) if named else 0
    machine.state[machine.layout.round] = 1


def _next_round(machine: Machine, again: bool) -> None:
    for observer in machine.observers:
        observer.round_ends()
    machine.charge(_WORK_OF_A_ROUND)
    machine.adopt(lapsing=not again)
    if not again:
        machine.state[machine.layout.players] = machine.state[machine.layout.in_match]
        machine.face(machine.state[machine.layout.direction])
        as_a_move(machine.loaded.actions["between_rounds"])
        machine.adopt(lapsing=False)
        machine.state[machine.layout.round] += 1
    _deal(machine, None)


def _clear_table(machine: Machine) -> None:
    state, layout = machine.state, machine.layout
    state[: layout.round_end] = machine.loaded.blank[: layout.round_end]
    state[layout.deck], state[layout.players] = layout.all_cards, state[layout.in_match]
    machine.face(CLOCKWISE)
    state[layout.turn] = max(state[layout.rings][state[layout.dealer]], 0)


def _deal(machine: Machine, lay_out: Step | None) -> None:
    _clear_table(machine)
    if machine.program.mode.narrate and "rounds" not in machine.program.ruleset.without:
        machine.tell(Told(Event("round", (f"Round {machine.state[machine.layout.round]}",))))
    as_a_move(lay_out or machine.loaded.actions["set_up"])
    as_a_move(machine.loaded.actions["start_play"])


def finish(machine: Machine, winners: Sequence[int], because: str) -> None:
    machine.adopt(lapsing=True)
    machine.state[machine.layout.result] = result = Result(tuple(sorted(set(winners))), plain(str(because)))
    if machine.program.mode.narrate:
        names = joined([machine.program.names[seat] for seat in result.winners], "and") or "Nobody"
        verb = "win" if len(result.winners) > 1 else "wins"
        why = f" ({result.because})" if result.because else ""
        machine.tell(Told(Event("end", (f"The match is over{why}. {names} {verb}.",))))


def _is_stalled(machine: Machine) -> bool:
    tracing, machine.tracing = machine.tracing, False
    try:
        return not Judge(machine).anyone_can_move() and not wait_that_helps(machine)
    finally:
        machine.tracing = tracing


def wait_that_helps(machine: Machine) -> int:
    """How long until somebody has a move, or a `whenever` does something; 0 if never."""
    present, told = machine.state[:], len(machine.output)
    # With no replies to give, a question unwinds the trial.
    players, machine.players = machine.players, Replies()
    try:
        for wait in WAITS if machine.program.reads_clock else ():
            machine.state[machine.layout.now] = present[machine.layout.now] + wait
            if Judge(machine).anyone_can_move() or _whenever_acts(machine):
                return wait
        return 0
    finally:
        machine.players, machine.state[:] = players, present
        del machine.output[told:]


def _whenever_acts(machine: Machine) -> bool:
    before = machine.state[:]
    try:
        machine.loaded.whenever()
    except (Waiting, RoundEnded, MatchEnded):
        return True
    return machine.state != before


def _stall(machine: Machine) -> None:
    machine.charge(_WORK_OF_A_ROUND)
    machine.tell(Told(Event("notice", (_why_stalled(machine),)), stall=True))
    before = machine.state[:]
    as_a_move(machine.loaded.actions["stalled"])
    if machine.state == before:
        raise MatchEnded((), "stalled")


def _why_stalled(machine: Machine) -> str:
    turn, judge = machine.state[machine.layout.turn], Judge(machine)
    stuck = "nobody a" if "turn" in machine.program.ruleset.without else f"{machine.program.names[turn]} no"
    text = f"Play has stalled: the rules leave {stuck} move."
    judge.anyone_can_move()
    if judge.failures:
        machine.charge(_WORK_OF_A_FAILED_SEARCH)
        return f"{text} {discreet_blame(machine.program, machine.state, judge.failures[0])}"
    rules = [f"{rule.name} ({rule.place})" for rule in in_the_way(judge, turn)]
    return f"{text} In the way: {joined(rules, 'and')}." if rules else text
