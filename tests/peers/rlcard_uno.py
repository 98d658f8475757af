"""RLCard's UNO beside rlcard-uno.yaml."""

from random import Random

from rlcard.games.uno.game import UnoGame

from tests.peers.sides import FOLDER, Ours, Position, ruleset_at

RULESET = FOLDER / "rlcard-uno.yaml"
_COLOURS = {"red": "r", "green": "g", "blue": "b", "yellow": "y"}
_TRAITS = {"skip": "S", "reverse": "R", "draw_2": "+2", "wild": "W", "wild_draw_4": "W+4"}


def _typed(colour, trait):
    return ("" if trait.startswith("wild") else colour.upper()) + _TRAITS.get(trait, trait)


class _OurChance:
    """Stands in for numpy's generator. The top of RLCard's deck is the end of its list."""

    def __init__(self, dice):
        self.dice = dice

    def shuffle(self, deck):
        order = self.dice.hand_on()
        deck.sort(key=lambda card: _typed(card.color, card.trait))
        assert [_typed(card.color, card.trait) for card in deck] == sorted(order), "other cards were shuffled"
        copies = {}
        for card in deck:
            copies.setdefault(_typed(card.color, card.trait), []).append(card)
        deck[:] = [copies[typed].pop() for typed in reversed(order)]

    def choice(self, _colours):
        return [*_COLOURS.values()][self.dice.hand_on()]


def positions(seed, path=RULESET):
    """Plays one game on both engines, and yields the last line, our position and theirs after every move."""
    rng = Random(seed)
    players = rng.choice([2, 3, 4, 4, 6, 10])
    ours = Ours(ruleset_at(path), players, seed)
    theirs = UnoGame(num_players=players)
    theirs.np_random = _OurChance(ours.dice)
    theirs.init_game()
    yield "the deal", ours.position(), _position(theirs)
    while not theirs.is_over():
        action = rng.choice(theirs.get_legal_actions())
        line = _line(action)
        if "wild" in action:
            line += "; " + next(name for name, letter in _COLOURS.items() if letter == action[0])
        ours.play(line)
        theirs.step(action)
        yield line, ours.position(), _position(theirs)


def _line(action):
    return action if action == "draw" else f"play {_typed(*action.split('-'))}"


def _position(game):
    hands = [sorted(_typed(card.color, card.trait) for card in player.hand) for player in game.players]
    if game.is_over():
        return Position(hands, None, [], game.round.winner)
    return Position(hands, game.get_player_id(), sorted({*map(_line, game.get_legal_actions())}), [])
