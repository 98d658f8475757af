"""A saved game told again, as the table or one seat saw it."""

from collections.abc import Iterator

from cardrules.table.saves import Save
from cardrules.terminal import drawing
from cardrules.terminal.lines import Line, Look, line


def recount(save: Save, seat: str | None, look: Look) -> Iterator[Line]:
    """A seat is shown the table as it stood before each of that player's turns."""
    read = 0
    shown: list[Line] = []
    for index, game in enumerate(save.replay()):
        view = game.view(seat)
        events = view.log(read)
        read += len(events)
        yield from drawing.event_lines(events)
        if index == len(save.records):
            yield from (line(), *drawing.table_lines(view, look), *drawing.score_lines(view))
            if not game.over:
                yield line("The game was not finished.")
            return
        their_turn = seat and save.records[index].get("player") == seat == game.turn and not game.asked
        if their_turn and (table := drawing.table_lines(view, look)) != shown:
            shown = table
            yield from (line(), *table)
