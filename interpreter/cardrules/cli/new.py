"""`cardrules new`."""

import os
from pathlib import Path

import click

from cardrules.authoring.drafts import draft_from_sentence, draft_game, draft_rule
from cardrules.checker.loader import outline
from cardrules.cli.common import (
    Settings,
    echo,
    exit_on_errors,
    recipe_of,
    seed_option,
    set_option,
    with_option,
    write_file,
)
from cardrules.examples.games import usual_game
from cardrules.model.ruleset import Recipe
from cardrules.sentences import Sentence, Unclear, is_sentence, phrasebook, read_sentence
from cardrules.source.shelf import ENDINGS, is_reserved, shipped_names, short_name
from cardrules.source.shell import command_line
from cardrules.source.text import fold, plain, quote

_LONGEST_NAME = 8
_WORDS_IN_A_NAME = 2


@click.command()
@click.argument("name")
@click.argument("more", metavar="[SENTENCE]", required=False)
@click.option("--for", "game", metavar="GAME", help="Start a house rule for this game or library.")
@with_option
@set_option
@seed_option
def command(
    name: str,
    more: str | None,
    game: str | None,
    house_rules: tuple[str, ...],
    settings: Settings,
    seed: int | None,
) -> None:
    """Start a house rule, or without --for a whole game, in NAME.yaml.

    Given a sentence in quotes, it writes the rule that the sentence stands for, and NAME may be left out. The
    file has comments, and an example that already passes. --with, --set and --seed go into a house rule's
    example.
    """
    said = next((each for each in (more, name) if each and _may_be_sentence(each)), None)
    if more and not said:
        raise click.UsageError("Put the whole sentence in quotes.")
    recipe = recipe_of(game or usual_game(), house_rules, settings)
    with exit_on_errors():
        sentence = _understood(said, recipe, surely=bool(more)) if said else None
        if sentence:
            path = _path_for(
                (name if said == more else more) or "-".join(sentence.name.split("-")[:_LONGEST_NAME])
            )
            text = draft_from_sentence(path, sentence, recipe, seed or 1)
        elif game is None and (house_rules or settings):
            raise click.UsageError("--with and --set need --for GAME.")
        else:
            path = _path_for(name)
            text = draft_game(path) if game is None else draft_rule(path, game, house_rules, settings, seed)
        write_file(path, text)
    if said:
        echo(
            f"It reads: {sentence.text}"
            if sentence
            else f"{quote(said)} is no rule that is understood, so it is the name."
        )
    echo(f"Wrote {path}. Its comments say what to change.")
    if is_reserved(path.stem):
        echo(f"A shipped ruleset is called {path.stem} too, so always give yours with its ending.")
    elif fold(path.stem) in map(short_name, shipped_names()):
        echo(f"A shipped ruleset is called {path.stem} too. In that folder, the name now means yours.")
    echo(f"See what it does in play: {command_line('cardrules', 'try', path)}")


def _may_be_sentence(text: str) -> bool:
    return is_sentence(text) and not text.lower().endswith(ENDINGS)


def _understood(said: str, recipe: Recipe, surely: bool) -> Sentence | None:
    """A name may have spaces too, so a few words that say no rule are taken for one."""
    try:
        return read_sentence(phrasebook(outline(recipe)), said, None)
    except Unclear:
        if surely or len(said.split()) > _WORDS_IN_A_NAME:
            raise
    return None


def _path_for(name: str) -> Path:
    last = os.path.basename(name)
    if plain(name) != name or not any(letter.isalnum() for letter in last) or last.lower() in ENDINGS:
        raise click.BadParameter(
            f"{quote(name)} cannot name a file. Try one like my-rule.", param_hint="NAME"
        )
    if last.lower().endswith(".json"):
        raise click.BadParameter("The file is YAML, so leave off .json.", param_hint="NAME")
    return Path(name if last.lower().endswith(ENDINGS) else f"{name}.yaml")
