from concurrent.futures import ThreadPoolExecutor
from random import Random

import cardrules
from cardrules import Game, load, make_bot
from cardrules.bots.playing import play_on
from cardrules.engine.chance import Seeded
from cardrules.engine.referee import Referee
from tests.engine.tiny import after_a_play, heard, held, holds, ruleset_of, tiny


def test_the_public_names_can_all_be_imported():
    assert all(getattr(cardrules, name).__name__ == name for name in cardrules.__all__)
    assert not hasattr(cardrules, "Machine")


def test_shuffles_are_the_same_in_every_release():
    assert Seeded(1).shuffle(range(10), 0) == [9, 1, 7, 4, 5, 0, 6, 3, 2, 8]
    assert [Seeded(1).pick(1000, draw) for draw in range(3)] == [830, 892, 115]


def test_a_copy_and_a_view_do_not_change_as_play_goes_on():
    game = tiny()
    copy, view = game.copy(), game.view("Ann")
    game.submit("Ann", "QH")
    copy.submit("Ann", "5H")
    assert (held(game, "pile"), held(copy, "pile")) == ("QH", "5H")
    assert (len(view.hand), len(view.log()), view.turn) == (4, 1, "Ann")
    assert heard(game)[1:] == ["Ann: play QH"]


def test_games_in_threads_do_not_disturb_one_another():
    def ending(seed):
        game = Game(load("goono"), ["Ann", "Bo", "Cy"], seed)
        play_on(game, {name: make_bot("random", seed) for name in game.players}, Random(seed), 60)
        return game.digest()

    with ThreadPoolExecutor(4) as pool:
        assert [*pool.map(ending, range(4))] == [*map(ending, range(4))]


def test_stack_puts_cards_on_top_of_the_first_shuffle():
    game = Game(ruleset_of(), ["Ann", "Bo"], stack=["AS", "KS", "QS", "JS", "10S"])
    assert held(game, owner="Ann") == "10S JS QS KS AS"


def test_rewind_restores_all_but_the_log_and_what_survives():
    game = tiny("""
        variables: {undone: {type: number, survives_rewind: yes}}
        moves: {undo: {text: Undo., who: anyone, conduct: yes, do: [{add: {undone: 1}}, rewind]}}
        rules: {marked: {text: Marked., before: move play, do: [mark, {add: {tally: 1}}]}}
    """)
    game.submit("Ann", "QH; undo")
    assert holds(game, "tally == 0 and undone == 1 and turn == Ann and count(pile) == 0")
    assert heard(game)[1:] == ["Ann: play QH", "Ann: undo"]


def test_a_disguised_move_looks_like_the_real_one():
    rules = "moves: {palm: {text: Palm., takes: [card], seen_as: 'play {card}'}}"
    honest, sly = tiny(rules), tiny(rules)
    honest.submit("Ann", "play QH")
    sly.submit("Ann", "palm QH")
    assert sly.view("Bo").log() == honest.view("Bo").log()
    assert heard(sly, "Ann")[-1] == "Ann: palm QH"


def test_a_card_that_was_shown_stays_put_in_a_guess_until_it_could_have_moved():
    game = after_a_play("""[{if: card.rank == Q, reveal: next_after(player).hand, to: player},
        {if: card.rank == 6, put: 1, from: player.hand, on: deck}]""")

    def guesses():
        return {held(Referee(game).reshuffled("Ann", Random(seed)), owner="Bo") for seed in range(5)}

    assert len(guesses()) > 1
    game.submit("Ann", "QH")
    assert guesses() == {"6H 7H 8C"}
    game.submit("Bo", "6H")
    assert len(guesses()) > 1


def test_a_private_variable_is_shown_only_to_its_owner():
    game = tiny("variables: {luck: {type: number, per: player, start: 3, shown: Luck, private: yes}}")
    assert [(each.label, each.owner, each.text) for each in game.view("Bo").shown] == [("Luck", "Bo", "3")]


def test_a_trace_gives_the_values_that_decided():
    rules = (
        "rules: {high: {text: High., after: effect, if: card.rank > 9 and tally == 0, do: [{say: High.}]}}"
    )
    game = tiny(rules, trace=True)
    game.submit("Ann", "5H")
    trace = Referee(game).traces[-1]
    assert (trace.rule, trace.fired, trace.values) == ("high", False, (("card.rank", "5"), ("tally", "0")))
    assert trace.on == "effect (player Ann, card 5H)"


def test_a_refusal_names_the_rule_that_switched_the_refusing_one_on():
    game = tiny("""
        values: {strict: {takes: [player], is: no}}
        rules:
          no-queens: {text: The strict lay no Queens., forbid: fits, if: card.rank == Q and strict(turn)}
          all-strict: {text: Everyone is strict., allow: strict}
    """)
    assert game.why("Ann", "QH").splitlines() == [
        "The strict lay no Queens. (rule no-queens)",
        "Everyone is strict. (rule all-strict)",
    ]


def test_people_may_be_any_iterable():
    game = Game(ruleset_of(), ["Ann", "Bo", "Cy"], people=iter(["Cy", "Bo"]))
    assert Referee(game).holds("is_person(Bo) and is_person(Cy) and not is_person(Ann)")


def test_one_house_rule_may_be_given_as_a_bare_path(tmp_path):
    path = tmp_path / "ours.yaml"
    path.write_text("name: Ours\nfor: uno\n")
    assert load("uno", path).layers[-1].title == "Ours"
