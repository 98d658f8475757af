"""`cardrules simulate`."""

import json
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import asdict
from functools import partial
from math import isnan
from pathlib import Path

import click

from cardrules.bots.series import named_players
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
from cardrules.simulation.charts import as_text
from cardrules.simulation.findings import Commands, Section, findings
from cardrules.simulation.page import as_page
from cardrules.simulation.recipes import command_for, without_last
from cardrules.simulation.report import Report
from cardrules.simulation.run import Effort, Interrupted, play_games
from cardrules.simulation.skill import with_skill
from cardrules.simulation.tally import Problem
from cardrules.source.text import joined, plain


@click.command()
@click.argument("game")
@click.option("--players", type=click.IntRange(1), metavar="N", help="Seats at the table (4, if allowed).")
@click.option("--games", type=click.IntRange(1), metavar="N", help="Games to play (1,000), or the most.")
@with_option
@set_option
@click.option("--seed", type=int, default=1, metavar="N", help="The first game's seed (1); the rest follow.")
@click.option(
    "--bot",
    "bots",
    default="random",
    metavar="KIND[,KIND...]",
    callback=split_kinds,
    help="random (the default), sensible or search; or easy, normal or hard. Several rotate.",
)
@click.option("--versus", metavar="RULE", multiple=True, help="Play the same seeds with this rule too.")
@click.option(
    "--precision",
    type=click.FloatRange(0.1, 50),
    metavar="POINTS",
    help="With --versus: play until each seat's change in wins is known to within this many points in 100.",
)
@click.option(
    "--skill", is_flag=True, help="With --versus: ask random and sensible bots, and set them together."
)
@jobs_option
@limit_option
@click.option("--show", is_flag=True, help="Print every game, move by move.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@click.option(
    "--html", "page", type=Path, metavar="FILE", help="Also write the report as a page with charts."
)
def command(
    game: str,
    players: int | None,
    games: int | None,
    house_rules: tuple[str, ...],
    settings: Settings,
    seed: int,
    bots: list[str],
    versus: tuple[str, ...],
    precision: float | None,
    skill: bool,
    jobs: int,
    limit: int,
    show: bool,
    as_json: bool,
    page: Path | None,
) -> None:
    """Have bots play many games, and report who won and how."""
    if (precision or skill) and not versus:
        raise click.UsageError("--precision and --skill compare two rulesets. Name a rule with --versus.")
    if precision and isnan(precision):
        raise click.BadParameter("it must be a number.", param_hint="--precision")
    if page:
        _check_page(page)
    rulesets = [load_ruleset(game, (*house_rules, *versus), settings)]
    if versus:
        with exit_on_errors():
            rulesets.insert(0, without_last(rulesets[0], len(versus)))
        if len(rulesets[0].layers) == len(rulesets[1].layers):
            raise click.UsageError(plain(f"{versus[0]} is already in force, so there is nothing to compare."))
    try:
        with exit_on_lost_jobs(), nullcontext() if show else progress_bar("games") as progress:
            told = (lambda line: echo(plain(line), err=as_json)) if show else None
            effort = Effort(games, precision and precision / 100, limit, jobs, None, progress, told)
            report = play_games(rulesets[0], rulesets[1] if versus else None, players, bots, seed, effort)
            if skill:
                report = with_skill(report, rulesets[0], rulesets[1], effort)
    except CannotStart as error:
        raise click.ClickException(plain(str(error))) from None
    except Interrupted as interruption:
        report = interruption.report
    commands = [partial(_command, ruleset, bots, limit) for ruleset in rulesets]
    rules = joined([f'"{rule}"' if " " in rule else rule for rule in versus], "and")
    sections = findings(report, f"the mix of {rules}" if versus[1:] else rules, commands)
    if named := named_players(rulesets[-1]):
        sections.insert(1, Section("", [f"{name} has seat {seat}." for seat, name in enumerate(named, 1)]))
    if as_json:
        echo(json.dumps(_as_json(report, commands), indent=2))
    else:
        echo(as_text([*sections, *_advice(report, precision, skill)], block_for(sys.stdout.encoding)))
    if page:
        try:
            page.write_text(as_page(sections), "utf-8")
        except OSError as error:
            raise click.ClickException(plain(f"{page} cannot be written: {error.strerror}.")) from None
        echo(plain(f"Wrote {page}."), err=True)
    if report.interrupted:
        raise SystemExit(INTERRUPTED)
    if report.errors or (report.versus and report.versus.report.errors):
        raise SystemExit(1)


def _check_page(page: Path) -> None:
    """Before the games are played, so that a slip costs neither a ruleset nor the wait."""
    if page.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("its name must end in .html.", param_hint="--html")
    if not page.parent.is_dir():
        raise click.BadParameter(plain(f"there is no folder {page.parent}."), param_hint="--html")


def _advice(report: Report, precision: float | None, skill: bool) -> list[Section]:
    if not report.versus or report.interrupted:
        return []
    lines = []
    if precision and report.versus.precision > precision / 100:
        lines.append(f"That many --games are too few to reach a --precision of {precision:g}.")
    elif not precision and report.versus.precision > 0.01:
        lines.append("--precision 1 plays on until each seat's change is known to within 1 point.")
    if not skill:
        lines.append("--skill asks other bots too, and whether it favours luck or skill.")
    return [Section("", lines)] if lines else []


def _command(ruleset: Ruleset, bots: Sequence[str], limit: int, report: Report, problem: Problem) -> str:
    return command_for(ruleset.recipe, report.players, bots, limit, problem.seed)


def _as_json(report: Report, commands: Commands) -> dict[str, object]:
    written = asdict(report)
    written["problems"] = [{**asdict(each), "command": commands[0](report, each)} for each in report.problems]
    if report.versus:
        written["versus"]["report"] = _as_json(report.versus.report, commands[1:])
    return written
