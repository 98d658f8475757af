"""`cardrules try`."""

import json
from pathlib import Path

import pytest

from cardrules.authoring.trial import in_words, report, try_rule
from cardrules.source.shelf import Shelf
from tests.support import cardrules

DRAFTS = Path(__file__).with_name("first-drafts")
GAME = "crazy-eights"


@pytest.fixture(autouse=True)
def quickly(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    budgets = {"_UNSTEERED": 100, "_STEERED": 40, "_STEERED_AT_FIRST": 0, "_TIMED": 0, "_LONGEST_MATCH": 20}
    for name, moves in budgets.items():
        monkeypatch.setattr(report, name, moves)


@pytest.fixture
def patiently(monkeypatch):
    monkeypatch.setattr(report, "_UNSTEERED", 200)
    monkeypatch.setattr(report, "_STEERED", 700)
    monkeypatch.setattr(report, "_STEERED_AT_FIRST", 400)


def tried(text, **more):
    shelf = Shelf({"mine.yaml": f"for: {GAME}\n{text}"}, disk=False)
    return try_rule("mine.yaml", shelf=shelf, seconds=60, **more)


def warned(found):
    return [each["code"] for each in found["warnings"]]


def rule(body):
    return f"rules:\n  it: {{{body}}}"


NINES = rule("after: effect, if: card.rank == 9 and card.colour == red, do: [{take: 2}]")


def test_it_shows_what_a_rule_did_and_what_would_have_happened_without_it():
    found = tried(NINES)
    assert json.loads(json.dumps(found)) == found == tried(NINES)
    assert warned(found) == []
    assert 0 < found["rules"][0]["per_100_moves"] < 10
    fired, *_, missed = found["moments"]
    assert ": play 9" in fired["play"][0]
    assert fired["play"][1].endswith("draws 2 cards.")
    (kept,), (drawn,) = ([each for each in fired[key] if " holds " in each] for key in ("without", "after"))
    assert len(drawn.split()) == len(kept.split()) + 2
    assert (missed["kind"], "`card.colour == red` was false" in missed["why"]) == ("near miss", True)
    assert max(map(len, in_words(found, 60))) <= 60


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        (
            rule("after: effect, if: card.rank == 9 and pot > 50, do: [reverse]"),
            "never-fired",
            "`pot > 50` was never",
        ),
        (rule("after: effect, if: card in pile, do: [reverse]"), "always-fired", "`card in pile` was always"),
        (rule("before: lay, do: [{set: {named_suit: hearts}}]"), "changed-nothing", "just the same"),
        (rule("after: effect, if: card.rank == 9, do: [{take: 0}]"), "changed-nothing", "just the same"),
        (rule("allow: matches, if: card.rank == top.rank"), "never-fired", "not already yes"),
        (rule("after: effect, if: card.rank == 9, do: [{take: 1 / pot}]"), "rule-failed", "mine.yaml:3"),
        (
            "moves: {boast: {if: count(player.hand) > 60, do: [reverse]}}",
            "never-made",
            "count(player.hand) > 60",
        ),
        (
            "moves: {pair: {takes: {a: card, b: card}, if: a != b, counts_as: {play: {cards: '[a, b]'}}}}",
            "never-made",
            'It needs `a != b`, and must also pass every test of "play"',
        ),
        (
            "variables: {n: {type: number, reset: turn}}\n"
            + rule("after: effect, do: [{add: {n: 1}}, {if: n == 3, take: 1}]"),
            "wiped",
            "Each turn resets it",
        ),
    ],
)
def test_it_warns(text, code, words):
    assert any(each["code"] == code and words in each["message"] for each in tried(text)["warnings"])


@pytest.mark.parametrize(
    "text",
    [
        rule("whenever: count(player.hand) >= 22, do: [{knock_out: player}]"),
        rule("whenever: now > 900000, do: [{finish_match: went out}]"),
        rule("before: lay, if: (count c in player.hand where c.rank == Q) == 4, do: [{take: 1}]"),
        "extends: lib/talk\n" + rule("after: speak, do: [{take: 1}]"),
    ],
    ids=["a large hand", "a long game", "a rare deal", "talk"],
)
def test_play_is_steered_to_a_rule_that_bots_would_seldom_reach(text, patiently):
    found = tried(text)
    assert (warned(found), found["rules"][0]["steered"], found["moments"][0]["kind"]) == ([], True, "fired")


@pytest.mark.parametrize(
    "text",
    [
        rule("forbid: move draw, if: can_play(player)"),
        rule("allow: sees, if: holder(card) == dealer"),
        rule("after: effect, if: covered != none, do: [{say: On it goes.}]"),
        "options: {on: {type: yes/no, default: no}}\n" + rule("after: effect, if: on, do: [reverse]"),
        rule("adjust: deal_size, to: value + 1"),
    ],
)
def test_a_sound_rule_gets_no_warning(text):
    assert warned(tried(text)) == []


