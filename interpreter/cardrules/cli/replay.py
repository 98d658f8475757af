"""`cardrules replay`."""

from collections.abc import Iterator
from pathlib import Path

import click

from cardrules.authoring.game_files import write_example, write_rules, wrote
from cardrules.cli import one_game
from cardrules.cli.common import idle_seed_option, set_option, with_option
from cardrules.source.text import joined, plain
from cardrules.table.saves import HOSTED, PLAYED, Save
from cardrules.table.typed_lines import player_named
from cardrules.terminal import panel
from cardrules.terminal.lines import Line, Look, line
from cardrules.terminal.printing import local_look, show


@click.command()
@click.argument("file", required=False)
@click.option("--as", "--seat", "seat", metavar="NAME", help="Show what this player saw.")
@click.option("--example", type=Path, metavar="FILE", help="Write the game as an example, for a bug report.")
@click.option("--rules", type=Path, metavar="FILE", help="Write out its rules, with their amendments.")
@with_option
@set_option
@idle_seed_option
def command(
    file: str | None, seat: str | None, example: Path | None, rules: Path | None, **_: object
) -> None:
    """Show a saved game as the table saw it: FILE, or the latest.

    A save holds its own rules, so --with and --set may only repeat those that it was started with.
    """
    with one_game.exit_on_refusal():
        save = one_game.open_save(file, PLAYED, HOSTED)
        one_game.refuse_changes(save)
        players = save.opening["players"]
        if seat and not player_named(seat, players):
            raise click.BadParameter(plain(f"the players were {joined(players, 'and')}."), param_hint="--as")
        if example:
            show([line(f"{wrote(write_example(save, example))} `cardrules test` runs it.")])
        if rules:
            show([line(f"{wrote(write_rules(save.restore(), rules))} `cardrules play` takes it.")])
        if not (example or rules):
            for each in _recount(save, player_named(seat or "", players), local_look()):
                show([each])


def _recount(save: Save, seat: str | None, look: Look) -> Iterator[Line]:
    """A seat is shown the table as it stood before each of that player's turns."""
    read = 0
    shown: list[Line] = []
    for index, game in enumerate(save.replay()):
        view = game.view(seat)
        events = view.log(read)
        read += len(events)
        yield from panel.event_lines(events)
        if index == len(save.records):
            yield from (line(), *panel.table_lines(view, look), *panel.score_lines(view))
            if not game.over:
                yield line("The game was not finished.")
            return
        their_turn = seat and save.records[index].get("player") == seat == game.turn and not game.asked
        if their_turn and (table := panel.table_lines(view, look)) != shown:
            shown = table
            yield from (line(), *table)
