"""Rules that join and leave a running game."""

from dataclasses import replace

import pytest

from cardrules import Game, Illegal, load
from cardrules.compiler.program import compiled
from cardrules.engine import voted_rules
from tests.engine.tiny import heard, holds, tiny

ASSEMBLY = """
    moves:
      enact: {text: Enact., who: anyone, conduct: yes, takes: {rule: new rule},
              do: [{enact: rule, proposer: player}]}
      repeal: {text: Repeal., who: anyone, conduct: yes, takes: {rule: rule}, do: [{repeal: rule}]}
      next: {text: Next round., who: anyone, conduct: yes, do: [end_round]}
"""
COUNTING = """
    name: Counting
    for: base.yaml
    options: {step: {type: number, default: 1}}
    variables: {plays: {type: number, start: 100}}
    rules:
      count: {text: Plays are counted., after: effect, do: [{add: {plays: step}}, {set: {tally: plays}}]}
"""
AIMED = """
    name: Aimed
    for: base.yaml
    options: {target: {type: player, default: 1}}
    rules: {bare: {text: "{target} hides nothing.", allow: sees, if: card in target.hand}}
"""


def test_a_rule_joins_with_its_own_variables_and_lapses_with_the_round():
    game = tiny(ASSEMBLY, counting=COUNTING)
    game.submit("Ann", "play QH")
    game.submit("Cy", "enact counting.yaml step=5")
    assert "  Plays are counted." in heard(game)
    game.submit("Bo", "6H")
    assert holds(game, "tally == 105 and count(pile) == 2")
    assert [(each.name, each.proposer, each.until) for each in game.enacted] == [("counting", "Cy", "round")]
    game.submit("Ann", "next")
    assert (game.enacted, game.ruleset) == ((), game.first_ruleset)


def test_each_player_gets_their_own_instance():
    game = tiny(ASSEMBLY, aimed=AIMED)
    assert "aimed at one player" in game.why("Ann", "enact aimed.yaml")
    game.submit("Ann", "enact aimed.yaml Bo; enact aimed.yaml Cy")
    assert "already" in game.why("Ann", "enact aimed.yaml Bo")
    assert "binds Bo and Cy" in game.why("Ann", "repeal aimed")
    game.submit("Ann", "repeal aimed Bo")
    assert [zone.owner for zone in game.view().zones if zone.cards] == ["Cy"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (COUNTING.replace("after: effect", "after: efect"), r"rule\.yaml:7:\d+: error: .*effect"),
        ("name: More\nfor: base.yaml\nzones: {spare: {}}", "cannot join in mid-round"),
        ("name: [", r"rule\.yaml:\d+"),
    ],
)
def test_a_file_that_cannot_join_is_refused_with_the_reason(text, reason):
    game = tiny(ASSEMBLY, rule=text)
    with pytest.raises(Illegal, match=reason):
        game.submit("Ann", "enact rule.yaml")
    assert game.inputs == []


def test_the_inputs_carry_the_text_of_a_rule():
    game, again = tiny(ASSEMBLY, counting=COUNTING), tiny(ASSEMBLY)
    game.submit("Ann", "enact counting.yaml; QH")
    for recorded in game.inputs:
        again.apply(recorded)
    assert holds(again, "tally == 101")


def test_a_rule_that_needs_another_falls_with_it():
    more = (
        "name: More\nfor: counting.yaml\nrules: {more: {text: More., after: effect, do: [{add: {plays: 1}}]}}"
    )
    game = tiny(ASSEMBLY, counting=COUNTING, more=more)
    game.submit("Ann", "enact counting.yaml; enact more.yaml; repeal counting")
    assert game.enacted == ()
    assert heard(game)[-1] == "more is no longer in force."


def test_a_sentence_is_read_back_voted_in_repealed_and_replayed():
    game, again = (Game(load("goono"), ["Ann", "Bo"]) for _ in range(2))
    game.submit("Ann", "propose when a 9 is played the next player picks up 2; yes")
    assert any("the next player draws 2" in line for line in heard(game, "Bo"))
    game.submit("Bo", "yes")
    (rule,) = game.enacted
    assert heard(game)[-1].startswith('"When someone plays a 9')
    assert game.why("Bo", f"repeal {rule.name.replace('-', ' ')}") is None
    for recorded in game.inputs:
        again.apply(recorded)
    assert (again.enacted, heard(again)) == (game.enacted, heard(game))


def test_a_sentence_is_completed_and_one_that_is_unclear_is_refused():
    game = Game(load("goono"), ["Ann", "Bo"])
    assert any(each.startswith("wild") for each in game.view("Ann").complete("propose nines are wi"))
    assert "^" in game.why("Ann", "propose nines are bananas")
    assert "not at this table" in game.why("Ann", "propose open-hand Zed")


def test_voters_are_shown_what_a_file_really_does():
    game = tiny(ASSEMBLY, counting=COUNTING.replace("Plays are counted.", "Nothing happens."))
    game.submit("Cy", "enact counting.yaml")
    assert any("plays: step" in line for line in heard(game, "Bo"))


@pytest.mark.parametrize("summarised", [True, False])
def test_a_defeated_proposal_is_not_worked_on_again_when_it_is_replayed(summarised):
    game, again = (Game(load("goono"), ["Ann", "Bo"]) for _ in range(2))
    game.submit("Ann", "propose fives-skip; no")
    game.submit("Bo", "no")
    checked, built = sum(voted_rules._laid_over.cache_info()[:2]), compiled.cache_info().misses
    for recorded in game.inputs:
        again.apply(recorded if summarised else replace(recorded, rule={}))
    assert (heard(again), compiled.cache_info().misses) == (heard(game), built)
    assert sum(voted_rules._laid_over.cache_info()[:2]) == checked + (not summarised)
