"""Every option of every shipped ruleset works at its bounds, or the table is refused before the deal.

Each case is compiled afresh, so the suite plays a seeded sample.
`python -m tests.rulesets.test_bounds [NAME...]` plays them all, at every table size.
"""

import sys
from random import Random

import pytest

from cardrules import CannotStart, RulesetError, load, simulate
from cardrules.bots.series import Series
from tests.engine.test_invariants import GAMES, OVERLAYS, game_for, loaded

MOVES = 150


def bounds(ruleset, option):
    if option.type.kind == "number":
        return {option.lowest, option.highest} - {None}
    if option.type.kind == "word":
        return {word.name for word in ruleset.words[option.type.family]}
    return {True, False} if option.type.kind == "yes/no" else set()


def cases(name):
    """A game with each bound of each of its options, or with a house rule and each bound of the rule's."""
    (game, ruleset), additions = ((name, loaded(name)), []) if name in GAMES else (game_for(name), [name])
    for option in ruleset.options:
        if not additions or option.layer == ruleset.layers[-1].key:
            setting = f"{ruleset.layers[-1].name}.{option.name}" if additions else option.name
            yield from (
                (game, additions, {setting: each})
                for each in sorted(bounds(ruleset, option) - {option.value})
            )


def faults(game, additions, options, sizes=None):
    try:
        ruleset = load(game, additions, options)
    except RulesetError as error:
        yield f"{game} {additions} {options}: {error}"
        return
    for size in sizes(ruleset.sizes) if sizes else ruleset.sizes:
        try:
            outcome = Series(
                ruleset, [("random", "sensible")[seat % 2] for seat in range(size)], limit=MOVES
            ).play(size)
        except CannotStart as refusal:
            # Only a refusal in the ruleset's own words will do.
            fault = "" if "cannot be played like this" in str(refusal) else str(refusal)
        else:
            fault = outcome.error or outcome.stall or ("" if outcome.decisions else "it ended in the deal")
        if fault:
            yield f"{game} {additions} {options} for {size}: {fault}"


def ends(sizes):
    return {sizes[0], sizes[-1]}


@pytest.mark.parametrize("name", GAMES + Random(1).sample(OVERLAYS, 15))
def test_options_at_their_bounds(name):
    found = [*cases(name)]
    for case in Random(name).sample(found, min(len(found), 1)):
        assert not [*faults(*case, sizes=ends)]


@pytest.mark.parametrize(
    ("names", "options", "size", "reason"),
    [
        (("uno",), {"hand_size": 11}, 10, "takes 110 cards and one to turn up, but there are only 108"),
        (("goono", "goono/juggernaut"), {"juggernaut_cards": 21}, 6, "takes 56 cards"),
        (("bingo",), {"centre": "spare-hand", "hand_size": 21}, 10, "spare hand"),
        (("holdem",), {"stakes": 10_000}, 2, "last chip"),
        (("uno", "mercy"), {"limit": 7}, 2, "must be smaller"),
    ],
)
def test_a_table_that_cannot_be_dealt_is_told_why(names, options, size, reason):
    with pytest.raises(CannotStart, match=reason):
        simulate(load(names[0], names[1:], options), games=1, players=size)


if __name__ == "__main__":
    for each in sys.argv[1:] or GAMES + OVERLAYS:
        found = [*cases(each)]
        print(
            f"{each}: {len(found)} settings",
            *(f for one in found for f in faults(*one)),
            sep="\n  ",
            flush=True,
        )
