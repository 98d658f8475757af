"""Our side of a comparison, and the terms in which both sides are compared."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from cardrules.checker.loader import load
from cardrules.engine.game import Game
from cardrules.engine.referee import Referee

FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Position:
    """Seats count from 0. Once the game is over, there is no turn and no move."""

    hands: list[list[str]]
    turn: int | None
    moves: list[str]
    winners: list[int]


class Dice:
    """Chance for our engine. It keeps what it gave, so that the peer can be given the same."""

    def __init__(self, seed, cards):
        self.seed = seed
        self.cards = cards
        self.given = {}
        self.handed_on = 0

    def shuffle(self, cards, draw):
        order = Random(f"{self.seed} {draw}").sample(list(cards), len(cards))
        self.given[draw] = [self.cards[card].typed for card in order]
        return order

    def pick(self, count, draw):
        self.given[draw] = Random(f"{self.seed} {draw}").randrange(count)
        return self.given[draw]

    def hand_on(self):
        assert self.handed_on < len(self.given), "the peer used chance where we did not"
        self.handed_on += 1
        return self.given[sorted(self.given)[self.handed_on - 1]]


@cache
def ruleset_at(path, **options):
    return load(str(path), options=options)


class Ours:
    def __init__(self, ruleset, players, seed):
        self.dice = Dice(seed, ruleset.cards)
        self.game = Game(ruleset, [f"P{seat}" for seat in range(players)], seed=seed, chance=self.dice)
        self.referee = Referee(self.game)
        self.words = [move.name for move in ruleset.moves if not move.arguments]

    def mover(self):
        return next(iter(self.game.asked), self.game.turn)

    def play(self, line):
        self.game.submit(self.mover(), line)

    def position(self):
        game = self.game
        hands = [sorted(card.typed for card in self.referee.zone("hand", name)) for name in game.players]
        if game.over:
            return Position(hands, None, [], [game.players.index(name) for name in game.winners])
        mover = self.mover()
        seat = game.players.index(mover)
        offered = sorted({candidate.line for candidate in game.view(mover).candidates(Random(0))})
        if not game.asked:
            lines = {*self.words, *(f"play {card}" for card in hands[seat])}
            accepted = sorted(line for line in lines if game.why(mover, line) is None)
            assert offered == accepted, f"bots are offered {offered}, but people may type {accepted}"
        return Position(hands, seat, offered, [])
