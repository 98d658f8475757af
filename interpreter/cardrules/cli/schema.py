"""`cardrules schema`."""

import json
from pathlib import Path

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
    write_file,
)


@click.command()
@click.argument("game", required=False)
@with_option
@set_option
@idle_seed_option
@click.option(
    "--output", "-o", type=click.Path(path_type=Path), metavar="FILE", help="Write it to this file."
)
def command(game: str | None, house_rules: tuple[str, ...], settings: Settings, output: Path | None) -> None:
    """Print a JSON Schema for your editor to complete from.

    With GAME, it offers that game's actions, values, moves and rules too. Save it with --output, since
    PowerShell's > writes an encoding that editors cannot read. Then begin your ruleset with the line

    \b
        # yaml-language-server: $schema=FILE
    """
    if game is None and (house_rules or settings):
        raise click.UsageError("--with and --set need a GAME.")
    with exit_on_errors():
        schema = (
            ruleset_schema() if game is None else schema_for(outline(recipe_of(game, house_rules, settings)))
        )
        text = json.dumps(schema, indent=2)
        if output is None:
            echo(text)
            return
        write_file(output, f"{text}\n", replace=_holds_a_schema(output))
    echo(f"Wrote {output}. Begin your ruleset with: # yaml-language-server: $schema={output.as_posix()}")


def _holds_a_schema(path: Path) -> bool:
    """An earlier schema is replaced, and nothing else is."""
    try:
        return path.is_file() and "definitions" in json.loads(path.read_bytes())
    except (OSError, ValueError, TypeError):
        return False