def test_a_variable_that_was_only_ever_set_to_nothing_was_not_wiped():
    text = """\
variables: {owed: cards}
moves:
  note: {prefer: 500, if: not has_played, do: [{set: {owed: pot_cards}}, draw_one: {reason: choice}]}
  tell: {prefer: 500, do: [{say: "{count(owed)}"}, end_turn]}
"""
    assert warned(tried(text)) == []


def test_no_rule_is_blamed_when_time_runs_out_at_once():
    text = "moves: {boast: {if: pot > 50, do: [reverse]}}\n" + rule(
        "after: effect, if: pot > 50, do: [reverse]"
    )
    shelf = Shelf({"mine.yaml": f"for: {GAME}\n{text}"}, disk=False)
    found = try_rule("mine.yaml", shelf=shelf, seconds=0)
    assert (warned(found), "too few moves" in found["rules"][1]["note"]) == ([], True)


def test_the_first_moment_is_one_in_which_a_step_with_a_condition_ran():
    counting = rule("after: effect, do: [{add: {n: 1}}, {if: n == 9, take: 4}]")
    assert "draws 4 cards" in " ".join(tried(f"variables: {{n: number}}\n{counting}")["moments"][0]["play"])


def test_a_value_that_is_set_again_has_still_been_kept():
    found = tried("variables: {begun: yes/no}\n" + rule("before: end_turn, do: [{set: {begun: yes}}]"))
    assert found["variables"][0]["most_turns"] > 5


@pytest.mark.parametrize("name", ["false-catch", "late-skip"])
def test_a_shipped_rule_gets_no_warning(name, patiently):
    assert warned(try_rule(name, seconds=60)) == []


@pytest.mark.parametrize(
    ("text", "search", "codes"),
    [
        ("The smallest hand draws.", "lowest p in players by count(p.hand)", ["drops-a-tie"]),
        ("The smallest hand draws, or the first of a tie.", "lowest p in players by count(p.hand)", []),
        ("The last seat draws.", "highest p in players by seat(p)", []),
    ],
)
def test_a_tie_that_is_dropped(text, search, codes):
    body = f"text: '{text}', after: effect, do: [{{take: {{count: 1, player: {search}}}}}]"
    assert warned(tried(rule(body))) == codes


@pytest.mark.parametrize(("given", "codes"), [("", []), (", set: {pot: 0}", ["never-fired"])])
def test_an_example_can_show_that_a_rule_fires_unless_it_sets_variables(given, codes):
    text = rule("after: effect, if: count(deck) == 0 and count(pile) == 2, do: [reverse]")
    layout = f"{{turn: Ann, hand: {{Ann: 9S 2C, Bo: 4C}}, pile: 9H, rest: out{given}}}"
    example = f"examples: [{{players: [Ann, Bo], given: {layout}, steps: [Ann: play 9S]}}]"
    assert warned(tried(f"{text}\n{example}")) == codes


def test_a_rule_that_waits_on_a_vote_or_tidies_up_for_another_round_is_not_blamed():
    text = """\
variables: {shamed: {type: yes/no, reset: match}}
moves:
  shame: {do: [{vote: Shame, voters: others(player) - players, then: [{set: {shamed: yes}}]}]}
rules:
  it: {after: effect, if: shamed, do: [{take: 1}]}
  tidy: {before: between_rounds, do: [{set: {shamed: no}}]}
  late: {before: between_rounds, do: [{add: {dealer.score: 1}}]}
"""
    (warning,) = tried(text)["warnings"]
    assert ('"late"' in warning["message"], "second round" in warning["message"]) == (True, True)


def test_a_sentence_is_judged_as_one_rule(monkeypatch):
    monkeypatch.setattr(report, "_UNSTEERED", 200)
    assert warned(try_rule("if you have 10 or more cards youre out", GAME, seconds=60)) == []
    assert len(warned(try_rule("7s dont do anything anymore", GAME, seconds=60))) == 1


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("revenge", "already-changed"),
        ("lives", "never-fires"),
        ("demand-a-rank", "outlasts"),
        ("announce-ahead", "wiped"),
        ("hit-back", "outlasts"),
        ("named-joker", "outlasts"),
        ("liars-cards", "never-made"),
    ],
)
def test_a_wrong_first_draft_is_caught(name, code, request):
    if code == "outlasts":
        request.getfixturevalue("patiently")
    assert code in warned(try_rule(str(DRAFTS / f"{name}.yaml"), seconds=60))


@pytest.mark.parametrize(
    ("who", "codes"), [("Every other player", ["leaves-out"]), ("Everyone still in", [])]
)
def test_players_who_have_left_the_round_and_chips_that_outlive_it(who, codes):
    steps = "{for_each: p in others(player), do: [{add: {p.chips: 1}}]}"
    text = "for: holdem\n" + rule(f"text: {who} gets a chip., after: win, do: [{steps}]")
    found = try_rule("mine.yaml", shelf=Shelf({"mine.yaml": text}), seconds=60)
    assert warned(found) == codes
    assert any("'s chips is " in each for each in found["moments"][0]["after"])


