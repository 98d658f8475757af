"""A ruleset less the rule under test, and the command lines that name a ruleset."""

from collections.abc import Sequence
from dataclasses import replace

from cardrules.checker.loader import build
from cardrules.model.ruleset import Recipe, Ruleset
from cardrules.simulation.run import LIMIT
from cardrules.source.shelf import short_name
from cardrules.source.shell import command_line
from cardrules.source.text import fold


def without_last(ruleset: Ruleset, additions: int) -> Ruleset:
    """The ruleset without its last additions, and without the settings that were for them."""
    recipe = replace(ruleset.recipe, additions=ruleset.recipe.additions[:-additions])
    bare = build(replace(recipe, settings=()))
    staying = {option.key for option in bare.options}
    layers = {layer.key: layer.name for layer in ruleset.layers}
    leaving = [option for option in ruleset.options if option.key not in staying]
    names = {fold(f"{layers[option.layer]}.{option.name}") for option in leaving}
    names |= {fold(option.name) for option in leaving} - {fold(option.name) for option in bare.options}
    settings = tuple(each for each in recipe.settings if fold(each[0]).removeprefix("house/") not in names)
    return build(replace(recipe, settings=settings)) if settings else bare


def command_for(recipe: Recipe, players: int, bots: Sequence[str], limit: int, seed: int) -> str:
    """The command line that shows one simulated game again."""
    words = ["cardrules", "simulate", *_arguments(recipe), "--players", str(players)]
    if [*bots] != ["random"]:
        words += ["--bot", ",".join(bots)]
    if limit != LIMIT:
        words += ["--limit", str(limit)]
    return command_line(*words, "--games", "1", "--seed", str(seed), "--show")


def command_to_check(recipe: Recipe) -> str:
    return command_line("cardrules", "check", *_arguments(recipe))


def _arguments(recipe: Recipe) -> list[str]:
    words = [recipe.game]
    for addition in recipe.additions:
        words += ["--with", addition.name]
        for name, value in addition.settings:
            words += ["--set", f"{short_name(addition.name)}.{name}={value}"]
    for name, value in recipe.settings:
        words += ["--set", f"{name}={value}"]
    return words
