"""A secret rule shows only in what it does."""

import pytest

from cardrules import Game, load


def second_round(sentence):
    """The first deal in which Bo goes out with his one card, and then adds the sentence."""
    ruleset = load("mao", options={"hand_size": 1})
    for seed in range(100):
        game = Game(ruleset, ["Ann", "Bo"], seed=seed)
        game.submit("Bo", f"play {game.view('Bo').hand[0]}")
        if game.view("Bo").question:
            game.submit("Bo", sentence)
            return game
    raise AssertionError("Bo never went out at once.")


def all_that_is_free(game):
    view = game.view("Ann")
    lines = ["draw", *(f"play {card}" for card in view.hand)]
    return view.data(), [str(each) for each in view.log()], [game.why("Ann", line) for line in lines]


@pytest.mark.parametrize(
    "sentence",
    [
        "you cant go out on a red card or a black card",
        "red cards and black cards go on anything",
        "number cards count as jacks",
        "whoever gets down to 1 card scores 5 points",
    ],
)
def test_the_others_cannot_tell_one_secret_rule_from_another_before_it_acts(sentence):
    games = [second_round(sentence), second_round("a 2 is worth 3 points")]
    for game in games:
        game.submit("Bo", "draw")
    assert all_that_is_free(games[0]) == all_that_is_free(games[1])
    assert "secret rule" in str(all_that_is_free(games[0]))


def test_its_maker_is_shown_it():
    assert "A 2 is worth 3 points" in str(second_round("twos are worth 3").view("Bo").log())
