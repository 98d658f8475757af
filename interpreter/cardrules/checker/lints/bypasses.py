"""A house rule's move that takes cards from a hand to where only a move of the game should."""

from collections.abc import Iterable

from cardrules.checker.counts_as import stands_alone
from cardrules.checker.fields import pairs, text_at
from cardrules.checker.lints.flow import Flow, Use, expressions_of, reads, tests_of
from cardrules.checker.names import Names
from cardrules.checker.problems import Problems
from cardrules.checker.sheets import Sheet
from cardrules.model import steps as s
from cardrules.model.expressions import ZoneOf
from cardrules.model.ruleset import Action, Move, Zone
from cardrules.source.text import quote


def warn_of_bypasses(flow: Flow, names: Names, sheets: list[Sheet], problems: Problems) -> None:
    zones = (pair for sheet in sheets for pair in pairs(sheet["zones"]))
    advice = {key.text: said for key, node in zones if (said := text_at(node, "bypassed"))}
    moves = [(each, each.made) for each in names.section("moves") if isinstance(each.made, Move)]
    moves = [(entry, move) for entry, move in moves if not entry.removed]
    for entry, move in moves if advice else ():
        # A move that is seen as another differs from it on purpose.
        if not entry.sheet["for"] or move.counts_as or move.seen_as or stands_alone(entry.node):
            continue
        for zone in sorted(_laid_on(flow, move) & advice.keys()):
            usual = (m for each, m in moves if not each.sheet["for"] and zone in _laid_on(flow, m))
            if other := next(usual, None):
                told = (
                    f"The move {quote(move.name)} puts a card from a hand on the {zone}, and skips the tests "
                    f'and rules of {quote(other.name)}. {advice[zone]} If it is meant, add "counts_as: none".'
                )
                problems.warn(move.place, told, "bypasses")


def _laid_on(flow: Flow, move: Move) -> set[str]:
    """The zones on top of which it puts cards from a hand, itself or through actions."""
    found = set()
    for hook in (each for each in flow.behind([move], rules=False) if isinstance(each, Action | Move)):
        steps = [*s.every_step(hook.steps)]
        choices = (each for step in steps if not isinstance(step, s.Put) for each in expressions_of(step))
        offered = _zones(reads([*tests_of(move), *choices]))
        for step in steps:
            match step:
                case s.Put(destination=ZoneOf(zone=zone), under=False):
                    if "hand" in (_zones(reads([step.source or step.what])) or offered):
                        found.add(zone.family or zone.name)
    return found


def _zones(uses: Iterable[Use]) -> set[str]:
    return {use.thing.name for use in uses if isinstance(use.thing, Zone)}
