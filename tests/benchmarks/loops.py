"""Each engine playing four-handed games at random, set-up included. Each loop gives the decisions made."""

from random import Random

from cardrules import simulate


def ours(ruleset, jobs=1):
    def play(seeds):
        report = simulate(ruleset, players=4, games=len(seeds), seed=seeds.start, bots="random", jobs=jobs)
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
