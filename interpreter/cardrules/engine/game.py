"""A game in progress: its rules, its seed and the inputs that it has accepted."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import replace
from hashlib import sha256
from typing import Any

from cardrules.compiler.lowering import Mode
from cardrules.compiler.runtime import NOBODY, Failure
from cardrules.engine import narration
from cardrules.engine.chance import Chance, Seeded, Stacked
from cardrules.engine.facts import PublicFacts
from cardrules.engine.failures import FAILURES, blame
from cardrules.engine.log import Log
from cardrules.engine.machine import Machine
from cardrules.engine.narration import Told, Tried
from cardrules.engine.notation.box import Box
from cardrules.engine.notation.intent import meant, moves_named
from cardrules.engine.notation.reading import Reader, Tokens
from cardrules.engine.notation.spelling import text_of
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
from cardrules.engine.rounds import finish
from cardrules.engine.seats import Match, program_for
from cardrules.engine.view import View
from cardrules.engine.voted_rules import VotedRule, in_force, proposal
from cardrules.model.ruleset import Addition, Ruleset
from cardrules.source import limits
from cardrules.source.shelf import Shelf
from cardrules.source.text import fold, joined, plain, quote, suggest


class Game(PublicFacts):
    """`people` are the players who are not bots. `shelf` is where a rule proposed in play is looked for.

    `format` is that of the save which the game was dealt for. Each input carries its own.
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
        format: int = FORMAT,  # noqa: A002
    ) -> None:
        names, people = tuple(players), set(people)
        program = program_for(ruleset, names, Mode(trace=trace))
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
            self.first_ruleset, [each for each in self._read("voted_in") if each.until == "good"]
        )[0]

    def view(self, player: str | None = None, at: int | None = None) -> View:
        """What one player sees now, or with None, an onlooker. It does not change as play goes on."""
        seat = NOBODY if player is None else self._seat(player)
        return View(self, self._time(at), seat, self._log, self.shelf)

    def copy(self) -> "Game":
        twin = copy(self)
        twin.inputs, twin._log, twin._tried = self.inputs[:], self._log.first(len(self._log)), self._tried[:]
        return twin

    def submit(self, player: str, line: str, at: int | None = None) -> None:
        """A move or an answer, or several joined by `;`. Raises Refused at the first that is not accepted."""
        seat, parts = self._seat(player), self._parts(line)
        for number, part in enumerate(parts):
            try:
                while number and self.paused and not self.is_reaction(part):
                    self.close_pause(at)
                self._take(seat, part, self._time(at), self.shelf)
            except Refused as refusal:
                refusal.rest = "; ".join(parts[number:])
                raise

    def why(self, player: str, line: str) -> str | None:
        """The reason why a line would be refused, or None if it would be accepted."""
        try:
            self.copy().submit(player, line)
        except Refused as refusal:
            return refusal.reason
        return None

    def is_reaction(self, line: str) -> bool:
        """Whether a line begins with one of the moves that an open pause offers."""
        pause = self._position.pause
        if pause is None:
            return False
        named = moves_named(self.ruleset, plain(line[: limits.LINE_LENGTH]).partition(";")[0])
        return any(m.key in pause.moves and bool(rest) == bool(m.arguments) for m, _, rest in named)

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
        self._answer(query, query.default, Input(self._time(at), "default", self.players[seat]))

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
                shelf = Shelf({**self.ruleset.files, **recorded.files}, shipped=False, disk=False)
                self._take(self._seat(recorded.player), plain(recorded.line), self._time(recorded.at), shelf)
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

    def _parts(self, line: str) -> list[str]:
        """A `;` in talk is part of the talk, unless a move follows it."""
        if len(line) > limits.LINE_LENGTH:
            raise Unreadable(f"That line is too long. The limit is {limits.LINE_LENGTH:,} characters.")
        parts: list[str] = []
        for part in filter(Tokens, plain(line).split(";")):
            named = moves_named(self.ruleset, parts[-1]) if parts else ()
            talking = any(each.type.kind == "text" for move, _, _ in named for each in move.arguments)
            if talking and not moves_named(self.ruleset, part):
                parts[-1] += f";{part.rstrip()}"
            else:
                parts.append(part.strip())
        if not parts:
            raise Unreadable("Type a move or an answer.")
        return parts

    def _take(self, seat: int, text: str, at: int, shelf: Shelf) -> None:
        """Answers may follow on the same line. Then all of it stands, or none."""
        before = self._position, self._now, len(self.inputs), len(self._log)
        answered = self._position.query_for(seat)
        extra, complaint = self._take_one(seat, text, at, shelf)
        try:
            while extra and not self.over:
                while self.paused:
                    self.close_pause(at)
                query = self._position.query_for(seat)
                # Two answers in a row to the same question are likelier a slip than a plan.
                if not query or (answered and answered.site is query.site):
                    raise Unreadable(complaint)
                answered = query
                extra, complaint = self._take_one(seat, extra, at, shelf)
        except Refused:
            self._position, self._now = before[:2]
            self._log = self._log.first(before[3])
            del self.inputs[before[2] :]
            raise

    def _take_one(self, seat: int, text: str, at: int, shelf: Shelf) -> tuple[str, str]:
        if self.over:
            raise Illegal("The match is over.")
        position, files = self._position, dict[str, str]()

        def propose(addition: Addition) -> VotedRule:
            rule = proposal(self.first_ruleset, position.program, shelf, addition)
            files.update(rule.files)
            return rule

        if position.queries and not position.query_for(seat):
            owing = self.view(self.players[seat]).waiting_for
            raise Illegal(f"Wait: {joined(owing, 'and') or 'somebody'} must answer first.")
        if query := position.query_for(seat):
            with self._machine(at) as machine:
                answer = Reader(machine, seat, propose).answer(query, typed := Tokens(text))
            line = text if files else text_of(narration.answer_line(position.program, query, answer))
            self._answer(query, answer, Input(at, "line", self.players[seat], line, files))
            return typed.rest, f"{quote(typed.rest)} is too much: one answer is enough."
        with self._judging(at) as machine:
            loaded, word, arguments, *rest = meant(
                machine, Reader(machine, seat, propose), seat, text, position.pause
            )
            told = narration.tell_move(machine.loaded, loaded.move, seat, arguments, word)
        line = text if files else text_of(narration.move_line(position.program, loaded.move, arguments, word))
        self._move(
            Moved(loaded.move.key, seat, arguments), Input(at, "line", self.players[seat], line, files), told
        )
        return rest[0], rest[1]

    @contextmanager
    def _judging(self, at: int) -> Iterator[Machine]:
        with self._machine(at) as machine:
            machine.tracing = bool(machine.program.mode.trace)
            try:
                yield machine
            except FAILURES as failure:
                raise RuleFailed(f"{blame(machine.program, failure)} The move was not made.") from None
            finally:
                self._tried += (each for each in machine.output if isinstance(each, Tried))

    def _move(self, made: Moved, record: Input, told: Sequence[Told]) -> None:
        position = self._position
        run = Run(position.program, position.state, record.at, made, self._judged_as)
        try:
            self._carry(position.run.with_reply(Reply(record.at, (), made)) if position.run else run, told)
        except RuleFailed as failure:
            raise RuleFailed(f"{failure.reason} The move was undone.") from None
        self._accept(record)

    def _answer(self, query: Query, answer: Any, record: Input) -> None:
        position = self._position
        told = narration.tell_answer(position.program, query, answer)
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


def _but(state: tuple[Any, ...], slot: int) -> tuple[Any, ...]:
    return state[:slot] + state[slot + 1 :]