def test_a_step_that_waits_for_a_score_is_not_blamed():
    assert warned(tried(rule("after: effect, do: [{if: player.score == 100, take: 1}]"))) == []


@pytest.mark.parametrize(
    ("test", "shown", "codes"),
    [
        ("count(pile) == 2 and count(deck) == 0", False, ["never-true"]),
        ("count(pile) == 2 and count(deck) == 0", True, []),
        ("red_one", False, []),
    ],
)
def test_a_step_whose_if_is_never_true(test, shown, codes):
    steps = f"{{let: {{red_one: card.colour == red}}}}, {{say: '{{red_one}}'}}, {{if: {test}, take: 1}}"
    layout = "{turn: Ann, hand: {Ann: 9S 2C, Bo: 4C}, pile: 9H, rest: out}"
    example = f"\nexamples: [{{players: [Ann, Bo], given: {layout}, steps: [Ann: play 9S]}}]"
    assert warned(tried(rule(f"after: effect, do: [{steps}]") + example * shown)) == codes


@pytest.mark.parametrize(("test", "codes"), [("yes", ["mid-turn"]), ("draw not in player.moves", [])])
def test_a_move_that_spends_a_turn_which_has_begun(test, codes):
    move = f"text: Spend your turn resting., if: {test}, prefer: -50, do: [end_turn]"
    assert warned(tried(f"extends: lib/history\nmoves: {{rest: {{{move}}}}}")) == codes


@pytest.mark.parametrize(("lasts", "codes"), [("", ["outlasts"]), (", lasts: 1 turn", [])])
@pytest.mark.parametrize("turns", ["turns running", "consecutive turns"])
def test_a_run_of_turns_that_another_kind_of_turn_does_not_break(turns, lasts, codes):
    steps = "{add: {player.run: 1}}, {if: player.run == 2, then: [{take: 1}, {set: {player.run: 0}}]}"
    body = f"text: Red on two {turns} costs a card., after: effect, if: card.colour == red, do: [{steps}]"
    assert warned(tried(f"variables: {{run: {{type: number, per: player{lasts}}}}}\n{rule(body)}")) == codes


def test_what_lasts_until_its_players_next_turn_may_see_a_lap():
    text = """\
variables: {guard: player}
rules:
  it: {after: effect, if: card.rank == 9, do: [{set: {guard: player}}]}
  bar: {text: No Kings until your next turn., forbid: can_lay, if: guard != none and card.rank == K}
  end: {before: start_turn, if: player == guard, do: [{set: {guard: none}}]}
"""
    assert "outlasts" not in warned(tried(text))


def test_a_turn_too_many_is_plain_to_see():
    moment = try_rule(str(DRAFTS / "stacked-waiting.yaml"), seconds=60)["moments"][0]
    player = moment["play"][0].removesuffix(": wait")
    assert any(each.startswith(f"{player}'s turns_to_miss is") for each in moment["after"])


def test_it_says_when_games_get_much_longer(monkeypatch):
    monkeypatch.setattr(report, "_TIMED", 12_000)
    monkeypatch.setattr(report, "_LONGEST_MATCH", 4_000)
    length = tried(rule("after: effect, if: card.colour == red, do: [{take: 1}]"))["length"]
    assert (length["verdict"], length["with"] > length["without"]) == ("longer", True)


@pytest.mark.parametrize("text", [NINES, rule("forbid: matches, if: card.rank == K"), rule("allow: sees")])
def test_the_moments_are_examples_that_pass_only_with_the_rule(text):
    Path("mine.yaml").write_text(f"for: {GAME}\n{text}")
    assert "Wrote" in cardrules("try", "mine.yaml", "--examples", "tests/mine.yaml").output
    assert cardrules("test", "tests/mine.yaml").exit_code == 0
    Path("mine.yaml").write_text(f"for: {GAME}")
    assert cardrules("test", "tests/mine.yaml").exit_code == 1


def test_the_command_ends_with_the_warnings_and_gives_json():
    Path("mine.yaml").write_text(
        f"for: lib/shedding\n{rule('after: effect, if: card in pile, do: [reverse]')}"
    )
    lines = cardrules("try", "mine.yaml", "--for", GAME, "--players", 3).output.splitlines()
    assert (lines[-4].startswith("mine.yaml:3:"), lines[-1]) == (True, "1 warning.")
    found = json.loads(cardrules("try", "mine.yaml", "--for", GAME, "--json").output)
    assert (found["game"], warned(found)) == (GAME, ["always-fired"])


def test_a_whole_game_can_be_tried():
    cardrules("new", "high-card")
    found = json.loads(cardrules("try", "high-card.yaml", "--json").output)
    assert (found["length"], warned(found), bool(found["moments"])) == (None, [], True)


@pytest.mark.parametrize(
    "arguments",
    [["absent"], ["mercy", "--for", "hearts"], ["mercy", "--players", 40], ["lib/talk", "--for", "goono"]],
)
def test_what_cannot_be_played_is_an_error(arguments):
    result = cardrules("try", *arguments)
    assert (result.exit_code, "error:" in result.stderr) == (1, True)
