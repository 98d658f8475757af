"""The bots' choices and the hints for one game. Slow ones can be left to a worker process."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Collection
from functools import lru_cache
from typing import Any, NamedTuple

from cardrules.bots.kinds import is_slow, make_bot
from cardrules.engine.game import Game
from cardrules.engine.records import Input
from cardrules.engine.view import View
from cardrules.source.shelf import Shelf
from cardrules.table.saves import Record, game_from, game_record

# Runs a function, with the arguments that follow it, in another process.
Work = Callable[..., Awaitable[Any]]
# A choice that a bot of some kind makes from a view and a seed.
Choice = Callable[[View, str, int], str | None]

QUICK = "sensible"
_STRONG = "search"
_GAMES_IN_A_WORKER = 16


class Thinker:
    """With no `work`, every choice is made on the spot. `on_hint` follows a hint that took a while."""

    def __init__(self, game: Game, work: Work | None = None, on_hint: Callable[[], None] = lambda: None):
        self._game = game
        self._work = self._hint_work = work
        self._on_hint = on_hint
        self._name = secrets.token_hex(16)
        self._moves: dict[str, asyncio.Task[str | None]] = {}
        self._hints: dict[str, asyncio.Task[None]] = {}

    def leave_hints_to(self, work: Work, on_hint: Callable[[], None]) -> None:
        """The bots go on choosing as they did, so that a seed still gives the same game."""
        self._hint_work, self._on_hint = work, on_hint

    def is_ready(self, player: str, kind: str, seed: int) -> bool:
        """Whether `move` has its answer. Asking sets a worker on it."""
        if not (self._work and is_slow(kind)):
            return True
        if player not in self._moves:
            self._moves[player] = asyncio.create_task(self._later(self._work, _move, player, kind, seed))
        return self._moves[player].done()

    def move(self, player: str, kind: str, seed: int) -> str | None:
        task = self._moves.pop(player, None)
        if task and task.done():
            return task.result()
        return _move(self._game.view(player), self._on_the_spot(kind), seed)

    def reaction(self, player: str, kind: str, seed: int) -> str | None:
        return make_bot(self._on_the_spot(kind), seed).volunteer(self._game.view(player))

    def hint(self, player: str, deliver: Callable[[str], None]) -> None:
        """Its seed is made of what the player has seen, so that asking tells nothing more.

        One that is ready only after the player has moved is dropped.
        """
        view = self._game.view(player)
        seed = len(view.log())

        async def later(work: Work) -> None:
            advice = await self._later(work, _hint, player, _STRONG, seed) or ""
            since = self._game.view(player).log(seed)
            if not any(event.player == player and event.kind in ("move", "answer") for event in since):
                deliver(advice)
            self._on_hint()

        if not self._hint_work:
            deliver(_hint(view, _STRONG, seed))
        elif player not in self._hints or self._hints[player].done():
            deliver("thinking it over...")
            self._hints[player] = asyncio.create_task(later(self._hint_work))

    def forget(self, *, but: Collection[str] = ()) -> None:
        """The game has moved on, for all `but` those who still owe the same answer."""
        for player in self._moves.keys() - but:
            self._moves.pop(player).cancel()

    def _on_the_spot(self, kind: str) -> str:
        return QUICK if self._work and is_slow(kind) else kind

    async def _later(self, work: Work, choice: Choice, player: str, kind: str, seed: int) -> str | None:
        game = self._game
        story = _Story(self._name, game_record(game), tuple(game.inputs), game.shelf)
        try:
            line: str | None = await work(_choose, story, choice, player, kind, seed)
        except Exception:
            # However a worker fails, the table must go on.
            return choice(game.view(player), QUICK, seed)
        return line


def _move(view: View, kind: str, seed: int) -> str | None:
    return make_bot(kind, seed).act(view)


def _hint(view: View, kind: str, seed: int) -> str:
    advice = make_bot(kind, seed).advice(view)
    return f"{advice[0]}\n  {advice[1]}" if advice else "there is nothing for you to do just now."


class _Story(NamedTuple):
    """A game as it is sent to a worker."""

    name: str
    opening: Record
    inputs: tuple[Input, ...]
    shelf: Shelf


@lru_cache(_GAMES_IN_A_WORKER)
def _kept(name: str) -> list[Game]:
    """Where a worker keeps a game, so that next time it has only the latest inputs to take."""
    return []


def _choose(story: _Story, choice: Choice, player: str, kind: str, seed: int) -> str | None:
    kept = _kept(story.name)
    if not kept or len(kept[0].inputs) > len(story.inputs):
        kept[:] = [game_from(story.opening)]
    game = kept[0]
    for each in story.inputs[len(game.inputs) :]:
        game.apply(each)
    game.shelf = story.shelf
    return choice(game.view(player), kind, seed)
