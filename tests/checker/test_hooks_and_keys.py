"""`counts_as`, what a hook tells its rules, the keys of a whole game, and what can never work."""

import pytest

from cardrules import Refused
from cardrules.checker.problems import Unsound
from tests.checker.tiny import after_effect, codes, problems
from tests.checker.tiny import tiny as checked
from tests.engine.tiny import held, holds, tiny

JUMP = """
moves:
  jump: {who: anyone, takes: [card], counts_as: {play: {cards: card}}}
  dump: {takes: [cards], counts_as: play}
  lend:
    takes: {other: card, cards: cards}
    counts_as: {play: {cards: other}}
    do: [{put: cards, on: pile}]
rules:
  no-sevens: {text: No 7 is played., forbid: move play, if: first(cards).rank == 7}
  no-eights: {text: No 8 fits., forbid: fits, if: card.rank == 8}
  counting: {after: move play, do: [{add: {tally: number(first(cards).rank)}}]}
  all-moves: {before: any move, do: [{add: {tally: 100}}]}
"""


@pytest.mark.parametrize(
    ("player", "line", "told"),
    [("Bo", "jump 7H", "No 7 is played"), ("Bo", "jump 8C", "No 8 fits"), ("Ann", "dump 5H QH", "")],
)
def test_a_move_is_refused_for_what_the_one_it_counts_as_would_be(player, line, told):
    with pytest.raises(Refused, match=told or None):
        tiny(JUMP).submit(player, line)


def test_it_does_what_the_other_does_and_each_rule_runs_once():
    game = tiny(JUMP)
    game.submit("Cy", "jump 9D")
    game.submit("Ann", "dump 5H 5S")
    assert held(game, "pile") == "5S 5H 9D"
    assert holds(game, "tally == 214 and turn == Bo")


def test_its_own_steps_see_its_own_names_and_the_others_rules_see_theirs():
    game = tiny(JUMP)
    game.submit("Ann", "lend 10C QH")
    assert held(game, "pile") == "QH"
    assert holds(game, "tally == 110")


@pytest.mark.parametrize(
    ("replacement", "left"),
    [
        ("", ["draw"]),
        ("moves: {play: {takes: [cards]}}", ["draw", "play"]),
        ("moves: {play: {takes: [card]}}", ["draw", "jump", "play"]),
    ],
)
def test_it_goes_with_the_move_that_it_counts_as_unless_a_like_one_follows(replacement, left):
    ruleset = checked("moves: {jump: {takes: [card], counts_as: play}}", f"remove: move play\n{replacement}")
    assert [move.name for move in ruleset.moves] == left


def test_also_gives_a_rule_more_names_but_hides_none():
    rules = """
    values: {size: 50}
    actions: {note: {takes: [cards], also: {card: last(cards), size: count(cards)}}}
    rules:
      noting: {after: move play, do: [note]}
      mine: {after: note, if: card.suit == spades, do: [{add: {tally: size}}]}
    """
    game = tiny(rules)
    game.submit("Ann", "play 5H 5S")
    assert holds(game, "tally == 50")


def test_a_known_mistake_is_answered_with_what_to_write():
    text = "mistakes: {next_player: next_after(player)}\n" + after_effect("{turn: next_player}")
    (error,) = problems(text)
    assert error.message.endswith("Write next_after(player).")


def test_the_last_file_gives_the_keys_of_the_game_but_needs_add_up():
    need = "needs: [{that: yes, refusal: No.}]\n"
    ruleset = checked(need + "family: One\nhow_to_play: Take {hand_size}.", need + "family: Two")
    assert (ruleset.family, ruleset.how_to_play, len(ruleset.needs)) == ("Two", "Take 2.", 2)


def test_a_step_that_changes_the_score_brings_it_back():
    without = "without: [dealer, score]"
    assert checked(without).without == {"dealer", "score"}
    assert checked(without, after_effect("{add: {player.score: 1}}")).without == {"dealer"}


def test_without_turns_anyone_may_move():
    assert {move.who for move in checked("without: [turn]").moves} == {"anyone"}


@pytest.mark.parametrize(
    "step",
    [
        "{turn: none}",
        "{leave: none}",
        "{put: card, on: none}",
        "{repeat: 4001, do: [spare]}",
        "{take: 1 / 0}",
        '{take: "count(range(0, hand_size * 2000))"}',
    ],
)
def test_what_always_fails_is_told(step):
    assert codes(after_effect(step)) == ["always-fails"]


def test_rules_that_would_take_too_long_to_compile_are_refused():
    moves = "".join(f"  m{n}:\n" for n in range(190))
    rules = "".join(f"  r{n}: {{after: any move, do: [{{add: {{pot: 1}}}}]}}\n" for n in range(200))
    assert codes(f"moves:\n{moves}rules:\n{rules}") == ["limit"]
    wrappers = "".join(f"  r{n}: {{instead_of: effect, do: [effect]}}\n" for n in range(101))
    assert codes(f"rules:\n{wrappers}") == ["limit"]


def test_so_are_families_and_moves_that_would_be_written_out_too_often():
    mentions = "".join(f"  v{n}: count(columns)\n" for n in range(300))
    assert codes(f"zones: {{column: {{count: 400}}}}\nvalues:\n{mentions}") == ["limit"]
    moves = "".join(f"  m{n}: {{counts_as: draw}}\n" for n in range(190))
    rules = "".join(f"  r{n}: {{after: move draw, do: [{{add: {{pot: 1}}}}]}}\n" for n in range(200))
    assert codes(f"moves:\n{moves}rules:\n{rules}") == ["limit"]


def test_a_ruleset_with_errors_still_gives_what_could_be_read():
    with pytest.raises(Unsound) as caught:
        checked("values: {broken: nonsense, sound: 1}")
    names = [value.name for value in caught.value.ruleset.values]
    assert "sound" in names and "broken" not in names


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("moves: {go: {counts_as: play}}", "counts_as: {play: {card: ...}}"),
        ("moves: {go: {counts_as: {play: {cards: top}}}}", "It takes card"),
        ("moves: {go: {counts_as: go}}", "itself counts as another"),
        ("moves: {go: {interrupts: yes}}", "who: anyone"),
        ("without: [turn]\nmoves: {go: {who: on turn}}", "Nobody is on turn"),
        ("values: {mine: {is: 1, shown: Mine, private: yes}}", "takes a player"),
        ("sort_by: [card]", "a number is needed"),
        (after_effect("{ask: player, for: card, prefer_together: 1}"), 'goes with a "count"'),
    ],
)
def test_a_slip_gets_one_error_that_says_what_to_write(text, told):
    (error,) = (each for each in problems(text) if each.severity == "error")
    assert told in error.message
