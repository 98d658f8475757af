"""pokerkit's no-limit Hold'em beside ours: who speaks, and what each showdown and side pot pays."""

from dataclasses import dataclass
from random import Random

from pokerkit import Automation, Mode, NoLimitTexasHoldem

from cardrules import Game
from cardrules.engine.records import Given
from tests.peers.sides import ruleset_at

# Every amount is a multiple of this, which up to six can share. pokerkit joins side pots once their
# losers are known, and so may give odd chips to another player.
UNIT = 60
RULESET = "holdem"
_DEALT_BY_US = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)


@dataclass(frozen=True)
class Position:
    turn: int | None
    chips: list[int]


def positions(seed, path=RULESET):
    rng = Random(seed)
    names = [f"P{seat}" for seat in range(rng.randint(2, 6))]
    stacks = [UNIT * rng.randint(3, 30) for _ in names]
    # Few ranks make ties, and few suits flushes.
    ranks = rng.choice(["23456789TJQKA", "A2345", "9TJQKA"])
    deck = [rank + suit for rank in ranks for suit in "cdhs"]
    deck = rng.sample(deck, len(deck))
    hands = [deck[2 * seat : 2 * seat + 2] for seat in range(len(names))]
    board = deck[2 * len(names) :][:5]
    zones = {("hand", name): hand for name, hand in zip(names, hands, strict=True)} | {("deck", None): board}
    chips = {f"{name}.chips": str(stack) for name, stack in zip(names, stacks, strict=True)}
    given = Given(zones, dealer=names[-1], variables=chips)
    ours = Game(ruleset_at(path, stakes=2 * UNIT, hands=1), names, given=given)
    automatic = tuple(each for each in Automation if each not in _DEALT_BY_US)
    blinds = UNIT, 2 * UNIT
    theirs = NoLimitTexasHoldem.create_state(
        automatic, True, 0, blinds, 2 * UNIT, stacks, len(names), mode=Mode.TOURNAMENT
    )
    for seat, hand in enumerate(hands):
        theirs.deal_hole("".join(hand), seat)
    line = "the deal"
    while theirs.status:
        yield line, _ours(ours), Position(theirs.actor_index, theirs.stacks[:])
        line = _move(theirs, ours, rng)
        ours.submit(ours.turn, line)
        while theirs.can_burn_card("??"):
            theirs.burn_card("??")
            dealt = len(theirs.board_cards)
            theirs.deal_board("".join(board[dealt : max(dealt + 1, 3)]))
    yield line, _ours(ours), Position(None, theirs.stacks)


def _move(theirs, ours, rng):
    roll, most = rng.random(), theirs.max_completion_betting_or_raising_to_amount
    amounts = ours.view(ours.turn).next(["raise"]).numbers
    if roll < 0.35 and most and amounts:
        amount = rng.choice([amounts[0], most, rng.randrange(amounts[0], most + 1, UNIT)])
        theirs.complete_bet_or_raise_to(amount)
        return f"raise {amount}"
    owing = theirs.checking_or_calling_amount
    if roll > 0.85 and owing:
        theirs.fold()
        return "fold"
    theirs.check_or_call()
    return "call" if owing else "check"


def _ours(game):
    shown = {each.owner: int(each.text) for each in game.view().shown if each.label == "Chips"}
    chips = [shown.get(name, 0) for name in game.players]
    return Position(None if game.over else game.players.index(game.turn), chips)
