"""Reads one seat's line as a move or an answer, without changing the game."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from cardrules.compiler.program import compiled
from cardrules.compiler.runtime import State
from cardrules.engine.facts import Seated
from cardrules.engine.failures import FAILURES, discreet_blame
from cardrules.engine.guesses import GUESSES, Guesses
from cardrules.engine.lines import answer_line, move_line, option_names, tell_answer, tell_move
from cardrules.engine.narration import Told, Tried
from cardrules.engine.notation.intent import meant, moves_named
from cardrules.engine.notation.lexicon import squeezed
from cardrules.engine.notation.reading import Reader
from cardrules.engine.notation.spelling import Parts, text_of
from cardrules.engine.notation.tokens import Tokens
from cardrules.engine.questions import Moved, Query, waiting_on
from cardrules.engine.records import Illegal, Input, Refused, RuleFailed, Unreadable
from cardrules.engine.seats import playable_proposal
from cardrules.engine.secrecy import secrecy
from cardrules.engine.voted_rules import VotedRule, from_summary, proposal, summary
from cardrules.model.ruleset import Addition
from cardrules.source.shelf import Shelf
from cardrules.source.text import quote


class Reading(NamedTuple):
    """`extra` is what followed, and may be answers. `complaint` is what to say if it is not."""

    meaning: Moved | tuple[Query, Any]
    told: Sequence[Told]
    record: Input
    extra: str
    complaint: str


class LineReader:
    """`recorded` is the input, if the line is from a save. `tried` gathers the rules that are traced."""

    def __init__(self, view: Seated, shelf: Shelf, recorded: Input | None = None) -> None:
        self._view, self._seat, self._position = view, view._seat, view._position
        self._shelf, self._recorded = shelf, recorded
        self._proposed: VotedRule | None = None
        self.tried: list[Tried] = []

    def read(self, text: str, *, discreet: bool = True) -> Reading:
        """Raises Refused. If `discreet`, the reason is one that would hold however the hidden things lay."""
        queries, query = self._position.queries, self._position.query_for(self._seat)
        if self._view.over:
            raise Illegal("The match is over.")
        if not Tokens(text):
            raise Unreadable("Type a move or an answer.")
        if queries and not self._interrupts(text, query):
            if query is None:
                raise Illegal(waiting_on(self._view.program, queries, self._seat))
            return self._answer(query, text)
        try:
            return self._move(text)
        except Illegal as refusal:
            if discreet and self.peeks(text) and not self._always_refused(text, refusal.reason):
                raise Illegal("You cannot do that now. The reason lies in what you cannot see.") from None
            raise

    def peeks(self, text: str) -> bool:
        """Whether a line's legality may hang on what is hidden. A proposal is judged by the files alone."""
        moves = [move for move, _, _ in moves_named(self._position, text)]
        proposing = any(argument.new_rule for move in moves for argument in move.arguments)
        return not proposing and any(
            move.key in secrecy(self._view.program.ruleset).peeking for move in moves
        )

    def is_reaction(self, text: str) -> bool:
        """For an onlooker, it is enough that the line has the shape of one."""
        pause = self._position.pause
        named = [
            move for move, _, rest in moves_named(self._position, text) if bool(rest) == bool(move.arguments)
        ]
        offered = [move for move in named if pause and move.key in pause.moves]
        return bool(offered) and (self._seat < 0 or offered == named or self._reason(text) is None)

    def _always_refused(self, text: str, reason: str) -> bool:
        guesses = Guesses(self._view, thorough=False)
        return all(self._reason(text, guesses.state(Random(seed))) == reason for seed in range(GUESSES))

    def _reason(self, text: str, state: State | None = None) -> str | None:
        try:
            LineReader(self._view, self._shelf)._move(text, state)
        except Refused as refusal:
            return refusal.reason
        return None

    def _interrupts(self, text: str, query: Query | None) -> bool:
        """Whether a line is a move that may cut into a question, and is not plainly an answer to it."""
        named = [rest for move, _, rest in moves_named(self._position, text) if move.interrupts]
        if not named or query is None:
            return bool(named)
        with self._reader() as reader:
            return named[0] != text and squeezed(text) not in map(
                squeezed, option_names(reader.machine, query)
            )

    def _answer(self, query: Query, text: str) -> Reading:
        with self._reader() as reader:
            answer = reader.answer(query, typed := Tokens(text))
            given = reader.machine, query, answer
            complaint = f"{quote(typed.rest)} is too much: one answer is enough."
            record = self._record(text, answer_line(*given))
            return Reading((query, answer), tell_answer(*given), record, typed.rest, complaint)

    def _move(self, text: str, state: State | None = None) -> Reading:
        with self._reader(state) as reader:
            move, word, arguments, extra, complaint = meant(reader, text, self._position)
            made = reader.machine, move, self._seat, arguments, word
            record = self._record(text, move_line(*made))
            return Reading(
                Moved(move.move.key, self._seat, arguments), tell_move(*made), record, extra, complaint
            )

    def _record(self, text: str, line: Parts) -> Input:
        record, rule = (
            Input(self._view.now, "line", self._view.players[self._seat], text_of(line)),
            self._proposed,
        )
        return (
            replace(record, line=text, files=dict(rule.files), rule=summary(rule))
            if rule and rule.files
            else record
        )

    def _propose(self, addition: Addition) -> VotedRule:
        """A proposal in a save was found playable then, so it is worked on only if it is voted in."""
        view, recorded = self._view, self._recorded
        first, program, shelf = view._match.ruleset, view.program, self._shelf
        try:
            if recorded is None:
                self._proposed = playable_proposal(first, program, shelf, addition)
            else:
                kept = from_summary(recorded, len(view.players))
                self._proposed = kept or proposal(first, program, shelf, addition)[0]
        except Illegal:
            if view.ruleset is program.ruleset:
                raise
            # A clash with a secret rule would tell of it. So the proposal is taken, and comes to nothing.
            known = compiled(view.ruleset, program.names, program.mode)
            self._proposed = playable_proposal(first, known, shelf, addition)
        return self._proposed

    @contextmanager
    def _reader(self, state: State | None = None) -> Iterator[Reader]:
        with self._view._machine() as machine:
            machine.state[:] = state or machine.state
            machine.tracing = bool(machine.program.mode.trace)
            machine.format = self._recorded.format if self._recorded else machine.format
            try:
                yield Reader(machine, self._seat, self._propose)
            except FAILURES as failure:
                reason = discreet_blame(machine.program, machine.state, failure)
                raise RuleFailed(f"{reason} The move was not made.") from None
            finally:
                self.tried += (each for each in machine.output if isinstance(each, Tried))
