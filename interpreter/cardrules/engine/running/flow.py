"""The course of a match: rounds, what follows each move, questions, and changes to the rules."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from cardrules.compiler.program import compiled
from cardrules.compiler.runtime import MatchEnded, MoveStopped, RoundEnded, Signal, distinct
from cardrules.compiler.statements import Site
from cardrules.engine.notation.spelling import parts_of
from cardrules.engine.records import CLOCKWISE, Event
from cardrules.engine.running.choices import WAITS, ForgivingChoices
from cardrules.engine.running.faults import blame
from cardrules.engine.running.machine import Machine
from cardrules.engine.running.narration import Told, notice, tell_change, tell_questions
from cardrules.engine.running.questions import Answers, OnOffer, Query, carried, query
from cardrules.engine.running.reasons import Judge
from cardrules.engine.running.voted_rules import Statute, in_force
from cardrules.model.types import PLAYER
from cardrules.source.text import joined, plain

# A step gives False if the `whenever` rules have had their turn already.
Step = Callable[[], object]
_WORK_OF_A_ROUND = 5_000
_WORK_OF_NEW_RULES = 500_000
_WORK_OF_A_FAILED_SEARCH = 3_000_000


class Result(NamedTuple):
    winners: tuple[int, ...]
    because: str


class Stalled(Signal):
    pass


class Flow(Machine):
    """A subclass supplies the players' side: `answers` and `reaction`."""

    SERVICES = (*Machine.SERVICES, "ask", "ask_all", "vote", "pause", "enact", "repeal")
    looks_for_stalls = True
    _in_trial = False

    def answers(self, queries: Sequence[Query]) -> Answers:
        """Who answered what, in the order in which the answers came."""
        raise NotImplementedError

    def reaction(self, offer: OnOffer) -> Step | None:
        raise NotImplementedError

    def carry_out(self, step: Step) -> None:
        """Runs a step and all that follows from it, until it is somebody's move or the match is over."""
        self.refuel()
        while True:
            try:
                self._settle(step)
                return
            except Stalled:
                step = self._stall
            except RoundEnded as ended:
                step = partial(self.next_round, *ended.args)
            except MatchEnded as ended:
                self.finish(*ended.args)
                return

    def _settle(self, step: Step) -> None:
        try:
            due = step() is not False
        except MoveStopped:
            due = True
        self._tidy()
        if due:
            self.loaded.whenever()
            self._tidy()
        if self.looks_for_stalls and self._is_stalled():
            raise Stalled

    def _tidy(self) -> None:
        state = self.state
        if state[self.layout.changes]:
            self._adopt(lapsing=False)
        layout = self.layout
        if not state[layout.players]:
            raise MatchEnded((), "nobody left")
        if state[layout.turn] not in state[layout.players]:
            state[layout.turn] = self.ring("next_after", state[layout.turn])
            state[layout.turn_start : layout.round_end] = self.loaded.names["fresh_turn"]

    # Rounds

    def begin(self, lay_out: Step | None = None) -> None:
        """The first round. `lay_out` takes the place of its set-up."""
        options = self.program.ruleset.options
        named = [
            self.program.settings[each.key]
            for each in options
            if (each.name, each.type) == ("dealer", PLAYER)
        ]
        self.state[self.layout.dealer] = max(named[-1], 0) if named else 0
        self.state[self.layout.round] = 1
        self._deal(lay_out)

    def next_round(self, again: bool) -> None:
        self.charge(_WORK_OF_A_ROUND)
        self._adopt(lapsing=not again)
        if not again:
            self.state[self.layout.players] = self.state[self.layout.in_match]
            self.face(self.state[self.layout.direction])
            self._perform("between_rounds")
            self._adopt(lapsing=False)
            self.state[self.layout.round] += 1
        self._deal(None)

    def _deal(self, lay_out: Step | None) -> None:
        state, layout = self.state, self.layout
        state[: layout.round_end] = self.loaded.blank[: layout.round_end]
        state[layout.deck], state[layout.players] = layout.all_cards, state[layout.in_match]
        self.face(CLOCKWISE)
        state[layout.turn] = max(state[layout.rings][state[layout.dealer]], 0)
        if self.program.mode.narrate:
            self.tell(Told(Event("round", (f"Round {state[layout.round]}",))))
        if lay_out:
            lay_out()
        else:
            self._perform("set_up")
        self._perform("start_play")

    def _perform(self, action: str) -> None:
        self._as_a_move(self.loaded.actions[action])

    @staticmethod
    def _as_a_move(step: Step) -> None:
        with suppress(MoveStopped):
            step()

    def finish(self, winners: Sequence[int], because: str) -> None:
        self._adopt(lapsing=True)
        self.state[self.layout.result] = result = Result(tuple(sorted(set(winners))), plain(str(because)))
        if self.program.mode.narrate:
            names = joined([self.program.names[seat] for seat in result.winners], "and") or "Nobody"
            verb = "win" if len(result.winners) > 1 else "wins"
            why = f" ({result.because})" if result.because else ""
            self.tell(Told(Event("end", (f"The match is over{why}. {names} {verb}.",))))

    # Stalls

    def _is_stalled(self) -> bool:
        tracing, self.tracing = self.tracing, False
        try:
            return not ForgivingChoices(self).anyone_can_move() and not self.wait_that_helps()
        finally:
            self.tracing = tracing

    def wait_that_helps(self) -> int:
        """How long until somebody has a move, or a `whenever` does something; 0 if never."""
        present, told = self.state[:], len(self.output)
        self._in_trial = True
        try:
            for wait in WAITS if self.program.reads_clock else ():
                self.state[self.layout.now] = present[self.layout.now] + wait
                if ForgivingChoices(self).anyone_can_move() or self._whenever_acts():
                    return wait
            return 0
        finally:
            self._in_trial = False
            self.state[:] = present
            del self.output[told:]

    def _whenever_acts(self) -> bool:
        before = self.state[:]
        try:
            self.loaded.whenever()
        except Signal:
            return True
        return self.state != before

    def _stall(self) -> None:
        self.charge(_WORK_OF_A_ROUND)
        self.tell(Told(Event("notice", (self._why_stalled(),)), stall=True))
        before = self.state[:]
        self._perform("stalled")
        if self.state == before:
            raise MatchEnded((), "stalled")

    def _why_stalled(self) -> str:
        turn = self.state[self.layout.turn]
        text = f"Play has stalled: the rules leave {self.program.names[turn]} no move."
        choices = ForgivingChoices(self)
        choices.anyone_can_move()
        if choices.failures:
            self.charge(_WORK_OF_A_FAILED_SEARCH)
            return f"{text} {blame(self.program, choices.failures[0])}"
        rules = [f"{rule.name} ({rule.place})" for rule in Judge(self).in_the_way(turn)]
        return f"{text} In the way: {joined(rules, 'and')}." if rules else text

    # Questions

    def ask(self, *question: Any) -> Any:
        return self.ask_all([question])[0][1]

    def ask_all(self, questions: Sequence[tuple[Any, ...]]) -> Answers:
        queries = [query(self.layout, *question) for question in questions]
        playing = self.state[self.layout.players]
        given = self._put_to_players([each for each in queries if each.open and each.asked in playing])
        settled = {each.asked: each.default for each in queries}
        if queries and queries[0].site.race:
            return [*given, *(each for each in settled.items() if each[0] not in dict(given))]
        return [*(settled | dict(given)).items()]

    def vote(
        self,
        site: Site,
        voters: Sequence[int],
        share: str,
        consent: Sequence[int],
        text: str,
        needs: tuple[Any, ...],
    ) -> tuple[bool, tuple[int, ...], tuple[int, ...]]:
        voters = [voter for voter in distinct(voters) if voter in self.state[self.layout.in_match]]
        ballots = [Query(site, voter, (True, False), 1, False, False, text, needs) for voter in voters]
        cast = dict(self._put_to_players(ballots))
        ayes, noes = (tuple(voter for voter in voters if cast[voter] == side) for side in (True, False))
        enough = carried(share, len(ayes), len(voters))
        withheld = [self.program.names[seat] for seat in consent if seat not in ayes]
        passed = enough and not withheld
        if self.program.mode.narrate:
            tally = (
                f"{len(ayes)} for and {len(noes)} against, with {share} needed"
                if voters
                else "nobody can vote"
            )
            veto = f", but it lacks the consent of {joined(withheld, 'and')}" if enough and not passed else ""
            self.tell(notice(f"The vote {'passes' if passed else 'fails'}: {tally}{veto}."))
        return passed, ayes, noes

    def _put_to_players(self, queries: Sequence[Query]) -> Answers:
        if not queries:
            return ()
        if self._in_trial:
            raise Signal
        if self.program.mode.narrate:
            self.tell(*tell_questions(self.program, queries))
        return self.answers(queries)

    def pause(self, moves: tuple[str, ...], text: str) -> bool:
        if self._in_trial:
            raise Signal
        if text:
            self.tell(Told(Event("question", parts_of(text))))
        step = self.reaction(OnOffer(moves, text))
        if step is None:
            return False
        # A reaction is a player's doing, so the rule that paused for it may fire on it.
        names = self.loaded.names
        busy, names["busy"] = names["busy"], set()
        try:
            self._as_a_move(step)
        finally:
            names["busy"] = busy
        return True

    # Changes to the rules

    def enact(self, statute: Statute | None, until: str, proposer: int, label: str) -> None:
        if statute:
            since = self.state[self.layout.round]
            enacted = replace(statute, proposer=proposer, since=since, until=until, label=plain(str(label)))
            self.state[self.layout.changes] += ((statute.layer, enacted),)

    def repeal(self, statute: Statute | None) -> None:
        if statute:
            self.state[self.layout.changes] += ((statute.layer, None),)

    def _adopt(self, lapsing: bool) -> None:
        """Brings in the changes that have been decided, and with `lapsing`, ends this round's rules."""
        state, layout = self.state, self.layout
        before = state[layout.voted_in]
        if not before and not state[layout.changes]:
            return
        decided = {statute.layer: statute for statute in before} | dict(state[layout.changes])
        wanted = [each for each in decided.values() if each and not (lapsing and each.until == "round")]
        state[layout.changes] = ()
        if tuple(wanted) == before:
            return
        self.charge(_WORK_OF_NEW_RULES)
        ruleset, after = in_force(self.sitting.ruleset, wanted)
        present, fuel = state[:], self.loaded.names["fuel"]
        self.install(compiled(ruleset, self.program.names, self.program.mode))
        self.loaded.names["fuel"] = fuel
        state[:] = self.layout.carried_over(present, layout, self.loaded.blank)
        state[self.layout.voted_in] = after
        if self.program.mode.narrate:
            self.tell(
                *(tell_change(self.program, each, joined=False) for each in before if each not in after)
            )
            self.tell(*(tell_change(self.program, each, joined=True) for each in after if each not in before))
