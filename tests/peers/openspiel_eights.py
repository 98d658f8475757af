"""OpenSpiel's Crazy Eights beside openspiel-crazy-eights.yaml."""

from random import Random

import pyspiel

from tests.peers.sides import FOLDER, Ours, Position, ruleset_at

RULESET = FOLDER / "openspiel-crazy-eights.yaml"
_CARDS = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"]
_LINES = [*(f"play {card}" for card in _CARDS), "draw", "pass", "clubs", "diamonds", "hearts", "spades"]


def positions(seed, path=RULESET):
    """Plays one game on both engines, and yields the last line, our position and theirs after every move."""
    rng = Random(seed)
    players, dealer = rng.choice([2, 3, 4, 5, 8]), rng.randrange(2)
    special, most_plays = rng.random() < 0.7, rng.choice([100, 100, 100, 15])
    # Uniformly random games mostly draw the deck dry and end by passing.
    keenness = rng.choice([0, 0.7, 0.95])
    options = {"packs": _packs(players), "special_cards": special, "most_plays": most_plays}
    ours = Ours(ruleset_at(path, dealer=dealer + 1, **options), players, seed)
    settings = {"players": players, "use_special_cards": special, "max_turns": most_plays}
    theirs = pyspiel.load_game("crazy_eights", settings).new_initial_state()
    theirs.apply_action(theirs.legal_actions()[dealer])
    deck = ours.dice.hand_on()[::-1]
    for _ in range(players * (7 if players == 2 else 5) + 1):
        _deal(theirs, deck)
    while theirs.is_chance_node():
        deck = ours.dice.hand_on()[::-1]
        _deal(theirs, deck)
    yield "the deal", ours.position(), _position(theirs)
    while not theirs.is_terminal():
        legal = theirs.legal_actions()
        plays = [action for action in legal if action < len(_CARDS)]
        action = rng.choice(plays if plays and rng.random() < keenness else legal)
        ours.play(_LINES[action])
        theirs.apply_action(action)
        while theirs.is_chance_node():
            _deal(theirs, deck)
        yield _LINES[action], ours.position(), _position(theirs)


def _packs(players):
    return 2 if players > 5 else 1


def _deal(state, deck):
    state.apply_action_with_legality_check(_CARDS.index(deck.pop()))


def _position(state):
    seats = range(state.num_players())
    hands = [_hand(state, seat) for seat in seats]
    if state.is_terminal():
        return Position(hands, None, [], [seat for seat in seats if not hands[seat]])
    return Position(hands, state.current_player(), sorted(_LINES[each] for each in state.legal_actions()), [])


def _hand(state, seat):
    """An observation starts with a few flags for each card: whether none is held, or one, or two."""
    flags, width = state.observation_tensor(seat), _packs(state.num_players()) + 1
    held = (flags[at * width : (at + 1) * width].index(1) for at in range(len(_CARDS)))
    return sorted(card for card, copies in zip(_CARDS, held, strict=True) for _ in range(copies))
