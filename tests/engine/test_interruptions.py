"""Talk and calls inside an open question or pause."""

import pytest

from cardrules import Illegal, RuleFailed
from tests.engine.tiny import heard, holds, tiny

RULES = """
    moves:
      chat: {text: Talk., who: anyone, conduct: yes, interrupts: yes, takes: {line: text}}
      call: {text: Call., who: anyone, interrupts: not asked, do: [{add: {tally: 10}}]}
      doubt: {text: Doubt., who: anyone, interrupts: yes, do: [{ask: player, question: Sure}]}
      poll: {text: Poll., do: [{vote: Well, voters: others(player), then: [{add: {tally: count(ayes)}}]}]}
      hold: {text: Hold., do: [{pause: Anyone, for: [snap], else: [{add: {tally: 1}}]}]}
      snap: {text: Snap., who: reaction, takes: {card: {type: card, where: card.rank == 6}}, typed: play}
      nag: {text: Nag., do: [{while: yes, do: [{ask: player, question: Again}]}]}
"""


def test_talk_and_calls_leave_a_vote_open_with_its_ballots():
    game, again = tiny(RULES), tiny(RULES)
    game.submit("Ann", "poll")
    game.submit("Bo", "yeah")
    game.submit("Cy", "chat yes and no")
    game.submit("Ann", "call")
    assert (game.asked, heard(game)[-2:]) == (("Cy",), ["Cy: chat yes and no", "Ann: call"])
    assert [item.text for item in game.view("Cy").next().items] == ["yes", "no", "chat", "doubt"]
    for player, line in (("Cy", "call"), ("Ann", "QH")):
        with pytest.raises(Illegal, match="Cy must answer"):
            game.submit(player, line)
    game.submit("Cy", "yes")
    assert holds(game, "tally == 12")
    for recorded in game.inputs:
        again.apply(recorded)
    assert heard(again) == heard(game)


def test_a_move_that_interrupts_may_ask_a_question_of_its_own():
    game = tiny(RULES)
    game.submit("Ann", "poll")
    game.submit("Bo", "yes; doubt")
    assert game.asked == ("Bo",)
    game.submit("Bo", "no")
    game.submit("Cy", "yes")
    assert holds(game, "tally == 2")


def test_talk_does_not_close_a_pause():
    game = tiny(RULES)
    game.submit("Ann", "hold")
    game.submit("Bo", "chat hurry")
    assert game.paused
    game.close_pause()
    assert holds(game, "tally == 1")


def test_a_line_that_could_be_an_ordinary_move_is_a_reaction_only_if_that_is_legal():
    game = tiny(RULES)
    game.submit("Ann", "hold")
    assert [game.is_reaction(line, "Bo") for line in ("play 6H", "play 7H")] == [True, False]


def test_a_move_that_never_stops_asking_fails():
    game = tiny(RULES)
    game.submit("Ann", "nag")
    with pytest.raises(RuleFailed, match="200 questions"):
        for _ in range(201):
            game.submit("Ann", "yes")
    assert not game.asked
