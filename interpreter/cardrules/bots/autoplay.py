"""Drives bots inside the machine, with no lines to type or read."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from cardrules.bots.policy import (
    Bot,
    Chosen,
    Sensible,
    best_plain_move,
    first_to_answer,
    in_turn,
    out_of_turn,
)
from cardrules.compiler.lowering import Mode
from cardrules.compiler.runtime import NOBODY, Signal
from cardrules.compiler.statements import Site
from cardrules.engine.code import LoadedMove
from cardrules.engine.legal import Arguments, Judge
from cardrules.engine.lines import tell_answer, tell_move
from cardrules.engine.machine import Machine, Step
from cardrules.engine.preferences import WORK_OF_A_CHOICE, best_option, leans
from cardrules.engine.questions import Answers, OnOffer, Query
from cardrules.engine.rounds import Stalled, carry_out
from cardrules.source import limits

QUIET = Mode(narrate=False, bots=True)
_MOST_IDLE_TURNS = 200
# Effort is in choices weighed. These take about as long as that many, or one.
_EFFORT_OF_A_MOVE, _EFFORT_OF_A_SEARCH, _GROUPING_OF_A_CHOICE = 3, 15, 24


class CutOff(Signal):
    pass


class Autoplay:
    """A machine's source of answers. `careful` says for each seat whether its bot is sensible.

    `widths` gets the number of choices at each move, and `leaders` each new leader.
    """

    def __init__(self, careful: Sequence[bool], judge: type[Judge] = Judge) -> None:
        self.machine = Machine(self)
        self.machine.services["ask"] = self._ask
        self.rng = Random(0)
        self.bots = {seat: (Sensible if each else Bot)(self.rng) for seat, each in enumerate(careful)}
        self.widths: list[int] = []
        self.leaders = [NOBODY]
        self._careful = careful if any(careful) else ()
        self._judge = judge(self.machine, self.rng, strict=True)
        self._limit = self._idle = self._searches = self._work = 0

    @property
    def effort(self) -> int:
        """Roughly what this game has cost so far, by a count that is the same on every machine."""
        return (
            sum(self.widths)
            + _EFFORT_OF_A_MOVE * len(self.widths)
            + _EFFORT_OF_A_SEARCH * self._searches
            + int(self.machine.loaded.names["grouping"]) // _GROUPING_OF_A_CHOICE
            + self._work // WORK_OF_A_CHOICE
        )

    def play(self, first: Step, seed: int, limit: int) -> None:
        """Plays until the match is over or `limit` moves are made."""
        self.rng.seed(seed)
        self.widths, self.leaders, self._idle = [], [NOBODY], 0
        self._searches = self._work = self.machine.loaded.names["grouping"] = 0
        self.play_on(limit, first)

    def play_on(self, limit: int, first: Step | None = None) -> bool:
        """Says whether the match could go on further."""
        machine, self._limit = self.machine, limit
        try:
            if first:
                carry_out(machine, first, find_stalls=False)
            while not machine.state[machine.layout.result] and len(self.widths) < limit:
                carry_out(machine, self._turns, find_stalls=False)
        except CutOff:
            return False
        return not machine.state[machine.layout.result]

    def _turns(self) -> Any:
        turns = self.machine.loaded.names[self.machine.program.turns]
        return turns(self, self.rng.random, self._careful, self._limit, self.widths, self.leaders)

    # What the generated loop hands over

    def complete(self, number: int, player: int, item: Any) -> None:
        move, bot, judge = self.machine.loaded.moves[number], self.bots[player], self._judge
        if (way := bot.finish(judge, move, player, item)) is not None:
            self._make(move, player, way)
            return
        self.widths.pop()
        if chosen := bot.choose(judge, judge.on_turn(player), player):
            self._make(*chosen)
        else:
            self.take_turn(player)

    def consider(self, player: int, offers: Sequence[Any]) -> None:
        loaded = self.machine.loaded
        chosen = best_plain_move(self._judge, loaded.on_turn, player, offers, self.rng)
        self._work += limits.WORK_PER_MOVE - loaded.names["fuel"]
        if chosen:
            move, _, arguments, width = chosen
            self._make(move, player, arguments, width)
        else:
            self.take_turn(player)

    def take_turn(self, player: int, offers: Sequence[Any] = ()) -> None:
        self._judge.unsure = False
        self._searches += 1
        if isinstance(wait := in_turn(self._judge, self.bots, player, offers), Chosen):
            self._make(*wait)
            return
        self._idle += 1
        if self._idle > _MOST_IDLE_TURNS + 2 * len(self.widths) or self._judge.unsure:
            raise CutOff
        if not wait:
            raise Stalled
        self.machine.state[self.machine.layout.now] += wait

    def volunteer(self) -> bool:
        """Lets a bot move out of turn, and says whether one did."""
        if chosen := out_of_turn(self._judge, self.bots, self.machine.loaded.free, forced=False):
            self._make(*chosen)
        return chosen is not None

    def _make(self, move: LoadedMove, player: int, arguments: Arguments, width: int = 0) -> None:
        """With no `width`, the generated loop has counted the choices."""
        if width:
            self.widths.append(width)
        if self.machine.program.mode.narrate:
            self.machine.tell(*tell_move(self.machine, move, player, arguments))
        # Python is much quicker at a call whose arguments it can count.
        if len(arguments) == 1:
            move.run(player, arguments[0])
        else:
            move.run(player, *arguments)

    # What the machine asks

    def answers(self, machine: Machine, queries: Sequence[Query]) -> Answers:
        given, owing = [], [*queries]
        while owing:
            owing.remove(query := first_to_answer(owing, self.rng))
            answer = None if query.site.new_rule else self.bots[query.asked].answer(self._judge, query)
            given.append((query.asked, answer))
            if machine.program.mode.narrate:
                machine.tell(*tell_answer(machine, query, answer))
        return given

    def reaction(self, machine: Machine, offer: OnOffer) -> Step | None:
        moves = [each for each in machine.loaded.moves if each.move.key in offer.moves]
        chosen = out_of_turn(self._judge, self.bots, moves, forced=False)
        return partial(self._make, *chosen) if chosen else None

    def _ask(self, site: Site, asked: int, options: Sequence[Any], *rest: Any) -> Any:
        """The answer to a plain question, without the making of a Query."""
        machine = self.machine
        plain = not (site.several or site.none_word or site.by_position or machine.program.mode.narrate)
        if (
            plain
            and len(options) > 1
            and machine.players is self
            and asked in machine.state[machine.layout.players]
        ):
            if not (self._careful and self._careful[asked]):
                return options[int(self.rng.random() * len(options))]
            if site.prefer and not leans(self._judge, site):
                rate, needs = machine.loaded.names[site.prefer], rest[-1]
                return best_option(options, [rate(option, *needs) for option in options], self.rng)
        return machine.ask(site, asked, options, *rest)
