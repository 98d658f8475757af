"""Rules that are legal, read well, and do something else than they seem to."""

import re
from collections import Counter
from functools import cached_property

from cardrules.checker.fields import part as written_part
from cardrules.checker.fields import text_at
from cardrules.checker.lints.changed import Changed
from cardrules.checker.lints.flow import Flow, Part, Phase, Use, first_tests, reads, tests_of
from cardrules.checker.lints.nones import is_compared, is_sorted_out, warn_of_nones
from cardrules.checker.names import Names
from cardrules.checker.problems import Problems
from cardrules.checker.rules import Rules
from cardrules.model import steps as s
from cardrules.model.expressions import (
    Builtin,
    Call,
    Constant,
    Expression,
    Local,
    Printed,
    Read,
    Search,
    Setting,
    ZoneOf,
    within,
)
from cardrules.model.ruleset import Action, Declaration, Move, Rule, Ruleset, Value, Variable
from cardrules.model.types import CARD
from cardrules.source.nodes import Node
from cardrules.source.text import quote

_ORDERINGS = ("<", "<=", ">", ">=")
# Past this many comparisons that might meet `none`, no more are followed up.
_MOST_DOUBTS = 50
_OF_THE_MATCH = re.compile(
    r"\b((once|twice|times?) (in |during )?(a|each|every|the)|per|(during|in|over) (a|one|the whole))"
    r" (match|game)\b|\b(round to round|carr(y|ies|ied) over|across rounds|rounds (running|in a row))\b",
    re.IGNORECASE,
)
_OF_THE_ROUND = re.compile(r"\b(a|each|every|one|per|this|the same) (round|deal)\b", re.IGNORECASE)


