import pytest

from cardrules import Illegal
from cardrules.engine.questions import carried
from tests.engine.tiny import after_a_play, heard, held, holds, tiny

REACTION = "moves: {snap: {text: Snap., who: reaction, do: [{add: {player.score: 1}}]}}"
PAUSE = "[{pause: Anyone may snap., for: [snap], then: [{set: {tally: 1}}], else: [{set: {tally: 2}}]}]"


def test_a_question_in_mid_effect_shows_what_has_happened_so_far_and_tells_it_once():
    game = after_a_play("[{say: Before.}, {ask: next_after(player), question: 'Sure?'}, {say: '{answer}.'}]")
    game.submit("Ann", "QH")
    assert (held(game, "pile"), game.turn, game.asked) == ("QH", "Ann", ("Bo",))
    assert "Bo must answer first" in game.why("Ann", "5H")
    game.submit("Bo", "n")
    assert heard(game)[1:] == ["Ann: play QH", "Before.", "Bo is asked: Sure?", "Bo: no", "no."]


def test_a_question_with_one_answer_or_none_is_not_asked():
    game = after_a_play("""[
        {ask: player, question: One, from: [next_after(player)], as: one},
        {ask: player, question: None, from: players, where: no, as: nobody},
        {say: '{one} {nobody}'}]""")
    game.submit("Ann", "QH")
    assert (game.asked, heard(game)[-1]) == ((), "Bo nobody")


def test_a_secret_question_hides_who_owes_it_and_the_answer():
    game = after_a_play("[{ask: next_after(player), question: Which, for: suit, secret: yes}]")
    game.submit("Ann", "QH")
    assert (game.view("Cy").asking, game.view("Cy").waiting_for) == (True, ())
    assert "Bo" not in game.why("Cy", "9D")
    game.submit("Bo", "clubs")
    assert heard(game, "Cy") == heard(game) == ["Round 1", "Ann: play QH"]
    assert heard(game, "Bo")[-1] == "Bo: clubs"


def test_several_players_choose_several_cards_at_once():
    game = after_a_play("""[{ask: others(player), question: Give, for: card, count: 2,
        do: [{put: answer, from: asked.hand, on: player.hand}]}]""")
    game.submit("Ann", "QH")
    assert "exactly 2" in game.why("Cy", "9D")
    assert "not on offer" in game.why("Cy", "9D 9D")
    game.submit("Cy", "9D 2S")
    assert held(game, owner="Cy") == "9D 2S 3S"
    game.time_out("Bo")
    assert (held(game, owner="Bo"), held(game, owner="Cy")) == ("8C", "3S")
    assert not any("9D" in line for line in heard(game, "Bo"))


def test_a_race_goes_by_arrival():
    game = after_a_play("""[{ask: players, question: Go, from: [now_then], race: yes,
        do: [{set: {asked.score: place}}]}]""")
    game.submit("Ann", "QH")
    for player in ("Cy", "Ann", "Bo"):
        game.submit(player, "now then")
    assert game.scores == {"Cy": 1, "Ann": 2, "Bo": 3}


@pytest.mark.parametrize(
    ("share", "voters", "least"),
    [("half", 4, 2), ("half", 3, 2), ("more than half", 4, 3), ("two thirds", 3, 2), ("two thirds", 4, 3),
     ("two thirds", 5, 4), ("all", 5, 5)],
)  # fmt: skip
def test_shares_are_exact(share, voters, least):
    assert [carried(share, ayes, voters) for ayes in (least - 1, least)] == [False, True]
    assert not carried(share, 0, 0)


def test_a_vote_needs_its_consent_and_a_ballot_that_times_out_is_no():
    game = after_a_play("[{vote: Yes, share: half, consent: player, else: [{set: {tally: count(ayes)}}]}]")
    game.submit("Ann", "QH")
    game.submit("Cy", "yes")
    assert game.why("Cy", "yes")
    game.submit("Bo", "yes")
    game.time_out("Ann")
    assert holds(game, "tally == 2")
    assert "lacks the consent of Ann" in heard(game)[-1]


def test_a_pause_takes_one_reaction_or_is_closed():
    game = after_a_play(PAUSE, REACTION)
    assert "not the moment" in game.why("Bo", "snap")
    game.submit("Ann", "QH")
    assert game.paused and game.is_reaction("snap") and game.why("Ann", "5H")
    closed = game.copy()
    closed.close_pause()
    game.submit("Cy", "snap")
    assert holds(game, "tally == 1 and Cy.score == 1") and holds(closed, "tally == 2 and Cy.score == 0")
    with pytest.raises(Illegal):
        game.close_pause()


def test_a_player_who_has_left_is_not_asked_and_loses_the_turn():
    game = after_a_play("""[{let: {gone: next_after(player)}}, {leave: gone}, {turn: gone},
        {ask: gone, question: Which, from: [1, 2, 3], default: 2}, {set: {tally: answer}}, {stop: move}]""")
    game.submit("Ann", "QH")
    assert (game.in_play, game.turn, game.asked) == (("Ann", "Cy"), "Cy", ())
    assert holds(game, "tally == 2")
    assert "out of the match" in game.why("Bo", "6H")


def test_time_arrives_with_each_input_and_a_tick_counts_only_if_a_rule_acts():
    game = tiny(
        "rules: {bell: {text: Bell., whenever: now >= 5000 and tally == 0, do: [{set: {tally: now}}]}}"
    )
    game.tick(4999)
    assert (game.now, game.inputs) == (4999, [])
    game.tick(6000)
    game.submit("Ann", "QH", at=10)
    assert [(each.kind, each.at) for each in game.inputs] == [("tick", 6000), ("line", 6000)]
    assert holds(game, "tally == 6000")
