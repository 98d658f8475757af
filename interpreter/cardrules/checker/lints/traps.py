"""Rules that are legal, read well, and do something else than they seem to."""

from collections.abc import Iterator

from cardrules.checker.fields import part as written_part
from cardrules.checker.lints.flow import Flow, Part, Phase, Use, expressions_of, reads, tests_of
from cardrules.checker.lints.nones import warn_of_nones
from cardrules.checker.names import Names
from cardrules.checker.problems import Problems
from cardrules.checker.rules import Rules
from cardrules.model import steps as s
from cardrules.model.expressions import (
    Builtin,
    Call,
    Constant,
    Expression,
    Printed,
    Read,
    Setting,
    ZoneOf,
    within,
)
from cardrules.model.ruleset import Action, Declaration, Move, Rule, Ruleset, Value, Variable
from cardrules.model.types import CARD, TEXT
from cardrules.source.text import quote

_ORDERINGS = ("<", "<=", ">", ">=")
# Past this many comparisons that might meet `none`, no more are followed up.
_MOST_DOUBTS = 50


class Traps:
    def __init__(self, ruleset: Ruleset, names: Names, rules: Rules, problems: Problems) -> None:
        self._ruleset = ruleset
        self._names = names
        self._targets = rules.targets
        self._problems = problems
        self._flow = Flow(ruleset)
        self._parts: list[Part] = [*ruleset.values, *ruleset.actions, *ruleset.moves, *ruleset.rules]
        self._uses: dict[Declaration, list[tuple[Part, Use]]] = {}
        for part in self._parts:
            for use in self._flow.uses(part):
                self._uses.setdefault(use.thing, []).append((part, use))
        self._doubts = 0

    def warn(self) -> None:
        for entry in self._names.section("rules"):
            if isinstance(rule := entry.made, Rule) and not entry.removed:
                self._already_changed(rule)
                # A library's rule may be waiting for a game that gives the action another ending.
                if rule.trigger == "after" and not entry.sheet.is_extended:
                    self._too_late(rule)
        for entry in self._names.section("variables"):
            chosen = written_part(entry.node, "reset") or entry.sheet.file.key.startswith("lib/")
            if isinstance(entry.made, Variable) and not chosen:
                self._wiped(entry.made)
        for part in self._parts:
            self._orders_none(part)
        warn_of_nones(self._ruleset, self._flow, self._parts, self._problems)

    def _too_late(self, rule: Rule) -> None:
        hooks = [each for each in self._targets[rule] if not isinstance(each, Value)]
        if hooks and all(map(self._flow.never_returns, hooks)):
            advice = getattr(hooks[0], "never_returns", "") or f'Write "before: {rule.targets[0]}".'
            told = (
                f"The rule {quote(rule.name)} can never fire: {rule.targets[0]} ends the round or the match, "
                f"so nothing comes after it. {advice}"
            )
            self._problems.warn(rule.place, told, "never-fires")

    def _already_changed(self, rule: Rule) -> None:
        """A message only reports, and a rule's own steps may have changed the thing again."""
        hooks = [hook for hook in self._targets[rule] if hook.already_changed and hook.layer != rule.layer]
        for use in reads(self._tests(rule)) if hooks else ():
            if hook := next((each for each in hooks if use.thing in each.already_changed), None):
                told = (
                    f"By the time of {hook.name}, {quote(use.thing.name)} has already changed. "
                    f"{hook.already_changed[use.thing]}"
                )
                self._problems.warn(use.where.place, told, "already-changed")

    @staticmethod
    def _tests(part: Part) -> Iterator[Expression]:
        """What it works out before any of its steps has moved a card, messages aside."""
        yield from tests_of(part)
        for step in s.every_step(() if isinstance(part, Value) else part.steps):
            yield from (each for each in expressions_of(step) if each.type != TEXT)
            if isinstance(step, s.Put):
                return

    # A variable that each round resets

    def _wiped(self, variable: Variable) -> None:
        if variable.reset != "round":
            return
        uses = [(use, self._phases(part, use)) for part, use in self._uses.get(variable, ())]
        if any(use.changed and isinstance(part, Move) for part, use in self._uses.get(variable, ())):
            return
        steps = [use.where for use, _ in uses if isinstance(use.where, s.Assign)]
        # What `add` reads, it reads only to write back.
        own = {each for step in steps for each in within(step.value)}
        read = {phase for use, phases in uses if not use.changed and use.where not in own for phase in phases}
        changed = {phase for use, phases in uses if use.changed for phase in phases}
        read |= {"play"} if variable.shown else set()
        counts = any(use.changed and phases == {"closing"} and _counts(use.where) for use, phases in uses)
        if read == {"opening"} and changed and "opening" not in changed:
            reason = "It is read only as a round begins"
        elif "closing" in changed and "play" not in changed and read and (counts or "closing" not in read):
            reason = "It is changed as a round ends"
        else:
            return
        told = (
            f"Each round puts {quote(variable.name)} back to its start. {reason}, so the change is lost. "
            'To keep it from round to round, add "reset: match".'
        )
        self._problems.warn(variable.place, told, "wiped")

    def _phases(self, part: Part, use: Use) -> set[Phase]:
        phases = self._flow.phases.get(part, set())
        return {"closing"} if phases and use.closing else phases

    # Ordering `none`

    def _orders_none(self, part: Part) -> None:
        tests = [each for test in self._tests(part) for each in within(test)]
        for test in tests:
            for side in test.arguments if isinstance(test, Builtin) and test.name in _ORDERINGS else ():
                word = side.arguments[0] if isinstance(side, Builtin) and side.name == "order" else None
                # Whoever writes order() has read what it makes of none.
                if word and word.written == side.written and (doubt := self._doubt(word, part, tests)):
                    told = (
                        f"{quote(doubt[0].written)} may be none here: {doubt[1]}. None comes below every "
                        f'{word.type}. Begin the condition with "{doubt[0].written} != none and", or with '
                        f'"{doubt[0].written} == none or".'
                    )
                    self._problems.warn(doubt[0].place, told, "orders-none")

    def _doubt(self, word: Expression, part: Part, tests: list[Expression]) -> tuple[Expression, str] | None:
        """The part of a word that may be none, and why."""
        card, attribute = None, ""
        if isinstance(word, Printed):
            card, attribute = word.card, word.attribute
        elif isinstance(word, Call) and self._ruleset.attributes.get(word.value.name) is word.value:
            card, attribute = word.arguments[0], "" if word.value.rules else word.value.name
        subject = card or word
        if self._doubts < _MOST_DOUBTS and (why := self._may_be_unset(subject, part, tests)):
            return subject, why
        lacking = (each for each in self._ruleset.cards if attribute not in dict(each.attributes))
        if attribute and card and not _is_compared(word, tests) and not _is_sorted_out(card, tests):
            return next(((word, f"{each} has no {attribute}") for each in lacking), None)
        return None

    def _may_be_unset(self, subject: Expression, part: Part, tests: list[Expression]) -> str:
        thing: Declaration
        if isinstance(subject, Read) and subject.variable.place and not subject.variable.start:
            thing, why = subject.variable, "it is none until something sets it"
        elif isinstance(subject, Call) and subject.type == CARD and (zone := _top_of(subject.value)):
            thing, why = zone.zone, f"the {zone.zone.name} begins each round empty"
        else:
            return ""
        if isinstance(part, Value | Action) or thing.key == "deck":
            # Whether the test is safe depends on who calls for it.
            return ""
        others = (use.thing for use in reads(tests) if getattr(use.where, "written", "") != subject.written)
        if _is_compared(subject, tests) or any(each is thing or _is_beside(each, thing) for each in others):
            return ""
        self._doubts += 1
        for setter, use in self._uses.get(thing, ()):
            clears = isinstance(use.where, s.Assign) and _is_none(use.where.value)
            if use.changed and not clears:
                first = isinstance(setter, Action) and isinstance(thing, Variable)
                if "opening" in self._phases(setter, use) or (first and part in self._flow.behind([setter])):
                    return ""
        return why


