"""Rules that are said to be for every player, and pass over those who have left the round."""

import re
from collections.abc import Iterator

from cardrules.authoring.trial.evidence import warning_at
from cardrules.authoring.trial.games import Stretch
from cardrules.authoring.trial.subject import Subject
from cardrules.model.expressions import Builtin, Expression, Read, within
from cardrules.model.functions import STATE
from cardrules.model.ruleset import Rule
from cardrules.model.steps import ForEach, every_step
from cardrules.model.types import PLAYERS
from cardrules.source.diagnostics import Diagnostic
from cardrules.source.text import joined, quote

_OF_ALL = re.compile(r"\b(every(one|body)|(every|each|all)( the)?( other)? players?)\b", re.IGNORECASE)
_OF_SOME = re.compile(r"\b(still|remain\w*|left|out|in the|who (has|have|did)( not|n.t))\b", re.IGNORECASE)
_ABSENT = Builtin(PLAYERS, "without", tuple(Read(PLAYERS, STATE[each]) for each in ("in_match", "players")))


class Absentees:
    def __init__(self, subject: Subject) -> None:
        self._watched = {
            rule: each
            for rule in subject.rules
            if _OF_ALL.search(rule.text) and not _OF_SOME.search(rule.text)
            for step in every_step(rule.steps)
            if isinstance(step, ForEach)
            for each in within(step.source)
            if _is_of_the_round(each)
        }
        self._found: dict[Rule, Diagnostic] = {}

    def add(self, stretch: Stretch) -> None:
        for rule in (each for each in self._watched if each not in self._found):
            at = next(
                (each for each in stretch.after.played if each.fired and each.rule.key == rule.key), None
            )
            if at and (absent := stretch.after.players_in(_ABSENT, at)):
                some = self._watched[rule]
                told = (
                    f"{quote(rule.name)} passed over {joined(absent, 'and')}, since {quote(some.written)} "
                    'holds only those who are still in the round. For the rest too, write "in_match", or '
                    '"in_match - player". If it is meant, let the text say "still in".'
                )
                self._found[rule] = warning_at(some.place, told, "leaves-out")

    def warnings(self) -> Iterator[Diagnostic]:
        yield from self._found.values()


def _is_of_the_round(players: Expression) -> bool:
    if isinstance(players, Builtin):
        return players.name in ("others", "around")
    return isinstance(players, Read) and players.variable is STATE["players"]
