"""What the examples cannot say about The God's Spanish Bingo."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from cardrules import CannotStart, Game, load
from cardrules.bots.series import Series
from cardrules.checker.fields import listed
from cardrules.engine.records import Given
from cardrules.examples.suites import read_suite
from tests.support import ROOT

CLAUSES = {f"B{number}" for number in range(1, 36)}
# The clauses that Bingo takes unchanged from the libraries, and what carries them out there.
INHERITED = {
    "B7": {"play", "wild-cards", "skip-cards", "reverse-cards", "two-player-reverse"},
    "B32": {"say", "tell", "show"},
}
PLAYERS = ("Ann", "Bo", "Cy")
HANDS = {"Ann": "R3 G9 Y1 Y2", "Bo": "G1 G2 W", "Cy": "B1 B2"}


@cache
def bingo(*variants, **options):
    return load("bingo", variants, options)


def cheats(glimpse="0"):
    return bingo("bingo/cheats", plain_first_card="no", glimpse=glimpse)


def table(ruleset, top="R5", **hands):
    zones = {("hand", name): cards.split() for name, cards in (HANDS | hands).items()}
    return Game(ruleset, PLAYERS, given=Given({**zones, ("pile", None): [top]}, dealer="Ann", turn="Ann"))


def heard(game, player, line):
    """What each seat, and an onlooker, is told of one line."""
    before = {viewer: len(game.view(viewer).log()) for viewer in (*PLAYERS, None)}
    game.submit(player, line)
    return {viewer: game.view(viewer).log(since) for viewer, since in before.items()}


def own_declarations():
    whole = bingo("bingo/hands-up", "bingo/cheats")
    files = {layer.key for layer in whole.layers if layer.name.startswith("bingo")}
    moves = {move.key: move for move in (*bingo().moves, *whole.moves)}.values()
    return [each for each in (*whole.rules, *moves) if each.layer in files]


def test_every_clause_has_an_example():
    paths = (ROOT / "tests" / "rulesets" / "examples").glob("bingo*.yaml")
    examples = [example for path in paths for example in read_suite(str(path)).examples]
    assert {clause.text for example in examples for clause in listed(example.values["covers"])} == CLAUSES


def test_every_clause_has_a_rule_or_a_move():
    assert {clause for each in own_declarations() for clause in each.clauses} | set(INHERITED) == CLAUSES
    assert set().union(*INHERITED.values()) <= {each.name for each in (*bingo().rules, *bingo().moves)}


def test_every_rule_and_move_names_its_clause():
    assert [each.name for each in own_declarations() if not each.clauses] == []


def test_the_two_packs():
    cards = Counter(card.typed for card in bingo().cards)
    each_colour = {"0": 2, "+4": 2} | dict.fromkeys([*"123456789SR", "+2"], 4)
    coloured = {colour + face: copies for colour in "RYGB" for face, copies in each_colour.items()}
    assert cards == coloured | {"W": 8, "W+4": 8}


@pytest.mark.parametrize("seats", [1, 11])
def test_a_table_is_two_to_ten(seats):
    with pytest.raises(CannotStart):
        Game(bingo(), [f"P{seat}" for seat in range(seats)])


@pytest.mark.parametrize("card", ["R7", "R0", "R3"])
def test_a_pause_does_not_tell_who_holds_the_twin(card):
    def seen_by_bo(cy_holds):
        game = table(bingo(plain_first_card="no"), Ann=f"{card} Y1 Y2", Cy=cy_holds)
        return heard(game, "Ann", f"play {card}")["Bo"], game.view("Bo").pause, game.paused

    assert seen_by_bo(f"{card} B2") == seen_by_bo("B1 B2")
    assert seen_by_bo("B1 B2")[-1] == (card != "R3")


def test_only_the_one_who_is_told_hears_it():
    told = heard(table(bingo()), "Ann", "tell Bo keep it red")
    hearers = {viewer for viewer, events in told.items() if any("keep it" in each.text for each in events)}
    assert hearers == {"Ann", "Bo"}


@pytest.mark.parametrize(("cheat", "honest"), [("double R3 Y1", "play R3"), ("fake G9", "play G9")])
def test_a_cheat_with_cards_is_told_as_an_honest_play(cheat, honest):
    cheated = heard(table(cheats()), "Ann", cheat)
    played = heard(table(cheats(), top="R9"), "Ann", honest)
    assert [cheated[viewer] for viewer in ("Bo", "Cy", None)] == [played[None]] * 3


@pytest.mark.parametrize("line", ["hide W", "peek Cy"])
def test_the_table_is_told_nothing_of_hiding_or_peeking(line):
    told = heard(table(cheats()), "Bo", line)
    assert {viewer for viewer, events in told.items() if events} == {"Bo"}


def test_a_forced_slap_does_not_name_the_culprit():
    told = heard(table(cheats()), "Bo", "knock Cy")
    for viewer in ("Ann", "Cy", None):
        assert told[viewer]
        assert not any("Bo" in event.text or event.player == "Bo" for event in told[viewer])


def test_one_witness_is_told_and_only_they_are_prompted_to_accuse():
    game = table(cheats(glimpse="100"))
    told = heard(game, "Bo", "hide W")
    witnesses = [viewer for viewer in ("Ann", "Cy", None) if told[viewer]]
    offered = {name: {move.name for move in game.view(name).moves() if move.offered} for name in PLAYERS}
    assert len(witnesses) == 1
    assert [name for name in PLAYERS if "accuse" in offered[name]] == witnesses


def test_the_sensible_bot_beats_the_random_one():
    wins = 0
    for seat in range(4):
        series = Series(bingo(), ["sensible" if each == seat else "random" for each in range(4)], limit=5000)
        wins += sum(seat in series.play(20 * seat + game).winners for game in range(20))
    # An equal bot would win 20 of the 80, give or take 8.
    assert wins > 35


def test_bots_slap_call_and_are_sometimes_caught():
    log = []
    series = Series(bingo(), ["sensible"] * 4, limit=5000, show=log.append)
    for seed in range(30):
        series.play(seed)
    said = Counter(line.split()[1] for line in log if line.split()[0].endswith(":"))
    assert said["slap"] > said["uno"] > said["catch"] > 0
    assert not said["jump"] and not any(line.endswith(": slap") for line in log)


@pytest.mark.parametrize("seats", range(2, 11))
def test_games_end_at_every_table(seats):
    ruleset = (
        bingo("bingo/cheats", rounds="2"),
        bingo("bingo/hands-up", centre="spare-hand"),
        bingo(packs="1", coloured_fours="0", plain_first_card="no", zombie_apocalypse="yes"),
    )[seats % 3]
    series = Series(ruleset, (["random", "sensible"] * 5)[:seats], limit=20_000)
    for outcome in map(series.play, range(3)):
        assert outcome.winners and not (outcome.stall or outcome.error)


def test_the_sensible_bot_lays_a_bad_zero_rather_than_trade_again():
    game = table(bingo(plain_first_card="no"), Ann="R0 Y1", Cy=" ".join(["B1", "B2", "B3", "B4"] * 4))
    liked = {each.move: each.preference for each in game.view("Ann").candidates(Random(1))}
    assert liked["play"] > liked["trade"]
