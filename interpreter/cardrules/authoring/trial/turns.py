"""Rules whose text speaks of whole turns, and which overlook some of the ways in which one is spent."""

import re
from collections import Counter
from collections.abc import Iterator
from random import Random

from cardrules.authoring.trial.evidence import warning_at
from cardrules.authoring.trial.games import Stretch, finished
from cardrules.authoring.trial.subject import Subject
from cardrules.engine.probe import Probe, Slot
from cardrules.engine.records import Refused
from cardrules.model.expressions import Constant
from cardrules.model.ruleset import Move, Variable
from cardrules.model.steps import Assign
from cardrules.model.types import NUMBER
from cardrules.source.diagnostics import Diagnostic
from cardrules.source.text import quote

_WHOLE_TURN = re.compile(
    r"\b((spends?|pass(es)?|skips?|uses?) (your|their|the|a) turn|(instead of|without) (play|draw)ing)\b",
    re.IGNORECASE,
)
TURNS_RUNNING = re.compile(r"\b(turns (running|in a row)|consecutive turns)\b", re.IGNORECASE)
_MOST_LOOKS = 30


class Turns:
    def __init__(self, subject: Subject) -> None:
        on_turn = (each for each in subject.moves if each.who == "on turn" and not each.counts_as)
        self._whole = {
            move: said[0].lower()
            for move in on_turn
            if (said := _WHOLE_TURN.search(move.text)) and subject.flow.hands_on_the_turn(move)
        }
        self._runs = {each: run for each in subject.variables if (run := _counts_a_run(subject, each))}
        plain = (each for each in subject.ruleset.moves if each.who == "on turn" and not each.arguments)
        self._plain = [each for each in plain if each not in subject.moves and not each.conduct]
        self._looks = Counter[Move]()
        self._at_first: dict[Slot, object] = {}
        self._found: dict[Move | Variable, Diagnostic] = {}

    def add(self, stretch: Stretch) -> None:
        if stretch.failure or not (self._whole or self._runs):
            return
        before, game = stretch.before, stretch.after.game
        mover = before.game.turn if before and before.game.round == game.round and not game.over else None
        for move in self._whole:
            if before and mover and stretch.made(move) and self._looks[move] < _MOST_LOOKS:
                self._looks[move] += 1
                self._after_drawing(move, before, mover)
        if mover and mover == game.turn:
            return
        now = stretch.after.changed(self._runs)
        if mover and (typed := next((each.line for each in game.inputs if each.player == mover), "")):
            self._unbroken(stretch.after, now, mover, typed)
        self._at_first = now

    def _after_drawing(self, move: Move, before: Probe, mover: str) -> None:
        """Whether it would still be open after a move that brings cards and leaves its player on turn."""
        for other in self._plain:
            probe = Probe(before.game)
            try:
                probe.game.submit(mover, other.typed[0])
            except Refused:
                continue
            drew = len(probe.zone("hand", mover)) > len(before.zone("hand", mover))
            on_turn = probe.game.turn == mover and probe.game.round == before.game.round
            if drew and on_turn and finished(probe.game.view(mover), move.typed[:1], Random(0)):
                told = (
                    f'The text says "{self._whole[move]}", but {quote(move.name)} can still be made after '
                    f'`{other.typed[0]}` in the same turn. Add "extends: lib/history" to the file, and '
                    f'"{other.name} not in player.moves" to the move\'s "if".'
                )
                self._found.setdefault(move, warning_at(move.place, told, "mid-turn"))

    def _unbroken(self, probe: Probe, now: dict[Slot, object], mover: str, typed: str) -> None:
        for slot, value in now.items():
            if self._at_first.get(slot) == value and probe.owner(slot) == mover:
                variable = slot.variable
                told = (
                    f'The text says "{self._runs[variable]}", but {mover}\'s {quote(variable.name)} stayed '
                    f"at {value} through a turn that ended with `{typed}`. To have any such turn break the "
                    'run, give it "lasts: 1 turn".'
                )
                self._found.setdefault(variable, warning_at(variable.place, told, "outlasts"))

    def warnings(self) -> Iterator[Diagnostic]:
        yield from self._found.values()


def _counts_a_run(subject: Subject, variable: Variable) -> str:
    """What the text calls it, for a player's number that some step puts back to 0."""
    if variable.type != NUMBER or variable.per != "player":
        return ""
    uses = [(part, use) for part in subject.parts for use in subject.flow.uses(part) if use.thing is variable]
    values = (use.where.value for _, use in uses if isinstance(use.where, Assign))
    said = TURNS_RUNNING.search(" ".join([variable.text, *(part.text for part, _ in uses)]))
    cleared = any(isinstance(each, Constant) and each.value == 0 for each in values)
    return said[0].lower() if said and cleared else ""
