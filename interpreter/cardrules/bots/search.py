"""The bot that tries each move in guesses at the unseen cards, and needs no help from the ruleset."""

from collections.abc import Sequence
from math import copysign, sqrt
from statistics import fmean

from cardrules.bots.judgement import SCORE, Outlook, lead, lessons, worth
from cardrules.bots.playouts import Playouts
from cardrules.bots.policy import Sensible
from cardrules.engine.view import View

# Effort is counted and not timed, so that the same seed gives the same choice on any machine.
_EFFORT = 120_000
# A short round is played to its end. The end of a long one is mostly luck, so a few laps show more.
_SHORT_ROUND, _LAPS = 64, 4
_MOST_TRIED = 10
_STAGES = 5
# Another line must beat the sensible one by this many standard errors, or luck would often decide.
_DOUBT = 0.8
# In a long round an answer, such as a suit named, changes little, and a smaller lead than this is noise.
_DOUBT_OF_AN_ANSWER = 1.6
# The best of several equal lines seldom leads by this many. A hint that leads by fewer says so.
_BEYOND_LUCK = 2.5
# The further off an end is, the more it owes to the guess, so each move leaves this much of its worth.
_FADING = 0.95


class Search(Sensible):
    """Where nothing can be played out, as in a vote on the rules, it chooses as the sensible bot does."""

    def reconsider(self, view: View, line: str, out_of_turn: str = "") -> str:
        candidates = [
            each
            for each in view.candidates(self.rng)
            if (each.move == out_of_turn and each.preference >= 0 if out_of_turn else each.kind != "free")
        ]
        candidates = sorted(self.rng.sample(candidates, len(candidates)), key=lambda each: -each.preference)
        rivals = [each.line for each in candidates if each.line != line][: _MOST_TRIED - 1]
        if not rivals:
            return line
        trial = _Trial(view, Playouts(view, self.rng))
        # Each stage drops the worse half, so that the effort goes on the close calls.
        for _ in range(_STAGES):
            if not trial.play([line, *rivals], _EFFORT // _STAGES):
                return line
            rivals.sort(key=lambda rival: -trial.gain(rival, line)[0])
            rivals = rivals[: (len(rivals) + 1) // 2]
        gain, error = trial.gain(rivals[0], line)
        best, second = (rivals[0], line) if gain > trial.doubt * error else (line, rivals[0])
        self.reason = trial.reason(best, second)
        return best


class _Trial:
    """How each line has done, guess by guess."""

    def __init__(self, view: View, playouts: Playouts) -> None:
        self._playouts, self._seat, self._seats = playouts, view._seat, len(view.players)
        self._weights, long_round = lessons(view.ruleset, view.players)
        short = long_round <= _SHORT_ROUND
        self._moves = 2 * _SHORT_ROUND if short else _LAPS * max(self._seats, 3)
        self.doubt = _DOUBT_OF_AN_ANSWER if view.question and not short else _DOUBT
        self._standing = self._worth(playouts.standing())
        self._ends: dict[str, list[Outlook]] = {}
        self._worths: dict[str, list[float]] = {}

    def play(self, lines: Sequence[str], effort: int) -> bool:
        """Says whether every line has been played out in some guess."""
        until = self._playouts.effort + effort
        while self._playouts.effort < until:
            for line, (end, moves) in self._playouts.in_one_guess(lines, self._moves).items():
                self._ends.setdefault(line, []).append(end)
                change = self._worth(end) - self._standing
                self._worths.setdefault(line, []).append(change * _FADING**moves)
        return bool(self._worths)

    def _worth(self, seen: Outlook) -> float:
        return worth(seen, self._seat, self._seats, self._weights)

    def gain(self, line: str, other: str) -> tuple[float, float]:
        """The mean gain from one line over another, and its standard error."""
        gains = [mine - theirs for mine, theirs in zip(self._worths[line], self._worths[other], strict=True)]
        mean = fmean(gains)
        return mean, sqrt(sum((each - mean) ** 2 for each in gains)) / len(gains)

    def reason(self, best: str, second: str) -> str:
        guesses = f"{len(self._ends[best]):,} trial games"
        gain, error = self.gain(best, second)
        if gain <= self.doubt * error:
            return f"It is the usual move here, and nothing did clearly better in {guesses}."
        return self._lead(best, second, guesses) + (
            "." if gain > _BEYOND_LUCK * error else ", perhaps by luck."
        )

    def _lead(self, best: str, second: str, guesses: str) -> str:
        ends = self._ends[best], self._ends[second]
        if all(end.winners is not None for each in ends for end in each):
            mine, theirs = (fmean(self._seat in (end.winners or ()) for end in each) for each in ends)
            if mine - theirs >= 0.01:
                return f"It won {mine:.0%} of {guesses}, where `{second}` won {theirs:.0%}"
        if all(SCORE in end.measures for each in ends for end in each):
            mine, theirs = (fmean(lead(end.measures[SCORE], self._seat) for end in each) for each in ends)
            if (points := copysign(1, self._weights.get(SCORE, 0)) * (mine - theirs)) >= 0.1:
                return f"In {guesses}, it did {points:.1f} points a round better than `{second}`"
        return f"In {guesses}, it left you better placed than `{second}` did"
