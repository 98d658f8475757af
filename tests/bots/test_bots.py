from random import Random

import pytest

from cardrules import Game, load, make_bot
from cardrules.bots.autoplay import Autoplay
from cardrules.bots.deductions import Deductions
from cardrules.bots.playing import play_on
from cardrules.bots.playouts import Playouts
from cardrules.bots.policy import Bot, Sensible
from cardrules.bots.series import Series
from cardrules.engine.guesses import Guesses
from cardrules.engine.machine import Machine
from cardrules.engine.records import Given
from cardrules.engine.replies import Replies
from cardrules.source.shelf import shipped_names
from tests.engine.tiny import after_a_play, ruleset_of, tiny

GAMES = [name for name in shipped_names() if "/" not in name]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("kind", ["random", "sensible"])
def test_a_game_goes_the_same_way_told_or_untold(name, kind):
    """The two are compiled differently, and a game that is reported must be one that can be watched."""
    ruleset, lines = load(name), []
    kinds = [kind] * min(ruleset.sizes, key=lambda size: abs(size - 4))
    quiet, told = Series(ruleset, kinds, limit=300), Series(ruleset, kinds, limit=300, show=lines.append)
    outcomes = [quiet.play(seed) for seed in range(5)]
    assert outcomes == [told.play(seed) for seed in range(5)]
    assert lines and not any(each.error or each.stall for each in outcomes)
    assert sum(quiet.drain()[1].values()) == sum(each.decisions for each in outcomes)


@pytest.mark.parametrize("kind", ["random", "sensible", "search"])
def test_a_series_reports_a_stall_an_error_and_a_game_without_end(kind):
    def outcome(rules):
        return Series(ruleset_of(rules), [kind, "random"], limit=6).play(1)

    assert "never" in outcome("rules: {never: {text: No., forbid: move play, if: count(pile) > 0}}").stall
    assert (
        "mine.yaml:3"
        in outcome("rules: {bad: {text: No., after: effect, do: [{set: {tally: 1 / tally}}]}}").error
    )
    assert outcome(
        "remove: [move play]\nmoves: {pass: {text: Pass., do: [{turn: next_after(player)}]}}"
    ).cut_off


def test_the_sensible_bot_follows_preferences_and_builds_the_best_list():
    game = tiny("""
        remove: [move play]
        moves:
          shed: {text: Shed., takes: [cards], prefer: sum of (2 if c.suit == hearts else -1) for c in cards}
    """)
    assert {frozenset(make_bot("sensible", seed).act(game.view("Ann")).split()) for seed in range(5)} == {
        frozenset(["shed", "5H", "QH"])
    }


@pytest.mark.parametrize("sign", ["highest", "lowest"])
def test_the_search_bot_learns_whether_points_are_good(sign):
    game = tiny(f"""
        rules:
          points: {{text: Points., after: effect, do: [{{add: {{player.score: order(card.rank)}}}}]}}
          short:
            text: One card each, twice.
            whenever: count(pile) >= 3
            do: [{{if: round == 2, end_match: {sign} p in players by p.score}}, end_round]
    """, hands={"Ann": "2H 8S AH", "Bo": "6H 7H 8C", "Cy": "9D 2S 3S"})  # fmt: skip
    assert make_bot("search").act(game.view("Ann")) == ("play AH" if sign == "highest" else "play 2H")


def test_the_search_bot_answers_questions():
    game = after_a_play("""[{ask: player, question: Which, for: suit},
        {end_match: player if answer == diamonds else next_after(player)}]""")
    game.submit("Ann", "QH")
    assert make_bot("search").act(game.view("Ann")) == "diamonds"


def test_the_search_bot_does_not_peek():
    def endings(*unseen):
        hands = zip(["Ann", "Bo", "Cy", "Di"], ["AC 3H 4H 2S", *unseen], strict=True)
        given = Given({("hand", name): cards.split() for name, cards in hands}, turn="Ann", rest="out")
        game = Game(load("hearts"), ["Ann", "Bo", "Cy", "Di"], given=given)
        for card in ["AC", "5D", "8C", "JC"]:
            game.submit(game.turn, card)
        playouts = Playouts(game.view("Ann"), Random(2))
        return [playouts.in_one_guess(["play 2S"], 100)["play 2S"] for _ in range(20)]

    first = endings("5D 6D 7S KH", "8C 9C 10S 2H", "JC QC KS QS")
    assert first == endings("QS 10S 5D 2H", "KS QC 7S 8C", "9C JC 6D KH")
    assert any(each != first[0] for each in first)


def hands_guessed(game, viewer, player, mend=True):
    view, rng = game.view(viewer), Random(1)
    guesses, deductions = Guesses(view), Deductions(view, Machine(Replies()), rng)
    swaps = [deductions.mended(swap) if mend else swap for swap in map(guesses.redeal, [rng] * 100)]
    hands = (guesses.state(rng, swap)[game.players.index(player)] for swap in swaps)
    return [{str(game.ruleset.cards[card]) for card in hand} for hand in hands]


def test_no_guess_gives_a_player_a_suit_that_they_could_not_follow():
    hands = {"Ann": "2C 3H 4H", "Bo": "5D 6D 7S", "Cy": "8C 9C 10S", "Di": "JC QC KS"}
    given = Given({("hand", name): cards.split() for name, cards in hands.items()}, turn="Ann", rest="out")
    game = Game(load("hearts"), [*hands], given=given)
    for name, card in zip(hands, ["2C", "5D", "8C", "JC"], strict=True):
        game.submit(name, card)
    assert any(hand & {"9C", "QC"} for hand in hands_guessed(game, "Ann", "Bo", mend=False))
    assert not any(hand & {"9C", "QC"} for hand in hands_guessed(game, "Ann", "Bo"))


