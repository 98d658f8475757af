"""`cardrules play`."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import click

from cardrules.authoring.catalogue import catalogue
from cardrules.cli import one_game
from cardrules.cli.common import Settings, load_ruleset, seed_option, set_option, with_option
from cardrules.model.ruleset import Ruleset
from cardrules.source.shelf import Shelf
from cardrules.source.text import fold, joined, player_counts, quote, suggest
from cardrules.table.plan import bots_for, start_game, table_size
from cardrules.table.saves import PLAYED, Setup, is_save
from cardrules.table.table import PEOPLES_PACE, WATCHING_PACE, Table
from cardrules.terminal import panel
from cardrules.terminal.lines import line, refusal
from cardrules.terminal.pipe import Pipe, ask, typed_lines
from cardrules.terminal.printing import can_redraw, is_terminal, local_look, show
from cardrules.terminal.screen import Screen
from cardrules.terminal.shared_screen import SharedScreen


@click.command()
@click.argument("game", required=False)
@one_game.players_option
@one_game.bots_option
@one_game.kinds_option
@with_option
@set_option
@seed_option
@one_game.pace_option
@one_game.save_option
@one_game.overwrite_option
@one_game.resume_option
@click.option(
    "--trace", is_flag=True, help="Show which rules fire, and why others do not. It shows hidden cards."
)
def command(
    game: str | None,
    people: list[str],
    bots: int | None,
    kinds: list[str],
    house_rules: tuple[str, ...],
    settings: Settings,
    seed: int | None,
    pace: int | None,
    save_to: str | None,
    overwrite: bool,
    resume: str | None,
    trace: bool,
) -> None:
    """Play a game. With no --players, watch the bots; with no GAME, choose from a list."""
    lines = typed_lines()
    with one_game.exit_on_refusal():
        if resume is not None:
            table = _resumed(save_to, overwrite, trace)
            if pace is not None:
                table.set_pace(pace)
        else:
            chosen = game is None
            if game is None:
                game = _chosen_game(lines)
                people = people or _chosen_people(lines)
            if is_save(Path(game)):
                raise click.UsageError(
                    "That is a saved game. Go on with it by `cardrules play --resume FILE`."
                )
            ruleset = load_ruleset(game, house_rules, settings)
            if chosen and bots is None:
                bots = _chosen_bots(ruleset, len(people), lines)
            seated = bots_for(people, table_size(ruleset, len(people), bots), kinds)
            started = start_game(ruleset, [*people, *seated], seated, seed, Shelf(), trace=trace)
            usual_pace = PEOPLES_PACE if people else WATCHING_PACE
            setup = Setup(seated, usual_pace if pace is None else pace)
            destination = one_game.destination(PLAYED, save_to, overwrite)
            journal = destination.start(started, setup) if people or save_to else None
            table = Table(started, setup, journal, trace=trace)
    try:
        _play(table, lines)
    finally:
        table.close()
    if table.failed or (table.journal and table.journal.is_behind):
        raise SystemExit(1)


def _resumed(save_to: str | None, overwrite: bool, trace: bool) -> Table:
    save = one_game.save_to_resume(PLAYED)
    game = save.restore(trace=trace)
    game.shelf = Shelf()
    journal = one_game.destination(PLAYED, save_to, overwrite, save).go_on(save, game)
    return Table(game, save.setup, journal, trace=trace)


def _play(table: Table, lines: Iterator[str]) -> None:
    shared = len(table.people) > 1 and is_terminal()
    screen = (SharedScreen if shared else Screen)(table, table.people, local_look())
    welcome = f"{table.game.ruleset.title}, with {joined(table.game.players, 'and')}."
    screen.tell(line(welcome, " `help` lists what you can type." if table.people else "", style="bold"))
    if table.people and not table.game.inputs:
        screen.tell(*panel.how_to_play(table.game.ruleset, screen.look))
    try:
        if is_terminal() and can_redraw() and not table.finished:
            from cardrules.simulation.pool import Pool
            from cardrules.terminal.local_play import play_at_terminal

            with Pool(1) as pool:
                play_at_terminal(screen, pool)
        else:
            Pipe(screen, lines).play()
        show([*screen.news(), *(screen.ending() if table.finished else [])])
    except KeyboardInterrupt:
        # A move that was cut short is not saved, so it must not be shown either.
        show([line()])
    show(one_game.farewell(table, "play", PLAYED))


def _chosen_game(lines: Iterator[str]) -> str:
    games = [each for each in catalogue() if each.kind == "game"]
    games.sort(key=lambda each: (not each.family, each.family))
    names = [each.name for each in games]
    for family, members in groupby(enumerate(games, 1), lambda numbered: numbered[1].family):
        show([line(family or "Other", style="bold")])
        show(
            line(f"{n:>3}. {each.name}: {each.text.partition('. ')[0].rstrip('.')}.", hang=5)
            for n, each in members
        )
    choices = {fold(word): each.name for each in games for word in (each.title, each.name)}
    choices |= {str(number): name for number, name in enumerate(names, 1)}
    while fold(text := _answer("Which game? ", lines)) not in choices:
        show(refusal(f"{quote(text)} is not on the list.{suggest(text, names)}"))
    return choices[fold(text)]


def _chosen_people(lines: Iterator[str]) -> list[str]:
    text = _answer("Who is playing? Type names, or nothing to watch the bots: ", lines)
    return text.replace(",", " ").split()


def _chosen_bots(ruleset: Ruleset, people: int, lines: Iterator[str]) -> int | None:
    """Nobody is asked where there is only one answer."""
    counts = [size - people for size in ruleset.sizes if size >= people]
    if len(counts) < 2:
        return None
    usual = table_size(ruleset, people) - people
    choices = panel.options([*map(str, counts)])
    while text := _answer(f"How many bots? {choices} (Enter: {usual}): ", lines):
        if (typed := "0" if fold(text) in ("no", "none") else text.split()[0]) in map(str, counts):
            return int(typed)
        show(refusal(f"{ruleset.title} is for {player_counts(ruleset.sizes)}. Type {choices}."))
    return usual


def _answer(question: str, lines: Iterator[str]) -> str:
    text = ask(question, lines)
    if text is None or fold(text.strip()) == "quit":
        raise SystemExit(0)
    return text.strip()
