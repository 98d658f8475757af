"""`cardrules schema`."""

import json

import click

from cardrules.authoring.editor_schema import schema_for
from cardrules.authoring.json_schemas import ruleset_schema
from cardrules.checker.loader import outline
from cardrules.cli.common import (
    Settings,
    echo,
    exit_on_errors,
    idle_seed_option,
    recipe_of,
    set_option,
    with_option,
)


@click.command()
@click.argument("game", required=False)
@with_option
@set_option
@idle_seed_option
def command(game: str | None, house_rules: tuple[str, ...], settings: Settings) -> None:
    """Print a JSON Schema for your editor to complete from.

    With GAME, it offers that game's actions, values, moves and rules too. Save it as a file, and begin your
    ruleset with the line

    \b
        # yaml-language-server: $schema=FILE
    """
    if game is None and (house_rules or settings):
        raise click.UsageError("--with and --set need a GAME.")
    with exit_on_errors():
        schema = (
            ruleset_schema() if game is None else schema_for(outline(recipe_of(game, house_rules, settings)))
        )
    echo(json.dumps(schema, indent=2))
