"""What the games have shown of each rule and move, and the warnings that follow from it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from time import process_time

from cardrules.authoring.trial.differences import Difference, difference, look_round
from cardrules.authoring.trial.games import Stretch
from cardrules.authoring.trial.subject import Subject, is_fixed
from cardrules.checker.lints.flow import Part, conjuncts, reads
from cardrules.engine.narration import Tried
from cardrules.model.expressions import Builtin, Call, Constant, Expression, Read, within
from cardrules.model.functions import STATE
from cardrules.model.ruleset import Move, Rule
from cardrules.model.steps import ForEach, If, Step
from cardrules.source.diagnostics import Diagnostic, Place
from cardrules.source.text import counted, joined, quote

# A rule is played again without itself until this many differences are found, or so many tries find none.
_ENOUGH_DIFFERENCES = 25
_MOST_COMPARISONS = 250
# In a slow game, one difference has to do.
_SECONDS_FOR_RATES = 0.8
_MISSES_EXAMINED = 150
_FEWEST_FOR_ALWAYS = 20
_ELSEWHERE = "Did nothing here. It fires in an example at another kind of table."
# Conditions on these can stay the same through every game that a trial has time for.
_SLOW_FACTS = ("round", "now", "score", "seats", "players", "in_match", "voted_in")


@dataclass
class Record:
    """Counts are of stretches. `blocked` counts the misses in which each part of the condition failed."""

    tried: int = 0
    fired: int = 0
    fired_unsteered: int = 0
    fired_unwatched: int = 0
    missed: int = 0
    compared: int = 0
    differences: list[tuple[Stretch, Difference]] = field(default_factory=list)
    branches: set[str] = field(default_factory=set)
    examined: int = 0
    blocked: Counter[Expression] = field(default_factory=Counter)
    near_miss: tuple[Stretch, Tried, list[Expression]] | None = None

    @property
    def share_that_mattered(self) -> float:
        return len(self.differences) / self.compared if self.compared else 1


class Evidence:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self.rules = {rule: Record() for rule in subject.rules}
        self.moves = {move: Record() for move in subject.moves}
        self.failures: dict[str, None] = {}
        self.stretches = self.unsteered = 0
        self._saw_a_second_round = self._hasty = False
        self._seconds_comparing = 0.0
        # Why it is no fault that a rule did nothing here.
        self.excuses = dict.fromkeys(
            subject.for_other_games, f"Nothing in {subject.ruleset.title} leads to it."
        )

    def hear_the_examples(self, *, here: bool) -> None:
        """An example at this kind of table shows that a rule can fire, but not that it does any good."""
        fired = self._subject.fired_by_examples(here=here)
        why = "Bots never reached it, but an example does." if here else _ELSEWHERE
        for rule, record in self.rules.items():
            if rule.key in fired and not (here and record.fired):
                self.excuses.setdefault(rule, why)

    def allow_for_votes(self) -> None:
        for rule, record in self.rules.items():
            tested = {use.thing for use in reads(conjuncts(rule.condition))}
            if not record.fired and tested & self._subject.voted_on:
                self.excuses.setdefault(rule, "Waits on a vote, which never went that way among bots.")

    def allow_for_haste(self) -> None:
        """Time ran out so early that a rule which has not fired may be no more than uncommon."""
        self._hasty = True
        for rule, record in self.rules.items():
            if not record.fired and not record.fired_unwatched:
                self.excuses.setdefault(
                    rule, "Did not come up, but time ran out after too few moves to tell."
                )

    def add(self, stretch: Stretch) -> None:
        self.stretches += 1
        self.unsteered += not stretch.steered
        self._saw_a_second_round |= stretch.after.game.round > 1
        if stretch.failure:
            self.failures[stretch.failure] = None
            return
        shy = [rule for rule, record in self.rules.items() if not (record.differences and record.missed)]
        look_round(self._subject, stretch, shy, self.stretches)
        tries: dict[str, list[Tried]] = {}
        for each in stretch.after.asked:
            tries.setdefault(each.rule.key, []).append(each)
        for rule, record in self.rules.items():
            if rule.key in tries:
                self._add_tries(rule, record, stretch, tries[rule.key])
        for move, record in self.moves.items():
            if stretch.made(move):
                record.fired += 1
                record.fired_unsteered += not stretch.steered
                record.differences += [(stretch, Difference("play"))] * (record.fired < _ENOUGH_DIFFERENCES)

    def _add_tries(self, rule: Rule, record: Record, stretch: Stretch, tries: list[Tried]) -> None:
        misses = [each for each in tries if not each.fired]
        record.tried += 1
        record.missed += bool(misses)
        if len(misses) < len(tries):
            record.fired += 1
            record.fired_unsteered += not stretch.steered
            # A large file shares the time out, and a rule that has shown nothing yet keeps getting a turn.
            wanted = max(3, _ENOUGH_DIFFERENCES // len(self.rules))
            due = record.compared < _MOST_COMPARISONS // len(self.rules) or not record.fired % 10
            if self._seconds_comparing > _SECONDS_FOR_RATES:
                wanted = 1
            # A step that has not run before makes the most telling moment.
            fresh = self._branches_taken(rule, stretch) - record.branches
            record.branches |= fresh
            if fresh or (len(record.differences) < wanted and due):
                record.compared += 1
                began = process_time()
                if found := difference(self._subject, rule, stretch):
                    record.differences.insert(0 if fresh else len(record.differences), (stretch, found))
                self._seconds_comparing += process_time() - began
        if misses and (record.examined < _MISSES_EXAMINED or not (record.fired or record.missed % 5)):
            self._examine(rule, record, stretch, misses)

    def _branches_taken(self, rule: Rule, stretch: Stretch) -> set[str]:
        own = {key for key, (part, _) in self._subject.branches.items() if part is rule}
        return own and own & {each.rule.key for each in stretch.after.played if each.fired}

    @staticmethod
    def _examine(rule: Rule, record: Record, stretch: Stretch, misses: list[Tried]) -> None:
        """The nearest miss is one in a move that was made, with the fewest and latest parts that failed."""
        tests = conjuncts(rule.condition)
        real = [each for each in stretch.after.played if each.rule.key == rule.key]
        miss = next((each for each in real if not each.fired), misses[0])
        failing = [*stretch.after.failing(tests, miss)]
        record.examined += 1
        record.blocked.update(failing)

        def distance(failed: list[Expression]) -> tuple[int, int]:
            return len(failed), -tests.index(failed[0])

        is_whole_miss = real and stretch.before and not any(each.fired for each in real)
        if (
            failing
            and is_whole_miss
            and (not record.near_miss or distance(failing) < distance(record.near_miss[2]))
        ):
            record.near_miss = stretch, miss, failing

    def add_matches(self, fired: Counter[str]) -> None:
        """Whole matches, played at speed, reach endings that the watched games may not."""
        for rule, record in self.rules.items():
            record.fired_unwatched += fired[rule.key]

    def unseen(self) -> list[Part]:
        """The rules and moves of which more games could change the verdict."""
        return [part for part, _ in self._doubts()]

    def warnings(self) -> Iterator[Diagnostic]:
        yield from (warning for part, warning in self._doubts() if not self._is_unfair(part, warning.code))
        for failure in [*self.failures][:3]:
            yield warning_at(None, f"A game could not go on. {failure}", "rule-failed")

    def _rests_on_its_sentence(self, rule: Rule) -> bool:
        """Of the rules of one sentence, it is enough that one works. If none does, the first is blamed."""
        subject, all_of_them = self._subject, self._subject.said_with[rule]
        main = [each for each in all_of_them if not subject.only_keeps_notes(each)] or all_of_them
        return len(all_of_them) > 1 and (
            rule is not main[0] or any(self.rules[each].differences for each in main)
        )

    def _is_unfair(self, part: Part, code: str) -> bool:
        """Whether a doubt rests on too little. A tie-break, say, seldom decides anything."""
        if not isinstance(part, Rule):
            return self._hasty
        record = self.rules[part]
        works = any(each.differences for each in (*self.rules.values(), *self.moves.values()))
        if code == "changed-nothing":
            return (works and record.compared < _FEWEST_FOR_ALWAYS) or _waits_for_a_score(part)
        if code == "always-fired":
            # What is asked once a round may change only in a round that a trial does not reach.
            return not part.steps and self._subject.flow.phases.get(part) == {"closing"}
        for_others = works and not record.tried and self._subject.is_for_many
        nothing_to_tidy = self._needs_more_rounds(part) and self._subject.tidies_up(part)
        return code == "never-fired" and (record.fired_unwatched > 0 or for_others or nothing_to_tidy)

    def _needs_more_rounds(self, rule: Rule) -> bool:
        return not self._saw_a_second_round and "play" not in self._subject.flow.phases.get(rule, {"play"})

    def _can_come_up(self, rule: Rule) -> bool:
        moves = [move for move in self._subject.ruleset.moves if rule in move.rules]
        return not moves or any(map(_can_be_tried, moves))

    def _doubts(self) -> Iterator[tuple[Part, Diagnostic]]:
        played = f"in {counted(self.stretches, 'move')}"
        for rule, record in self.rules.items():
            name, place = quote(rule.name), rule.condition.place if rule.condition else rule.place
            if (rule in self.excuses and not record.differences) or self._rests_on_its_sentence(rule):
                continue
            if not record.fired and not any(map(is_fixed, record.blocked)) and self._can_come_up(rule):
                told = f"The rule {name} never fired {played}: {_why_never(rule, record)}."
                if self._needs_more_rounds(rule):
                    told += ' No game reached a second round: an option may allow more, with "--set".'
                yield rule, warning_at(place if record.tried else rule.place, told, "never-fired")
            elif record.compared and not record.differences and not self._subject.tidies_up(rule):
                told = (
                    f"The rule {name} changed nothing: it applied in {counted(record.fired, 'move')}, and "
                    "play went just the same without it."
                )
                yield rule, warning_at(rule.place, told, "changed-nothing")
            elif record.fired >= _FEWEST_FOR_ALWAYS and not record.missed and _could_fail(rule):
                told = (
                    f"The rule {name} fired every time, in {counted(record.fired, 'move')}, although it has "
                    f"a condition: {_quoted(conjuncts(rule.condition), 'and')} was always true."
                )
                yield rule, warning_at(place, told, "always-fired")
        for move, record in self.moves.items():
            if not record.fired and _can_be_tried(move):
                told = f"The move {quote(move.name)} could never be made {played}.{_needs(move)}"
                yield move, warning_at(move.place, told, "never-made")


def warning_at(place: Place | None, message: str, code: str) -> Diagnostic:
    return Diagnostic(place, message, code, "warning")


def _why_never(rule: Rule, record: Record) -> str:
    if not record.tried:
        return f"`{rule.trigger}: {', '.join(rule.targets)}` never came up"
    if never := [test for test, times in record.blocked.items() if times == record.examined]:
        # A value that is already settled does not ask the rules that could only agree.
        unless = f" where {joined(rule.targets)} was not already yes" if rule.trigger == "allow" else ""
        return f"{_quoted(never[:1], '')} was never true{unless}"
    return f"{_quoted(conjuncts(rule.condition), 'and')} were never true together"


def _needs(move: Move) -> str:
    if not move.counts_as:
        return f" It needs {_quoted([move.condition], '')}." if move.condition else ""
    # Its own test, if it has one, comes before those that it took from the other move.
    first = conjuncts(move.condition)[0]
    own = isinstance(first, Call) and first.value.key == move.key
    needs = f"needs {_quoted([first], '')}, and " if own else ""
    return f" It {needs}must also pass every test of {quote(move.counts_as.name)}, which it counts as."


def _quoted(tests: list[Expression], last: str) -> str:
    return joined((f"`{' '.join(each.written.split())}`" for each in tests), last)


def _could_fail(rule: Rule) -> bool:
    return not all(could_stay_the_same(test, rule) for test in conjuncts(rule.condition))


def could_stay_the_same(test: Expression, owner: Part) -> bool:
    """Whether it guards against none or a library's flag, or asks of the options or the match."""
    slow = any(
        isinstance(each, Read) and (each.variable.key in _SLOW_FACTS or _outlasts_rounds(each))
        for each in within(test)
    )
    about_none = isinstance(test, Builtin) and any(
        isinstance(each, Constant) and each.value is None for each in test.arguments
    )
    match test:
        case Builtin(name="not", arguments=(Read(owner=None) as flag,)) if flag.variable.layer != owner.layer:
            return True
    return slow or about_none or is_fixed(test)


def _waits_for_a_score(rule: Rule) -> bool:
    """Whether each of its steps first tests a score or a tally, which a trial may never see reached."""

    def waits(step: Step) -> bool:
        test = step.source if isinstance(step, ForEach) else None
        test = step.condition if isinstance(step, If) and not step.otherwise else test
        read = [each for each in within(test) if isinstance(each, Read)] if test else []
        slow = any(each.variable is STATE["score"] or _outlasts_rounds(each) for each in read)
        return slow or (isinstance(step, ForEach) and all(map(waits, step.body)))

    return bool(rule.steps) and all(map(waits, rule.steps))


def _outlasts_rounds(read: Read) -> bool:
    return read.variable.reset == "match" and read.variable.place is not None


def _can_be_tried(move: Move) -> bool:
    """Bots bring no rules to the table, and the options may have turned a move off."""
    needs_rule = any((each.type.item or each.type).kind == "rule" for each in move.arguments)
    return not needs_rule and not any(map(is_fixed, conjuncts(move.condition)))
