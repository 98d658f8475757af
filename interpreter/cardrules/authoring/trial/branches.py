"""Watching the `if` of a step. The engine traces only rules, so each such test is handed to one."""

from collections.abc import Iterator, Set
from dataclasses import replace
from typing import Any

from cardrules.checker.loader import private_copy
from cardrules.examples.games import Games
from cardrules.examples.reading import Example
from cardrules.examples.suites import Suite
from cardrules.model import steps as s
from cardrules.model.expressions import Call, Constant, Expression, Local
from cardrules.model.ruleset import Action, Move, Parameter, Rule, Ruleset, Value
from cardrules.model.types import YES_NO
from cardrules.source.shelf import Shelf

_HELD = Local(YES_NO, "held")


def key_of(test: Expression) -> str:
    """The key of the rule that fires whenever a watched test is true."""
    assert test.place
    return f"(if) {test.place.file.key}:{test.place.line}:{test.place.column}"


def watched(ruleset: Ruleset, files: Set[str]) -> Ruleset:
    """The same game, in which the `if` of each step in these files leaves a trace."""
    if not any(_is_watched(step, files) for part in _parts(ruleset) for step in s.every_step(part.steps)):
        return ruleset
    ruleset = private_copy(ruleset)
    tellers: list[Rule] = []

    def watch(step: s.Step) -> s.Step:
        names = (name for name in ("then", "otherwise", "body") if hasattr(step, name))
        blocks: dict[str, Any] = {name: tuple(map(watch, getattr(step, name))) for name in names}
        step = replace(step, **blocks)
        if not (isinstance(step, s.If) and _is_watched(step, files)):
            return step
        test, key = step.condition, key_of(step.condition)
        tellers.append(Rule("if", key, "adjust", condition=_HELD, to=Constant(YES_NO, True)))
        value = Value("if", key, (Parameter(_HELD.name, YES_NO),), YES_NO, _HELD, rules=tellers[-1:])
        return replace(step, condition=Call(YES_NO, value, (test,), place=test.place, written=test.written))

    for part in [*_parts(ruleset)]:
        part.steps = tuple(map(watch, part.steps))
    return replace(ruleset, rules=(*ruleset.rules, *tellers))


def tests_in(part: Rule | Move | Action) -> Iterator[Expression]:
    """The watched tests among its steps, as they were written."""
    for step in (step for each in _holders(part) for step in s.every_step(each.steps)):
        match step:
            case s.If(condition=Call(value=Value(name="if"), arguments=(test,))):
                yield test


class WatchedGames(Games):
    """For examples that tell which of those tests they make true."""

    def __init__(self, shelf: Shelf, files: Set[str]) -> None:
        super().__init__(shelf=shelf)
        self._files = files
        self._copies: dict[Ruleset, Ruleset] = {}

    def ruleset(self, suite: Suite, example: Example) -> Ruleset:
        plain = super().ruleset(suite, example)
        if plain not in self._copies:
            self._copies[plain] = watched(plain, self._files)
        return self._copies[plain]


def _parts(ruleset: Ruleset) -> Iterator[Rule | Move | Action]:
    parts: list[Rule | Move | Action] = [*ruleset.rules, *ruleset.moves, *ruleset.actions]
    return (each for part in parts for each in _holders(part))


def _holders(part: Rule | Move | Action) -> list[Rule | Move | Action]:
    """The steps of a move that counts as another are in an action of its own."""
    stands_in = isinstance(part, Move) and part.counts_as
    return [each.action for each in part.steps if isinstance(each, s.Perform)] if stands_in else [part]


def _is_watched(step: s.Step, files: Set[str]) -> bool:
    """A test that a sentence was turned into is not its author's."""
    if not isinstance(step, s.If) or not (place := step.condition.place) or place.file.key not in files:
        return False
    words = step.condition.written.split()
    return bool(words) and " ".join(words) in " ".join(place.file.text.split())
