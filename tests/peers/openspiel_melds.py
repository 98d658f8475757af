"""OpenSpiel's Gin Rummy and Cribbage beside the shipped ones. Ours deals, and OpenSpiel gets the cards."""

from dataclasses import dataclass
from random import Random

import pyspiel
from pyspiel import gin_rummy as gin

from cardrules import Game
from cardrules.engine.referee import Referee
from tests.peers.sides import FOLDER, ruleset_at


@dataclass(frozen=True)
class Position:
    """Once the game is over, there are only scores and winners."""

    hands: list[list[str]]
    turn: int | None
    moves: list[str]
    scores: list[int]
    winners: list[int]


class _Both:
    def __init__(self, seed, ruleset, players, options, settings):
        self.names = [f"P{seat}" for seat in range(players)]
        self.ours = Game(ruleset_at(ruleset or self.RULESET, **options), self.names, seed)
        self.theirs = pyspiel.load_game(self.NAME, settings).new_initial_state()

    def cards(self, zone, owner=None):
        """As OpenSpiel numbers them."""
        return [self.CARDS.index(card.typed) for card in Referee(self.ours).zone(zone, owner)]

    def typed(self, cards):
        return sorted(self.CARDS[card] for card in cards)

    def hands(self):
        return [self.typed(self.cards("hand", name)) for name in self.names]

    def lines(self, player):
        """Every whole move that we offer."""
        view = self.ours.view(player)

        def after(chosen):
            following = view.next(chosen)
            yield from [" ".join(chosen)] * following.done
            for item in following.items:
                yield from after([*chosen, item.text])

        return sorted(after([]))

    def apply(self, *actions):
        for action in actions:
            self.theirs.apply_action_with_legality_check(action)


def _pack(suits):
    return [rank + suit for suit in suits for rank in ["A", *map(str, range(2, 11)), "J", "Q", "K"]]


class GinRummy(_Both):
    """One deal. We lay melds down by ourselves, so OpenSpiel's own moves are searched for the best score."""

    NAME, RULESET, CARDS = "gin_rummy", FOLDER / "openspiel-gin-rummy.yaml", _pack("SCDH")
    UTILS = gin.GinRummyUtils(13, 4, 10)

    @classmethod
    def positions(cls, seed, ruleset=None):
        rng = Random(seed)
        # Uniformly random games hardly ever come to a knock.
        care, knock_at, line = rng.choice([0, 0.6, 0.9, 1]), rng.choice([10, 10, 10, 5, 0]), "the deal"
        both = cls(seed, ruleset, 2, {"knock_at": knock_at}, {"knock_card": knock_at})
        ours, theirs = both.ours, both.theirs
        both.apply(*both.cards("hand", "P0"), *both.cards("hand", "P1"), *both.cards("pile"))
        while not theirs.is_terminal():
            seat, moves = theirs.current_player(), both.their_moves()
            yield (
                line,
                Position(both.hands(), both.names.index(ours.turn), both.lines(ours.turn), [], []),
                Position([*map(both.typed, theirs.hands())], seat, sorted(moves), [], []),
            )
            line = both.careful(moves, rng) if rng.random() < care else rng.choice(sorted(moves))
            stock = both.cards("deck")
            ours.submit(ours.turn, line)
            both.apply(*moves[line])
            if theirs.legal_actions() == [gin.DRAW_STOCK_ACTION]:
                both.apply(gin.DRAW_STOCK_ACTION)  # after two passes, which we make for the player
            if theirs.is_chance_node():
                both.apply(stock[0])
            if line.startswith("knock"):
                both.lay_down(seat)
        assert ours.over, "our deal goes on"
        scores = [max(each, 0) for each in theirs.returns()]
        yield line, Position([], None, [], [*ours.scores.values()], []), Position([], None, [], scores, [])

    def their_moves(self):
        """Each of our lines, and the actions that it comes to."""
        state, moves = self.theirs, {}
        phase = state.current_phase()
        for action in state.legal_actions():
            if action < len(self.CARDS):
                moves[f"{'knock' if phase == gin.KNOCK else 'discard'} {self.CARDS[action]}"] = [action]
            elif action == gin.KNOCK_ACTION and phase != gin.WALL:
                moves |= {
                    f"knock {self.CARDS[card]}": [action, card]
                    for card in state.child(action).legal_actions()
                }
            else:
                moves[{gin.DRAW_STOCK_ACTION: "draw", gin.PASS_ACTION: "pass"}.get(action, "take")] = [action]
        return moves

    def careful(self, moves, rng):
        hand = self.theirs.hands()[self.theirs.current_player()]
        if "take" in moves:
            helps = self.UTILS.min_deadwood(hand, self.theirs.upcard()) < self.UTILS.min_deadwood(hand) - 5
            return "take" if helps else min(moves)

        def left(line):
            return self.UTILS.min_deadwood([card for card in hand if card != moves[line][-1]]), rng.random()

        return min(sorted(moves), key=left) if len(hand) > 10 else min(moves)

    def lay_down(self, knocker):
        """The knocker's melds are ours, and must leave as little as OpenSpiel finds."""
        hand = self.theirs.hands()[knocker]
        least = self.UTILS.min_deadwood(hand)
        for number in range(1, 4):
            meld = sorted(card for card in self.cards(f"meld {number}") if card in hand)
            # OpenSpiel's melds have at most five cards.
            while meld:
                part, meld = (meld, []) if len(meld) <= 5 else (meld[:3], meld[3:])
                self.apply(gin.MELD_ACTION_BASE + self.UTILS.meld_to_int(part))
        assert self.theirs.deadwood()[knocker] == least, "our melds leave too much"
        self.apply(gin.PASS_ACTION)
        self.apply(*_best_defence(self.theirs, 1 - knocker)[1])


