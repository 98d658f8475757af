"""Plays a position out between sensible bots, on a guess at the cards that one player has not seen."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from cardrules.bots.autoplay import QUIET, Autoplay, CutOff
from cardrules.bots.deductions import Deductions
from cardrules.bots.judgement import Outlook, outlook
from cardrules.compiler.program import compiled
from cardrules.engine.failures import FAILURES
from cardrules.engine.guesses import Guesses
from cardrules.engine.machine import Machine, Match, Observer, Step
from cardrules.engine.notation.intent import meant
from cardrules.engine.notation.reading import Reader
from cardrules.engine.notation.tokens import Tokens
from cardrules.engine.position import Position, Run, take_up
from cardrules.engine.preferences import InAGuess
from cardrules.engine.questions import Answers, Moved, OnOffer, Query, Reply
from cardrules.engine.records import Refused
from cardrules.engine.replies import Replies, Waiting
from cardrules.engine.view import View

# Making a guess and reading a line into it each cost about as much as ten moves.
_EFFORT_OF_A_START = 60


class End(NamedTuple):
    seen: Outlook
    moves: int


class Playouts(Observer):
    """Plays a guess on from the start of any open move, and stops with the round."""

    def __init__(self, view: View, rng: Random) -> None:
        self._view, self._rng = view, rng
        self._bots = Autoplay([True] * len(view.players), InAGuess)
        self._machine = self._bots.machine
        self._machine.observers = (self,)
        self._guesses, self._deductions = Guesses(view), Deductions(view, self._machine, rng)
        self._effort = 0

    @property
    def effort(self) -> int:
        return self._effort + self._deductions.effort

    def standing(self) -> Outlook:
        """Where the match would stand if the round ended now."""
        with self._view._machine() as machine:
            machine.state[:] = self._guesses.state(self._rng)
            return outlook(machine, between_rounds=True)

    def in_one_guess(self, lines: Sequence[str], limit: int) -> dict[str, End]:
        """Where each line leads, with the same luck. It is empty unless all can be played out."""
        rng, ends = self._rng, {}
        world = self._guesses.imagined(rng, self._deductions.mended(self._guesses.redeal(rng)))
        luck = rng.getrandbits(32)
        self._effort += _EFFORT_OF_A_START * (1 + len(lines)) * (4 if self._view._position.run else 1)
        for line in lines:
            if not (world and (run := self._run(*world, line)) and (end := self._play(run, luck, limit))):
                return {}
            ends[line] = End(end, len(self._bots.widths))
        return ends

    def _run(self, match: Match, position: Position, line: str) -> Run | None:
        view, run, seat = self._view, position.run, self._view._seat
        self._machine.match = match
        try:
            with view._machine() as machine:
                machine.state[:] = position.state
                machine.state[machine.layout.now], reader = view.now, Reader(machine, seat)
                if query := position.query_for(seat):
                    reply = Reply(view.now, (*position.answered, (seat, reader.answer(query, Tokens(line)))))
                else:
                    move = meant(reader, line, position)
                    reply = position.reply_of(Moved(move.move.move.key, seat, move.arguments), view.now)
        except (*FAILURES, Refused):
            return None
        run = run.with_reply(reply) if run else Run(view.program, position.state, view.now, reply.reaction)
        program = compiled(run.program.ruleset, view.players, QUIET)
        known = {code.move.key for code in program.moves}
        # Bots make no conduct moves, so talk is left out.
        replies = tuple(
            r for r in run.replies if not (r.aside and r.reaction and r.reaction.key not in known)
        )
        made = {m.key for m in (run.opening, *(r.reaction for r in replies)) if isinstance(m, Moved)}
        return replace(run, program=program, replies=replies) if made <= known else None

    def _play(self, run: Run, luck: int, limit: int) -> Outlook | None:
        step = take_up(self._machine, run)
        self._replies, self._machine.players = Replies(run.replies), self if run.replies else self._bots
        self._round_over = False
        try:
            self._bots.play(step, luck, limit)
        except (*FAILURES, Waiting):
            return None
        finally:
            self._effort += self._bots.effort
            self._machine.notes.clear()
        return (
            None if self._machine.players is self else outlook(self._machine, between_rounds=self._round_over)
        )

    def answers(self, machine: Machine, queries: Sequence[Query]) -> Answers:
        given = self._replies.answers(machine, queries)
        if self._replies.left:
            return given
        machine.players = self._bots
        return [*given, *self._bots.answers(machine, [q for q in queries if q.asked not in dict(given)])]

    def reaction(self, machine: Machine, offer: OnOffer) -> Step | None:
        step = self._replies.reaction(machine, offer)
        machine.players = self if self._replies.left else self._bots
        return step

    def round_ends(self) -> None:
        if self._machine.players is not self:
            self._round_over = True
            raise CutOff
