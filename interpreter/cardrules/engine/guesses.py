"""Games that one player could not tell from the real one.

A guess is made from what they know and from nothing else, so whatever is worked out on it gives nothing away.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from cardrules.compiler.program import Program
from cardrules.compiler.runtime import State
from cardrules.engine import visibility
from cardrules.engine.chance import Chance, Seeded
from cardrules.engine.facts import Seated
from cardrules.engine.failures import FAILURES
from cardrules.engine.legal import Judge
from cardrules.engine.machine import Machine, Match
from cardrules.engine.narration import Told
from cardrules.engine.position import Position, Run, carry
from cardrules.engine.questions import Answers, Moved, OnOffer, Query, Reply
from cardrules.engine.records import Event
from cardrules.engine.replies import Diverged, Replies, Wait
from cardrules.engine.secrecy import secrecy
from cardrules.model.types import CARD

# How many must agree before something is taken not to hang on what is hidden.
GUESSES = 8
_TRIES = 8
Swap = Sequence[int]


class _Luck(NamedTuple):
    """Shuffles that have `happened` come out as they did, with the cards swapped. All else is new."""

    real: Chance
    swap: Swap
    happened: int
    fresh: Chance

    def shuffle(self, cards: Sequence[int], draw: int) -> Sequence[int]:
        if draw >= self.happened:
            return self.fresh.shuffle(cards, draw)
        back = {other: card for card, other in enumerate(self.swap)}
        return [self.swap[card] for card in self.real.shuffle([back[card] for card in cards], draw)]

    def pick(self, count: int, draw: int) -> int:
        return self.fresh.pick(count, draw)


class Guesses:
    """Unless `thorough`, variables that were only worked out from hidden things keep their values.

    Many of those are plain to the table all the same, and a wrong value would make a legal move seem illegal.
    """

    def __init__(self, view: Seated, *, thorough: bool = True) -> None:
        self._view, self._seat, self._position = view, view._seat, view._position
        self._thorough = thorough

    @property
    def can_differ(self) -> bool:
        """No if there is nothing to guess at."""
        state, layout = self._position.state, self._position.program.layout
        unknown = sum(len(state[slot]) for slot in layout.spots) - state[layout.known][self._seat].bit_count()
        return unknown > 1 or bool(secrecy(self._position.program.ruleset).secrets)

    def redeal(self, rng: Random) -> list[int]:
        """For each card, the one that takes its place."""
        return visibility.guess(self._position.program.layout, self._position.state, self._seat, rng)

    def state(self, rng: Random, swap: Swap | None = None) -> State:
        """The table as it may lie now."""
        state = self._guessed(self._position.program, self._position.state, swap or self.redeal(rng), rng)
        state[self._position.program.layout.now] = self._view.now
        return state

    def earlier(self, position: Position, rng: Random) -> State:
        """The table as it may have lain then, by what the player knew at the time."""
        swap = visibility.guess(position.program.layout, position.state, self._seat, rng)
        return self._guessed(position.program, position.state, swap, rng)

    def imagined(self, rng: Random, swap: Swap | None = None) -> tuple[Match, Position] | None:
        """A game to play on from. None if no guess was found in which an open move goes as it was seen to."""
        match, position = self._view._match, self._position
        # Nothing can stand in for a rule that the player has not read, and to play on by it would tell.
        if self._thorough and position.hides_rules_from(self._seat):
            return None
        if not position.run:
            fresh = match._replace(chance=Seeded(rng.getrandbits(32)))
            return fresh, Position(position.program, tuple(self.state(rng, swap)))
        heard, waits = self._as_it_went
        for _ in range(_TRIES):
            cards = swap or self.redeal(rng)
            happened = position.state[position.program.layout.draws]
            world = match._replace(chance=_Luck(match.chance, cards, happened, Seeded(rng.getrandbits(32))))
            run = self._retold(position.run, waits, cards, rng)
            with suppress(Diverged, *FAILURES), self._view._machine() as machine:
                machine.match = world
                found = carry(machine, run, Replies(run.replies, waits))
                if self._heard(machine) == heard and self._lies_as_guessed(found, cards):
                    answered = self._answers(position.answered, waits[-1], cards, rng, pending=True)
                    owing = tuple(query for query in found.queries if query.asked not in dict(answered))
                    return world, replace(found, queries=owing, answered=tuple(answered))
        return None

    @cached_property
    def _as_it_went(self) -> tuple[list[Event], list[Wait]]:
        run = self._position.run
        assert run
        with self._view._machine() as machine:
            carry(machine, run, replies := Replies(run.replies))
            return self._heard(machine), replies.met

    def _heard(self, machine: Machine) -> list[Event]:
        told = (each for each in machine.output if isinstance(each, Told))
        return [each.event for each in told if each.audience is None or self._seat in each.audience]

    def _lies_as_guessed(self, found: Position, swap: Swap) -> bool:
        real, spots = self._position, self._position.program.layout.spots
        same_wait = found.run and found.pause == real.pause and found.program is real.program
        return bool(same_wait) and all([*found.state[s]] == [swap[c] for c in real.state[s]] for s in spots)

    def _guessed(self, program: Program, state: Sequence[Any], swap: Swap, rng: Random) -> State:
        with self._view._machine() as machine:
            machine.load(machine.match, program, visibility.swapped(program.layout, state, swap))
            visibility.redraw_secrets(machine, self._seat, rng, thorough=self._thorough)
            return machine.state[:]

    def _retold(self, run: Run, waits: Sequence[Wait], swap: Swap, rng: Random) -> Run:
        """An open move from its start, with its cards swapped and other players' secrets drawn afresh."""
        start = tuple(self._guessed(run.program, run.start, swap, rng)) if run.start else ()
        replies = tuple(
            Reply(
                r.at,
                self._answers(r.answers, wait, swap, rng),
                r.reaction and self._move(r.reaction, swap),
                r.aside,
            )
            for r, wait in zip(run.replies, waits, strict=False)
        )
        opening = run.opening
        if isinstance(opening, Moved):
            opening = self._unannounced(self._move(opening, swap), replace(run, start=start), rng)
        return replace(run, start=start, opening=opening, replies=replies)

    def _move(self, made: Moved, swap: Swap) -> Moved:
        assert self._position.run
        moves = (*self._position.run.program.ruleset.moves, *self._view.program.ruleset.moves)
        kinds = [each.type for each in next(move for move in moves if move.key == made.key).arguments]
        values = (visibility.exchanged(*each, swap) for each in zip(kinds, made.arguments, strict=True))
        return made._replace(arguments=tuple(values))

    def _unannounced(self, made: Moved, run: Run, rng: Random) -> Moved:
        """Cards are swapped already. Any other secret argument is one of those that the player had."""
        with self._view._machine(run.at) as machine:
            machine.load(machine.match, run.program, run.start)
            move = machine.loaded.by_key[made.key]
            cards = [n for n, each in enumerate(move.move.arguments) if CARD in (each.type, each.type.item)]
            if made.player == self._seat or not move.move.secret or len(cards) == len(made.arguments):
                return made
            ways = Judge(machine).ways((move, move.legal), (made.player,))
        ways = [way for way in ways if all(way[n] == made.arguments[n] for n in cards)]
        return made._replace(arguments=rng.choice(ways)) if ways else made

    def _answers(
        self, answers: Answers, wait: Wait, swap: Swap, rng: Random, pending: bool = False
    ) -> Answers:
        queries = {} if isinstance(wait, OnOffer) else {query.asked: query for query in wait}
        return [(seat, self._answer(queries[seat], answer, swap, rng, pending)) for seat, answer in answers]

    def _answer(self, query: Query, answer: Any, swap: Swap, rng: Random, pending: bool) -> Any:
        """Cards that moved when they were chosen are hidden by the swap. Those still to move are not."""
        site = query.site
        unheard = pending and not site.by_position if site.type == CARD else site.secret and not site.new_rule
        if unheard and query.asked != self._seat:
            chosen = rng.sample(query.singles, query.wanted)
            answer = type(query.default)(chosen) if site.several else chosen[0]
        return visibility.exchanged(query.answer_type, answer, swap)