def _best_defence(state, seat):
    if state.is_terminal():
        return state.returns()[seat], []
    ways = ((_best_defence(state.child(action), seat), action) for action in state.legal_actions())
    (score, rest), action = max(ways)
    return score, [action, *rest]


class Cribbage(_Both):
    """A whole game. OpenSpiel's forced passes are our goes, which nobody has to type."""

    NAME, RULESET, CARDS = "cribbage", FOLDER / "openspiel-cribbage.yaml", _pack("CDHS")

    @classmethod
    def positions(cls, seed, ruleset=None):
        rng, line = Random(seed), "the deal"
        players = rng.choice([2, 2, 3, 4])
        both = cls(seed, ruleset, players, {}, {"players": players, "winner_bonus_reward": 1000.0})
        ours, theirs = both.ours, both.theirs
        while not theirs.is_terminal():
            if theirs.is_chance_node():
                both.deal()
                continue
            seat, moves = theirs.current_player(), both.their_moves()
            if "Pass" in moves:
                both.apply(moves["Pass"])
                continue
            mover = both.names[seat] if both.names[seat] in ours.asked else ours.turn
            offered = sorted({_tidy(each.removeprefix("play ")) for each in both.lines(mover)})
            yield (
                line,
                Position([], both.names.index(mover), offered, [*ours.scores.values()], []),
                Position([], seat, sorted(moves), theirs.returns(), []),
            )
            line = rng.choice(sorted(moves))
            ours.submit(mover, line if ours.asked else f"play {line}")
            both.apply(moves[line])
        winners = [seat for seat, each in enumerate(theirs.returns()) if each > 500]
        scores = [
            each - 1000 / len(winners) if each > 500 else each + 1000 / (players - len(winners))
            for each in theirs.returns()
        ]
        yield (
            line,
            Position([], None, [], [*ours.scores.values()], sorted(map(both.names.index, ours.winners))),
            Position([], None, [], scores, winners),
        )

    def deal(self):
        """The hands and, for three, the crib's extra card; or later the starter."""
        if not self.ours.asked:
            self.apply(*self.cards("cut"))
            return
        self.apply(*(card for name in self.names for card in self.cards("hand", name)))
        if len(self.names) == 3:
            self.apply(self.cards("deck")[0])

    def their_moves(self):
        said = ((self.theirs.action_to_string(action), action) for action in self.theirs.legal_actions())
        return {_tidy(text.removeprefix("Choose ").replace("T", "10")): action for text, action in said}


def _tidy(cards):
    return " ".join(sorted(cards.split()))
