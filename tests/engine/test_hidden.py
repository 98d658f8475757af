"""Whatever costs a player nothing is the same however the hidden cards and the secret variables lie."""

from collections import Counter
from random import Random

import pytest

from cardrules import Game, Illegal, Refused, load, make_bot
from cardrules.checker.loader import build
from cardrules.engine.guesses import Guesses
from cardrules.engine.records import Given, Input
from cardrules.engine.referee import Referee
from cardrules.model.ruleset import Addition, Recipe
from cardrules.source.shelf import Shelf
from tests.engine.tiny import heard, held, ruleset_of, tiny

FACE_DOWN_TOP = """
for: uno
rules: {face-down: {text: A 3 lies face down., forbid: sees, if: card.rank == 3 and card in pile}}
"""
BLIND = """
    zones: {down: {per: player}}
    moves:
      blind:
        text: Turn a card over.
        takes: {card: {type: card, from: player.down}}
        prefer: 900 + order(card.rank)
        do: [{put: card, on: pile}]
"""
GUESSING = """
    variables: {secret: number}
    remove: [move play]
    rules: {chosen: {after: start_play, do: [{pick: "range(1, 5)", as: n}, {set: {secret: n}}]}}
    moves:
      guess:
        text: Guess it.
        takes: {n: {type: number, from: "range(1, 5)"}}
        do: [{end_match: player if n == secret else next_after(player)}]
"""


def laid_out(ruleset, hands, **zones):
    cards = {("hand", name): held.split() for name, held in hands.items()}
    cards |= {(zone, "Ann" if zone == "down" else None): held.split() for zone, held in zones.items()}
    return Game(ruleset, [*hands], given=Given(cards, turn="Ann"))


def refusal(game, player, line):
    with pytest.raises(Refused) as refused:
        game.submit(player, line)
    return refused.value.reason


def test_why_does_not_tell_the_next_card():
    games = [
        laid_out(load("uno"), {"Ann": "G1", "Bo": "G2"}, pile="B9", deck=top) for top in ("B5", "B6", "R1")
    ]
    assert {game.why("Ann", "draw; play B6") for game in games} == {
        'What may follow "draw" depends on what you cannot see.'
    }


@pytest.mark.parametrize("line", ["ask Bo K; ask Bo K", "ask Bo K; ask Cy K"])
def test_why_does_not_tell_what_another_player_holds(line):
    games = [
        laid_out(load("go-fish"), {"Ann": "KC 5S", "Bo": hand, "Cy": "7H"}) for hand in ("KD 2C", "3D 2C")
    ]
    assert games[0].why("Ann", line) == games[1].why("Ann", line) is not None


def test_why_still_follows_a_line_that_shows_nothing():
    game = laid_out(load("uno"), {"Ann": "W G1 G2", "Bo": "G2 G3"}, pile="B9")
    assert game.why("Ann", "play W; green") is None
    assert "not a" in game.why("Ann", "play W; purple")


def test_a_line_with_answers_is_never_undone_once_it_has_shown_something():
    rules = """
        moves:
          peek:
            text: Draw, and keep a heart.
            do:
              - {put: 1, from: deck, on: player.hand}
              - {if: first(player.hand).suit == hearts, then: [{ask: player, question: Keep}]}
    """
    for top, refused in (("2H", False), ("2C", True)):
        game = laid_out(ruleset_of(rules), {"Ann": "5S", "Bo": "6S"}, deck=top)
        assert bool(refusal(game, "Ann", "peek nonsense")) and not game.inputs
        if refused:
            refusal(game, "Ann", "peek yes")
        else:
            game.submit("Ann", "peek yes")
        assert held(game, owner="Ann") == f"{top} 5S"


def test_a_face_down_top_card_is_in_no_refusal_bracket_or_completion():
    ruleset = build(Recipe("uno", (Addition("down.yaml"),)), Shelf({"down.yaml": FACE_DOWN_TOP}))
    games = [laid_out(ruleset, {"Ann": "G4 Y5 R6", "Bo": "G1"}, pile=f"{top} G9") for top in ("B3", "R3")]
    blue, red = (
        (
            game.view("Ann").data(),
            game.view("Ann").complete("play "),
            game.why("Ann", "R6"),
            refusal(game, "Ann", "G4"),
        )
        for game in games
    )
    assert blue == red and "3" not in blue[-1]
    pile = next(zone for zone in games[0].view("Ann").zones if zone.name == "pile")
    assert [card and card.typed for card in pile.places] == [None, "G9"]
    games[1].submit("Ann", make_bot("sensible").act(games[1].view("Ann")))


def test_a_card_that_its_player_cannot_see_goes_by_position():
    games = [laid_out(ruleset_of(BLIND), {"Ann": "5S", "Bo": "6S"}, down=down) for down in ("AH 2C", "3D KS")]
    for game in games:
        assert game.view("Ann").complete("blind ") == ["1", "2"]
        assert "position: 1 or 2" in refusal(game, "Ann", "blind AH")
    assert len({(make_bot("sensible").hint(g.view("Ann")), g.why("Ann", "blind AH")) for g in games}) == 1
    games[0].submit("Ann", "blind 1")
    assert (held(games[0], "pile"), heard(games[0], "Bo")[-1]) == ("2C", "Ann: blind 1")


def test_a_save_of_format_1_may_name_an_unseen_card():
    game, then = (laid_out(ruleset_of(BLIND), {"Ann": "5S", "Bo": "6S"}, down="AH 2C") for _ in range(2))
    game.submit("Ann", "blind 2")
    then.apply(Input(0, "line", "Ann", "blind AH", format=1))
    assert then.digest() == game.digest()


