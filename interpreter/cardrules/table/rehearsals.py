"""Building and compiling rules takes long enough to hold up every table of a process.

So whatever needs new rules is first done on a copy, in another thread. That leaves them in the engine's
caches, where the real table finds them. Compiled rules cannot be sent between processes.
"""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from cardrules.bots.kinds import is_slow, make_bot
from cardrules.engine.game import Game
from cardrules.engine.notation.intent import moves_named
from cardrules.engine.records import CannotStart, Refused
from cardrules.engine.seats import program_for
from cardrules.engine.voted_rules import in_force
from cardrules.model.types import RULE
from cardrules.table.plan import Plan, start_game
from cardrules.table.thinking import QUICK, Thinker, Work

_Result = TypeVar("_Result")
# Each further thread would take a further share of the interpreter from the tables.
_BACKSTAGE = ThreadPoolExecutor(1, "backstage")


async def backstage(work: Callable[[], _Result]) -> _Result:
    return await asyncio.get_running_loop().run_in_executor(_BACKSTAGE, work)


def rehearse_start(plan: Plan, players: Sequence[str], last: Game | None = None) -> None:
    """After a `last` game, its amendments stand."""
    with suppress(CannotStart):
        ruleset = last.constitution if last else plan.ruleset
        _look_round(start_game(ruleset, players, (), None, plan.shelf()))


def may_change_rules(game: Game, player: str, line: str) -> bool:
    named = (move for part in line.split(";") for move, _, _ in moves_named(game._position, part))
    arguments = (argument for move in named for argument in move.arguments)
    return _owes_a_rule(game, player) or any(each.type == RULE for each in arguments)


def rehearse_line(copy: Game, player: str, line: str) -> None:
    """As if every vote on it were carried, and then the round ended."""
    with suppress(Refused, CannotStart):
        if copy.paused:
            copy.close_pause()
        copy.submit(player, line)
        for voter in [copy.players[each.asked] for each in copy.queries if each.site.ballot]:
            copy.submit(voter, "yes")
        _look_round(copy)
        lasting = [each for each in copy._value_of("voted_in") if each.until != "round"]
        program_for(in_force(copy.first_ruleset, lasting)[0], copy.players, copy.program.mode)


class RehearsingThinker(Thinker):
    """A bot that is asked for a new rule tries several, so it does that backstage."""

    def __init__(self, game: Game, work: Work | None, on_hint: Callable[[], None]) -> None:
        super().__init__(game, work, on_hint)
        self._rules: dict[tuple[str, int], asyncio.Task[str | None]] = {}

    def is_ready(self, player: str, kind: str, seed: int) -> bool:
        if not _owes_a_rule(self._game, player):
            return super().is_ready(player, kind, seed)
        if (player, seed) not in self._rules:
            copy, bot = self._game.copy(), make_bot(QUICK if is_slow(kind) else kind, seed)

            def choose() -> str | None:
                if line := bot.act(copy.view(player)):
                    rehearse_line(copy, player, line)
                return line

            self._rules[player, seed] = asyncio.create_task(backstage(choose))
        return self._rules[player, seed].done()

    def move(self, player: str, kind: str, seed: int) -> str | None:
        task = self._rules.pop((player, seed), None)
        return task.result() if task and task.done() else super().move(player, kind, seed)


def _owes_a_rule(game: Game, player: str) -> bool:
    return any(each.site.new_rule and game.players[each.asked] == player for each in game.queries)


def _look_round(game: Game) -> None:
    """Some code is compiled only when it is first asked for, and a seat may know of only some rules."""
    for player in (*game.players, None):
        view = game.view(player)
        view.data()
        _ = view.ruleset
