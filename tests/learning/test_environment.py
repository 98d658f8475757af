"""`make_env`."""

from random import Random

import pytest

from cardrules import Illegal, load, make_env
from cardrules.engine import visibility
from cardrules.source.shelf import shipped_names
from tests.benchmarks.rows import UNO

np = pytest.importorskip("numpy", reason="needs the extra rl")
zoo = pytest.importorskip("pettingzoo.test", reason="needs the extra rl")
GAMES = [name for name in shipped_names() if "/" not in name]
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def play(env, seed, steps):
    """Yields each observation before a random action is taken on it."""
    env.reset(seed=seed)
    rng = Random(seed)
    for _ in range(steps):
        seen, _, ended, cut_off, info = env.last()
        assert not info
        if ended or cut_off:
            return
        yield seen
        env.step(rng.choice(np.flatnonzero(seen["action_mask"])))


def offered(env):
    return {env.action_names[action] for action in np.flatnonzero(env.last()[0]["action_mask"])}


@pytest.mark.parametrize("name", GAMES)
def test_pettingzoos_own_tests_pass(name):
    zoo.api_test(make_env(name), num_cycles=15)
    zoo.seed_test(lambda: make_env(name), num_cycles=8)


@pytest.mark.parametrize("name", GAMES)
def test_what_the_mask_allows_is_accepted_at_a_real_table(name):
    env = make_env(name)
    assert sum(1 for _ in play(env, 1, 80)) > 5
    quiet, told = env._game, env._game.told()
    layout = quiet.layout
    for slot in layout.spots:
        ours, theirs = (
            [layout.faces[card] for card in each.state[slot]] for each in (quiet.position, told._position)
        )
        assert ours == theirs


@pytest.mark.parametrize("name", GAMES)
def test_an_observation_is_the_same_however_the_unseen_cards_lie(name):
    env = make_env(name)
    for seen in [*play(env, 2, 25)][-1:]:
        agent, machine = env.agent_selection, env._game.machine
        seen = env.observe(agent)
        with visibility.guessed(machine, env.possible_agents.index(agent)):
            assert (env.observe(agent)["observation"] == seen["observation"]).all()


@pytest.mark.parametrize("name", [UNO, "hearts", "durak", "war"])
def test_plain_turns_are_offered_as_any_other_is(name):
    quick, slow = make_env(name), make_env(name)
    assert quick._plain
    slow._plain = None
    for one, other in zip(play(quick, 3, 70), play(slow, 3, 70), strict=True):
        assert all((one[key] == other[key]).all() for key in one)


def test_the_mask_has_every_card_that_would_be_accepted_and_no_other():
    env = make_env(UNO)
    for _ in play(env, 4, 40):
        game, agent = env._game.told(), env.agent_selection
        if not game.asked:
            hand = {card.typed for card in game.view(agent).hand}
            legal = {card for card in hand if game.why(agent, f"play {card}") is None}
            assert offered(env) == (legal or {"draw"})


def test_a_set_is_built_card_by_card_and_a_call_may_be_made_out_of_turn():
    env, met = make_env(load("uno", ["same-rank-sets"], {"hand_size": 2}), players=3), set()
    for _ in play(env, 1, 200):
        met |= offered(env)
    assert {"(done)", "(wait)", "uno", "red"} <= met
    assert ": uno" in env.render()


def test_winners_get_one_and_the_rest_lose_one():
    env = make_env("crazy-eights", players=3)
    assert sum(1 for _ in play(env, 1, 5000))
    assert sorted(env.rewards.values()) == [-1, -1, 1] and all(env.terminations.values())
    assert [agent for agent, reward in env.rewards.items() if reward > 0] == [*env._game.told().winners]


def test_a_long_game_is_cut_off_and_an_action_outside_the_mask_is_refused():
    env = make_env("war", limit=10)
    assert sum(1 for _ in play(env, 1, 50)) == 10 and all(env.truncations.values())
    env.reset(seed=1)
    with pytest.raises(Illegal, match="not in the mask"):
        env.step(env.action_names.index("yes"))


def test_an_observation_names_the_hand_and_the_pile():
    env = make_env(UNO)
    for seen in play(env, 5, 60):
        view = env._game.told().view(env.agent_selection)
        numbers = dict(zip(env.observation_names, seen["observation"], strict=True))
        pile = [card.typed for card in next(zone for zone in view.zones if zone.name == "pile").cards]
        for card in {card.typed for card in view.ruleset.cards}:
            assert numbers[f"hand+0 {card}"] == [each.typed for each in view.hand].count(card)
            assert (numbers[f"pile {card}"], numbers[f"pile top {card}"]) == (
                pile.count(card),
                card == pile[0],
            )
        assert numbers[f"pile height of {pile[0]}"] == numbers["pile size"] == len(pile)
