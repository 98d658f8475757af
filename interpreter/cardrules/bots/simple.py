"""The bots that choose among a view's candidates as they stand."""

from collections.abc import Sequence
from itertools import groupby
from random import Random

from cardrules.engine.records import Candidate
from cardrules.engine.view import View


class Bot:
    """Chooses at random. Each method gives a line to submit, or None."""

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)

    def act(self, view: View) -> str | None:
        """The answer or move that the table is waiting for."""
        candidates = view.candidates(self._rng)
        owed = [each for each in candidates if each.kind != "free"] or candidates
        return self._choose(view, owed) if owed else None

    def volunteer(self, view: View) -> str | None:
        """A move out of turn, if there is one and the bot is quick enough."""
        for _, group in groupby(self._worthwhile(view), key=lambda each: each.move):
            candidates = [*group]
            if self._rng.random() * 100 < candidates[0].eager:
                return self._choose(view, candidates)
        return None

    def hint(self, view: View) -> str | None:
        """What the bot would do in this seat, if it were never too slow."""
        free = self._worthwhile(view)
        owed = [each for each in view.candidates(self._rng) if each.kind != "free"]
        return self._choose(view, owed + free) if owed or free else None

    def _worthwhile(self, view: View) -> list[Candidate]:
        return [each for each in view.candidates(self._rng) if each.kind == "free"]

    def _choose(self, view: View, candidates: Sequence[Candidate]) -> str:
        return self._rng.choice(candidates).line


class Sensible(Bot):
    """Follows the ruleset's preferences."""

    def _worthwhile(self, view: View) -> list[Candidate]:
        return [each for each in super()._worthwhile(view) if each.preference >= 0]

    def _choose(self, view: View, candidates: Sequence[Candidate]) -> str:
        most = max(each.preference for each in candidates)
        return super()._choose(view, [each for each in candidates if each.preference == most])
