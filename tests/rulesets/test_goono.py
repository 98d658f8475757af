"""What the examples cannot say about Goono: set-ups, who hears what, rules from a file, and the bots."""

from functools import cache

import pytest

from cardrules import CannotStart, Game, Refused, RulesetError, load, make_bot
from cardrules.authoring.export import written_out
from cardrules.bots.series import Series
from cardrules.engine.records import Given

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
VARIANTS = JUGGERNAUT, TEAMS, EXTRA_CARDS = "goono/juggernaut", "goono/teams", "goono/extra-cards"
HANDS = {"Ann": "5H 3C 4C", "Bo": "6H 4S 4D", "Cy": "8H 9C 9D", "Di": "3D 5D 6D"}
SIXES_SKIP = """\
name: Sixes skip
text: A 6 is as good as a Queen.
for: goono
rules:
  sixes-skip:
    text: A 6 skips the next player.
    adjust: skips
    if: card.rank == 6
    to: 1
"""


@cache
def goono(*variants, **options):
    return load("goono", variants, options)


def table(ruleset=None, **hands):
    """Ann deals and is on turn."""
    zones = {("hand", name): cards.split() for name, cards in (HANDS | hands).items()}
    given = Given({**zones, ("pile", None): ["9H"]}, dealer="Ann", turn="Ann")
    return Game(ruleset or goono(), NAMES[:4], given=given)


def heard(game, player, line):
    """What each seat, and an onlooker, is told of one line."""
    before = {viewer: len(game.view(viewer).log()) for viewer in (*game.players, None)}
    game.submit(player, line)
    return {viewer: [each.text for each in game.view(viewer).log(since)] for viewer, since in before.items()}


def who_hears(told, words):
    return {viewer for viewer, lines in told.items() if any(words in line for line in lines)}


def carry(game, player, motion):
    game.submit(player, motion)
    for voter in game.asked:
        game.submit(voter, "yes")


def ayes(game, player, motion):
    """Which sensible bots would vote for a motion."""
    game.submit(player, motion)
    assert game.asked
    return {voter for voter in game.asked if make_bot("sensible").act(game.view(voter)) == "yes"}


def saved(folder, text):
    path = folder / "ours.yaml"
    path.write_text(text, encoding="utf-8")
    return f'"{path}"'


# Set-ups


@pytest.mark.parametrize("size", [1, 7])
def test_goono_is_for_two_to_six(size):
    with pytest.raises(CannotStart, match=r"2 to 6"):
        Game(goono(), NAMES[:size])


@pytest.mark.parametrize("size", [2, 3, 5])
def test_teams_need_four_or_six_and_say_why(size):
    with pytest.raises(CannotStart, match="pairs who sit opposite"):
        Game(goono(TEAMS), NAMES[:size])


def test_the_dealer_and_the_juggernaut_must_be_at_the_table():
    for ruleset in (goono(dealer="Zed"), goono(JUGGERNAUT, juggernaut="Zed")):
        with pytest.raises(CannotStart, match="Zed"):
            Game(ruleset, NAMES[:3])


@pytest.mark.parametrize(("option", "value"), [("hand_size", 0), ("rounds", 0), ("constitution", "torn")])
def test_an_option_out_of_bounds_is_refused(option, value):
    with pytest.raises(RulesetError, match=option):
        load("goono", (), {option: value})


def test_a_human_dealer_who_owns_the_deck_sets_the_hand_size():
    game = Game(goono(), NAMES[:3], people=["Ann"])
    assert game.view("Ann").question.default == "7"
    assert game.why("Ann", "18"), "three hands of 18 leave no card to turn up"
    game.submit("Ann", "4")
    assert [len(game.view(name).hand) for name in game.players] == [4, 4, 4]
    carry(game, "Bo", "redeal")
    assert game.view("Ann").question.default == "4"


def test_no_other_dealer_is_asked_for_the_hand_size():
    assert not Game(goono(), NAMES[:3], people=["Bo", "Cy"]).asked
    assert not Game(goono(dealer_owns_deck=False), NAMES[:3], people=["Ann"]).asked


def test_the_dealer_is_offered_only_what_the_juggernaut_leaves():
    game = Game(goono(JUGGERNAUT, juggernaut_cards=21, hand_size=5), NAMES[:6], people=["Ann"])
    assert not game.why("Ann", "6")
    assert game.why("Ann", "7")


def test_the_juggernaut_is_timed_only_once_hurried():
    game = table(goono(JUGGERNAUT))
    assert [game.is_time_limited(name) for name in ("Ann", "Bo")] == [False, True]
    carry(game, "Bo", "hurry")
    assert game.is_time_limited("Ann")


