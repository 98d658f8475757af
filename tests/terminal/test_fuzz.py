"""Whatever is typed, the table answers in plain text, within its width, and can be replayed."""

import random

import pytest

from cardrules.engine.game import Game
from cardrules.source.text import UNSAFE, columns
from cardrules.terminal.commands import available
from cardrules.terminal.lines import Look
from cardrules.terminal.printing import rendered
from cardrules.terminal.screen import Screen
from cardrules.terminal.shared_screen import SharedScreen
from tests.table.small_game import sensible_line, table_for

ODD = [
    *(";", ":", "::", "/", "-", "=", ",", ".", "#", "'", '"', "\\", "{", "}", "[red]", "%s"),
    *("0", "-1", "1e999", "²", "٣", "9" * 20, "9" * 900, "yes", "no", "all", "of"),
    *("", "\t", "\0", "\x1b[2J", "\u202e", "\ud800", "♥", "李", "İ", "e\u0301", "x" * 300),
    *("Ann:", "Bo:", "Bot1:", "Ann", "Bo", "fanfare.yaml", "fives-skip", "open-hand", "rank=9"),
]


def random_line(rng, screen):
    view = screen.table.game.view(screen.speaker or "Ann")
    if rng.random() < 0.3 and (hint := sensible_line(screen.table, view.player)):
        return hint
    # `write` would make files wherever a random path led, and `hint` takes its time.
    commands = [name for name in available(False) if name not in ("write", "hint")]
    starts = [*commands, *(move.name for move in view.moves() if move.name != "end"), ""]
    words = [*ODD, *starts, *(card.typed for card in view.hand), *(card.shown for card in view.hand)]
    line = [
        rng.choice(starts if rng.random() < 0.7 else ODD),
        *rng.choices(words, k=rng.choice([0, 1, 1, 2, 5])),
    ]
    return rng.choice([" ", " ", " ", ""]).join(line)


@pytest.mark.parametrize("kind", [Screen, SharedScreen])
@pytest.mark.parametrize(("game", "options"), [("snap.yaml", {"goal": 50}), ("goono", {}), ("bingo", {})])
def test_random_lines(kind, game, options):
    rng = random.Random(f"{game} {kind.__name__}")
    table = table_for(["Ann", "Bo"], 1, game=game, **options)
    screen = kind(table, table.people, Look(60, symbols=True))
    for _ in range(250):
        if kind is Screen and (needed := table.awaited()):
            screen.turn_to(needed[0])
        text = random_line(rng, screen)
        screen.completions(text[: rng.randrange(len(text) + 1)])
        screen.hear(text, table.now)
        screen.reaction()
        table.step()
        for row in rendered([*screen.news(), *screen.panel()], screen.look).split("\n"):
            assert columns(row) <= 60, text
            assert not UNSAFE.search(row), text
    played = table.game
    again = Game(played.first_ruleset, played.players, seed=played.seed, people=table.people)
    for each in played.inputs:
        again.apply(each)
    assert played.inputs
    assert again.digest() == played.digest()
