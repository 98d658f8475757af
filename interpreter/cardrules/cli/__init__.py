"""The `cardrules` command. Each subcommand is imported only when it runs, which keeps `check` quick."""

import atexit
import gc
import os
from importlib import import_module
from typing import Any

import click

from cardrules.source.text import fold, quote, suggest

# Each is the `command` of the module of its name.
_COMMANDS = (
    "play",
    "host",
    "serve",
    "replay",
    "list",
    "rules",
    "new",
    "check",
    "try",
    "test",
    "schema",
    "simulate",
    "sweep",
)


def _name_with_spaces(args: list[str]) -> str:
    """Advice for a shipped name that was typed as several words, or nothing."""
    runs = [args[start : start + length] for length in (4, 3, 2) for start in range(len(args) - length + 1)]
    runs = [run for run in runs if all(word.isalpha() and not os.path.exists(word) for word in run)]
    if not runs:
        return ""
    from cardrules.source.shelf import shipped_names, short_name

    shipped = {short_name(name) for name in shipped_names()}
    for run in runs:
        if (name := fold("-".join(run))) in shipped:
            return f"A name has no spaces in it. Did you mean {quote(name)}?"
    return ""


class _Commands(click.Group):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """A process starts here. Looking for garbage as it loads and exits would add a tenth to `check`."""
        gc.set_threshold(20_000)
        atexit.register(gc.freeze)
        return super().__call__(*args, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_COMMANDS]

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _COMMANDS and not ctx.resilient_parsing:
            ctx.fail(f"There is no command {quote(args[0])}.{suggest(args[0], _COMMANDS)}")
        if not ctx.resilient_parsing and (advice := _name_with_spaces(args[1:])):
            ctx.fail(advice)
        return super().resolve_command(ctx, args)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"cardrules.cli.{cmd_name}").command
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cardrules")
def main() -> None:
    """Card games with house rules: write the rules, check them, play them."""
