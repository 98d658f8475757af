"""`python -m tests.benchmarks.strength [MATCH...]`: one bot against three random ones, with seats rotated."""

import click

from cardrules import load, simulate

_SEATS = 4
# The kind of bot, the game, and how often the bot sits in each seat.
MATCHES = {
    f"{kind}-{game}": (kind, game, laps)
    for kind, game, laps in [
        ("sensible", "goono", 1000),
        ("sensible", "uno", 250),
        ("sensible", "bingo", 500),
        ("search", "goono", 25),
        ("search", "hearts", 5),
    ]
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice([*MATCHES]))
@click.option("--laps", type=click.IntRange(1), help="Games with the bot in each seat.")
@click.option("--jobs", type=click.IntRange(0), default=0, help="Processes; by default one for each core.")
def main(names, laps, jobs):
    """Play the named matches, or all of them. Exits with 1 if a 95% interval reaches an even share."""
    missed = False
    for name in names or MATCHES:
        kind, game, usual = MATCHES[name]
        bots = [kind, *["random"] * (_SEATS - 1)]
        report = simulate(load(game), players=_SEATS, games=_SEATS * (laps or usual), bots=bots, jobs=jobs)
        assert not report.errors, report.problems
        bot = report.bots[0]
        low, high = bot.interval
        missed |= low <= bot.fair
        click.echo(
            f"{name}: won {bot.share:.1%} of {report.games:,} games ({low:.1%} to {high:.1%}); "
            f"above {bot.fair:.0%}: {'met' if low > bot.fair else 'MISSED'}; {report.seconds:.0f} s"
        )
    raise SystemExit(int(missed))


if __name__ == "__main__":
    main()