def test_a_guess_seldom_gives_a_player_a_card_that_they_would_rather_have_played():
    game = tiny("""
        remove: [move play]
        moves:
          shed:
            text: Shed the highest.
            takes: [card]
            prefer: order(card.rank)
            do: [{put: card, on: pile}, {turn: next_after(player)}]
    """, hands={"Ann": "10H 2H 3H", "Bo": "6H 7H", "Cy": "9D 2S"})  # fmt: skip
    game.submit("Ann", "shed 10H")

    def with_a_higher(mend):
        return sum(any(card[0] in "JQKA" for card in hand) for hand in hands_guessed(game, "Bo", "Ann", mend))

    assert with_a_higher(mend=True) < 10 < 30 < with_a_higher(mend=False)


def test_a_guess_does_not_know_whether_a_player_had_to_draw():
    def guessed(card):
        laid = {("hand", "Ann"): [card, "G3"], ("hand", "Bo"): ["G2", "G4"], ("pile", None): ["R5"]}
        game = Game(load("uno"), ["Ann", "Bo"], given=Given(laid | {("deck", None): ["Y9"]}, turn="Ann"))
        game.submit("Ann", "draw")
        return hands_guessed(game, "Bo", "Ann")

    assert guessed("R1") == guessed("B1")
    assert all(any(card[0] != "R" for card in hand) for hand in guessed("R1"))


def test_the_search_bot_takes_the_nearer_of_two_wins():
    game = tiny("""
        remove: [move play]
        variables: {left: {type: number, shown: Left}}
        moves:
          dawdle: {text: Later., if: left == 0, prefer: 1, do: [{set: {left: 3}}]}
          step: {text: Nearer., if: left > 0, do: [{add: {left: -1}}, {if: left == 0, end_match: player}]}
          win: {text: Now., if: left == 0, do: [{end_match: player}]}
    """)
    assert make_bot("sensible").act(game.view("Ann")) == "dawdle"
    why = "it left you better placed than `dawdle` did."
    assert (advice := make_bot("search").advice(game.view("Ann")))[0] == "win" and why in advice[1]


def test_the_levels_are_the_kinds_and_a_hint_says_why():
    kinds = zip(("easy", "normal", "hard"), ("random", "sensible", "search"), strict=True)
    assert all(type(make_bot(level)) is type(make_bot(kind)) for level, kind in kinds)
    game = after_a_play("""[{ask: player, question: Which, for: suit},
        {end_match: player if answer == diamonds else next_after(player)}]""")
    game.submit("Ann", "QH")
    line, reason = make_bot("hard").advice(game.view("Ann"))
    assert line == "diamonds" and ("won 100%" in reason or "usual move" in reason)


def test_a_hint_claims_no_edge_in_a_blind_pick():
    games = (Game(load("old-maid"), ["Ann", "Bo", "Cy"], seed) for seed in range(4))
    reasons = [make_bot("hard").advice(game.view(game.turn))[1] for game in games]
    assert any("perhaps by luck" in each for each in reasons)
    assert all("perhaps by luck" in each or "usual move" in each for each in reasons)


def test_a_bot_that_is_asked_for_a_house_rule_picks_one_that_fits():
    given = Given({("hand", "Ann"): ["R1"], ("hand", "Bo"): ["G2"], ("pile", None): ["R5"]}, turn="Ann")
    game = Game(load("uno", ["winner-adds-a-rule"]), ["Ann", "Bo"], given=given)
    game.submit("Ann", "R1")
    game.submit("Ann", make_bot("sensible").act(game.view("Ann")))
    assert [rule.proposer for rule in game.enacted] == ["Ann"]


def by_the_policy_alone(bots):
    """One turn of the generated loop, written out."""
    machine = bots.machine
    if len(bots.widths) >= bots._limit:
        return False
    machine.state[machine.layout.now] += 1000
    if not bots.volunteer():
        bots.take_turn(machine.state[machine.layout.turn])
    return True


def told_by_a_series(ruleset, kind, seed, limit):
    lines = []
    Series(ruleset, [kind] * ruleset.usual_size, limit=limit, show=lines.append).play(seed)
    return lines


@pytest.mark.parametrize("name", GAMES)
def test_the_generated_loop_chooses_as_the_policy_does(name, monkeypatch):
    series = Series(load(name), ["random"] * load(name).usual_size, limit=200)

    def endings():
        return [(series.play(seed)._replace(lead_changes=0), series._machine.state[:5]) for seed in range(4)]

    generated = endings()
    monkeypatch.setattr(Autoplay, "_turns", by_the_policy_alone)
    assert endings() == generated


@pytest.mark.parametrize("name", ["goono", "crazy-eights", "hearts", "cheat", "beggar-my-neighbour"])
@pytest.mark.parametrize(("kind", "policy"), [("random", Bot), ("sensible", Sensible)])
def test_bots_play_the_same_game_through_views_as_in_the_machine(name, kind, policy):
    """So seating a search bot, which needs views, leaves its opponents as they were."""
    ruleset, rng = load(name), Random(3)
    game = Game(ruleset, [f"P{seat + 1}" for seat in range(ruleset.usual_size)], seed=3)
    play_on(game, dict.fromkeys(game.players, policy(rng)), rng, 41)
    told = told_by_a_series(ruleset, kind, 3, 40)
    assert [event.text for event in game.view().log()][: len(told)] == told
