"""`cardrules host`."""

import warnings
from collections.abc import Sequence
from importlib.util import find_spec

import click

from cardrules.cli import one_game
from cardrules.cli.common import Settings, exit_on_errors, load_ruleset, seed_option, set_option, with_option
from cardrules.source.shelf import Shelf, shipped_names
from cardrules.source.text import plain
from cardrules.table.plan import Plan
from cardrules.table.room import new_code
from cardrules.table.saves import HOSTED, Hosting, SaveError
from cardrules.table.table import PEOPLES_PACE, Table
from cardrules.terminal.printing import show

# CARD, on a telephone's keys.
_USUAL_PORT = 2273


@click.command()
@click.argument("game", required=False)
@one_game.players_option
@click.option(
    "--seats", type=click.IntRange(1, 200), metavar="N", help="The size of the table, bots included."
)
@one_game.bots_option
@one_game.kinds_option
@with_option
@set_option
@click.option(
    "--offer",
    metavar="RULE",
    multiple=True,
    help="Guests may propose only these, not every shipped rule. Repeatable.",
)
@click.option("--listen", default="127.0.0.1", metavar="ADDRESS", help="0.0.0.0 lets in other machines.")
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help=f"{_USUAL_PORT}, or any that is free."
)
@click.option(
    "--timeout",
    type=click.IntRange(1, 86_400),
    default=60,
    metavar="SECONDS",
    help="How long the table waits for an answer or a turn (60).",
)
@seed_option
@one_game.pace_option
@one_game.save_option
@one_game.overwrite_option
@one_game.resume_option
def command(
    game: str | None,
    people: list[str],
    seats: int | None,
    bots: int | None,
    kinds: list[str],
    house_rules: tuple[str, ...],
    settings: Settings,
    offer: tuple[str, ...],
    listen: str,
    port: int | None,
    timeout: int,
    seed: int | None,
    pace: int | None,
    save_to: str | None,
    overwrite: bool,
    resume: str | None,
) -> None:
    """Open a table that friends join with ssh, a terminal each."""
    if find_spec("asyncssh") is None:
        raise click.ClickException("Hosting needs one more package. Install it with: pip install asyncssh")
    with warnings.catch_warnings():
        # As it loads, asyncssh sets off warnings about kinds of key that a table does not use.
        warnings.simplefilter("ignore")
        from cardrules.terminal.ssh_server import HostError, host

    patience = timeout * 1000
    opened: Plan | Table
    with one_game.exit_on_refusal():
        if resume is not None:
            hosting, opened = _resumed(save_to, overwrite, offer, patience)
            if pace is not None:
                opened.set_pace(pace)
        elif game is None:
            raise click.UsageError("Name a game to host, or go on with one by --resume.")
        else:
            ruleset = load_ruleset(game, house_rules, settings)
            hosting = Hosting(new_code(), {}, _offered(offer), _USUAL_PORT)
            opened = Plan(
                ruleset=ruleset,
                shelf=Shelf(offered=hosting.offered),
                names=people,
                seats=seats,
                bots=bots or 0,
                kinds=kinds,
                seed=seed,
                pace=PEOPLES_PACE if pace is None else pace,
                patience=patience,
                destination=one_game.destination(HOSTED, save_to, overwrite),
            )
            opened.check()
    try:
        table = host(hosting, opened, listen, port)
    except HostError as error:
        raise click.ClickException(plain(str(error))) from None
    if table and table.journal:
        table.journal.close()
        show(one_game.farewell(table, "host", HOSTED))


def _offered(names: Sequence[str]) -> list[str]:
    if not names:
        return [name for name in shipped_names() if name.startswith("house/")]
    with exit_on_errors():
        return [Shelf().read(name).key for name in names]


def _resumed(
    save_to: str | None, overwrite: bool, offer: Sequence[str], patience: int
) -> tuple[Hosting, Table]:
    save = one_game.save_to_resume(HOSTED)
    setup = save.setup
    if setup.hosting is None:
        raise SaveError(f"{save.path} was not a hosted game. Go on with it by `cardrules play --resume`.")
    game = save.restore()
    game.shelf = Shelf(offered=_offered(offer) if offer else setup.hosting.offered)
    journal = one_game.destination(HOSTED, save_to, overwrite, save).go_on(save, game)
    return setup.hosting, Table(game, setup, journal, patience=patience)
