"""Who acts when, on the game's own clock."""

from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from cardrules.engine.records import Illegal
from cardrules.engine.referee import Referee
from cardrules.table.saves import Setup
from cardrules.table.table import Table
from tests.table.small_game import said, sensible_line, step_until, table_for

MINUTE = 60_000


def racing_table(seed=1, pace=2000):
    """Ann has laid 1H at time 0. It is Bo's turn, and both Bo and the bot hold a 1."""
    table = table_for(["Di", "Ann", "Bo"], 1, seed=seed, pace=pace, packs=2, hand_size=3)
    table.enter("Ann", "play 1H", 0)
    return table


def test_a_bot_reacts_within_the_pace_after_a_time_that_the_seed_decides():
    times = [racing_table(seed).due for seed in range(12)]
    assert all(1000 < time < 2000 for time in times)
    assert len(set(times)) > 6
    assert racing_table(3).due == times[3]
    assert racing_table(3, pace=4000).due == pytest.approx(2 * times[3], abs=1)


def test_whoever_arrives_first_wins_the_race():
    slow, quick = racing_table(), racing_table()
    slow.step()
    assert said(slow)[1].startswith("Bot1: snap")
    quick.enter("Di", "snap 1S", quick.due - 1)
    assert said(quick)[1] == "Di: snap 1S"


def test_a_bot_moves_at_the_same_time_whether_or_not_a_person_could_react():
    waits = set()
    for seed in range(40):
        table = table_for(["Bo", "Ann"], 1, seed=seed, shuffled="yes")
        table.enter("Ann", sensible_line(table, "Ann"), 0)
        if table.reaction_due is None:
            waits.add(("Bo" in table.could_react(), table.due))
    assert waits == {(True, 2000), (False, 2000)}


def test_a_pause_lasts_its_time_and_holds_back_other_lines():
    table = table_for(["Ann", "Bo"])
    table.enter("Bo", "toast", 100)
    table.enter("Bo", "play 1H", 200)
    assert (table.game.paused, table.due, said(table)) == (True, 4100, ["Bo: toast"])
    table.step()
    assert said(table) == ["Bo: toast", "Bo: play 1H"]


def test_talk_does_not_put_off_a_bot():
    table = table_for(["Ann"], 1)
    for at in range(0, 2000, 100):
        table.enter("Ann", "say wait", at)
    assert table.due == 2000


def test_a_silent_voter_is_counted_as_no():
    table = table_for(["Ann", "Bo"], patience=MINUTE)
    table.enter("Bo", "propose fanfare.yaml; yes", 0)
    step_until(table, lambda: not table.game.asked)
    assert (table.now, table.game.enacted) == (MINUTE, ())


def test_a_bot_plays_for_someone_who_is_away_until_they_are_back():
    table = table_for(["Ann", "Bo"], patience=MINUTE)
    step_until(table, lambda: said(table))
    assert (said(table), table.away) == (["Bo: play 1H"], {"Bo"})
    assert table.now >= MINUTE
    table.enter("Bo", "say sorry", table.now)
    assert not table.away


def test_typing_without_moving_does_not_hold_the_turn():
    table = table_for(["Ann", "Bo"], patience=MINUTE)
    while table.now <= MINUTE:
        table.enter("Bo", "say one moment", table.now)
        table.step()
    assert "Bo: play 1H" in said(table)


def test_leaving_and_coming_back_does_not_put_off_a_vote():
    table = table_for(["Ann", "Bo"], patience=MINUTE)
    table.enter("Bo", "propose fanfare.yaml; yes", 0)
    table.now = MINUTE - 1
    table.send_away("Ann")
    table.welcome_back("Ann")
    assert table.deadlines(None) == {"Ann": MINUTE}


def test_the_table_waits_for_the_last_person():
    table = table_for(["Ann"], 1, patience=MINUTE)
    step_until(table, lambda: table.now > 5 * MINUTE)
    assert said(table) == ["Bot1: play 1H"]


def test_one_guest_cannot_call_vote_after_vote():
    table = table_for(["Ann", "Bo"], patience=MINUTE)
    for _ in range(3):
        table.enter("Ann", "propose fanfare.yaml; no", 0)
        table.enter("Bo", "no", 0)
    with pytest.raises(Illegal, match="held up the game"):
        table.enter("Ann", "propose fanfare.yaml", 0)
    table.enter("Ann", "say fine", 0)
    table.enter("Bo", "play 1H", 0)
    table.enter("Ann", "propose fanfare.yaml", 0)
    assert table.game.asked


