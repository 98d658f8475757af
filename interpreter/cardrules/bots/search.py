"""The bot that tries each move in guesses at the unseen cards, and needs no help from the ruleset."""

from collections.abc import Sequence

from cardrules.bots.judgement import learnt_weights, worth
from cardrules.bots.playouts import Playouts
from cardrules.bots.policy import Sensible
from cardrules.engine.view import View

# Counted in moves played out, so that the same seed gives the same choice on any machine.
_EFFORT = 1_500
_COST_OF_A_PLAYOUT = 6
_LAPS_AHEAD = 3
_MOST_TRIED = 14
_STAGES = 3


class Search(Sensible):
    """Where nothing can be played out, as in a vote on the rules, it chooses as the sensible bot does."""

    def reconsider(self, view: View, line: str, out_of_turn: str = "") -> str:
        lines = [
            each.line
            for each in view.candidates(self.rng)
            if (each.move == out_of_turn and each.preference >= 0 if out_of_turn else each.kind != "free")
        ]
        if len(lines) < 2:
            return line
        lines, playouts = self.rng.sample(lines, min(len(lines), _MOST_TRIED)), Playouts(view)
        totals = dict.fromkeys(lines, 0.0)
        # Each stage drops the worse half, so that the effort goes on the close calls.
        for stage in range(_STAGES):
            if not self._try(view, playouts, lines, totals) and not stage:
                return line
            lines = sorted(lines, key=totals.__getitem__, reverse=True)[: max(len(lines) // 2, 2)]
        return lines[0]

    def _try(self, view: View, playouts: Playouts, lines: Sequence[str], totals: dict[str, float]) -> bool:
        assert view.player
        seat, seats = view.players.index(view.player), len(view.players)
        weights = learnt_weights(view.ruleset, view.players)
        effort, learnt = 0, False
        for outlooks in playouts.after(lines, self.rng, _LAPS_AHEAD * seats):
            effort += sum(_COST_OF_A_PLAYOUT + (outlook.moves if outlook else 0) for outlook in outlooks)
            played = {line: outlook for line, outlook in zip(lines, outlooks, strict=True) if outlook}
            if len(played) == len(lines):
                learnt = True
                for line, outlook in played.items():
                    totals[line] += worth(outlook, seat, seats, weights)
            if effort >= _EFFORT // _STAGES:
                break
        return learnt