def test_the_search_bot_does_not_know_a_secret_variable():
    games = [Game(ruleset_of(GUESSING), ["Ann", "Bo"], seed) for seed in range(12)]
    assert len({Referee(game).reasons("secret > 0") for game in games}) > 2
    right = 0
    for game in games:
        game.submit("Bo", make_bot("search", 1).act(game.view("Bo")))
        right += game.winners == ("Bo",)
    assert right <= 6


@pytest.mark.parametrize(
    "step",
    [
        "{ask: left_of(player), question: Red, prefer: 1 if choice == (first(player.hand).rank == 5) else 0}",
        "{vote: Red, voters: others(player), bots: first(player.hand).rank == 5}",
    ],
    ids=["question", "vote"],
)
def test_a_bots_answer_does_not_go_by_a_hidden_card(step):
    ruleset, answers = ruleset_of(f"\n    moves: {{dare: {{text: Dare., do: [{step}]}}}}"), set()
    for hand in ("5H", "9S"):
        game = laid_out(ruleset, {"Ann": hand, "Bo": "6C"})
        game.submit("Ann", "dare")
        answers.add(make_bot("sensible").act(game.view("Bo")))
    assert len(answers) == 1


def test_a_guess_at_an_open_question_forgets_what_the_move_has_seen():
    """Whether a wild draw four was a bluff is worked out before the next player is asked."""

    def bluffs(hand):
        game = laid_out(load("uno"), {"Ann": f"W+4 {hand}", "Bo": "G2 G3"}, pile="B9")
        game.submit("Ann", "play W+4; green")
        twins = (Referee(game).reshuffled("Bo", Random(seed)) for seed in range(12))
        return [Referee(twin).holds("bluffed") for twin in twins]

    assert bluffs("B1 B2") == bluffs("R1 R2")
    assert len(set(bluffs("B1 B2"))) == 2


def test_a_guess_draws_another_players_secret_answer_afresh():
    def guessed(answer):
        game = tiny("""
            moves:
              duel:
                text: Duel.
                do:
                  - {ask: player, question: Which, from: [rock, paper], secret: yes, as: mine}
                  - {ask: next_after(player), question: Which, from: [rock, paper]}
        """)
        game.submit("Ann", f"duel; {answer}")
        worlds = (Guesses(game.view("Bo")).imagined(Random(seed)) for seed in range(10))
        return Counter(position.run.replies[0].answers[0][1] for _, position in worlds)

    assert guessed("rock") == guessed("paper") and len(guessed("rock")) == 2


def test_a_secret_rule_is_read_only_by_its_maker():
    game = tiny(
        """
        moves:
          add:
            text: Add a rule.
            who: anyone
            do:
              - {ask: player, question: Which, for: new rule, secret: yes}
              - {enact: answer, proposer: player, secret: yes}
        """,
        royal="for: base.yaml\nrules: {royal: {text: No Queens., forbid: fits, if: card.rank == Q}}",
    )
    game.submit("Bo", "add; royal.yaml")
    with pytest.raises(Illegal, match=r"^A secret rule forbids that\.$"):
        game.submit("Ann", "QH")
    assert heard(game, "Ann")[-1] == "A secret rule of Bo's is now in force, until the round ends."
    for name, knows in (("Ann", False), ("Bo", True), (None, False)):
        view = game.view(name)
        shown = repr((heard(game, name), view.data(), [rule.text for rule in view.ruleset.rules]))
        assert ("Queens" in shown, "royal" in shown) == (knows, knows)
    game.submit("Ann", "add; royal.yaml")
    assert [rule.proposer for rule in game.enacted] == ["Bo"]


@pytest.mark.parametrize("secret", ["n", "6 - n", "order(first(deck).suit)"])
@pytest.mark.parametrize(
    "use", ["if: n == secret", "obvious: n == secret", "if: tally > 0\n        refusal: It is {secret}."]
)
def test_a_secret_that_was_worked_out_is_in_nothing_free(secret, use):
    ruleset = ruleset_of(
        GUESSING.replace("secret: n}", f"secret: {secret}}}").replace("text: Guess it.", use)
    )
    games = [Game(ruleset, ["Ann", "Bo"], seed) for seed in range(6)]
    assert len({Referee(game).reasons("secret > 0") for game in games}) > 1
    free = {(g.why("Bo", "guess 2"), g.view("Bo").obvious, *g.view("Bo").complete("guess ")) for g in games}
    assert len(free) == 1


def test_what_the_table_was_told_in_other_words_is_no_secret():
    told = GUESSING.replace("{set: {secret: n}}", "{set: {secret: 6 - n}}, {say: 'It is {6 - n}.'}")
    game = Game(ruleset_of(told.replace("text: Guess it.", "if: n == secret")), ["Ann", "Bo"])
    assert len(game.view("Bo").complete("guess ")) == 1


def test_a_hint_does_not_go_by_a_secret_rule():
    def free(suit):
        game = laid_out(load("mao"), {"Ann": "3H", "Bo": "5D 6D"}, pile="9H")
        game.submit("Ann", f"3H; when a {suit} is played you draw 5")
        assert Guesses(game.view("Ann")).imagined(Random(1))
        assert not Guesses(game.view("Bo")).imagined(Random(1))
        return make_bot("search", 1).advice(game.view("Bo")), game.why("Bo", "draw; draw")

    assert free("heart") == free("spade")
