"""`cardrules sweep`."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing

import click

from cardrules.bots.kinds import KINDS
from cardrules.cli.common import Settings, echo, exit_on_errors, load_ruleset, set_option, with_option
from cardrules.cli.many_games import INTERRUPTED, exit_on_lost_jobs, jobs_option, limit_option, progress_bar
from cardrules.simulation.sweep import GAMES, Trial, pairs_for, sweep
from cardrules.source.text import counted, joined, plain


@click.command()
@click.argument("names", metavar="GAME...", nargs=-1, required=True)
@click.option(
    "--rule", "rules", metavar="RULE", multiple=True, help="Pair just this rule with each of the others."
)
@click.option("--sample", type=click.IntRange(1), metavar="N", help="Try only N pairs, chosen by the seed.")
@click.option("--players", type=click.IntRange(1), metavar="N", help="Seats (both the fewest and four).")
@click.option(
    "--games", type=click.IntRange(1), default=GAMES, metavar="N", help=f"Games at each table ({GAMES})."
)
@with_option
@set_option
@click.option("--seed", type=int, default=1, metavar="N", help="The seed of the sample and first game (1).")
@click.option(
    "--bot", type=click.Choice([*KINDS], case_sensitive=False), default="random", help="Who plays (random)."
)
@jobs_option
@limit_option
def command(
    names: tuple[str, ...],
    rules: tuple[str, ...],
    sample: int | None,
    players: int | None,
    games: int,
    house_rules: tuple[str, ...],
    settings: Settings,
    seed: int,
    bot: str,
    jobs: int,
    limit: int,
) -> None:
    """Play every pair of house rules that fit a game.

    It reports stalls, errors and clashes.
    """
    failed = False
    for name in names:
        ruleset = load_ruleset(name, house_rules, settings)
        if players and players not in ruleset.sizes:
            sizes = joined(map(str, ruleset.sizes))
            raise click.ClickException(plain(f"{ruleset.title} is for {sizes} players, not {players}."))
        with exit_on_errors():
            pairs = pairs_for(ruleset.recipe, rules, sample=sample, seed=seed)
        trials = sweep(
            ruleset.recipe, pairs, players=players, games=games, seed=seed, bot=bot, limit=limit, jobs=jobs
        )
        done: list[Trial] = []
        try:
            with exit_on_lost_jobs(), closing(trials), progress_bar("pairs") as progress:
                for trial in trials:
                    done.append(trial)
                    progress(len(done), len(pairs))
        except KeyboardInterrupt:
            _report(f"{name}, stopped early", done)
            raise SystemExit(INTERRUPTED) from None
        _report(name, done)
        failed |= any(finding.kind != "refused" for trial in done for finding in trial.findings)
    if failed:
        raise SystemExit(1)


def _report(heading: str, trials: Sequence[Trial]) -> None:
    for trial in trials:
        for finding in trial.findings:
            echo(plain(f"{' + '.join(trial.rules)}: {finding.kind}: {finding.reason}"))
            echo(plain(f"  {finding.command}"))
    pairs = Counter(kind for trial in trials for kind in {finding.kind for finding in trial.findings})
    games = counted(sum(trial.games for trial in trials), "game")
    echo(
        plain(f"{heading}: {counted(len(trials), 'pair')}, {games}: ")
        + f"{pairs['stall']} stalled, {pairs['error']} with errors, {pairs['cut off']} cut off, "
        + f"{pairs['refused']} refused"
    )
