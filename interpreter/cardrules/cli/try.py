"""`cardrules try`."""

import json
from pathlib import Path

import click

from cardrules.authoring.drafts import examples_file
from cardrules.authoring.trial import in_words
from cardrules.authoring.trial.report import Trial
from cardrules.authoring.trial.subject import Subject
from cardrules.cli.common import (
    Settings,
    echo,
    exit_on_errors,
    page_width,
    set_option,
    show_diagnostics,
    with_option,
    write_file,
)
from cardrules.source.diagnostics import refusal
from cardrules.source.shelf import Shelf
from cardrules.source.shell import command_line
from cardrules.source.text import counted


@click.command()
@click.argument("rule")
@click.option("--for", "game", metavar="GAME", help="The game to try it in, if not the one that it is for.")
@with_option
@set_option
@click.option("--players", type=click.IntRange(1), metavar="N", help="Seats (the nearest to four).")
@click.option("--seed", type=int, default=1, metavar="N", help="The same seed gives the same games (1).")
@click.option(
    "--examples", type=click.Path(path_type=Path), metavar="FILE", help="Write the moments as examples."
)
@click.option("--json", "for_programs", is_flag=True, help="Print the report as JSON.")
def command(
    rule: str,
    game: str | None,
    house_rules: tuple[str, ...],
    settings: Settings,
    players: int | None,
    seed: int,
    examples: Path | None,
    for_programs: bool,
) -> None:
    """Let bots play a rule, and see what it does.

    RULE is a file, a shipped name, a sentence in quotes, or a whole game. It needs no examples.
    """
    with exit_on_errors():
        trial = Trial(Subject(rule, game, Shelf(), house_rules, settings), players, seed)
        report, warnings = trial.report(), trial.warnings()
        if for_programs:
            echo(json.dumps(report, indent=2))
        else:
            echo("\n".join([*in_words(report, page_width()), ""]))
            show_diagnostics(warnings, err=False)
            echo(
                f"{counted(len(warnings), 'warning')}."
                if warnings
                else "No warnings. Is that what you meant?"
            )
        if examples:
            moments = [each["example"] for each in report["moments"] if each["example"]]
            if not moments:
                raise refusal(None, "None of these moments can be laid out as an example.", "no-examples")
            write_file(examples, examples_file(examples, trial.subject.ruleset.recipe, moments))
            run = command_line("cardrules", "test", examples)
            echo(f"Wrote {counted(len(moments), 'example')}. Run them with: {run}", err=for_programs)
