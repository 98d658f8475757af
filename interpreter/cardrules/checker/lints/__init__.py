"""Warnings about rulesets that have no errors."""

from collections.abc import Iterable

from cardrules.checker.lints.bypasses import warn_of_bypasses
from cardrules.checker.lints.conditions import Conditions
from cardrules.checker.lints.firing import Firing
from cardrules.checker.lints.flow import Flow
from cardrules.checker.lints.secrets import Secrets
from cardrules.checker.lints.traps import Traps
from cardrules.checker.lints.unused import warn_of_unused
from cardrules.checker.lints.zeros import warn_of_zeros
from cardrules.checker.names import Names
from cardrules.checker.problems import Problems
from cardrules.checker.rules import Rules
from cardrules.checker.sheets import Sheet
from cardrules.model.ruleset import Card, Ruleset


def warn(
    ruleset: Ruleset,
    names: Names,
    rules: Rules,
    faces: Iterable[Card],
    sheets: list[Sheet],
    game: Sheet | None,
    problems: Problems,
) -> None:
    """`game` is None for a library, which leaves it to a game to reach its rules and use its names."""
    firing = Firing(ruleset, names, rules, Conditions(names, faces), problems)
    firing.warn_of_idle_rules(game)
    firing.warn_of_rivals()
    Secrets(ruleset, names, problems).warn()
    flow = Flow(ruleset)
    Traps(ruleset, flow, names, rules, problems).warn()
    warn_of_bypasses(flow, names, sheets, problems)
    warn_of_zeros(ruleset, sheets, problems)
    if game:
        warn_of_unused(names, sheets, problems)