def _counts(step: Expression | s.Step) -> bool:
    """Whether it adds a fixed amount to what was there, as a tally of rounds does."""
    match step:
        case s.Assign(
            target=Read() as target, value=Builtin(name="+" | "-", arguments=(Read() as old, amount))
        ):
            return old.variable is target.variable and all(
                isinstance(each, Constant | Setting | Builtin) for each in within(amount)
            )
    return False


def _is_none(expression: Expression) -> bool:
    return isinstance(expression, Constant) and expression.value is None


def _top_of(value: Value) -> ZoneOf | None:
    match value.body:
        case Builtin(
            name="first", arguments=(Builtin(name="cards_in", arguments=(ZoneOf(owner=None) as zone,)),)
        ):
            return zone
    return None


def _is_beside(other: Declaration, thing: Declaration) -> bool:
    """Another variable or a test of the same file, which may well say whether this one is set."""
    tells = isinstance(other, Variable) or (isinstance(other, Value) and other.type.kind == "yes/no")
    return tells and other.layer == thing.layer


def _is_compared(subject: Expression, tests: list[Expression]) -> bool:
    return any(
        isinstance(test, Builtin)
        and test.name in ("==", "!=", "in")
        and any(each.written.startswith(subject.written) for each in test.arguments)
        for test in tests
    )


def _is_sorted_out(card: Expression, tests: list[Expression]) -> bool:
    """Whether something else is asked of the card, such as whether it is wild."""
    asked = (test for test in tests if isinstance(test, Call) and test.type.kind == "yes/no")
    return _is_compared(card, tests) or any(
        each.written == card.written for test in asked for each in test.arguments
    )
