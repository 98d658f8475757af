"""Playing one example, step by step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from cardrules.bots.kinds import make_bot
from cardrules.bots.playing import play_on
from cardrules.checker.lints.flow import conjuncts
from cardrules.engine.game import Game
from cardrules.engine.probe import Probe
from cardrules.engine.records import CannotStart, Refused, RuleFailed, Trace
from cardrules.engine.referee import Referee
from cardrules.examples.expectations import Expectations
from cardrules.examples.games import Beside, Games
from cardrules.examples.layouts import read_given, read_stack
from cardrules.examples.reading import Example, Expect, Finish, Step, Submit, Wait, read_example
from cardrules.examples.suites import Suite
from cardrules.model.ruleset import Rule, Ruleset
from cardrules.simulation.run import LIMIT
from cardrules.source.diagnostics import Diagnostic, RulesetError
from cardrules.source.nodes import Node
from cardrules.source.text import fold

_PAUSES_IN_A_ROW = 1_000
_MISSES_COMPARED = 20


@dataclass
class Result:
    """`story` has a heading for each step that was reached, and under it the log and any traces.

    `rules` are those under test. `own` are the author's, and `misses` say why those did not fire as the
    example failed. `game` is the one that the example was played in, if that was a guess.
    """

    problems: list[Diagnostic] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)
    story: list[tuple[str, list[str], list[Trace]]] = field(default_factory=list)
    rules: tuple[Rule, ...] = ()
    own: tuple[Rule, ...] = ()
    misses: list[Trace] = field(default_factory=list)
    fired: list[Rule] = field(default_factory=list)
    game: str = ""


def run_example(
    suite: Suite,
    node: Node,
    games: Games,
    *,
    seed: int = 1,
    trace: bool = False,
    coverage: bool = False,
) -> Result:
    """`seed` serves an example that names none. `fired` is filled in only with `trace` or `coverage`."""
    result = Result()
    try:
        example = read_example(node)
        ruleset = games.ruleset(suite, example)
        result.rules = games.under_test(suite, ruleset)
        result.game = games.guess(suite, example)
        result.own = games.own_rules(suite, ruleset)
        game = _start(suite, example, ruleset, seed, trace or coverage)
        _Run(game, result, trace).play(example)
        if result.problems and result.own and not trace:
            again = _start(suite, example, ruleset, seed, frozenset(rule.key for rule in result.own))
            run = _Run(again, Result(), trace=False)
            run.play(example)
            result.misses = run.misses(result.own)
    except RulesetError as error:
        result.problems += [each for each in error.diagnostics if each.severity == "error"]
    return result


def _start(suite: Suite, example: Example, ruleset: Ruleset, seed: int, trace: bool | frozenset[str]) -> Game:
    given = read_given(example.given, ruleset, example.players) if example.given else None
    stack = read_stack(example.stack, ruleset) if example.stack else []
    try:
        return Game(
            ruleset,
            example.players,
            seed=seed if example.seed is None else example.seed,
            people=example.people,
            shelf=Beside(suite.file),
            given=given,
            any_table=True,
            stack=stack,
            trace=trace,
        )
    except CannotStart as error:
        raise RulesetError([Diagnostic(example.place, str(error), "cannot-start")]) from None


class _Run:
    def __init__(self, game: Game, result: Result, trace: bool) -> None:
        self.game = game
        self.referee = Referee(game)
        self.result = result
        self.trace = trace
        self.rules: dict[str, Rule] = {}
        self.logged = self.traced = self.stalled = self.before_last_line = 0

    def play(self, example: Example) -> None:
        self._note("set-up")
        for number, step in enumerate(example.steps, 1):
            try:
                self.result.problems += self._take(step)
            except Refused as refusal:
                self.result.problems.append(Diagnostic(step.place, refusal.reason, "rule-failed"))
            finally:
                self._note(f"step {number}, {_label(step)}")
            for stall in self.referee.stalls[self.stalled :]:
                self.result.warnings.append(Diagnostic(step.place, stall, "stalled", "warning"))
                self.stalled += 1
            if self.result.problems:
                return

    def misses(self, rules: Sequence[Rule]) -> list[Trace]:
        """For each of these that did not fire since the last move began, its nearest miss."""
        probe, found = Probe(self.game), []
        for rule in rules:
            tries = [each for each in probe.earlier[self.before_last_line :] if each.rule.key == rule.key]
            if tries and not any(each.fired for each in tries):
                tests = conjuncts(rule.condition)
                nearest = min(tries[:_MISSES_COMPARED], key=lambda each: len([*probe.failing(tests, each)]))
                found.append(probe.why_not(nearest))
        return found

    def _note(self, heading: str) -> None:
        events = self.game.view(None).log(self.logged)
        traces = self.referee.traces[self.traced :] if self.trace else []
        self.logged += len(events)
        self.traced += len(traces)
        self.result.story.append((heading, [event.text for event in events], traces))
        self.rules.update((rule.key, rule) for rule in self.game.ruleset.rules)
        self.result.fired = [self.rules[key] for key in self.referee.fired if key in self.rules]

    def _take(self, step: Step) -> Iterator[Diagnostic]:
        self._close_pauses(step)
        match step:
            case Submit():
                yield from self._type(step)
            case Expect():
                yield from Expectations(self.game, self.referee, Probe(self.game)).misses(step.claims)
            case Wait():
                self.game.tick(self.game.now + step.milliseconds)
            case Finish():
                yield from self._finish(step)

    def _close_pauses(self, step: Step) -> None:
        for _ in range(_PAUSES_IN_A_ROW):
            if not self.game.paused or (
                isinstance(step, Submit) and self.game.is_reaction(step.text, step.player)
            ):
                return
            self.game.close_pause()
        raise RuleFailed("One pause follows another without end.")

    def _type(self, step: Submit) -> Iterator[Diagnostic]:
        def miss(message: str) -> Diagnostic:
            return Diagnostic(step.place, message, "not-as-expected")

        if not self.game.asked:
            self.before_last_line = len(Probe(self.game).earlier)
        before, accepted = self.referee.fingerprint(), len(self.game.inputs)
        try:
            self.game.submit(step.player, step.text)
        except Refused as refusal:
            if step.refused is None:
                line = refusal.rest or step.text
                yield miss(f"Expected `{line}` to be accepted, but it was refused: {refusal.reason}")
            elif fold(step.refused) not in fold(refusal.reason):
                yield miss(f'Expected "{step.refused}" in the reason, but it was: {refusal.reason}')
            elif accepted == len(self.game.inputs) and before != self.referee.fingerprint():
                yield miss("Expected the refusal to change nothing, but the game changed.")
            elif isinstance(refusal, RuleFailed) and not step.refused:
                self.result.warnings.append(Diagnostic(step.place, refusal.reason, "rule-failed", "warning"))
        else:
            if step.refused is not None:
                yield miss(f"Expected `{step.text}` to be refused, but it was accepted.")

    def _finish(self, step: Finish) -> Iterator[Diagnostic]:
        rng = Random(f"finish {self.game.seed}")
        bots = {player: make_bot(step.kind, rng.getrandbits(32)) for player in self.game.players}
        decisions = play_on(self.game, bots, rng, limit=LIMIT)
        if not self.game.over:
            message = f"Expected the match to end, but it was still going on after {decisions:,} moves."
            yield Diagnostic(step.place, message, "not-as-expected")


def _label(step: Step) -> str:
    match step:
        case Submit():
            return f"{step.player}: {step.text}"
        case Expect():
            return f"expect: {', '.join(step.claims.values)}"
        case Wait():
            return f"wait: {step.milliseconds / 1000:g}"
        case Finish():
            return f"finish: {step.kind}"
