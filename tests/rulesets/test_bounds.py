"""Every option of every shipped ruleset works at its bounds, or the table is refused before the deal.

Each case is compiled afresh, so the suite plays a seeded sample.
`python -m tests.engine.test_options [NAME...]` plays them all, at every table size.
"""

import sys
from random import Random

import pytest

from cardrules import CannotStart, RulesetError, load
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
            outcome = Series(ruleset, ["random"] * size, limit=MOVES).play(size)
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


if __name__ == "__main__":
    for each in sys.argv[1:] or GAMES + OVERLAYS:
        for one in cases(each):
            for line in faults(*one):
                sys.stdout.write(f"{line}\n")
