"""Plays a real game to make the picture in docs/table.svg.

python -m tests.terminal.draw_picture
"""

from html import escape
from itertools import count

from cardrules.terminal.lines import Line, Look, Span, line
from cardrules.terminal.screen import Screen
from tests.support import ROOT
from tests.table.small_game import said, sensible_line, step_until, table_for

_INKS = {
    "red": "#ff7b72",
    "green": "#7ee787",
    "yellow": "#e3b341",
    "blue": "#79c0ff",
    "magenta": "#d2a8ff",
    "cyan": "#76e3ea",
    "dim": "#8b949e",
}


def play_until(table, condition):
    """The people do as the sensible bot would, a second after they could."""
    while not condition() and not table.finished:
        person = next(iter(table.awaited() or table.could_react()), None)
        if person and (hint := sensible_line(table, person)):
            table.enter(person, hint, table.now + 1000)
        else:
            table.step()


def after_turns(table, turns):
    goal = len(said(table)) + turns
    play_until(table, lambda: len(said(table)) >= goal and not table.game.asked and not table.game.paused)


def game_worth_a_picture():
    """The first seed in which Ann has had a rule voted in, and now faces a pot that she can pass on."""
    for seed in count(1):
        table = table_for(["Ann"], 3, game="goono", seed=seed)
        screen = Screen(table, ["Ann"], Look(79, symbols=True, colour=True))
        after_turns(table, 3)
        if table.finished:
            continue
        table.enter("Ann", "propose fives skip; yes", table.now)
        step_until(table, lambda table=table: not table.game.asked)
        play_until(table, table.needed)
        view = screen.view
        if (
            view.enacted
            and any("propose" in event.text for event in view.log()[-18:])
            and view.shown
            and 1 < len(view.playable) < len(view.hand)
            and "pot" in view.log()[-1].text
        ):
            return screen


def picture(screen):
    lines = [*screen.news()[-18:], line(), *screen.panel(), Line((Span("Ann> ", "bold"), "█"))]
    texts = []
    for number, row in enumerate(screen.look.rows(lines)):
        spans = ""
        for text, style in row:
            ink = next((f' fill="{_INKS[word]}"' for word in style.split() if word in _INKS), "")
            weight = ' font-weight="bold"' if "bold" in style else ""
            spans += f"<tspan{ink}{weight}>{escape(text)}</tspan>" if ink or weight else escape(text)
        texts.append(f'<text x="16" y="{28 + 19 * number}" xml:space="preserve">{spans}</text>\n')
    height = 24 + 19 * len(texts)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="724" height="{height}" viewBox="0 0 724 {height}"'
        ' font-family="Menlo, Consolas, DejaVu Sans Mono, monospace" font-size="14" fill="#e6edf3">\n'
        f'<title>A game of Goono</title>\n<rect width="724" height="{height}" rx="8" fill="#0d1117"/>\n'
        f"{''.join(texts)}</svg>\n"
    )


if __name__ == "__main__":
    (ROOT / "docs" / "table.svg").write_text(picture(game_worth_a_picture()), encoding="utf-8")
