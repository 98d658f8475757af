"""Each engine playing four-handed games at random, set-up included. Each loop gives the decisions made."""

from random import Random

from cardrules import make_env, simulate


def ours(ruleset, jobs=1, bots="random"):
    def play(seeds):
        report = simulate(ruleset, games=len(seeds), seed=seeds.start, bots=bots, jobs=jobs)
        assert not report.errors, report.problems
        return report.decisions

    return play


def rlcard_steps():
    """The baseline: `get_legal_actions()`, then `step()`."""
    from rlcard.games.uno.game import UnoGame

    game = UnoGame(num_players=4)
    game.np_random.seed(1)
    choose = Random(1).choice

    def play(seeds):
        decisions = 0
        for _ in seeds:
            game.init_game()
            while not game.is_over():
                game.step(choose(game.get_legal_actions()))
                decisions += 1
        return decisions

    return play


def our_environment(ruleset):
    """`last()`, which builds the observation and the mask, then `step()`."""
    env, choose = make_env(ruleset, players=4), Random(1).choice

    def play(seeds):
        steps = 0
        for seed in seeds:
            env.reset(seed=seed)
            while not (last := env.last())[2] and not last[3]:
                env.step(choose(last[0]["action_mask"].nonzero()[0]))
                # RLCard names a wild's colour in the same step, so an answer is not counted.
                steps += not env._game.open
        return steps

    return play


def rlcard_environment():
    import rlcard

    env, choose = rlcard.make("uno", {"seed": 1, "game_num_players": 4}), Random(1).choice
    env.game.configure({"game_num_players": 4})

    def play(seeds):
        steps = 0
        for _ in seeds:
            state, _ = env.reset()
            while not env.is_over():
                state, _ = env.step(choose([*state["legal_actions"]]))
                steps += 1
        return steps

    return play


def openspiel_steps():
    import pyspiel

    game = pyspiel.load_game("crazy_eights", {"players": 4})
    choose = Random(1).choice

    def play(seeds):
        decisions = 0
        for _ in seeds:
            state = game.new_initial_state()
            while not state.is_terminal():
                # With one pack, every card that is left is equally likely.
                decisions += not state.is_chance_node()
                state.apply_action(choose(state.legal_actions()))
        return decisions

    return play
