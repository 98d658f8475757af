"""The bot that tries each move in guesses at the unseen cards, and needs no help from the ruleset."""

from collections.abc import Sequence

from cardrules.bots.judgement import learnt_weights, worth
from cardrules.bots.simple import Sensible
from cardrules.engine.records import Candidate
from cardrules.engine.view import View

# Counted in moves played out, so that the same seed gives the same choice on any machine.
_EFFORT = 1_500
_COST_OF_A_PLAYOUT = 6
_LAPS_AHEAD = 3
_MOST_TRIED = 14
_STAGES = 3


class Search(Sensible):
    """Where nothing can be played out, as in a vote on the rules, it chooses as the sensible bot does."""

    def _choose(self, view: View, candidates: Sequence[Candidate]) -> str:
        if len(candidates) == 1:
            return candidates[0].line
        lines = [each.line for each in self._rng.sample(candidates, min(len(candidates), _MOST_TRIED))]
        totals = dict.fromkeys(lines, 0.0)
        # Each stage drops the worse half, so that the effort goes on the close calls.
        for stage in range(_STAGES):
            if not self._try(view, lines, totals) and not stage:
                return super()._choose(view, candidates)
            lines = sorted(lines, key=totals.__getitem__, reverse=True)[: max(len(lines) // 2, 2)]
        return lines[0]

    def _try(self, view: View, lines: Sequence[str], totals: dict[str, float]) -> bool:
        assert view.player
        seat, seats = view.players.index(view.player), len(view.players)
        weights = learnt_weights(view.ruleset, view.players)
        effort, learnt = 0, False
        for outlooks in view.play_out(lines, self._rng, _LAPS_AHEAD * seats):
            effort += sum(_COST_OF_A_PLAYOUT + (outlook.moves if outlook else 0) for outlook in outlooks)
            played = {line: outlook for line, outlook in zip(lines, outlooks, strict=True) if outlook}
            if len(played) == len(lines):
                learnt = True
                for line, outlook in played.items():
                    totals[line] += worth(outlook, seat, seats, weights)
            if effort >= _EFFORT // _STAGES:
                break
        return learnt
