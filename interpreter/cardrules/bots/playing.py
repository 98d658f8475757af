"""Drives bots through a Game, with no waiting. They choose, and are timed, as they are inside the machine."""

from collections.abc import Callable, Mapping
from random import Random

from cardrules.bots.policy import Bot, Chosen, first_to_answer, in_turn, out_of_turn
from cardrules.compiler.python.turns import MILLISECONDS_A_MOVE
from cardrules.engine.game import Game
from cardrules.engine.records import Illegal

_INPUTS_A_MOVE = 100
Watch = Callable[[Chosen], None] | None


def play_on(game: Game, bots: Mapping[str, Bot], rng: Random, limit: int, watch: Watch = None) -> int:
    """Plays to the end or to `limit` moves, and gives their number. `watch` sees each before it is made."""
    moves = 0
    for _ in range(limit * _INPUTS_A_MOVE):
        if game.over or moves >= limit:
            break
        moves += take_a_step(game, bots, rng, watch)
    return moves


def take_a_step(game: Game, bots: Mapping[str, Bot], rng: Random, watch: Watch = None) -> bool:
    """One answer, move, closed pause or wait. Says whether it was a move."""
    if game.asked:
        player = game.players[first_to_answer(game.queries, rng).asked]
        if line := bots[player].act(game.view(player)):
            game.submit(player, line)
        else:
            game.time_out(player)
        return False
    seated = {seat: bots[name] for seat, name in enumerate(game.players)}
    at = game.now + (0 if game.paused else MILLISECONDS_A_MOVE)
    with game.view(game.turn, at).offers(rng) as offers:
        judge, pause, moves = offers.judge, offers.pause, offers.machine.loaded.free
        moves = offers.free if pause else moves
        chosen = out_of_turn(judge, seated, moves, forced=False) or (
            0 if pause else in_turn(judge, seated, offers.seat)
        )
    if isinstance(chosen, Chosen):
        if watch:
            watch(chosen)
        player = game.players[chosen.player]
        game.submit(player, bots[player].line_for(game.view(player, at), chosen) or "", at)
    elif pause:
        game.close_pause()
    elif chosen:
        game.tick(at + chosen)
    else:
        raise Illegal("Nobody has a move.")
    return isinstance(chosen, Chosen)
