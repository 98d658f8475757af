"""`cardrules simulate`."""

import json
import sys
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import asdict
from functools import partial

import click

from cardrules.cli.common import (
    Settings,
    echo,
    exit_on_errors,
    load_ruleset,
    set_option,
    split_kinds,
    with_option,
)
from cardrules.cli.many_games import (
    INTERRUPTED,
    block_for,
    exit_on_lost_jobs,
    jobs_option,
    limit_option,
    progress_bar,
)
from cardrules.engine.records import CannotStart
from cardrules.model.ruleset import Ruleset
from cardrules.simulation import charts
from cardrules.simulation.recipes import command_for, without_last
from cardrules.simulation.report import Report
from cardrules.simulation.run import Interrupted, simulate
from cardrules.simulation.tally import Problem
from cardrules.source.text import plain


@click.command()
@click.argument("game")
@click.option("--players", type=click.IntRange(1), metavar="N", help="Seats at the table (4, if allowed).")
@click.option("--games", type=click.IntRange(1), default=1000, metavar="N", help="Games to play (1,000).")
@with_option
@set_option
@click.option("--seed", type=int, default=1, metavar="N", help="The first game's seed (1); the rest follow.")
@click.option(
    "--bot",
    "bots",
    default="random",
    metavar="KIND[,KIND...]",
    callback=split_kinds,
    help="random (the default), sensible or search. Several kinds rotate through the seats.",
)
@click.option("--versus", metavar="RULE", multiple=True, help="Play the same seeds with this rule too.")
@jobs_option
@limit_option
@click.option("--show", is_flag=True, help="Print every game, move by move.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def command(
    game: str,
    players: int | None,
    games: int,
    house_rules: tuple[str, ...],
    settings: Settings,
    seed: int,
    bots: list[str],
    versus: tuple[str, ...],
    jobs: int,
    limit: int,
    show: bool,
    as_json: bool,
) -> None:
    """Have bots play many games, and report who won and how."""
    rulesets = [load_ruleset(game, (*house_rules, *versus), settings)]
    if versus:
        with exit_on_errors():
            rulesets.insert(0, without_last(rulesets[0], len(versus)))
        if len(rulesets[0].layers) == len(rulesets[1].layers):
            raise click.UsageError(plain(f"{versus[0]} is already in force, so there is nothing to compare."))
    try:
        with exit_on_lost_jobs(), nullcontext() if show else progress_bar("games") as progress:
            report = simulate(
                rulesets[0],
                players=players,
                games=games,
                seed=seed,
                bots=bots,
                versus=rulesets[1] if versus else None,
                limit=limit,
                jobs=jobs,
                progress=(lambda done: progress(done, games)) if progress else None,
                show=(lambda line: echo(plain(line), err=as_json)) if show else None,
            )
    except CannotStart as error:
        raise click.ClickException(plain(str(error))) from None
    except Interrupted as interruption:
        report = interruption.report
    commands = [partial(_command, ruleset, report.players, bots, limit) for ruleset in rulesets]
    if as_json:
        echo(json.dumps(_as_json(report, commands), indent=2))
    elif report.versus:
        echo("\n".join(charts.comparison(report, report.versus, " and ".join(versus), commands)))
    else:
        echo("\n".join(charts.summary(report, commands[0], block_for(sys.stdout.encoding))))
    if report.interrupted:
        raise SystemExit(INTERRUPTED)
    if report.errors or (report.versus and report.versus.report.errors):
        raise SystemExit(1)


def _command(ruleset: Ruleset, players: int, bots: Sequence[str], limit: int, problem: Problem) -> str:
    return command_for(ruleset.recipe, players, bots, limit, problem.seed)


def _as_json(report: Report, commands: Sequence[Callable[[Problem], str]]) -> dict[str, object]:
    written = asdict(report)
    written["problems"] = [{**asdict(each), "command": commands[0](each)} for each in report.problems]
    if report.versus:
        written["versus"]["report"] = _as_json(report.versus.report, commands[1:])
    return written
