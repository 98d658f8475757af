"""A game in progress: its rules, its seed and the inputs that it has accepted."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from hashlib import sha256
from random import Random
from typing import Any

from cardrules.compiler.lowering import Mode
from cardrules.compiler.runtime import NOBODY, Failure
from cardrules.engine import narration
from cardrules.engine.chance import Chance, Seeded, Stacked
from cardrules.engine.facts import PublicFacts
from cardrules.engine.failures import FAILURES
from cardrules.engine.guesses import GUESSES, Guesses
from cardrules.engine.line_reader import LineReader, Reading
from cardrules.engine.lines import tell_answer
from cardrules.engine.log import Log
from cardrules.engine.machine import Match
from cardrules.engine.narration import Told, Tried
from cardrules.engine.notation.box import Box
from cardrules.engine.notation.intent import parts_of_line
from cardrules.engine.position import Began, GaveUp, Position, Run, account_of, carry
from cardrules.engine.questions import Moved, Query, Reply
from cardrules.engine.records import (
    FORMAT,
    CannotStart,
    Given,
    Illegal,
    Input,
    Refused,
    RuleFailed,
    Unreadable,
)
from cardrules.engine.replies import MOST_REPLIES
from cardrules.engine.rounds import finish
from cardrules.engine.seats import program_for
from cardrules.engine.view import View
from cardrules.engine.voted_rules import in_force
from cardrules.model.ruleset import Ruleset
from cardrules.source import limits
from cardrules.source.shelf import Shelf
from cardrules.source.text import fold, plain, quote, suggest

_TRAIL = 100


class Game(PublicFacts):
    """`people` are the players who are not bots. `shelf` is where a rule proposed in play is looked for.

    `format` is that of the save which the game was dealt for. Each input carries its own.
    With `any_table`, as in an example, the ruleset's `needs` are not asked.
    """

    def __init__(
        self,
        ruleset: Ruleset,
        players: Sequence[str],
        seed: int = 1,
        *,
        people: Iterable[str] = (),
        shelf: Shelf | None = None,
        given: Given | None = None,
        stack: Sequence[str] = (),
        chance: Chance | None = None,
        trace: bool | frozenset[str] = False,
        any_table: bool = False,
        format: int = FORMAT,  # noqa: A002
    ) -> None:
        names, people = tuple(players), set(people)
        program = program_for(ruleset, names, Mode(trace=trace), any_table=any_table or given is not None)
        chance = chance or Seeded(seed)
        if stack:
            chance = Stacked(chance, Box(ruleset).take(stack))
        self.seed, self.format, self._judged_as = seed, format, FORMAT
        self.people = tuple(name for name in names if name in people)
        self.shelf = shelf or Shelf()
        self.inputs: list[Input] = []
        self._match = Match(ruleset, names, frozenset(map(names.index, self.people)), chance)
        self._log = Log(len(names))
        self._tried: list[Tried] = []
        self._trail, self._is_a_guess = (), False
        self._position, self._now, self._idle = Position(program, ()), 0, []
        try:
            self._carry(Run(program, (), 0, Began(given), format))
        except RuleFailed as failure:
            raise CannotStart(failure.reason) from None

    @property
    def asked(self) -> tuple[str, ...]:
        """Those who owe an answer or a ballot."""
        return self._names(query.asked for query in self._position.queries)

    @property
    def queries(self) -> tuple[Query, ...]:
        return self._position.queries

    @property
    def paused(self) -> bool:
        return self._position.pause is not None

    @property
    def first_ruleset(self) -> Ruleset:
        return self._match.ruleset

    @property
    def constitution(self) -> Ruleset:
        """The rules that the game began with, and those enacted for good."""
        return in_force(
            self.first_ruleset, [each for each in self._value_of("voted_in") if each.until == "good"]
        )[0]

    def view(self, player: str | None = None, at: int | None = None) -> View:
        """What one player sees now, or with None, an onlooker. It does not change as play goes on."""
        seat = NOBODY if player is None else self._seat(player)
        return View(self, self._time(at), seat, self._log, self.shelf)

    def copy(self) -> "Game":
        twin = copy(self)
        twin.inputs, twin._log, twin._tried = self.inputs[:], self._log.first(len(self._log)), self._tried[:]
        return twin

    def is_time_limited(self, player: str) -> bool:
        """Whether a table's turn clock runs for this player."""
        return bool(self._ask(self.ruleset.timed, self._seat(player), True))

    def submit(self, player: str, line: str, at: int | None = None) -> None:
        """A move or an answer, or several joined by `;`. Raises Refused at the first that is not accepted."""
        seat, parts = self._seat(player), parts_of_line(self._position, line)
        for number, part in enumerate(parts):
            try:
                self._take_part(seat, part, self._time(at), number > 0)
            except Refused as refusal:
                refusal.rest = "; ".join([refusal.rest or part, *parts[number + 1 :]])
                raise

    def why(self, player: str, line: str) -> str | None:
        """The reason why a line would be refused, or None if it would be accepted.

        It is tried on guesses at what the player cannot see. Where that would matter, the reason says so.
        """
        try:
            seat, parts = self._seat(player), parts_of_line(self._position, line)
        except Refused as refusal:
            return refusal.reason
        certain = len(parts) == 1 and not LineReader(self.view(player), self.shelf).peeks(parts[0])
        twins = self._guesses(seat, 1 if certain else GUESSES, thorough=len(parts) > 1)
        for number, part in enumerate(parts):
            if number and len({twin._sight(seat) for twin in twins}) != 1:
                return f"What may follow {quote(parts[number - 1])} depends on what you cannot see."
            tried = [_refusal(twin._take_part, seat, part, self._now, number > 0) for twin in twins]
            if not twins and certain:
                tried = [_refusal(LineReader(self.view(player), self.shelf).read, part)]
            if (reasons := {each.reason if each else None for each in tried}) != {None}:
                return reasons.pop() if len(reasons) == 1 else "That depends on what you cannot see."
        return None

    def is_reaction(self, line: str, player: str | None = None) -> bool:
        """Whether a line begins with one of the moves that an open pause is for.

        Where it could as well be an ordinary move, it is a reaction only if that is legal for the `player`.
        """
        part = plain(line[: limits.LINE_LENGTH]).partition(";")[0]
        return self.paused and LineReader(self.view(player), self.shelf).is_reaction(part)

    def tick(self, at: int) -> None:
        """Lets the clock run on. It counts as an input only if a rule acts on it."""
        before, at = self._position, self._time(at)
        self._now = at
        if self.over or before.run or not before.program.whenever:
            return
        told, tried, clock = len(self._log), len(self._tried), before.program.layout.now
        self._carry(Run(before.program, before.state, at, None, self._judged_as))
        after = self._position
        if after.run or told < len(self._log) or _but(after.state, clock) != _but(before.state, clock):
            self._accept(Input(at, "tick"))
        else:
            self._position = before
            del self._tried[tried:]

    def close_pause(self, at: int | None = None) -> None:
        if not self.paused:
            raise Illegal("Play is not paused.")
        at = self._time(at)
        self._go_on(Reply(at), Input(at, "close"), ())

    def time_out(self, player: str, at: int | None = None) -> None:
        """Gives a player's default answer for them."""
        seat = self._seat(player)
        if not (query := self._position.query_for(seat)):
            raise Illegal(f"{player} is not being asked anything.")
        with self._machine() as machine:
            told = tell_answer(machine, query, query.default)
        self._answer(query, query.default, Input(self._time(at), "default", self.players[seat]), told)

    def stall(self, at: int | None = None) -> None:
        """Plays on as if the rules left nobody a move: for when every move makes a rule fail."""
        position, at = self._position, self._time(at)
        if self.over or position.run:
            raise Illegal("Play is not waiting for a move.")
        self._carry(Run(position.program, position.state, at, GaveUp(), self._judged_as))
        self._accept(Input(at, "stall"))

    def apply(self, recorded: Input) -> None:
        """Takes an input from a game with the same rules and seed. Raises Refused if it does not fit."""
        count, self._judged_as = len(self.inputs), recorded.format
        try:
            if recorded.kind == "line":
                seat, at = self._seat(recorded.player), self._time(recorded.at)
                if (reading := self._read(seat, plain(recorded.line), at, recorded)).extra:
                    raise Unreadable(reading.complaint)
                self._take(reading)
            elif recorded.kind == "default":
                self.time_out(recorded.player, recorded.at)
            else:
                timed = {"tick": self.tick, "close": self.close_pause, "stall": self.stall}
                timed[recorded.kind](recorded.at)
        except RuleFailed:
            if len(self.inputs) == count:
                raise
        finally:
            self._judged_as = FORMAT

    def digest(self) -> str:
        """A short mark of the zones, scores and turn, by name, so that it holds from release to release."""
        state, spots = self._position.state, self._position.program.layout.spots
        typed, owners = [card.typed for card in self.ruleset.cards], (*self.players, "")
        zones = (
            f"{spot.zone.name} {owners[spot.owner]}: {' '.join(typed[card] for card in state[slot])}"
            for slot, spot in spots.items()
        )
        facts = [
            *sorted(zones),
            *(f"{name}: {score}" for name, score in self.scores.items()),
            self.turn or "",
        ]
        return sha256("\n".join(facts).encode()).hexdigest()[:16]

    def _seat(self, player: str) -> int:
        for seat, name in enumerate(self.players):
            if name == player or fold(name) == fold(player):
                return seat
        raise Unreadable(f"{quote(player)} is not at this table.{suggest(player, self.players)}")

    def _time(self, at: int | None) -> int:
        return self._now if at is None else min(max(at, self._now), limits.NUMBER)

    # What costs a player nothing is worked out on guesses

    def _guesses(self, seat: int, count: int, *, thorough: bool = False) -> list["Game"]:
        guesses, twins = Guesses(self.view(self.players[seat]), thorough=thorough), []
        for match, position in filter(None, (guesses.imagined(Random(seed)) for seed in range(count))):
            twin = copy(self)
            twin._match, twin._position, twin._is_a_guess = match, position, True
            twin.inputs, twin._log, twin._tried = [], Log(len(self.players)), []
            twins.append(twin)
        return twins

    def _sight(self, seat: int) -> object:
        view = self.view(self.players[seat])
        return view.zones, view.question, view.turn, view.pause, *view.log()

    # Taking a line

    def _take_part(self, seat: int, text: str, at: int, follows: bool) -> None:
        """Answers may follow on the same line. If they are sure to be refused, none of it is taken.

        Nothing is ever undone, since the player would by then have learnt what came of it.
        """
        while follows and self.paused and not self.is_reaction(text, self.players[seat]):
            self.close_pause(at)
        reading = self._read(seat, text, at)
        if reading.extra and not self._is_a_guess:
            twins = self._guesses(seat, GUESSES)
            tried = [(_refusal(twin._take_part, seat, text, at, False), twin.over) for twin in twins]
            # Where the match has ended, what was left of the line went unread.
            if (refusals := [each for each, _ in tried if each]) and all(map(any, tried)):
                alike = len({each.reason for each in refusals}) == 1
                raise type(refusals[0])(refusals[0].reason) if alike else Unreadable(reading.complaint)
        self._take(reading)
        while (extra := reading.extra) and not self.over:
            while self.paused:
                self.close_pause(at)
            query = self._position.query_for(seat)
            try:
                # Two answers in a row to the same question are likelier a slip than a plan.
                if not query or (
                    not isinstance(reading.meaning, Moved) and reading.meaning[0].site is query.site
                ):
                    raise Unreadable(reading.complaint)
                self._take(reading := self._read(seat, extra, at))
            except Refused as refusal:
                refusal.rest = extra
                raise

    def _read(self, seat: int, text: str, at: int, recorded: Input | None = None) -> Reading:
        saved = (
            Shelf({**self.ruleset.files, **recorded.files}, shipped=False, disk=False) if recorded else None
        )
        reader = LineReader(self.view(self.players[seat], at), saved or self.shelf, recorded)
        try:
            return reader.read(text, discreet=not (self._is_a_guess or recorded))
        finally:
            self._tried += reader.tried

    def _take(self, reading: Reading) -> None:
        if isinstance(reading.meaning, Moved):
            self._move(reading.meaning, reading.record, reading.told)
        else:
            self._answer(*reading.meaning, reading.record, reading.told)

    def _move(self, made: Moved, record: Input, told: Sequence[Told]) -> None:
        position = self._position
        run = Run(position.program, position.state, record.at, made, self._judged_as)
        if position.run:
            run = position.run.with_reply(position.reply_of(made, record.at))
            if run.replies[-1].aside and sum(reply.aside for reply in run.replies) > MOST_REPLIES:
                raise Illegal("That is enough for now. Let play go on first.")
        try:
            self._carry(run, told)
        except RuleFailed as failure:
            raise RuleFailed(f"{failure.reason} The move was undone.") from None
        same_round = position.state[position.program.layout.round] == self.round
        self._trail = (*self._trail[-_TRAIL:], (position, made)) if same_round else ()
        self._accept(record)

    def _answer(self, query: Query, answer: Any, record: Input, told: Sequence[Told]) -> None:
        position = self._position
        answered = (*position.answered, (query.asked, answer))
        if owing := tuple(each for each in position.queries if each is not query):
            self._position = replace(position, queries=owing, answered=answered)
            self._log.add(told)
            self._accept(record)
        else:
            self._go_on(Reply(record.at, answered), record, told)

    def _go_on(self, reply: Reply, record: Input, told: Sequence[Told]) -> None:
        """If the move fails now, all of it is undone: otherwise nobody could get past its question."""
        run = self._position.run
        assert run
        try:
            self._carry(run.with_reply(reply), told)
        except RuleFailed as failure:
            self._abandon(run, failure.reason)
            raise RuleFailed(f"{failure.reason} The move was undone.") from None
        finally:
            self._accept(record)

    def _abandon(self, run: Run, reason: str) -> None:
        self._log.add([narration.notice(f"{reason} The move was undone.")])
        if run.start:
            self._position = Position(run.program, run.start)
            return
        # The first deal has no earlier state to go back to.
        with self._machine() as machine:
            with suppress(Failure):
                finish(machine, (), "a rule failed")
            self._pass_on(machine.output)
            self._position = Position(machine.program, tuple(machine.state))

    def _carry(self, run: Run, told: Sequence[Told] = ()) -> None:
        known = self._position.output
        with self._machine() as machine:
            try:
                self._position = carry(machine, run)
            except FAILURES as failure:
                raise RuleFailed(account_of(machine, failure, run)) from None
            self._pass_on([*told, *machine.output[known:]])

    def _pass_on(self, output: Sequence[Told | Tried]) -> None:
        self._log.add(each for each in output if isinstance(each, Told))
        self._tried += (each for each in output if isinstance(each, Tried))

    def _accept(self, record: Input) -> None:
        self._now = record.at
        self.inputs.append(replace(record, format=self._judged_as))


def _refusal(attempt: Callable[..., object], *arguments: Any) -> Refused | None:
    try:
        attempt(*arguments)
    except Refused as refusal:
        return refusal
    return None


def _but(state: tuple[Any, ...], slot: int) -> tuple[Any, ...]:
    return state[:slot] + state[slot + 1 :]
