"""Many games of one ruleset between the same bots, with what a simulation wants to know of each."""

import re
from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count
from random import Random
from typing import Any, NamedTuple

from cardrules.bots.autoplay import Autoplay
from cardrules.bots.kinds import make_bot
from cardrules.bots.playing import play_on
from cardrules.bots.policy import Chosen
from cardrules.compiler.lowering import Mode
from cardrules.engine import visibility
from cardrules.engine.chance import Seeded
from cardrules.engine.failures import FAILURES, blame
from cardrules.engine.game import Game
from cardrules.engine.machine import Match, Observer
from cardrules.engine.narration import Told
from cardrules.engine.panel import marked
from cardrules.engine.records import CannotStart, Event, Refused
from cardrules.engine.referee import Referee
from cardrules.engine.rounds import begin
from cardrules.engine.seats import program_for
from cardrules.model.ruleset import Ruleset
from cardrules.model.types import PLAYER
from cardrules.source.shelf import Shelf
from cardrules.source.text import fold

_COUNTED_AT_ONCE = 2_000
_GAMES_BETWEEN_LOOKS, _MOVES_BETWEEN_LOOKS = 16, 3


class Outcome(NamedTuple):
    """`winners` are seats from 0. `stall` and `error` say what went wrong, if anything did."""

    winners: tuple[int, ...]
    decisions: int
    ending: str
    lead_changes: int
    cut_off: bool
    stall: str
    error: str
    recorded: Sequence[tuple[str, int]] = ()


def named_players(ruleset: Ruleset) -> list[str]:
    """Those whom a rule or an option names, other than by their seat."""
    given = (str(each.value) for each in ruleset.options if each.type == PLAYER and each.value)
    return [*{fold(name): name for name in given if not re.fullmatch(r"[pP]?\d+", name)}.values()]


def seat_names(ruleset: Ruleset, seats: int) -> tuple[str, ...]:
    """P1 and so on, but that anyone who is named sits first."""
    named = named_players(ruleset)[:seats]
    return (*named, *(f"P{seat + 1}" for seat in range(len(named), seats)))


class Series(Observer):
    """`kinds` has a bot for each seat. `show` is given each line of the log. Raises CannotStart."""

    def __init__(
        self, ruleset: Ruleset, kinds: Sequence[str], *, limit: int, show: Callable[[str], None] | None = None
    ) -> None:
        self._ruleset = ruleset
        self._kinds = kinds
        self._names = seat_names(ruleset, len(kinds))
        self._limit = limit
        self._show = show
        self._program = program_for(ruleset, self._names, Mode(narrate=show is not None, bots=True))
        self._bots = Autoplay([kind == "sensible" for kind in kinds])
        self._machine = self._bots.machine
        self._machine.observers = (self,) if ruleset.measures else ()
        self._recorded: list[tuple[str, int]] = []
        self._has_rules_on_sight = bool(self._program.sees) or any(
            each.rules for each in self._program.displays
        )
        self._uncounted: list[int] = []
        self._notes: Counter[Any] = Counter()
        self._fired: Counter[str] = Counter()
        self._widths: Counter[int] = Counter()

    def play(self, seed: int) -> Outcome:
        # Only the search bot needs views, and a game without them is far quicker.
        return self._through_views(seed) if "search" in self._kinds else self._in_the_machine(seed)

    def recorded(self, name: str, number: int) -> None:
        self._recorded.append((name, number))

    def drain(self) -> tuple[Counter[str], Counter[int]]:
        """How often each rule has fired, by key, and how many decisions had each number of choices."""
        self._count()
        fired, widths, rules = self._fired, self._widths, self._ruleset.rules
        for note, times in self._notes.items():
            for number in (note,) if isinstance(note, int) else note.rules:
                if number < len(rules):
                    fired[rules[number].key] += times
        self._notes, self._fired, self._widths = Counter(), Counter(), Counter()
        return fired, widths

    def _count(self) -> None:
        self._notes.update(self._machine.notes)
        self._widths.update(self._uncounted)
        self._machine.notes.clear()
        self._uncounted.clear()

    def _in_the_machine(self, seed: int) -> Outcome:
        machine, bots, error, self._recorded = self._machine, self._bots, "", []
        try:
            machine.load(Match(self._ruleset, self._names, frozenset(), Seeded(seed)), self._program)
            if self._has_rules_on_sight and seed % _GAMES_BETWEEN_LOOKS == 1:
                self._play_and_look(seed)
            else:
                bots.play(partial(begin, machine), seed, self._limit)
        except FAILURES as failure:
            error = blame(machine.program, failure)
        self._uncounted += bots.widths
        if len(self._uncounted) > _COUNTED_AT_ONCE:
            self._count()
        stall = ""
        if machine.output:
            told = [each for each in machine.output if isinstance(each, Told)]
            stall = next((each.event.text for each in told if each.stall), "")
            onlooker = len(self._names)
            self._tell(each.event for each in told if each.audience is None or onlooker in each.audience)
        result = None if error else machine.state[machine.layout.result]
        winners, ending = result or ((), "")
        lead_changes = max(len(bots.leaders) - 2, 0)
        cut_off = not (result or error)
        return Outcome(winners, len(bots.widths), ending, lead_changes, cut_off, stall, error, self._recorded)

    def _play_and_look(self, seed: int) -> None:
        """No bot in the machine looks at the table, so rules on what is seen would seem never to fire."""
        machine, bots = self._machine, self._bots
        bots.play(partial(begin, machine), seed, 0)
        for look in count(1):
            viewer = look % len(self._names)
            machine.refuel()
            for slot in machine.layout.spots:
                visibility.visible(machine, viewer, slot)
            deque(marked(machine, viewer, self._ruleset), 0)
            if len(bots.widths) >= self._limit or not bots.play_on(
                min(look * _MOVES_BETWEEN_LOOKS, self._limit)
            ):
                return

    def _through_views(self, seed: int) -> Outcome:
        try:
            # With nothing on the shelf, no bot brings in a rule, as none does in the machine.
            game = Game(self._ruleset, self._names, seed, shelf=Shelf(shipped=False, disk=False), trace=True)
        except CannotStart as failure:
            return Outcome((), 0, "", 0, False, "", str(failure))
        rng, referee, error = Random(f"bots {seed}"), Referee(game), ""
        bots = {
            name: make_bot(kind, rng.getrandbits(32))
            for name, kind in zip(self._names, self._kinds, strict=True)
        }
        widths: list[int] = []
        leaders: list[str | None] = [None]

        def watch(chosen: Chosen) -> None:
            if not len(widths) % len(bots) and (leader := referee.leader()) not in (None, leaders[-1]):
                leaders.append(leader)
            widths.append(chosen.width)

        try:
            play_on(game, bots, rng, self._limit, watch)
        except Refused as refusal:
            error = refusal.reason
        self._fired.update(referee.fired)
        self._widths.update(widths)
        self._tell(game.view().log())
        winners = tuple(map(self._names.index, game.winners))
        lead_changes, stall = max(len(leaders) - 2, 0), next(iter(referee.stalls), "")
        return Outcome(
            winners, len(widths), game.ending, lead_changes, not (game.over or error), stall, error
        )

    def _tell(self, events: Iterable[Event]) -> None:
        if self._show:
            for event in events:
                self._show(event.text)