@pytest.mark.parametrize(("clue", "convicted"), [("lol", False), ("I have the queen of hearts", True)])
def test_bots_convict_only_a_clue_that_names_a_card(clue, convicted):
    game = table(goono(TEAMS))
    game.submit("Ann", f"say {clue}")
    assert bool(ayes(game, "Bo", "challenge Ann")) == convicted


# Who hears what


def test_a_whisper_is_one_line_for_each_listener():
    told = heard(table(), "Bo", "tell Cy hush")
    assert (told["Cy"], told["Ann"]) == (["Bo tells you: hush"], ["Bo whispers to somebody."])


def test_a_say_reaches_everyone_and_a_tell_one_player():
    game = table()
    assert who_hears(heard(game, "Bo", "say stop her"), "stop her") == {*game.players, None}
    assert who_hears(heard(game, "Bo", "tell Cy stop her"), "stop her") == {"Bo", "Cy"}


def test_the_table_learns_the_rank_that_was_given_but_not_the_suit_or_that_there_was_a_choice():
    game = table(Ann="2H 4C 3C")
    asking = heard(game, "Ann", "play 2H; ask 4")
    assert who_hears(asking, "Which 4") == {"Bo"}
    assert game.view("Cy").waiting_for == ()
    giving = heard(game, "Bo", "4S")
    assert who_hears(giving, "Bo gives Ann one 4.") == {*game.players, None}
    assert who_hears(giving, "4S") == {"Ann", "Bo"}


def test_only_the_asker_hears_of_a_last_card_and_only_once():
    told = heard(table(Ann="2H 2S 4C 3C", Bo="4S"), "Ann", "play 2H 2S; ask 4 4")
    assert who_hears(told, "last card") == {"Ann"}
    assert sum("4S" in line for line in told["Ann"]) == 1


def test_a_traded_card_reaches_the_partner_only_after_their_own_choice():
    game = table(goono(TEAMS))
    assert who_hears(heard(game, "Ann", "trade 3C"), "3C") == {"Ann"}
    told = heard(game, "Cy", "9D")
    assert who_hears(told, "3C") == {"Cy"}
    assert who_hears(told, "9D") == {"Ann", "Cy"}


@pytest.mark.parametrize(
    ("cards", "news"),
    [
        ("JH", ["Play now goes counterclockwise."]),
        ("JH JS", []),
        ("JH JS JD", ["Play now goes counterclockwise."]),
        ("QH", ["Bo is skipped."]),
        ("QH QS", ["Bo and Cy are skipped."]),
        ("2H 2S", ["Ann may ask for 2 cards."]),
        ("7H", ["Ann may look at 1 hand."]),
        ("KH KS", ["Bo faces a pot of 4."]),
    ],
)
def test_what_a_play_does_is_told_once(cards, news):
    assert heard(table(Ann=f"{cards} 3C 4C"), "Ann", f"play {cards}")["Di"][1:] == news


# Rules from a file


def test_a_rule_just_written_is_read_out_then_bites_then_lapses(tmp_path):
    game = table(goono(rounds=2, hand_size=3), Ann="6H 3C", Bo="4S 4D", Cy="8H")
    told = heard(game, "Bo", f"propose {saved(tmp_path, SIXES_SKIP)}")
    assert who_hears(told, "A 6 skips the next player.") == {*game.players, None}
    for voter in game.asked:
        game.submit(voter, "yes")
    assert [(each.name, each.proposer, each.until) for each in game.enacted] == [("ours", "Bo", "round")]
    game.submit("Ann", "play 6H")
    game.submit("Cy", "play 8H")
    assert game.paused
    assert not game.enacted


@pytest.mark.parametrize("motion", ["propose", "amend"])
def test_a_faulty_rule_is_refused_in_the_checkers_words_before_any_vote(tmp_path, motion):
    name = saved(tmp_path, SIXES_SKIP.replace("adjust: skips", "adjust: skps"))
    with pytest.raises(RulesetError) as checked:
        load("goono", [tmp_path / "ours.yaml"])
    game = table()
    before = game.digest(), game.view().log()
    with pytest.raises(Refused) as refused:
        game.submit("Bo", f"{motion} {name}")
    assert checked.value.diagnostics[0].message in refused.value.reason
    assert "ours.yaml:7:" in refused.value.reason
    assert (game.digest(), game.view().log()) == before
    assert not game.asked
    assert not game.inputs


