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
from cardrules.engine import visibility
from cardrules.engine.chance import Seeded
from cardrules.engine.failures import FAILURES
from cardrules.engine.machine import Machine, Observer, Step
from cardrules.engine.notation.intent import meant
from cardrules.engine.notation.reading import Reader, Tokens
from cardrules.engine.position import Run, take_up
from cardrules.engine.questions import Answers, Moved, OnOffer, Query, Reply
from cardrules.engine.records import Refused
from cardrules.engine.replies import Replies
from cardrules.engine.rounds import begin
from cardrules.engine.seats import Match
from cardrules.engine.view import View
from cardrules.model.ruleset import Ruleset
from cardrules.model.types import CARD, NUMBER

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
    """Reruns an unfinished move as it really went, then takes up a guess and stops with the round."""

    def __init__(self, view: View) -> None:
        self._view, self._position = view, view._position
        self._bots = Autoplay([False] * len(view.players))
        self._machine = self._bots.machine
        self._machine.match, self._machine.observers = view._match, (self,)

    def after(self, lines: Sequence[str], rng: Random, limit: int) -> Iterator[list[Outlook | None]]:
        """In each guess, every line meets the same luck. One that cannot be played out gives None."""
        layout, state, runs = self._view.program.layout, self._position.state, [*map(self._run, lines)]
        while True:
            self._swap = visibility.guess(layout, state, self._view._seat, rng)
            self._guess = visibility.swapped(layout, state, self._swap)
            self._guess[layout.now], self._luck = self._view.now, rng.getrandbits(32)
            yield [self._play(run, limit) if run else None for run in runs]

    def _run(self, line: str) -> Run | None:
        view, run = self._view, self._position.run
        try:
            with view.offers() as offers:
                reader = Reader(offers.machine, offers.seat)
                if offers.query:
                    reply = Reply(view.now, ((offers.seat, reader.answer(offers.query, Tokens(line))),))
                else:
                    move = meant(offers.machine, reader, offers.seat, line, offers.pause)
                    reply = Reply(view.now, (), Moved(move.move.move.key, offers.seat, move.arguments))
        except (*FAILURES, Refused):
            return None
        run = (
            run.with_reply(reply)
            if run
            else Run(view.program, self._position.state, view.now, reply.reaction)
        )
        program = compiled(run.program.ruleset, view.players, _QUIET)
        made = {m.key for m in (run.opening, *(r.reaction for r in run.replies)) if isinstance(m, Moved)}
        return replace(run, program=program) if made <= {code.move.key for code in program.moves} else None

    def _play(self, run: Run, limit: int) -> Outlook | None:
        step = take_up(self._machine, run)
        self._replies, self._machine.players = Replies(run.replies), self
        try:
            self._bots.play(step if run.replies else partial(self._take_up_guess, step), self._luck, limit)
        except FAILURES:
            return None
        return None if self._machine.players is self else _outlook(self._bots)

    def _take_up_guess(self, step: Step = tuple) -> None:
        machine = self._machine
        machine.state[:], machine.chance, machine.players = self._guess, Seeded(self._luck), self._bots
        step()

    def answers(self, machine: Machine, queries: Sequence[Query]) -> Answers:
        given = self._replies.answers(machine, queries)
        if self._replies.left:
            return given
        self._take_up_guess()
        rest = [query for query in queries if query.asked not in dict(given)]
        if queries[0].site.type == CARD:
            # What the others chose among their cards means nothing in the guess.
            rest = [q._replace(options=machine.layout.pack(self._swap[c] for c in q.options)) for q in rest]
        return [*given, *self._bots.answers(machine, rest)]

    def reaction(self, machine: Machine, offer: OnOffer) -> Step | None:
        step = self._replies.reaction(machine, offer)
        if not self._replies.left:
            self._take_up_guess()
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
