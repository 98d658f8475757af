"""What the table asks of a game to know whom it is waiting for."""

from cardrules.engine.game import Game
from cardrules.engine.records import MoveHelp
from cardrules.table.typed_lines import move_named


def offers(game: Game, player: str) -> list[MoveHelp]:
    """Talk and motions are always open, so they count only when a pause is made for them."""
    moves = game.view(player).moves()
    return [move for move in moves if move.offered and (not move.conduct or game.is_reaction(move.usage))]


def fits_the_pause(game: Game, player: str, line: str) -> bool:
    """A reaction, or talk or a call by itself. Whatever followed those would cut the pause short."""
    move = move_named(game.view(player), line)
    return game.is_reaction(line, player) or bool(move and move.offered and ";" not in line)


def has_turn_move(game: Game, player: str) -> bool:
    return any(move.on_turn for move in offers(game, player))


def movers(game: Game) -> list[str]:
    """Those on whom play waits: whoever has the turn, or if they have no move, anyone who has."""
    if game.turn and has_turn_move(game, game.turn):
        return [game.turn]
    return [name for name in game.players if offers(game, name)]


def situation(game: Game) -> object:
    """The same before and after mere talk."""
    return game.digest(), game.round, tuple(game.asked), game.paused, game.over


def conduct_in(game: Game, player: str, line: str) -> set[str]:
    """The talk and motions that a line names."""
    view = game.view(player)
    return {move.name for part in line.split(";") if (move := move_named(view, part)) and move.conduct}
