"""OpenSpiel's trick-taking games beside the shipped ones. It plays one deal, so a game here is one round."""

from dataclasses import dataclass
from random import Random

import pyspiel

from cardrules import Game
from cardrules.engine.referee import Referee
from tests.peers.sides import FOLDER, ruleset_at

_ANSWERS = {"Nil": "0", "Alone": "yes", "Partner": "no"}


@dataclass(frozen=True)
class Position:
    """Seats are OpenSpiel's. Once the round is over, there are scores and no turn."""

    turn: int | None
    moves: list[str]
    scores: list[int]


class Tricks:
    """One deal on both engines. Ours deals, and its hands are handed to OpenSpiel's chance nodes."""

    first_seat = 0  # ours, of OpenSpiel's player 0

    def __init__(self, seed, ruleset=None):
        self.rng = Random(seed)
        players, options, settings, chances = self.terms()
        self.ours = Game(
            ruleset_at(ruleset or self.RULESET, **options), [f"P{n}" for n in range(players)], seed
        )
        self.names = [self.ours.players[(self.first_seat + seat) % players] for seat in range(players)]
        self.theirs = pyspiel.load_game(self.NAME, settings).new_initial_state()
        for chance in chances:
            self.theirs.apply_action_with_legality_check(chance)
        referee = Referee(self.ours)
        hands = [referee.zone("hand", name) for name in self.names]
        for card in (card for lap in zip(*hands, strict=True) for card in lap):
            self.apply(card.typed)
        if self.theirs.is_chance_node():
            self.apply(referee.zone("turned_up")[0].typed)

    @classmethod
    def positions(cls, seed, ruleset=None):
        """Yields the last line, our position and theirs after every move."""
        both, line, chosen = cls(seed, ruleset), "the deal", []
        while not both.theirs.is_terminal():
            seat = both.theirs.current_player()
            first, *rest = both.actions()
            if first.isdigit() and not rest:
                both.apply(first)  # a forced bid, for which we do not ask
                continue
            yield line, both.position(seat, chosen), Position(seat, sorted(both.actions()), [])
            line = both.choose(sorted(both.actions()))
            both.apply(line)
            view, chosen = both.ours.view(both.names[seat]), [*chosen, line]
            if not both.ours.asked or view.next(chosen).done:
                both.ours.submit(view.player, " ".join(chosen))
                chosen = []
        assert both.ours.over or both.ours.round == 2, "our round goes on"
        scores = both.returns([both.ours.scores[name] for name in both.names])
        yield line, Position(None, [], scores), Position(None, [], both.theirs.returns())

    def position(self, seat, chosen):
        """Where several are asked at once, OpenSpiel asks them in turn."""
        asked = self.ours.asked
        mover = self.names[seat] if self.names[seat] in asked else next(iter(asked), self.ours.turn)
        items = self.ours.view(mover).next(chosen if asked else ["play"]).items
        return Position(self.names.index(mover), sorted(item.text for item in items), [])

    def actions(self):
        state = self.theirs
        return {_as_typed(state.action_to_string(action)): action for action in state.legal_actions()}

    def apply(self, text):
        self.theirs.apply_action(self.actions()[text])

    def choose(self, lines):
        return self.rng.choice(lines)

    def returns(self, scores):
        return scores


def _as_typed(text):
    if len(text) == 2 and set(text) & set("CDHS"):
        rank, suit = text if text[1] in "CDHS" else text[::-1]
        return rank.replace("T", "10") + suit
    return _ANSWERS.get(text, text.lower())


class Hearts(Tricks):
    NAME, RULESET = "hearts", FOLDER / "openspiel-hearts.yaml"

    def terms(self):
        way = self.rng.randrange(4)
        return 4, {"seats_along": way}, {}, [way]

    def returns(self, scores):
        return [26 - score for score in scores]


class Spades(Tricks):
    NAME, RULESET = "spades", FOLDER / "openspiel-spades.yaml"
    first_seat = 1  # OpenSpiel's player 0 bids and leads first

    def terms(self):
        return 4, {}, {}, []

    def choose(self, lines):
        """Uniformly random bids nearly always fail, and are seldom nil."""
        modest = [line for line in lines if line.isdigit() and int(line) < 5]
        return self.rng.choice(modest if modest and self.rng.random() < 0.8 else lines)


class Euchre(Tricks):
    NAME, RULESET = "euchre", "euchre"

    def terms(self):
        stuck, self.shyness = self.rng.random() < 0.7, self.rng.choice([0, 0.8])
        return 4, {"stick_the_dealer": stuck}, {"stick_the_dealer": stuck}, [0]

    def choose(self, lines):
        return "pass" if "pass" in lines and self.rng.random() < self.shyness else self.rng.choice(lines)

    def returns(self, scores):
        return [score - scores[seat - 1] for seat, score in enumerate(scores)]


class OhHell(Tricks):
    NAME, RULESET = "oh_hell", "oh-hell"

    def terms(self):
        players = self.rng.randint(3, 7)
        cards = self.rng.randint(1, 51 // players)
        return players, {"most_cards": cards}, {"players": players}, [cards, 0]
