"""The table's own commands, which are the same in every game and never change it."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cardrules.authoring.game_files import ExportError, write_rules, wrote
from cardrules.authoring.rulebook import Entry, Section, rulebook
from cardrules.engine.records import Unreadable
from cardrules.engine.view import View
from cardrules.source.text import fold, joined, quote, suggest
from cardrules.table.table import SLOWEST_PACE, Table
from cardrules.table.typed_lines import move_named
from cardrules.terminal import panel
from cardrules.terminal.lines import Line, Look, line, paragraphs

_LOG_LINES = 20
# A game may have a move called `pile` or `log`, and then keeps the word. It cannot take these.
_RESERVED = ("help", "rules", "quit")
_OTHER_NAMES = {"?": "help", "hand": "table", "score": "scores", "exit": "quit"}


@dataclass(frozen=True)
class Request:
    """`words` follow the command's name. `commands` are those that are open to whoever asks."""

    table: Table
    view: View
    look: Look
    words: str
    commands: Mapping[str, "Command"]

    @property
    def player(self) -> str:
        if self.view.player is None:
            raise Unreadable("That is for a player, and you are only watching.")
        return self.view.player


class Command(NamedTuple):
    """One that is `private` shows something of a hand. One that is `local` is not for guests."""

    usage: str
    text: str
    answer: Callable[[Request], Iterable[Line]]
    private: bool = False
    local: bool = False


def available(guest: bool) -> dict[str, Command]:
    return {name: command for name, command in _COMMANDS.items() if not (guest and command.local)}


def command_named(view: View, text: str, more: Collection[str] = ()) -> tuple[str, str] | None:
    """The command that a line asks for, and the rest of it. `/pile` is the command whatever the game has."""
    word, _, rest = text.strip().partition(" ")
    bare = fold(word).removeprefix("/")
    name = _OTHER_NAMES.get(bare, bare)
    if name not in (*_COMMANDS, *more):
        return None
    if not word.startswith("/") and bare not in _RESERVED:
        answers = [fold(each) for each in view.question.options] if view.question else []
        if bare in answers or (view.player and not view.over and move_named(view, text)):
            return None
    return name, rest.strip()


def _help(request: Request) -> Iterable[Line]:
    moves = request.view.moves()
    commands = [Entry(each.usage, each.text) for each in request.commands.values()]
    if request.words:
        entries = [Entry(move.usage, move.text) for move in moves] + commands
        names = [entry.name.split()[0] for entry in entries]
        wanted = fold(request.words.split()[0])
        found = [entry for name, entry in zip(names, entries, strict=True) if fold(name) == wanted]
        if not found:
            raise Unreadable(f"There is no move or command {quote(wanted)}.{suggest(wanted, names)}")
        return [line(f"{entry.name}: {entry.text}") for entry in found]
    groups = {
        "On your turn": [move for move in moves if move.on_turn and not move.conduct],
        "In turn or out of it": [move for move in moves if not move.on_turn and not move.conduct],
        "Talk and motions": [move for move in moves if move.conduct],
    }
    sections = [
        Section(heading, "", [Entry(move.usage, move.text) for move in group])
        for heading, group in groups.items()
        if group
    ]
    typing = "Type cards as you like, in any letter case. Join lines with `;` so that nobody gets in between."
    if len(request.table.people) > 1 and "pace" in request.commands:
        typing += f" To speak out of turn, start with your name, as in `{request.table.people[1]}: ...`."
    return panel.pages([*sections, Section("At the table", typing, commands)], request.look)


def _rules(request: Request) -> Iterable[Line]:
    sections = rulebook(request.view.ruleset, request.words)
    if not sections:
        raise Unreadable(f"No rule mentions {quote(request.words)}.")
    enacted = [*panel.enacted_lines(request.view.enacted)]
    return [*panel.pages(sections, request.look), *([line(), *enacted] if enacted else [])]


