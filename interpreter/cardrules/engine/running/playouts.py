"""Plays a position out at random, on a guess at the cards that one player has not seen."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

from cardrules.compiler.lowering import Mode
from cardrules.compiler.program import compiled
from cardrules.compiler.runtime import Failure, State
from cardrules.engine.notation.intent import meant
from cardrules.engine.notation.reading import Reader, Tokens
from cardrules.engine.records import Refused
from cardrules.engine.running import visibility
from cardrules.engine.running.autoplay import Autoplay, CutOff
from cardrules.engine.running.chance import Seeded
from cardrules.engine.running.flow import Step
from cardrules.engine.running.questions import Answers, OnOffer, Query
from cardrules.engine.running.rerunning import Moved, Position, Reply, Rerunner, Run, machine_at
from cardrules.engine.running.seats import Sitting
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


class _Playout(Autoplay):
    """Reruns an unfinished move as it really went, then takes up the guess and stops with the round."""

    swap: Sequence[int]
    guess: State
    luck: int
    begun = False

    def start(self, step: Step | None = None) -> None:
        self.state[:], self.chance, self.begun = self.guess, Seeded(self.luck), True
        if step:
            step()

    def answers(self, queries: Sequence[Query]) -> Answers:
        if not self.replies:
            return super().answers(queries)
        given = dict(Rerunner.answers(self, queries))
        if not self.replies:
            self.start()
            # What the others chose among their cards means nothing in the guess.
            queries = [query._replace(**self._guessed(query)) for query in queries]
        return [(q.asked, given[q.asked] if q.asked in given else self.answer(q)) for q in queries]

    def _guessed(self, query: Query) -> dict[str, Any]:
        cards = query.site.type.kind == "card"
        return {"options": self.layout.pack(self.swap[card] for card in query.options)} if cards else {}

    def reaction(self, offer: OnOffer) -> Step | None:
        if not self.replies:
            return super().reaction(offer)
        step = Rerunner.reaction(self, offer)
        if not self.replies:
            self.start()
        return step

    def next_round(self, again: bool) -> None:
        if self.begun:
            raise CutOff
        super().next_round(again)


_own = threading.local()


def play_out(
    sitting: Sitting, position: Position, now: int, seat: int, lines: Sequence[str], rng: Random, limit: int
) -> Iterator[list[Outlook | None]]:
    """In each guess, every line meets the same luck. One that cannot be played out gives None."""
    if not hasattr(_own, "machine"):
        _own.machine = _Playout()
    machine: _Playout = _own.machine
    layout = position.program.layout
    replies = [_reply(sitting, position, now, seat, line) for line in lines]
    while True:
        machine.swap = visibility.guess(layout, position.state, seat, rng)
        machine.guess = visibility.swapped(layout, position.state, machine.swap)
        machine.guess[layout.now], machine.luck = now, rng.getrandbits(32)
        yield [reply and _play(machine, sitting, position, reply, limit) for reply in replies]


def random_match(ruleset: Ruleset, names: tuple[str, ...], seed: int) -> list[Outlook]:
    """A fresh match between random bots, seen now and then and at its end. It shows what wins this game."""
    if not hasattr(_own, "sampler"):
        _own.sampler = Autoplay()
    machine: Autoplay = _own.sampler
    outlooks = []
    with suppress(Failure, RecursionError):
        machine.load(Sitting(ruleset, names, frozenset(), Seeded(seed)), compiled(ruleset, names, _QUIET))
        machine.play(machine.begin, seed, 0)
        for limit in range(_MOVES_BETWEEN_LOOKS, _LONGEST_MATCH, _MOVES_BETWEEN_LOOKS):
            going_on = machine.play_on(limit)
            outlooks.append(_outlook(machine))
            if not going_on:
                break
    return outlooks


def _reply(sitting: Sitting, position: Position, now: int, seat: int, line: str) -> Reply | None:
    machine = machine_at(sitting, position, now)
    reader = Reader(machine, seat)
    try:
        if query := position.query_for(seat):
            return Reply(now, ((seat, reader.answer(query, Tokens(line))),))
        move = meant(machine, reader, seat, line, position.pause)
    except (Failure, RecursionError, Refused):
        return None
    return Reply(now, (), Moved(move.move.move.key, seat, move.arguments))


def _play(
    machine: _Playout, sitting: Sitting, position: Position, reply: Reply, limit: int
) -> Outlook | None:
    run = position.run or Run(position.program, position.state, reply.at, reply.reaction)
    if position.run:
        run = replace(run, replies=(*run.replies, reply))
    program = compiled(run.program.ruleset, sitting.names, _QUIET)
    made = [each for each in (run.opening, *(r.reaction for r in run.replies)) if isinstance(each, Moved)]
    machine.begun = False
    machine.install(program)
    if any(each.key not in machine.loaded.by_key for each in made):
        return None
    step = machine.first_step(sitting, program, run)
    try:
        machine.play(step if position.run else partial(machine.start, step), machine.luck, limit)
    except (Failure, RecursionError):
        return None
    return _outlook(machine) if machine.begun else None


def _outlook(machine: Autoplay) -> Outlook:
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
    return Outlook(measures, result.winners if result else None, len(machine.widths))
