"""Every option of every game, at its bounds and at every table size: it plays, or is refused before the deal.

The tests take a seeded sample. `python -m tests.rulesets.test_bounds` takes all.
"""

from random import Random

import pytest

from cardrules import CannotStart, load, simulate
from cardrules.source.shelf import shipped_names

GAMES = [(name,) for name in shipped_names() if "/" not in name]
# House rules and variants whose options change the deal.
DEALS = [("goono", "goono/juggernaut"), ("crazy-eights", "mercy"), ("crazy-eights", "lives")]
MOVES = 150


def bounds(ruleset, option):
    if option.type.kind == "number":
        return [each for each in (option.lowest, option.highest) if each is not None]
    if option.type.kind == "yes/no":
        return [True, False]
    return (
        [word.name for word in ruleset.words.get(option.type.family, ())]
        if option.type.kind == "word"
        else []
    )


def settings(game, *rules):
    """Each option at each bound but its default. With house rules, only their own."""
    ruleset = load(game, rules)
    inherited = {each.name for each in load(game).options} if rules else set()
    for option in ruleset.options:
        if option.name not in inherited:
            yield from ({option.name: each} for each in bounds(ruleset, option) if each != option.value)


def faults(names, options, every_size):
    ruleset = load(names[0], names[1:], options)
    for size in ruleset.sizes if every_size else [Random(repr(options)).choice(ruleset.sizes)]:
        try:
            report = simulate(ruleset, games=1, players=size, bots="sensible", limit=MOVES, jobs=1)
        except CannotStart:
            continue
        if report.errors or report.stalled or not report.decisions:
            yield f"{names} with {options} for {size}: {report.problems or 'it ends in the deal'}"


@pytest.mark.parametrize("names", GAMES + DEALS, ids="+".join)
def test_a_bound_plays_or_is_refused(names):
    cases = [*settings(*names)]
    sample = Random(1).sample(cases, min(len(cases), 3))
    assert [fault for options in sample for fault in faults(names, options, False)] == []


@pytest.mark.parametrize(
    ("names", "options", "size", "reason"),
    [
        (("uno",), {"hand_size": 11}, 10, "takes 110 cards and one to turn up, but there are only 108"),
        (("goono", "goono/juggernaut"), {"juggernaut_cards": 21}, 6, "takes 56 cards"),
        (("bingo",), {"centre": "spare-hand", "hand_size": 21}, 10, "spare hand"),
        (("uno", "mercy"), {"limit": 7}, 2, "must be smaller"),
    ],
)
def test_a_table_that_cannot_be_dealt_is_told_why(names, options, size, reason):
    with pytest.raises(CannotStart, match=reason):
        simulate(load(names[0], names[1:], options), games=1, players=size)


if __name__ == "__main__":
    for names in GAMES + DEALS:
        cases = [{}, *settings(*names)]
        found = [fault for options in cases for fault in faults(names, options, True)]
        print("+".join(names), f"{len(cases)} settings", *found, sep="\n  ", flush=True)
