"""Rules: what each attaches to, what it sees, and their order."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import cast, get_args

from cardrules.checker.expressions.conversions import describe
from cardrules.checker.expressions.inference import checked, optional
from cardrules.checker.fields import listed, names_in, pairs, part, scalars
from cardrules.checker.moves import seen_in
from cardrules.checker.names import Entry, Names, Scope, Space
from cardrules.checker.options import about
from cardrules.checker.problems import Problems, Spoiled
from cardrules.checker.steps.blocks import read_steps
from cardrules.checker.steps.questions import move_named
from cardrules.model.expressions import Builtin
from cardrules.model.ruleset import Action, Move, Rule, Trigger, Value
from cardrules.model.steps import Perform, every_step
from cardrules.model.types import PLAYER, YES_NO, Type
from cardrules.source import limits
from cardrules.source.nodes import Entries, Scalar
from cardrules.source.text import closest, joined, quote, suggest

Target = Action | Move | Value
ANY_MOVE = "any move"
_MOST_GUESSES = 20
_TRIGGERS = get_args(Trigger)
_ON_VALUES = ("allow", "forbid", "adjust")
_ON_MOVES = ("before", "after", "instead_of", "forbid")


def remove(scope: Scope) -> None:
    """Marks what one file takes out. A move that it declares again under the same name takes its place."""
    sheet = scope.sheet
    assert sheet
    beneath = sheet.sight & ~sheet.bit
    for name in scalars(sheet["remove"]):
        space: Space = "move" if name.text.startswith("move ") else "rule"
        text = name.text.removeprefix("move ").strip()
        if entry := scope.names.nearest(space, text, beneath):
            entry.removed = True
            own = scope.names.nearest(space, text, sheet.bit)
            entry.successor = own or entry.successor
            if space == "move" and not (own and _takes(own) == _takes(entry)):
                _remove_stand_ins(scope.names, entry, sheet.bit)
            continue
        known = [each.name for each in scope.names.visible(space, beneath)]
        if space == "rule" and scope.names.nearest("move", text, beneath):
            advice = f' For the move, write "move {text}".'
        elif space == "rule" and (by_clause := _with_clause(scope, text)):
            advice = f" That clause is carried out by {joined(by_clause, 'and')}."
        elif any(each.sheet is not sheet for each in scope.names.all_called(space, text)):
            advice = scope.out_of_sight(space, text)
        else:
            advice = suggest(text, known) or ' "cardrules rules GAME" lists them.'
        scope.problems.error(
            name.place, f"There is no {space} {quote(text)} to remove.{advice}", "unknown-name"
        )


def _takes(move: Entry) -> list[str]:
    return [each.text for each in names_in(part(move.node, "takes"))]


def _remove_stand_ins(names: Names, gone: Entry, remover: int) -> None:
    """The moves of earlier files that count as this one go with it."""
    for entry in names.section("moves"):
        for name in names_in(part(entry.node, "counts_as")) if entry.sheet.bit < remover else ():
            other = names.nearest("move", name.text.removeprefix("move "), entry.sheet.sight)
            while other and other is not gone:
                other = other.successor
            entry.removed |= other is gone


def _with_clause(scope: Scope, clause: str) -> list[str]:
    rules = scope.names.visible("rule", scope.sight)
    return [each.name for each in rules if any(c.text == clause for c in scalars(part(each.node, "clause")))]


class Rules:
    def __init__(self, names: Names, problems: Problems) -> None:
        self._names = names
        self._problems = problems
        self._moves = [e.made for e in names.section("moves") if isinstance(e.made, Move) and not e.removed]
        self._absent = 0
        self.targets: dict[Rule, list[Target]] = {}
        # For each rule, those that it is meant to override.
        self.beaten: dict[Rule, set[Rule]] = {}

    def rule(self, scope: Scope, entry: Entry) -> Rule:
        node = entry.node
        assert isinstance(node, Entries)
        trigger = self._trigger(entry, node)
        rule = Rule(entry.name, entry.sheet.key_for(entry.name), trigger, **about(scope, entry.key, node))
        rule.text = rule.text or entry.name.replace("-", " ")
        if trigger == "whenever":
            self.targets[rule], seen = [], {"player": PLAYER}
        else:
            names = scalars(node.values[trigger])
            rule.targets = tuple(" ".join(name.text.split()) for name in names)
            self.targets[rule], seen = self._attachments(scope, trigger, names)
        inner = replace(scope, ended=set()).seeing(seen)
        if len(rule.targets) == len(self.targets[rule]) == 1:
            inner.also, inner.handed = self.targets[rule][0].also, dict(inner.locals)
        rule.condition = optional(inner, part(node, "if"), YES_NO)
        if trigger == "whenever":
            test = checked(inner, node.values[trigger], YES_NO)
            if guard := rule.condition:
                written = f"{test.written} and {guard.written}"
                test = Builtin(YES_NO, "and", (test, guard), place=test.place, written=written)
            rule.condition = test
        if trigger == "adjust":
            rule.to = optional(inner, part(node, "to"), seen["value"])
        rule.steps = read_steps(inner, part(node, "do"))
        rule.per_player = trigger == "whenever" and inner.locals["player"].used
        return rule

    def attach(self) -> tuple[Rule, ...]:
        """Hands each rule to what it names, in the order of files and lines but for `wins_over`."""
        entries = {e.made: e for e in self._names.section("rules") if isinstance(e.made, Rule)}
        for rule, entry in entries.items():
            self.beaten[rule] = {
                each for name in scalars(part(entry.node, "wins_over")) for each in self._rivals(rule, name)
            }
        ordered = self._in_order([*entries])
        live = [
            rule
            for rule in ordered
            if self.targets[rule] or rule.trigger == "whenever" or ANY_MOVE in rule.targets
        ]
        for rule in live:
            if self.targets[rule][1:]:
                self._names.copy(rule.place, len(self.targets[rule]) * entries[rule].size)
            for target in self.targets[rule]:
                target.rules.append(rule)
        for action in {
            target for rule in live for target in self.targets[rule] if isinstance(target, Action)
        }:
            self._check_wrappers(action)
        return tuple(live)

    def _check_wrappers(self, action: Action) -> None:
        def calls_it(rule: Rule) -> bool:
            return any(isinstance(step, Perform) and step.action is action for step in every_step(rule.steps))

        wrappers = [rule for rule in action.rules if rule.trigger == "instead_of" and calls_it(rule)]
        for rule in wrappers[limits.WRAPPERS :][:1]:
            told = f"Too many rules replace {quote(action.name)} and call it: the limit is {limits.WRAPPERS}."
            self._problems.error(rule.place, told, "limit")

    def _rivals(self, rule: Rule, name: Scalar) -> list[Rule]:
        """A rule of a file that is not in force may be named, so only a near miss is remarked on."""
        entries = self._names.all_called("rule", name.text)
        self._absent += not entries
        if not entries and self._absent <= _MOST_GUESSES:
            alike = (
                each for each in self.targets if each.targets == rule.targets or each.layer == rule.layer
            )
            if meant := closest(name.text, [each.name for each in alike if each is not rule]):
                told = f"There is no rule {quote(name.text)} here. Did you mean {quote(meant)}?"
                self._problems.warn(name.place, told, "unknown-name")
        own_line = rule.place and (rule.place.file.key, rule.place.line)
        rivals = [each for each in entries if (each.sheet.file.key, each.key.place.line) != own_line]
        return [each.made for each in rivals if isinstance(each.made, Rule)]

    def _in_order(self, rules: Sequence[Rule]) -> list[Rule]:
        placed: dict[Rule, None] = {}
        blocked: dict[Rule, int] = {}
        followers: dict[Rule, list[Rule]] = {}
        for rule in rules:
            ahead = [other for other in self.beaten[rule] if other not in placed]
            for other in ahead:
                followers.setdefault(other, []).append(rule)
            blocked[rule] = len(ahead)
            ready = [] if ahead else [rule]
            for free in ready:
                placed[free] = None
                for follower in followers.pop(free, ()):
                    blocked[follower] -= 1
                    ready += [] if blocked[follower] else [follower]
        if stuck := [rule for rule in rules if rule not in placed]:
            names = joined((quote(rule.name) for rule in stuck[:6]), "and")
            self._problems.error(stuck[-1].place, f'{names} cannot all win: "wins_over" goes round.', "loop")
        return [*placed]

    def _trigger(self, entry: Entry, node: Entries) -> Trigger:
        fail = self._problems.error
        triggers = [key for key, _ in pairs(node) if key.text in _TRIGGERS]
        if not triggers:
            advice = f"Add one of {joined(_TRIGGERS)}."
            if "if" in node.keys and "do" in node.keys:
                advice = 'Name an action under "after", or write "whenever" in place of "if".'
            raise fail(
                entry.key.place, f"{quote(entry.name)} does not say when it applies. {advice}", "missing"
            )
        if triggers[1:]:
            told = (
                f"A rule has one trigger, and this has {quote(triggers[0].text)} already. Make it two rules."
            )
            raise fail(triggers[1].place, told, "bad-rule")
        key = triggers[0]
        if not listed(node.values[key.text]):
            raise fail(key.place, f"{quote(key.text)} needs something after it.", "missing")
        if "to" in node.keys and key.text != "adjust":
            fail(node.keys["to"].place, f'"to" goes only with "adjust", not {quote(key.text)}.', "bad-rule")
        elif "do" in node.keys and key.text in _ON_VALUES:
            told = f'A rule with {quote(key.text)} has no steps. Put them in another rule, with "after".'
            fail(node.keys["do"].place, told, "bad-rule")
        elif key.text == "adjust" and "to" not in node.keys:
            fail(key.place, 'Say what it becomes, as in "to: value + 1".', "missing")
        elif key.text in ("before", "after", "whenever") and not listed(part(node, "do")):
            fail(key.place, 'Say what happens, with a list of steps under "do".', "missing")
        return cast(Trigger, key.text)

    def _attachments(
        self, scope: Scope, trigger: Trigger, names: Sequence[Scalar]
    ) -> tuple[list[Target], dict[str, Type]]:
        """What a rule attaches to, and the names that all of those offer it."""
        targets: list[Target] = []
        offers: list[dict[str, Type]] = []
        for name in names:
            with suppress(Spoiled):
                found, offer = self._named(scope, trigger, name)
                targets += found
                offers.append(offer)
        if len(offers) < len(names):
            raise Spoiled
        shared = {name: kind for name, kind in offers[0].items() if all(o.get(name) == kind for o in offers)}
        if trigger == "adjust" and "value" not in shared:
            told = "These are not of one type, so they cannot be adjusted together. Write a rule for each."
            raise self._problems.error(names[-1].place, told, "wrong-type")
        return [*dict.fromkeys(targets)], shared

    def _named(
        self, scope: Scope, trigger: Trigger, name: Scalar
    ) -> tuple[Sequence[Target], dict[str, Type]]:
        text = " ".join(name.text.split())
        if text == ANY_MOVE or text.startswith("move "):
            if trigger not in _ON_MOVES:
                advice = 'To refuse a move, write "forbid".'
                if trigger != "prevent":
                    advice = "Name a value that the move asks, or remove the rule that forbids it."
                raise self._problems.error(
                    name.place, f"{quote(trigger)} cannot name a move. {advice}", "bad-rule"
                )
            return (self._moves, seen_in(None)) if text == ANY_MOVE else self._move(scope, name, text[5:])
        if trigger not in _ON_VALUES:
            if entry := scope.find("action", text):
                action = cast(Action, scope.use(entry))
                return [action], {each.name: each.type for each in action.parameters}
        elif value := self._value(scope, text):
            if trigger != "adjust" and value.type != YES_NO:
                told = f'{quote(text)} is {describe(value.type)}, not yes or no. Use "adjust", with "to".'
                raise self._problems.error(name.place, told, "wrong-type")
            return [value], {each.name: each.type for each in value.parameters} | {"value": value.type}
        raise self._problems.error(name.place, _unknown(scope, trigger, text), "unknown-name")

    def _move(self, scope: Scope, name: Scalar, text: str) -> tuple[list[Target], dict[str, Type]]:
        """A rule follows a move to its replacement, if that takes all that the first one did."""
        entry = move_named(scope, name, text)
        seen = seen_in(cast(Move, entry.made)) if entry.made else None
        if seen is None:
            raise Spoiled
        latest = entry.latest()
        move = latest.made
        fits = isinstance(move, Move) and not latest.removed and seen.items() <= seen_in(move).items()
        return [cast(Move, move)] if fits else [], seen

    def _value(self, scope: Scope, text: str) -> Value | None:
        if entry := scope.find_value(text):
            if entry.made is None:
                raise Spoiled
            return cast(Value, entry.made)
        return self._names.attributes.get(text.removeprefix("card."))


def _unknown(scope: Scope, trigger: Trigger, name: str) -> str:
    on_values = trigger in _ON_VALUES
    term = scope.find("term", name)
    if scope.find("move", name):
        how: str = trigger if trigger in _ON_MOVES else "forbid"
        return f'{quote(name)} is a move. Write "{how}: move {name}".'
    if on_values and scope.find("action", name) and not scope.find_value(f"{name}s"):
        return f'{quote(name)} is an action, not a value. Use "prevent", "before", "after" or "instead_of".'
    if term and term.section == "values":
        return f'{quote(name)} is a value, not an action. Use "adjust", "allow" or "forbid".'
    if term:
        how = (
            f'"set: {{{name}: ...}}" at the top of the file' if term.section == "options" else 'a "set" step'
        )
        return f"{quote(name)} is not a value or an action. Change it with {how}."
    space: Space = "term" if on_values else "action"
    known = [
        each.name for each in scope.names.visible(space, scope.sight) if each.section in ("values", "actions")
    ]
    known += scope.names.attributes if on_values else ()
    moves = scope.known("move") if trigger in _ON_MOVES else []
    start = f"There is no {'value' if on_values else 'action'} {quote(name)}."
    if scope.names.all_called(space, name):
        return start + scope.out_of_sight(space, name)
    if advice := "" if on_values else scope.instead_of(f"after {name}"):
        return start + advice
    if meant := closest(name, [*known, *moves, ANY_MOVE]):
        return f"{start} Did you mean {quote(meant if meant in (*known, ANY_MOVE) else f'move {meant}')}?"
    return start + (scope.out_of_sight(space, name) or ' "cardrules rules GAME --hooks" lists them.')
