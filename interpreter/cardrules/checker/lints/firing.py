"""Rules that can never fire, and rules that override each other."""

from collections.abc import Sequence

from cardrules.checker.lints.conditions import Conditions
from cardrules.checker.names import Names
from cardrules.checker.problems import Problems
from cardrules.checker.rules import Rules, Target
from cardrules.checker.sheets import Sheet
from cardrules.model.expressions import Call, Local, within
from cardrules.model.ruleset import CORE, Action, Move, Rule, Ruleset
from cardrules.model.steps import Pause, Perform, every_step
from cardrules.source.text import joined, quote

# Each rule is compared with this many before it, which keeps the check linear.
_MOST_RIVALS = 30


class Firing:
    def __init__(
        self, ruleset: Ruleset, names: Names, rules: Rules, conditions: Conditions, problems: Problems
    ) -> None:
        self._ruleset = ruleset
        self._rules = rules
        self._conditions = conditions
        self._problems = problems
        self._built_on: dict[Rule, set[object]] = {}
        self._sheets = _sheets_of(names)

    def warn_of_idle_rules(self, game: Sheet | None) -> None:
        reached = _reached(self._ruleset)
        overruled = self._overruled()
        for rule in self._ruleset.rules:
            targets, sheet = self._rules.targets[rule], self._sheets[rule]
            place, reason = rule.place, ""
            if rule.condition and not self._conditions.possible([rule.condition]):
                place, reason = rule.condition.place, "its condition cannot hold"
                if self._conditions.possible_with_any_card(rule.condition):
                    reason = "this deck has no such card"
            elif targets and all((rule, target) in overruled for target in targets):
                winner = overruled[rule, targets[0]]
                reason = f"{self._called(winner)} always overrides it"
            elif game and targets and all(_left_out(each, reached, sheet, game) for each in targets):
                reason = f"nothing in {self._ruleset.title} leads to {joined(rule.targets)}"
            if reason:
                self._problems.warn(
                    place, f"The rule {quote(rule.name)} can never fire: {reason}.", "never-fires"
                )
        for move in self._ruleset.moves if game else ():
            if move not in reached:
                told = f'The reaction {quote(move.name)} can never be made: no "pause" offers it.'
                self._problems.warn(move.place, told, "never-fires")

    def warn_of_rivals(self) -> None:
        told: set[Rule] = set()
        for target in self._targets():
            replacing = [rule for rule in target.rules if self._replaces(rule, target)]
            if len({rule.layer for rule in replacing}) < 2:
                continue
            for number, later in enumerate(replacing):
                earlier_ones = replacing[max(0, number - _MOST_RIVALS) : number]
                rival = next((each for each in earlier_ones[::-1] if self._are_rivals(each, later)), None)
                if rival and later not in told:
                    told.add(later)
                    message = (
                        f"{self._called(later)} and {self._called(rival)} both replace {target.name}. "
                        f"Where both apply, {later.name} wins. "
                        f'If that is meant, add "wins_over: {rival.name}" to it.'
                    )
                    self._problems.warn(later.place, message, "both-replace")

    def _replaces(self, rule: Rule, target: Target) -> bool:
        """Whether it throws away what earlier rules did, rather than building on it."""
        if rule.trigger in ("adjust", "instead_of"):
            if rule not in self._built_on:
                self._built_on[rule] = _built_on(rule)
            return self._built_on[rule].isdisjoint((target, "value"))
        return rule.trigger == "prevent" and bool(rule.steps)

    def _are_rivals(self, earlier: Rule, later: Rule) -> bool:
        one, other = self._sheets[earlier], self._sheets[later]
        if one.sees(other) or other.sees(one) or one.file.key == other.file.key:
            return False
        # A house rule is meant to override the game, and the files of one game are written together.
        if not (one.is_house_rule and other.is_house_rule) and (other.is_house_rule or later.to):
            return False
        if earlier.trigger != later.trigger or earlier in self._rules.beaten[later]:
            return False
        if earlier.to and later.to and earlier.to.written == later.to.written:
            return False
        return self._conditions.possible([earlier.condition, later.condition], as_set=True)

    def _overruled(self) -> dict[tuple[Rule, Target], Rule]:
        """Rules that another in the same file, or in one beneath, always takes the place of."""
        found: dict[tuple[Rule, Target], Rule] = {}
        for target in self._targets():
            always = {rule.trigger: rule for rule in target.rules if not rule.condition}
            passed: set[Rule] = set()
            for rule in target.rules:
                passed.add(rule)
                winner = always.get(rule.trigger)
                if not winner or winner in passed or not self._replaces(winner, target):
                    winner = None
                if rule.trigger != "prevent":
                    winner = always.get("forbid" if rule.trigger == "allow" else "prevent") or winner
                if winner and self._sheets[rule].sees(self._sheets[winner]):
                    found[rule, target] = winner
        return found

    def _targets(self) -> Sequence[Target]:
        ruleset = self._ruleset
        every: list[Target] = [
            *ruleset.actions,
            *ruleset.moves,
            *ruleset.values,
            *ruleset.attributes.values(),
        ]
        return [target for target in every if target.rules[1:]]

    def _called(self, rule: Rule) -> str:
        assert rule.place
        return f"{quote(rule.name)} ({rule.place.file.path}:{rule.place.line})"


def _sheets_of(names: Names) -> dict[Rule, Sheet]:
    return {entry.made: entry.sheet for entry in names.section("rules") if isinstance(entry.made, Rule)}


def _built_on(rule: Rule) -> set[object]:
    """The values and actions that it uses, and the names of its locals."""
    found: set[object] = {step.action for step in every_step(rule.steps) if isinstance(step, Perform)}
    for each in within(rule.to) if rule.to else ():
        found.add(each.name if isinstance(each, Local) else each.value if isinstance(each, Call) else None)
    return found


def _left_out(target: Target, reached: set[Action | Move], sheet: Sheet, game: Sheet) -> bool:
    """A game, or a rule for a library, may wait for an action that only some house rule or game runs."""
    if not isinstance(target, Action) or target in reached:
        return False
    return (sheet.is_house_rule and sheet.sees(game)) or (target.layer == sheet.key and not sheet.is_extended)


def _reached(ruleset: Ruleset) -> set[Action | Move]:
    """The actions and moves that play can come to."""
    found: set[Action | Move] = {action for action in ruleset.actions if action.layer == CORE}
    found.update(move for move in ruleset.moves if move.who != "reaction")
    followed = {rule for rule in ruleset.rules if rule.trigger == "whenever"}
    waiting: list[Action | Move | Rule] = [*found, *followed]
    while waiting:
        holder = waiting.pop()
        if not isinstance(holder, Rule):
            waiting += (rule for rule in holder.rules if rule not in followed)
            followed.update(holder.rules)
        for step in every_step(holder.steps):
            called = (
                [step.action]
                if isinstance(step, Perform)
                else step.reactions
                if isinstance(step, Pause)
                else ()
            )
            waiting += (each for each in called if each not in found)
            found.update(called)
    return found
