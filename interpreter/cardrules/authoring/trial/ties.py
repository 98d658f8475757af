"""Rules that pick one player by a number, and so pass over the others who tie."""

import re
from collections.abc import Iterator
from dataclasses import replace

from cardrules.authoring.trial.evidence import warning_at
from cardrules.authoring.trial.games import Stretch
from cardrules.authoring.trial.subject import Subject, expressions_in
from cardrules.model.expressions import Local, Search, SearchKind, within
from cardrules.model.ruleset import Move, Rule
from cardrules.model.types import PLAYER, list_of
from cardrules.source.diagnostics import Diagnostic
from cardrules.source.text import joined, quote

_ALL_OF: dict[SearchKind, SearchKind] = {"highest": "each highest", "lowest": "each lowest"}
_SPEAKS_OF_TIES = re.compile(r"\b(tie[sd]?|tying|equals?)\b", re.IGNORECASE)


class Ties:
    """A search is worked out as its rule or move begins, so one that rests on a `let` is not followed."""

    def __init__(self, subject: Subject) -> None:
        actors: list[Rule | Move] = [*subject.rules, *subject.moves]
        self._watched = [
            (part, each, replace(each, type=list_of(PLAYER), kind=_ALL_OF[each.kind]))
            for part in actors
            if not _SPEAKS_OF_TIES.search(part.text)
            for expression in expressions_in(subject.own_behind(part))
            for each in within(expression)
            if isinstance(each, Search) and each.kind in _ALL_OF and each.type == PLAYER
        ]
        self._found: dict[Search, Diagnostic] = {}

    def add(self, stretch: Stretch) -> None:
        for part, one, everyone in self._watched:
            if one not in self._found and len(tied := _tied(part, everyone, stretch)) > 1:
                told = (
                    f"{joined(tied, 'and')} tied in {quote(part.name)}, and {quote(one.kind)} took only "
                    f'{tied[0]}. For all of them, write "for_each: p in {everyone.kind} ...". If one is '
                    "meant, let the text say how a tie is settled."
                )
                self._found[one] = warning_at(one.place, told, "drops-a-tie")

    def warnings(self) -> Iterator[Diagnostic]:
        yield from self._found.values()


def _tied(part: Rule | Move, search: Search, stretch: Stretch) -> list[str]:
    inside = [*within(search)]
    needs = {each.name for each in inside if isinstance(each, Local)}
    needs -= {each.variable for each in inside if isinstance(each, Search)}
    if isinstance(part, Move):
        return (
            stretch.before.players_in(search) if stretch.before and not needs and stretch.made(part) else []
        )
    tries = (each for each in stretch.after.played if each.fired and each.rule.key == part.key)
    at = next((each for each in tries if needs <= each.scope.keys()), None)
    return stretch.after.players_in(search, at) if at else []
