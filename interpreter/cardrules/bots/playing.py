"""Bots playing a Game through its views, with no waiting."""

from collections.abc import Callable, Iterator, Mapping
from random import Random

from cardrules.bots.simple import Bot
from cardrules.compiler.python.turns import MILLISECONDS_A_MOVE
from cardrules.engine.game import Game
from cardrules.engine.records import Illegal
from cardrules.engine.running.choices import WAITS

_INPUTS_A_MOVE = 100


def play_on(
    game: Game, bots: Mapping[str, Bot], rng: Random, limit: int, watch: Callable[[str], None] | None = None
) -> int:
    """Plays to the end or to `limit` moves, and gives their number. `watch` sees who is about to move."""
    moves = 0
    for _ in range(limit * _INPUTS_A_MOVE):
        if game.over or moves >= limit:
            break
        moves += take_a_step(game, bots, rng, watch)
    return moves


def take_a_step(
    game: Game, bots: Mapping[str, Bot], rng: Random, watch: Callable[[str], None] | None = None
) -> bool:
    """One answer, move, closed pause or wait. Says whether it was a move."""
    if game.asked:
        player = rng.choice(game.asked)
        if line := bots[player].act(game.view(player)):
            game.submit(player, line)
        else:
            game.time_out(player)
        return False
    for player, line in _bids(game, bots, rng):
        if line:
            if watch:
                watch(player)
            game.submit(player, line)
            game.tick(game.now + MILLISECONDS_A_MOVE)
            return True
    if game.paused:
        game.close_pause()
        return False
    start, known = game.now, len(game.inputs)
    for wait in WAITS:
        game.tick(start + wait)
        if len(game.inputs) > known or any(game.view(player).candidates(rng) for player in game.in_play):
            return False
    raise Illegal("Nobody has a move.")


def _bids(game: Game, bots: Mapping[str, Bot], rng: Random) -> Iterator[tuple[str, str | None]]:
    """Those who get in out of turn, then the player on turn, then anyone who can keep the game going."""
    players = rng.sample(game.in_play, len(game.in_play))
    yield from ((player, bots[player].volunteer(game.view(player))) for player in players)
    if not game.paused:
        players.sort(key=lambda player: player != game.turn)
        yield from ((player, bots[player].act(game.view(player))) for player in players)
