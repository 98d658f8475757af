"""A game with no log, in which one seat at a time is given its chance."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, Literal

from cardrules.bots.autoplay import QUIET
from cardrules.bots.policy import first_to_answer
from cardrules.compiler.python.turns import MILLISECONDS_A_MOVE
from cardrules.engine.chance import Seeded
from cardrules.engine.code import LoadedMove
from cardrules.engine.game import Game
from cardrules.engine.legal import Arguments, Judge
from cardrules.engine.lines import answer_line
from cardrules.engine.machine import Machine, Match, Step
from cardrules.engine.notation.spelling import text_of
from cardrules.engine.position import Began, GaveUp, Position, Run, take_up
from cardrules.engine.questions import Moved, Query, Reply
from cardrules.engine.records import Input
from cardrules.engine.replies import Replies, Waiting
from cardrules.engine.rounds import carry_out, wait_that_helps
from cardrules.engine.seats import program_for
from cardrules.model.ruleset import Ruleset


class QuietGame:
    """`machine` holds the game as it is. `open` is the position while a question or pause is waited on.

    `inputs` has the time of each, the seat, the move or else the kind of input, and the arguments or answer.
    """

    def __init__(self, ruleset: Ruleset, names: tuple[str, ...]) -> None:
        self.program = program_for(ruleset, names, QUIET)
        self.layout = self.program.layout
        self._no_replies = Replies()
        self.machine = Machine(self._no_replies)
        self.open: Position | None = None
        self.start(0)

    def start(self, seed: int) -> None:
        program = self.program
        self.machine.match = Match(program.ruleset, program.names, frozenset(), Seeded(seed))
        self.machine.notes.clear()
        self.seed, self.now, self._last = seed, 0, 0
        self.inputs: list[tuple[int, int, LoadedMove | Literal["line", "close", "tick"], Any]] = []
        self._carry(Run(program, (), 0, Began(None)))

    @property
    def position(self) -> Position:
        return self.open or Position(self.program, tuple(self.machine.state))

    def next_query(self) -> Query:
        queries = self.position.queries
        return first_to_answer(queries, Random(self.seed + len(self.inputs))) if queries[1:] else queries[0]

    def volunteers(self) -> list[int]:
        """Who has a useful move out of turn and has not let it go, from the last to have moved."""
        machine, pause = self.machine, self.open and self.open.pause
        moves = (
            [m for m in machine.loaded.moves if m.move.key in pause.moves] if pause else machine.loaded.free
        )
        if not moves or not (moves := [move for move in moves if move.gate()]):
            return []
        seats, judge = machine.ring("around", self._last), Judge(machine)
        return [seat for seat in seats if seat not in self.waited and judge.among(moves, seat)]

    def move(self, move: LoadedMove, seat: int, arguments: Arguments) -> None:
        self._last, machine, at = seat, self.machine, self.now
        self.inputs.append((at, seat, move, arguments))
        if self.open and self.open.run:
            self._carry(
                self.open.run.with_reply(self.open.reply_of(Moved(move.move.key, seat, arguments), at))
            )
            return
        # The machine is at the move's start already, so a Run is made only if the move has to be run again.
        start, machine.players = machine.state[:], self._no_replies
        if wait := self._run(partial(move.run, seat, *arguments)):
            self._wait(wait, Run(self.program, tuple(start), at, Moved(move.move.key, seat, arguments)))

    def answer(self, query: Query, answer: Any) -> None:
        position = self.position
        assert position.run
        self.inputs.append((self.now, query.asked, "line", answer))
        answered = (*position.answered, (query.asked, answer))
        if owing := tuple(each for each in position.queries if each is not query):
            self.open = replace(position, queries=owing, answered=answered)
        else:
            self._carry(position.run.with_reply(Reply(self.now, answered)))

    def go_on(self) -> None:
        """Nobody moves: a pause closes, or time passes, or the round has stalled."""
        position, machine = self.position, self.machine
        if position.run:
            self.inputs.append((self.now, 0, "close", None))
            self._carry(position.run.with_reply(Reply(self.now)))
        elif wait := Judge(machine).wait_for_turn(machine.state[self.layout.turn]) or wait_that_helps(
            machine
        ):
            self.now += wait
            self.inputs.append((self.now, 0, "tick", None))
            self._carry(Run(self.program, position.state, self.now, None))
        else:
            self._carry(Run(self.program, position.state, self.now, GaveUp()))

    def told(self) -> Game:
        """The same game with its log and views."""
        game, names = Game(self.program.ruleset, self.program.names, self.seed), self.program.names
        for at, seat, made, value in self.inputs:
            name = names[seat]
            if isinstance(made, LoadedMove):
                game.submit(name, game.view(name).line(made, value), at)
            elif made == "line":
                with game.view(name).offers() as offers:
                    assert offers.query
                    usual = value == offers.query.default
                    line = "" if usual else text_of(answer_line(offers.machine, offers.query, value))
                game.apply(Input(at, "line" if line else "default", name, line))
            else:
                game.apply(Input(at, made))
        return game

    def _carry(self, run: Run) -> None:
        if wait := self._run(take_up(self.machine, run)):
            self._wait(wait, run)

    def _run(self, step: Step) -> Waiting | None:
        self.waited: tuple[int, ...] = ()
        self.open = None
        try:
            carry_out(self.machine, step, find_stalls=False)
        except Waiting as wait:
            return wait
        self.machine.state[self.layout.now] = self.now = self.now + MILLISECONDS_A_MOVE
        return None

    def _wait(self, wait: Waiting, run: Run) -> None:
        state, self._no_replies = tuple(self.machine.state), Replies()
        self.open = Position(self.program, state, run, 0, wait.queries, wait.answered, wait.pause)
