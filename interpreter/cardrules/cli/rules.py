"""`cardrules rules`."""

import click

from cardrules.authoring.rulebook import hooks, rulebook, written
from cardrules.checker.loader import outline
from cardrules.cli.common import (
    Settings,
    echo,
    exit_on_errors,
    idle_seed_option,
    page_width,
    recipe_of,
    set_option,
    with_option,
)


@click.command()
@click.argument("game")
@with_option
@set_option
@idle_seed_option
@click.option("--hooks", "for_authors", is_flag=True, help="List what a house rule can attach to.")
def command(game: str, house_rules: tuple[str, ...], settings: Settings, for_authors: bool) -> None:
    """Print the rules in force.

    GAME may also be a house rule or a library, which is shown with what lies beneath it.
    """
    with exit_on_errors():
        ruleset = outline(recipe_of(game, house_rules, settings))
    echo("\n".join(written(hooks(ruleset) if for_authors else rulebook(ruleset), page_width())))
