"""What the commands share: the options that pick a ruleset, and printing that cannot fail."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import click

from cardrules.bots.kinds import KINDS
from cardrules.model.ruleset import Addition, Recipe, Ruleset
from cardrules.source.diagnostics import Diagnostic, RulesetError, refusal, render
from cardrules.source.shelf import Shelf
from cardrules.source.shell import command_line
from cardrules.source.text import UNSAFE, joined, quote

Settings = tuple[tuple[str, str], ...]


def _split_settings(_context: click.Context, _option: click.Parameter, given: Sequence[str]) -> Settings:
    settings = []
    for each in given:
        name, equals, value = each.partition("=")
        if not equals or not name.strip():
            raise click.BadParameter(f"{quote(each)} is not NAME=VALUE, as in hand_size=5.")
        settings.append((name.strip(), value.strip()))
    return tuple(settings)


def split_kinds(_context: click.Context, option: click.Parameter, given: str) -> list[str]:
    choice = click.Choice([*KINDS], case_sensitive=False)
    return [choice.convert(kind.strip(), option, None) for kind in given.split(",")]


with_option = click.option(
    "--with", "house_rules", metavar="RULE", multiple=True, help="Add a house rule or variant. Repeatable."
)
set_option = click.option(
    "--set",
    "settings",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_split_settings,
    help="Set an option of the game or of a house rule. Repeatable.",
)
seed_option = click.option("--seed", type=int, metavar="N", help="The same seed gives the same shuffles.")
# For commands that shuffle nothing, so that one set of options can be handed to every command.
idle_seed_option = click.option("--seed", type=int, hidden=True, expose_value=False)


def recipe_of(game: str, house_rules: Iterable[str] = (), settings: Settings = ()) -> Recipe:
    return Recipe(game, tuple(Addition(name) for name in house_rules), settings)


def load_ruleset(
    game: str, house_rules: Iterable[str] = (), settings: Settings = (), shelf: Shelf | None = None
) -> Ruleset:
    """Prints warnings to standard error. With errors, prints those and exits with 1."""
    from cardrules.checker.loader import build

    with exit_on_errors():
        ruleset = build(recipe_of(game, house_rules, settings), shelf)
    show_diagnostics(ruleset.warnings)
    return ruleset


@contextmanager
def exit_on_errors() -> Iterator[None]:
    try:
        yield
    except RulesetError as error:
        show_diagnostics(error.diagnostics)
        raise SystemExit(1) from None


def show_diagnostics(diagnostics: Iterable[Diagnostic], *, err: bool = True) -> None:
    for diagnostic in diagnostics:
        echo(render(diagnostic), err=err)


def page_width() -> int:
    """As wide as the terminal, up to a comfortable line. Anywhere else, 80."""
    if sys.stdout is None or not sys.stdout.isatty():
        return 80
    from shutil import get_terminal_size

    return max(40, min(get_terminal_size().columns - 1, 110))


def echo(text: str = "", *, err: bool = False, nl: bool = True) -> None:
    """Prints without control characters, and with "?" for what the terminal cannot encode."""
    stream = sys.stderr if err else sys.stdout
    if stream is None:
        return
    encoding = stream.encoding or "utf-8"
    safe = UNSAFE.sub("", text).encode(encoding, "replace").decode(encoding)
    try:
        stream.write(safe + "\n" if nl else safe)
        stream.flush()
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain of the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise SystemExit(1) from None


def write_file(path: Path, text: str, *, replace: bool = False) -> None:
    """Raises RulesetError."""
    try:
        if not os.path.lexists(path.parent):
            path.parent.mkdir(parents=True)
        with path.open("w" if replace else "x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise refusal(None, f'"{path}" already exists. Choose another name.', "file-exists") from None
    except OSError as error:
        raise refusal(None, f'"{path}" cannot be written: {error.strerror}.', "unwritable-file") from None


def require_packages(purpose: str, *packages: str) -> None:
    """`purpose` begins the message, as "Hosting" does. The advice suits the way that we were installed."""
    if missing := [each for each in packages if not find_spec(each)]:
        install = [sys.executable, "-m", "pip", "install"]
        if Path(sys.prefix, "pipx_metadata.json").exists():
            install = ["pipx", "inject", "cardrules"]
        elif not find_spec("pip"):
            install = ["uv", "pip", "install", "--python", sys.executable]
        advice = f"To install what is missing: {command_line(*install, *missing)}"
        raise click.ClickException(f"{purpose} needs {joined(missing, 'and')}. {advice}")
