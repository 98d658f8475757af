"""What `play`, `host` and `replay` share: who sits down, and where the game is saved."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from cardrules.authoring.game_files import ExportError
from cardrules.cli.common import split_kinds
from cardrules.engine.records import CannotStart
from cardrules.source import limits
from cardrules.source.shelf import short_name
from cardrules.source.shell import command_line
from cardrules.source.text import plain
from cardrules.table.journal import Destination
from cardrules.table.saves import Save, SaveError, is_save, latest_save, read_save
from cardrules.table.storage import is_in_user_folder
from cardrules.table.table import SLOWEST_PACE, Table
from cardrules.terminal.lines import Line, line
from cardrules.terminal.listening import HostError
from cardrules.terminal.printing import is_terminal, local_look, show


def _split_names(_context: click.Context, _option: click.Parameter, given: str | None) -> list[str]:
    names = [name.strip() for name in (given or "").split(",") if name.strip()]
    if len(names) == 1 and names[0].isdecimal():
        raise click.BadParameter("it takes names, as in --players Ann,Bo. For a number of bots, use --bots.")
    return names


def _milliseconds(_context: click.Context, _option: click.Parameter, seconds: float | None) -> int | None:
    if seconds is not None and not 0 <= seconds * 1000 <= SLOWEST_PACE:
        raise click.BadParameter(f"it is from 0 to {SLOWEST_PACE // 1000} seconds.")
    return None if seconds is None else round(seconds * 1000)


players_option = click.option(
    "--players", "people", metavar="NAMES", callback=_split_names, help="The people, clockwise: Ann,Bo."
)
bots_option = click.option(
    "--bots", type=click.IntRange(0, 10 * limits.PLAYERS), metavar="N", help="How many bots join them."
)
kinds_option = click.option(
    "--bot",
    "kinds",
    default="sensible",
    metavar="KIND[,KIND...]",
    callback=split_kinds,
    help="easy, normal (the default) or hard; also called random, sensible and search.",
)
pace_option = click.option(
    "--pace",
    type=float,
    metavar="SECONDS",
    callback=_milliseconds,
    help="How long a bot takes over a move (2).",
)
save_option = click.option("--save", "save_to", metavar="FILE", help="Save here, not in your data folder.")
overwrite_option = click.option("--overwrite", is_flag=True, help="Let --save replace a file that exists.")
resume_option = click.option(
    "--resume",
    is_flag=False,
    flag_value="",
    metavar="[FILE]",
    help="Go on with a saved game: the latest, or FILE.",
)


@contextmanager
def exit_on_refusal() -> Iterator[None]:
    try:
        yield
    except (CannotStart, SaveError, ExportError, HostError) as error:
        raise click.ClickException("\n".join(map(plain, str(error).split("\n")))) from None


def save_to_resume(folder: str) -> Save:
    """The command that started a game resumes it once `--resume` is added, but may not change it."""
    given = click.get_current_context().params
    game, name = given["game"], given["resume"]
    if game and not name and is_save(Path(game)):
        game, name = None, game
    save_to = Path(os.path.expanduser(given["save_to"] or ""))
    if not name and os.path.isfile(save_to) and is_save(save_to):
        name = given["save_to"]
    save = open_save(name, folder)
    refuse_changes(save, game)
    return save


def refuse_changes(save: Save, game: str | None = None) -> None:
    """A saved game takes the options that it was started with, and no others."""
    given, opening = click.get_current_context().params, save.opening
    people = [each for each in opening["players"] if each not in opening["bots"]]
    asked_and_saved = {
        "GAME": (game and short_name(game), short_name(opening["game"])),
        "--players": (given.get("people"), people),
        "--with": (
            [*map(short_name, given["house_rules"])],
            [short_name(each["name"]) for each in opening["with"]],
        ),
        "--set": ([*map(list, given["settings"])], opening["set"]),
        "--bots": (given.get("bots"), len(opening["bots"])),
        "--seed": (given.get("seed"), opening["seed"]),
    }
    for option, (asked, saved) in asked_and_saved.items():
        if asked not in (None, [], saved):
            raise click.UsageError(plain(f"{save.path} was started with another {option}. Leave that out."))


def open_save(name: str | None, *folders: str) -> Save:
    save = read_save(Path(os.path.expanduser(name)) if name else latest_save(*folders))
    if save.torn:
        warning = f"The last line of {save.path} is damaged, so it is left out. The file stays as it is."
        show([line(warning, style="yellow")])
    return save


def destination(folder: str, name: str | None, overwrite: bool, resumed: Save | None = None) -> Destination:
    """A file that holds anything is replaced only with consent, and a save being resumed never is."""
    if not name:
        return Destination(folder)
    path = Path(os.path.expanduser(name))
    if not os.path.lexists(path):
        return Destination(folder, path)
    if not path.is_file():
        raise SaveError(f"{path} is not an ordinary file, so a game cannot be saved to it.")
    if resumed and path.samefile(resumed.path):
        return Destination(folder)
    needs_consent = not overwrite and path.stat().st_size > 0
    if needs_consent and not (is_terminal() and click.confirm(plain(f"{path} exists. Replace it?"))):
        raise SaveError(
            f"{path} exists, and has been left as it is. "
            "Go on with it by --resume, name another file, or add --overwrite."
        )
    return Destination(folder, path, overwrite=True)


def farewell(table: Table, command: str, folder: str) -> list[Line]:
    """How to get the game back. A bare `--resume` looks in that `folder`."""
    if table.journal is None:
        return []
    if table.journal.is_behind:
        return [line(f"The last moves could not be saved to {table.journal.path}.", style="red")]
    if table.game.over:
        lines = [line("To see it again:")]
        again = ["cardrules", "replay"]
        if any(rule.until == "good" for rule in table.game.enacted):
            lines = [line("To see it again, or with --rules FILE to write out the amended rules:")]
    else:
        lines = [line("The game is saved. To go on with it:")]
        again = ["cardrules", command, "--resume"]
    path = table.journal.path
    text = command_line(*again, *([] if is_in_user_folder(path, folder) else [path]))
    if len(text) + 2 > local_look().width:
        text = f"{command_line(*again)} FILE"
    return [*lines, Line((f"  {text}",), "bold", whole=True)]
