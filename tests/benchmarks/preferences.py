"""`python -m tests.benchmarks.preferences [GAME...]`: whether `sensible` beats `random` at each game."""

import click

from cardrules import load, simulate
from cardrules.source.shelf import shipped_names


@click.command()
@click.argument("names", nargs=-1)
@click.option("--games", type=click.IntRange(1), default=200)
def main(names, games):
    """Half the seats are sensible, and a patience is played by each. Exits with 1 if one is not ahead."""
    missed = False
    for name in names or [name for name in shipped_names() if "/" not in name]:
        ruleset = load(name)
        if ruleset.usual_size == 1:
            ours, theirs = (simulate(ruleset, games=games, bots=k, limit=500) for k in ("sensible", "random"))
            share, low, even = ours.wins[0] / games, ours.win_intervals[0][0], theirs.win_intervals[0][1]
        else:
            ours = simulate(ruleset, games=games, bots=["sensible", "random"], jobs=0)
            share, low, even = ours.bots[0].share, ours.bots[0].interval[0], ours.bots[0].fair
        verdict = "no choices" if set(ours.choices) == {1} else "met" if low > even else "MISSED"
        missed |= verdict == "MISSED"
        click.echo(
            f"{name}: {share:.0%}, surely above {even:.0%}: {verdict}; {ours.stalled + ours.errors} faults"
        )
    raise SystemExit(int(missed))


if __name__ == "__main__":
    main()