def test_a_rule_that_clashes_is_refused_while_the_other_stands(tmp_path):
    motion = f"propose {saved(tmp_path, SIXES_SKIP + 'clashes_with: [fives-skip]')}"
    game = table()
    carry(game, "Ann", "propose fives-skip")
    assert "fives-skip" in game.why("Bo", motion)
    carry(game, "Ann", "repeal fives-skip")
    assert game.why("Bo", motion) is None


@pytest.mark.parametrize(
    "change",
    [
        "remove: [queens-skip]",
        "remove: [move accuse]",
        "rules: {draw-one: {text: Draw one card., instead_of: stuck, do: [{take: 1}, end_turn]}}",
    ],
)
def test_a_file_that_removes_or_replaces_a_rule_takes_an_amendment(tmp_path, change):
    name = saved(tmp_path, f"name: Ours\nfor: goono\noptions: {{target: {{type: player}}}}\n{change}\n")
    game = table()
    assert "takes `amend`" in game.why("Ann", f"propose {name} Bo")
    assert "takes `amend`" in game.why("Ann", f"terms {name} Bo")
    assert game.why("Ann", f"amend {name} Bo") is None


@pytest.mark.parametrize("variant", [TEAMS, EXTRA_CARDS])
def test_a_variant_that_changes_the_cards_or_seats_cannot_be_voted_in(variant):
    assert "--with" in table().why("Ann", f"amend {variant}")


def test_the_written_out_constitution_has_the_amendments_and_nothing_that_lapses(tmp_path):
    game = table(goono(TEAMS))
    for motion in ("amend free-draw", f"amend {saved(tmp_path, SIXES_SKIP)}", "propose fives-skip"):
        carry(game, "Ann", motion)
    (tmp_path / "ours.yaml").unlink()
    for name, text in written_out(game.constitution, "amended.yaml").items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")

    another_day = table(load(tmp_path / "amended.yaml"))
    assert not another_day.ruleset.warnings
    assert another_day.why("Ann", "draw") is None
    assert another_day.why("Ann", "trade 3C") is None
    another_day.submit("Ann", "play 5H")
    another_day.submit("Bo", "play 6H")
    assert another_day.turn == "Di"


# Bots

# Bo leads, and Di is last.
RACE = {"Ann": "5H 3C 4C", "Bo": "6H 4S", "Cy": "8H 9C 9D 10C", "Di": "3D 5D 6D 8D 10D"}


@pytest.mark.parametrize(
    ("motion", "in_favour"),
    [
        ("accuse Bo", {"Ann", "Cy", "Di"}),
        ("accuse Di", set()),
        ("tradeoff Cy", {"Di"}),
        ("redeal", {"Ann", "Cy", "Di"}),
        ("propose fives-skip", {"Ann", "Cy", "Di"}),
        ("propose open-hand Cy", {"Ann", "Bo", "Di"}),
        ("terms open-hand Cy", {"Bo", "Di"}),
    ],
)
def test_bots_vote_in_their_own_interest(motion, in_favour):
    assert ayes(table(**RACE), "Ann", motion) == in_favour


def test_bots_vote_with_their_partners():
    assert ayes(table(goono(TEAMS), **RACE), "Ann", "accuse Bo") == {"Ann", "Cy"}
    assert ayes(table(goono(TEAMS), **RACE), "Ann", "terms open-hand Bo") == {"Cy"}


def test_a_bot_looks_at_each_hand_once_and_waives_the_rest():
    game, bot, lines = table(Ann="7H 7S 7D 7C 3C 4C"), make_bot("sensible"), []
    game.submit("Ann", "play 7H 7S 7D 7C; yes; none")
    while line := bot.volunteer(game.view("Ann")):
        game.submit("Ann", line)
        lines.append(line)
    assert sorted(lines) == ["look Bo", "look Cy", "look Di", "waive"]


def plays_to_the_end(ruleset, size):
    series = Series(ruleset, (["random", "sensible"] * 5)[:size], limit=20_000)
    for seed in range(2):
        outcome = series.play(seed)
        assert (outcome.stall, outcome.error, outcome.cut_off) == ("", "", False)


@pytest.mark.parametrize("variants", [(), (JUGGERNAUT,), (TEAMS,), (EXTRA_CARDS,), VARIANTS], ids=str)
def test_the_variants_combine(variants):
    plays_to_the_end(goono(*variants), 6 if TEAMS in variants else 2 + len(variants))


@pytest.mark.parametrize(
    ("options", "size"),
    [
        ({"hand_size": 1, "rounds": 3, "dealer": 2}, 2),
        ({"hand_size": 16, "packs": 2, "jokers": 8, "go_fish": False}, 5),
    ],
    ids=str,
)
def test_unusual_options_play(options, size):
    plays_to_the_end(goono(**options), size)
