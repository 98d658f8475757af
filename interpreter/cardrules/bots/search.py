"""The bot that tries each move in guesses at the unseen cards, and needs no help from the ruleset."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean

from cardrules.bots.simple import Sensible
from cardrules.engine.playouts import Ending, whole_matches
from cardrules.engine.records import Candidate
from cardrules.engine.view import View
from cardrules.language.model import Ruleset

# Counted in moves played out, so that the same seed gives the same choice on any machine.
_EFFORT = 12_000
_LONGEST_PLAYOUT = 400
_COST_OF_A_PLAYOUT = 15
_MOST_TRIED = 14
_STAGES = 3
_SAMPLE_MATCHES = 12


class Search(Sensible):
    """Where playing out tells it nothing, as in a vote on the rules, it chooses as the sensible bot does."""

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
        seat, point = view.players.index(view.player), _point(view.ruleset, view.players)
        effort, learnt = 0, False
        for endings in view.play_out(lines, self._rng, _LONGEST_PLAYOUT):
            effort += sum(_COST_OF_A_PLAYOUT + (ending.moves if ending else 0) for ending in endings)
            played = {line: ending for line, ending in zip(lines, endings, strict=True) if ending}
            if len(played) == len(lines):
                learnt = True
                for line, ending in played.items():
                    totals[line] += _worth(ending, seat, point)
            if effort >= _EFFORT // _STAGES:
                break
        return learnt


def _worth(ending: Ending, seat: int, point: float) -> float:
    worth = point * (ending.scores[seat] - fmean(ending.scores))
    if ending.winners:
        worth += (seat in ending.winners) / len(ending.winners) - 1 / len(ending.scores)
    return worth


@lru_cache(maxsize=16)
def _point(ruleset: Ruleset, names: tuple[str, ...]) -> float:
    """What a point is worth against a win, from a few random matches. It is below 0 where low scores win."""
    endings = whole_matches(ruleset, names, _SAMPLE_MATCHES)
    margins = [each.scores[seat] - fmean(each.scores) for each in endings for seat in each.winners or ()]
    return 1 / fmean(margins) if margins and fmean(margins) else 0.0