def test_a_line_that_was_held_behind_a_question_comes_before_what_follows_the_answer():
    table = table_for(["Ann", "Bo"])
    table.enter("Bo", "propose fanfare.yaml; no; play 1H", 0)
    table.enter("Ann", "no; snap 1S", 0)
    assert said(table)[-2:] == ["Bo: play 1H", "Ann: snap 1S"]


@pytest.mark.parametrize(("line", "slow"), [("say my turn", "Bo"), ("propose fanfare.yaml; yes", "Ann")])
def test_whoever_is_about_to_run_out_of_time_is_warned_once_and_alone(line, slow):
    table = table_for(["Ann", "Bo"], patience=MINUTE)
    table.enter("Bo", line, 0)
    step_until(table, lambda: table.notes)
    assert (table.now, table.deadlines(None)) == (MINUTE - 10_000, {slow: MINUTE})
    step_until(table, lambda: table.away)
    warnings = [note for note in table.notes.since(0, "Ann", "Bo") if note.kind == "warning"]
    assert [(note.text, note.to) for note in warnings] == [("You have 10 seconds left.", slow)]


def test_the_clock_does_not_tell_who_is_asked_in_secret():
    Path("whisper.yaml").write_text(
        "extends: ./snap.yaml\n"
        "moves: {sound-out: {do: [{ask: next_after(player), question: Well?, secret: yes}]}}"
    )
    table = table_for(["Ann", "Bo", "Cy"], patience=MINUTE, game="whisper.yaml")
    table.enter("Bo", "sound-out", 0)
    assert (table.deadlines("Ann"), table.deadlines("Cy")) == ({}, {"Cy": MINUTE})
    step_until(table, lambda: not table.game.asked)
    assert (table.notes.since(0, "Ann"), table.away) == ([], set())


@pytest.mark.parametrize("game", ["goono", "uno"])
def test_a_hint_is_the_same_however_the_unseen_cards_lie(game):
    table = table_for(["Ann"], 3, game=game, pace=0)
    step_until(table, table.needed)
    twin = Referee(table.game).reshuffled("Ann", Random(1))
    twin.seed += 1
    other = Table(twin, Setup(table.bots, 0))
    for each in (table, other):
        each.hint("Ann")
    assert table.notes.since(0, "Ann")[-1] == other.notes.since(0, "Ann")[-1]


def talkative_table():
    text = Path("snap.yaml").read_text()
    Path("snap.yaml").write_text(text.replace("  say:\n", "  say:\n    interrupts: yes\n"))
    return table_for(["Ann", "Bo"], patience=MINUTE)


def test_talk_in_a_vote_puts_off_nobodys_time_limit():
    table = talkative_table()
    table.enter("Bo", "propose fanfare.yaml", 0)
    table.enter("Ann", "say let me think", 30_000)
    assert (said(table)[-1], table.deadlines(None)) == (
        "Ann: say let me think",
        {"Ann": MINUTE, "Bo": MINUTE},
    )


def test_talk_in_a_pause_is_heard_at_once_and_does_not_cut_it_short():
    table = talkative_table()
    table.enter("Bo", "toast", 0)
    table.enter("Ann", "say hear hear", 100)
    table.enter("Bo", "say thanks; play 1H", 200)
    assert (said(table)[1:], table.due, table.could_react()) == (["Ann: say hear hear"], 4000, ["Ann"])


def test_the_juggernauts_time_runs_only_after_a_hurry():
    table = table_for(["Ann", "Bo"], game="goono/juggernaut", patience=MINUTE, dealer_owns_deck="no")
    while table.game.turn != "Ann" or table.game.asked:
        waiting = table.needed()
        table.enter(waiting[0], sensible_line(table, waiting[0]), table.now) if waiting else table.step()
    step_until(table, lambda: table.now > 3 * MINUTE)
    assert (table.away, table.deadlines("Ann")) == (set(), {})
    table.enter("Bo", "hurry", hurried := table.now)
    if table.game.asked:
        table.enter("Bo", "yes", hurried)
    step_until(table, lambda: table.away)
    assert (table.away, table.now - hurried) == ({"Ann"}, MINUTE)


def test_in_a_game_with_no_turns_a_bot_takes_its_time_over_every_move():
    table = table_for(["Ann"], 1, game="speed", seed=5)
    step_until(table, lambda: len(said(table)) == 3)
    times = [0, *(each.at for each in table.game.inputs if each.kind == "line")]
    assert all(later - earlier >= 1000 for earlier, later in pairwise(times))
