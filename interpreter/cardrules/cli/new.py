"""`cardrules new`."""

import os
from pathlib import Path

import click

from cardrules.authoring.drafts import draft_game, draft_rule
from cardrules.cli.common import (
    Settings,
    echo,
    exit_on_errors,
    seed_option,
    set_option,
    with_option,
    write_file,
)
from cardrules.source.shelf import ENDINGS, is_reserved, shipped_names, short_name
from cardrules.source.shell import command_line
from cardrules.source.text import fold, plain, quote


@click.command()
@click.argument("name")
@click.option("--for", "game", metavar="GAME", help="Start a house rule for this game or library.")
@with_option
@set_option
@seed_option
def command(
    name: str, game: str | None, house_rules: tuple[str, ...], settings: Settings, seed: int | None
) -> None:
    """Start a house rule, or without --for a whole game, in NAME.yaml.

    The file has comments, and an example that already passes. --with, --set and --seed go into a house
    rule's example.
    """
    if game is None and (house_rules or settings):
        raise click.UsageError("--with and --set need --for GAME.")
    path = _path_for(name)
    with exit_on_errors():
        text = draft_game(path) if game is None else draft_rule(path, game, house_rules, settings, seed)
        write_file(path, text)
    echo(f"Wrote {path}. Its comments say what to change.")
    if is_reserved(path.stem):
        echo(f"A shipped ruleset is called {path.stem} too, so always give yours with its ending.")
    elif fold(path.stem) in map(short_name, shipped_names()):
        echo(f"A shipped ruleset is called {path.stem} too. In that folder, the name now means yours.")
    echo(f"Try it: {command_line('cardrules', 'test', path)}")


def _path_for(name: str) -> Path:
    last = os.path.basename(name)
    if plain(name) != name or not any(letter.isalnum() for letter in last) or last.lower() in ENDINGS:
        raise click.BadParameter(
            f"{quote(name)} cannot name a file. Try one like my-rule.", param_hint="NAME"
        )
    if last.lower().endswith(".json"):
        raise click.BadParameter("The file is YAML, so leave off .json.", param_hint="NAME")
    return Path(name if last.lower().endswith(ENDINGS) else f"{name}.yaml")