def _why(request: Request) -> Iterable[Line]:
    if not request.words:
        raise Unreadable("Type `why` and then a move, to learn whether you may make it.")
    reason = request.table.game.why(request.player, request.words)
    return paragraphs(reason or f"Nothing is in the way: you may type `{request.words}`.")


def _hint(request: Request) -> Iterable[Line]:
    request.table.hint(request.player)
    return []


def _table(request: Request) -> Iterable[Line]:
    return panel.table_lines(request.view, request.look)


def _pile(request: Request) -> Iterable[Line]:
    return panel.pile_lines(request.view, request.look)


def _scores(request: Request) -> Iterable[Line]:
    return panel.score_lines(request.view) or [line("This game keeps no score.")]


def _sort(request: Request) -> Iterable[Line]:
    attributes = {fold(name): name for name in request.view.ruleset.attributes}
    if fold(request.words) not in attributes:
        raise Unreadable(f"Type {joined(f'`sort {name}`' for name in attributes.values())}.")
    request.look.sort_by = attributes[fold(request.words)]
    return [line(f"Hands are now sorted by {request.look.sort_by}.")]


def _log(request: Request) -> Iterable[Line]:
    events = request.view.log(0)
    if fold(request.words) != "all":
        if request.words and not (request.words.isdecimal() and len(request.words) < 10):
            raise Unreadable("Type `log`, `log all`, or `log` and a number of lines.")
        events = events[max(len(events) - int(request.words or _LOG_LINES), 0) :]
    return [*panel.event_lines(events)] or [line("Nothing has happened yet.")]


def _pace(request: Request) -> Iterable[Line]:
    table = request.table
    if request.words:
        try:
            pace = float(request.words.replace(",", ".").rstrip("s ")) * 1000
        except ValueError:
            pace = math.nan
        if not 0 <= pace <= SLOWEST_PACE:
            raise Unreadable(f"The pace is a number of seconds, from 0 to {SLOWEST_PACE // 1000}.")
        table.set_pace(round(pace))
    return [line(f"A bot takes {table.pace / 1000:g} s over a move.")]


def _save(request: Request) -> Iterable[Line]:
    journal = request.table.journal
    if journal is None:
        return [line("A game of bots is saved only if it is started with --save FILE.")]
    return [line("Every move is saved as it is made, in:"), Line((str(journal.path),), whole=True)]


def _write(request: Request) -> Iterable[Line]:
    if not request.words:
        raise Unreadable("Name the file to write, as in `write our-rules.yaml`.")
    try:
        paths = write_rules(request.table.game, Path(request.words.strip("\"'")))
    except ExportError as error:
        raise Unreadable(str(error)) from None
    return [line(f"{wrote(paths)} It is a game that `cardrules play` takes.")]


_COMMANDS = {
    "help": Command("help [MOVE]", "List what you can type.", _help),
    "rules": Command("rules [WORDS]", "Show the rules in force, or those that mention some words.", _rules),
    "why": Command("why MOVE", "Say which rule is in the way of a move, without making it.", _why, True),
    "hint": Command("hint", "Ask the strong bot what it would do, and why.", _hint, True),
    "table": Command("table", "Show the table and your hand.", _table, True),
    "sort": Command("sort BY", "Sort your hand by one of the cards' attributes.", _sort),
    "pile": Command("pile", "Show the cards that lie face up.", _pile),
    "log": Command("log [LINES]", "Show again what has happened; `log all` shows all of it.", _log),
    "scores": Command("scores", "Show the scores.", _scores),
    "pace": Command("pace [SECONDS]", "Set how long a bot takes over a move.", _pace, local=True),
    "write": Command("write FILE", "Write out the rules, with their amendments.", _write, local=True),
    "save": Command("save", "Say where the game is being saved.", _save, local=True),
    "quit": Command("quit", "Leave the table. You can come back.", lambda _: ()),
}
