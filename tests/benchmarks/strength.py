"""`python -m tests.benchmarks.strength [MATCH...]`: how often a bot beats others, with seats rotated."""

from functools import partial
from random import Random
from statistics import fmean
from time import process_time

import click

from cardrules import Game, load, make_bot
from cardrules.bots.judgement import lessons
from cardrules.bots.playing import play_on
from cardrules.bots.search import Search
from cardrules.simulation.report import interval
from cardrules.simulation.workers import cores, in_order, processes

ONE_ROUND = {"hearts": {"target": 1}, "spades": {"target": 1, "floor": 1}, "gin-rummy": {"target": 1}}
# OpenSpiel's returns run from 0 to 26.
_EXPLORATION, _SIMULATIONS = 13, 1_000


class Timed(Search):
    """Keeps the processor time of each move or answer that gave it a choice."""

    def __init__(self, seed, game):
        super().__init__(Random(seed))
        self.seconds = []
        lessons(game.ruleset, game.players)

    def reconsider(self, view, line, out_of_turn=""):
        self.reason, began = "", process_time()
        line = super().reconsider(view, line, out_of_turn)
        self.seconds += [process_time() - began] * bool(self.reason)
        return line


def among_sensible(name, seed):
    """The search bot's side's share of one game, its even share, and the times of its moves."""
    ruleset = load(name, options=ONE_ROUND.get(name, {}))
    game = Game(ruleset, [f"P{seat}" for seat in range(ruleset.usual_size)], seed)
    player, bot = game.players[seed % len(game.players)], Timed(seed, game)
    others = {each: make_bot("sensible", f"{seed} {each}") for each in game.players}
    play_on(game, others | {player: bot}, Random(seed), 5_000)
    side = next((len(side) for side in game.sides if player in side), 1)
    even = side / len(game.players)
    return (player in game.winners) * side / len(game.winners) if game.winners else even, even, bot.seconds


def against_ismcts(seed):
    """Two of each at a round of Hearts, sitting alternately. A sensible bot passes for ISMCTS."""
    import pyspiel

    from tests.peers.openspiel_tricks import Hearts

    both = Hearts(seed)
    game, state = both.ours, both.theirs
    ours = {name: Timed(f"{seed} {name}", game) for name in both.names[seed % 2 :: 2]}
    theirs = pyspiel.ISMCTSBot(seed, pyspiel.RandomRolloutEvaluator(1, seed), _EXPLORATION, _SIMULATIONS)
    while not state.is_terminal():
        name = both.names[state.current_player()]
        if name in ours or game.asked:
            line = ours.get(name, make_bot("sensible", seed)).act(game.view(name))
        else:
            chosen = state.legal_actions()[0] if len(state.legal_actions()) == 1 else theirs.step(state)
            line = next(text for text, action in both.actions().items() if action == chosen)
        game.submit(name, line)
        for card in line.removeprefix("play ").split():
            both.apply(card)
    winners = [name for name, score in game.scores.items() if score == min(game.scores.values())]
    return fmean(name in ours for name in winners), 0.5, [s for bot in ours.values() for s in bot.seconds]


MATCHES = {
    "goono": (partial(among_sensible, "goono"), 400),
    "hearts": (partial(among_sensible, "hearts"), 400),
    "spades": (partial(among_sensible, "spades"), 200),
    "gin-rummy": (partial(among_sensible, "gin-rummy"), 1_200),
    "ismcts": (against_ismcts, 120),
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice([*MATCHES]))
@click.option("--games", type=click.IntRange(1), help="Games in each match.")
@click.option("--seed", type=int, default=1_000, help="The first game's seed.")
@click.option(
    "--jobs", type=click.IntRange(1), default=cores(), help="Processes; by default one for each core."
)
def main(names, games, seed, jobs):
    """Play the named matches, or all of them. Exits with 1 if a 95% interval reaches an even share."""
    missed = False
    for name in names or MATCHES:
        play, usual = MATCHES[name]
        with processes(jobs) as pool:
            shares, evens, times = zip(
                *in_order(play, range(seed, seed + (games or usual)), pool, jobs), strict=True
            )
        (low, high), seconds = interval(sum(shares), len(shares)), sorted(s for game in times for s in game)
        missed |= low <= evens[0]
        click.echo(
            f"{name}: won {fmean(shares):.1%} of {len(shares):,} games ({low:.1%} to {high:.1%}); "
            f"above {evens[0]:.0%}: {'met' if low > evens[0] else 'MISSED'}; "
            f"{fmean(seconds):.2f} s a move, and 95 in 100 within {seconds[len(seconds) * 95 // 100]:.2f} s"
        )
    raise SystemExit(int(missed))


if __name__ == "__main__":
    main()
