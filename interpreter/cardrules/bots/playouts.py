"""Plays a position out at random, on a guess at the cards that one player has not seen."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from cardrules.bots.autoplay import Autoplay, CutOff
from cardrules.compiler.lowering import Mode
from cardrules.compiler.program import compiled
from cardrules.engine.chance import Seeded
from cardrules.engine.failures import FAILURES
from cardrules.engine.guesses import Guesses
from cardrules.engine.machine import Machine, Match, Observer, Step
from cardrules.engine.notation.intent import meant
from cardrules.engine.notation.reading import Reader
from cardrules.engine.notation.tokens import Tokens
from cardrules.engine.position import Position, Run, take_up
from cardrules.engine.questions import Answers, Moved, OnOffer, Query, Reply
from cardrules.engine.records import Refused
from cardrules.engine.replies import Replies, Waiting
from cardrules.engine.rounds import begin
from cardrules.engine.view import View
from cardrules.model.ruleset import Ruleset
from cardrules.model.types import NUMBER

_QUIET = Mode(narrate=False, bots=True)
_LONGEST_MATCH = 5_000
_MOVES_BETWEEN_LOOKS = 11


class Outlook(NamedTuple):
    """Where play has got to. `winners` are seats, and None while the match goes on.

    `measures` has each number that players have, seat by seat: their score, the size of each of their
    zones, and the ruleset's own.
    """

    measures: dict[str, Sequence[int]]
    winners: tuple[int, ...] | None
    moves: int


class Playouts(Observer):
    """Plays a guess on from the start of any open move, and stops with the round."""

    def __init__(self, view: View) -> None:
        self._view, self._guesses = view, Guesses(view)
        self._bots = Autoplay([False] * len(view.players))
        self._machine = self._bots.machine
        self._machine.observers = (self,)

    def after(self, lines: Sequence[str], rng: Random, limit: int) -> Iterator[list[Outlook | None]]:
        """In each guess, every line meets the same luck. One that cannot be played out gives None."""
        while True:
            world, luck = self._guesses.imagined(rng), rng.getrandbits(32)
            runs = [self._run(*world, line) if world else None for line in lines]
            yield [self._play(run, luck, limit) if run else None for run in runs]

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
        program = compiled(run.program.ruleset, view.players, _QUIET)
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
        try:
            self._bots.play(step, luck, limit)
        except (*FAILURES, Waiting):
            return None
        return None if self._machine.players is self else _outlook(self._bots)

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
            raise CutOff


def random_match(bots: Autoplay, ruleset: Ruleset, names: tuple[str, ...], seed: int) -> list[Outlook]:
    """A fresh match, seen now and then and at its end. It shows what wins this game."""
    outlooks = []
    with suppress(*FAILURES):
        bots.machine.load(Match(ruleset, names, frozenset(), Seeded(seed)), compiled(ruleset, names, _QUIET))
        bots.play(partial(begin, bots.machine), seed, 0)
        for limit in range(_MOVES_BETWEEN_LOOKS, _LONGEST_MATCH, _MOVES_BETWEEN_LOOKS):
            going_on = bots.play_on(limit)
            outlooks.append(_outlook(bots))
            if not going_on:
                break
    return outlooks


def _outlook(bots: Autoplay) -> Outlook:
    machine = bots.machine
    state, layout = machine.state, machine.layout
    machine.notes.clear()
    measures: dict[str, Sequence[int]] = {}
    for zone in machine.program.ruleset.zones:
        if zone.per_player:
            slot = layout.zones[zone.name]
            measures[f"zone {zone.name}"] = [*map(len, state[slot : slot + layout.seats])]
    for variable in layout.variables:
        if variable.per == "player" and variable.type == NUMBER:
            measures[variable.key] = state[layout.extent(variable)][1:]
    result = state[layout.result]
    return Outlook(measures, result.winners if result else None, len(bots.widths))