class Traps:
    def __init__(self, ruleset: Ruleset, flow: Flow, names: Names, rules: Rules, problems: Problems) -> None:
        self._ruleset = ruleset
        self._names = names
        self._targets = rules.targets
        self._problems = problems
        self._flow = flow
        self._parts: list[Part] = [*ruleset.values, *ruleset.actions, *ruleset.moves, *ruleset.rules]
        self._uses: dict[Declaration, list[tuple[Part, Use]]] = {}
        self._naming: dict[tuple[str, str], list[s.Step]] = {}
        for part in self._parts:
            for use in self._flow.uses(part):
                self._uses.setdefault(use.thing, []).append((part, use))
            for step in () if isinstance(part, Value) else s.every_step(part.steps):
                if isinstance(step, s.Let | s.Ask | s.Pick):
                    self._naming.setdefault((part.layer, step.name), []).append(step)
        hooks: list[Action | Move] = [*ruleset.actions, *ruleset.moves]
        self._brief = {*names.lifetimes, *(variable for each in hooks for variable in each.resets)}
        self._variables_in = Counter(each.layer for each in ruleset.variables)
        self._keeping = {each.layer for each in ruleset.variables if each.reset == "match"}
        self._doubts = 0

    def warn(self) -> None:
        changed = Changed(self._ruleset, self._flow, self._problems)
        for entry in self._names.section("rules"):
            if isinstance(rule := entry.made, Rule) and not entry.removed:
                changed.warn(rule, self._targets[rule])
                # A library's rule may be waiting for a game that gives the action another ending.
                if rule.trigger == "after" and not entry.sheet.is_extended:
                    self._too_late(rule)
                    self._noted_too_late(rule)
                    self._counted_too_late(rule)
        for entry in self._names.section("variables"):
            chosen = written_part(entry.node, "reset") or entry.sheet.file.key.startswith("lib/")
            if isinstance(entry.made, Variable):
                self._hidden(entry.made)
            if isinstance(entry.made, Variable) and not chosen:
                self._wiped(entry.made, entry.sheet.root)
                if entry.sheet["for"] and not written_part(entry.node, "until"):
                    self._never_cleared(entry.made)
        for part in self._parts:
            self._orders_none(part)
        copies = {*self._names.remembered.values()}
        warn_of_nones(self._ruleset, self._flow, self._parts, copies, self._problems)

    def _too_late(self, rule: Rule) -> None:
        hooks = [each for each in self._targets[rule] if not isinstance(each, Value)]
        if hooks and all(map(self._flow.never_returns, hooks)):
            advice = getattr(hooks[0], "never_returns", "") or f'Write "before: {rule.targets[0]}".'
            told = (
                f"The rule {quote(rule.name)} can never fire: {rule.targets[0]} ends the round or the match, "
                f"so nothing comes after it. {advice}"
            )
            self._problems.warn(rule.place, told, "never-fires")

    def _noted_too_late(self, rule: Rule) -> None:
        """`last_turn` takes its copy as the turn passes."""
        hooks = [each for each in self._targets[rule] if not isinstance(each, Value)]
        for use in self._flow.uses(rule):
            match use.where:
                case s.Assign(
                    target=Read(variable=Variable(reset="turn") as noted, owner=Local(name="player"))
                ):
                    if noted in self._names.remembered and any(map(self._flow.hands_on_the_turn, hooks)):
                        told = (
                            f"After {rule.targets[0]} the turn may have passed, and last_turn would then "
                            f'miss this change to {quote(noted.name)}. Write "before: {rule.targets[0]}".'
                        )
                        self._problems.warn(use.where.place, told, "wiped")

    def _counted_too_late(self, rule: Rule) -> None:
        """A count that lasts one turn lapses as the next one passes, just before this rule adds to it."""
        hooks = [
            each
            for each in self._targets[rule]
            if not isinstance(each, Value)
            and all(r.trigger != "instead_of" or r.condition for r in each.rules)
        ]
        for use in self._flow.uses(rule):
            match use.where:
                case s.Assign(target=Read(variable=count, owner=Local(name="player"))) if _counts(use.where):
                    turns = self._names.lifetimes.get(count)
                    brief = isinstance(turns, Constant) and turns.value == 1
                    if brief and any(map(self._flow.hands_on_the_turn, hooks)):
                        told = (
                            f"After {rule.targets[0]} the turn may have passed, and {quote(count.name)} is "
                            f'then back at its start, so it never adds up. Write "before: {rule.targets[0]}".'
                        )
                        self._problems.warn(use.where.place, told, "wiped")

    def _hidden(self, variable: Variable) -> None:
        """A variable that nothing sets, because the step that was meant to only makes a name like it."""
        uses = self._uses.get(variable, ())
        if variable.per != "table" or not uses or any(use.changed for _, use in uses):
            return
        for step in self._naming.get((variable.layer, variable.name), ()):
            told = (
                f"This makes a new {quote(variable.name)} for these steps, and the variable is never set. "
                f'Write "set: {{{variable.name}: ...}}", with another name here if one is needed.'
            )
            self._problems.warn(step.place, told, "never-set")

    # A variable that each round resets

    def _wiped(self, variable: Variable, file: Node) -> None:
        if variable.reset != "round":
            return
        if reason := self._lost(variable) or self._meant_to_last(variable, file):
            told = (
                f"Each round puts {quote(variable.name)} back to its start. {reason} "
                'To keep it from round to round, add "reset: match".'
            )
            self._problems.warn(variable.place, told, "wiped")

    def _meant_to_last(self, variable: Variable, file: Node) -> str:
        """By what the players are told, where nothing else in the file could be what lasts."""
        if variable in self._brief or "rounds" in self._ruleset.without or variable.layer in self._keeping:
            return ""
        is_alone = self._variables_in[variable.layer] == 1
        users = [part for part, _ in self._uses.get(variable, ()) if part.layer == variable.layer]
        texts = [variable.text, *(each.text for each in users), text_at(file, "text") * is_alone]
        said = _OF_THE_MATCH.search(text := " ".join(texts))
        return f'But the text says "{said[0].lower()}".' if said and not _OF_THE_ROUND.search(text) else ""

    def _lost(self, variable: Variable) -> str:
        uses = [(use, self._phases(part, use)) for part, use in self._uses.get(variable, ())]
        if any(use.changed and isinstance(part, Move) for part, use in self._uses.get(variable, ())):
            return ""
        steps = [use.where for use, _ in uses if isinstance(use.where, s.Assign)]
        # What `add` reads, it reads only to write back.
        own = {each for step in steps for each in within(step.value)}
        read = {phase for use, phases in uses if not use.changed and use.where not in own for phase in phases}
        changed = {phase for use, phases in uses if use.changed for phase in phases}
        read |= {"play"} if variable.shown else set()
        counts = any(use.changed and phases == {"closing"} and _counts(use.where) for use, phases in uses)
        if read == {"opening"} and changed and "opening" not in changed:
            return "It is read only as a round begins, so the change is lost."
        if "closing" in changed and "play" not in changed and read and (counts or "closing" not in read):
            return "It is changed as a round ends, so the change is lost."
        return ""

    def _never_cleared(self, variable: Variable) -> None:
        """`last_turn` of a flag that is only ever raised says whether it was raised in any earlier turn."""
        if variable not in self._names.remembered or variable in self._names.lifetimes:
            return
        steps = [use.where for _, use in self._uses.get(variable, ()) if isinstance(use.where, s.Assign)]
        if steps and all(isinstance(each.value, Constant) and each.value.value is True for each in steps):
            told = (
                f"Nothing clears {quote(variable.name)}, so once it is set, last_turn finds it set for the "
                'rest of the round. For what was done in one turn, add "reset: turn".'
            )
            self._problems.warn(variable.place, told, "outlasts")

    def _phases(self, part: Part, use: Use) -> set[Phase]:
        phases = self._flow.phases.get(part, set())
        return {"closing"} if phases and use.closing else phases

    # Ordering `none`

    @cached_property
    def _judges(self) -> set[Part]:
        """What is asked to find whether a move is legal, and so before any of its steps has run."""
        asked = reads(test for move in self._ruleset.moves for test in tests_of(move))
        return self._flow.behind(use.thing for use in asked if isinstance(use.thing, Value))

    def _orders_none(self, part: Part) -> None:
        tests = [each for test in first_tests(part) for each in within(test)]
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
        if attribute and card and not is_compared(word, tests) and not is_sorted_out(card, tests):
            return next(((word, f"{each} has no {attribute}") for each in lacking), None)
        return None

    def _may_be_unset(self, subject: Expression, part: Part, tests: list[Expression]) -> str:
        thing: Declaration
        if isinstance(subject, Read) and subject.variable.place and not subject.variable.start:
            thing, why = subject.variable, "it is none until something sets it"
        elif isinstance(subject, Call) and (zone := self._zone_behind(subject.value, part)):
            thing, why = zone.zone, f"the {zone.zone.name} begins each round empty"
        else:
            return ""
        if isinstance(part, Value | Action) or thing.key == "deck":
            # Whether the test is safe depends on who calls for it.
            return ""
        others = (use.thing for use in reads(tests) if getattr(use.where, "written", "") != subject.written)
        if is_compared(subject, tests) or any(each is thing or _is_beside(each, thing) for each in others):
            return ""
        self._doubts += 1
        for setter, use in self._uses.get(thing, ()):
            clears = isinstance(use.where, s.Assign) and _is_none(use.where.value)
            if use.changed and not clears:
                first = isinstance(setter, Action) and isinstance(thing, Variable)
                first = first and part not in self._judges
                if "opening" in self._phases(setter, use) or (first and part in self._flow.behind([setter])):
                    return ""
        return why

    def _zone_behind(self, value: Value, part: Part) -> ZoneOf | None:
        """Where a value looks for its card. One that is searched for is doubted only before a move."""
        if value.type != CARD:
            return None
        return _top_of(value) or (_best_of(value) if part in self._judges else None)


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


def _best_of(value: Value) -> ZoneOf | None:
    """The one zone in which a value looks for a card."""
    found = value.body
    inside = within(found.source) if isinstance(found, Search) else ()
    zones = [each for each in inside if isinstance(each, ZoneOf)]
    return zones[0] if len(zones) == 1 and not zones[0].owner else None


def _is_beside(other: Declaration, thing: Declaration) -> bool:
    """Another variable or a test of the same file, which may well say whether this one is set."""
    tells = isinstance(other, Variable) or (isinstance(other, Value) and other.type.kind == "yes/no")
    return tells and other.layer == thing.layer
