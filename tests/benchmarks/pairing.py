"""Two things timed turn about, since a shared machine's speed drifts twofold from one moment to the next."""

from dataclasses import dataclass
from functools import partial
from itertools import count
from statistics import median, quantiles
from time import perf_counter


@dataclass(frozen=True)
class Paired:
    """The medians of both sides, and the median and quartiles of their ratio within a pair."""

    first: float
    second: float
    ratio: float
    low: float
    high: float


def paired(first, second, pairs, warm_up=True):
    """Each side is a function that measures one slice. They take turns to go first."""
    if warm_up:
        first(), second()
    figures = []
    for number in range(pairs):
        figures.append((second(), first())[::-1] if number % 2 else (first(), second()))
    ratios = [one / other for one, other in figures]
    low, _, high = quantiles(ratios, method="inclusive") if pairs > 1 else ratios * 3
    return Paired(*map(median, zip(*figures, strict=True)), median(ratios), low, high)


def rate(play, seconds=0.05):
    """Decisions a second, in slices of about `seconds`. `play(seeds)` gives the decisions made."""
    shares = _shares(_games_in(play, seconds))

    def one_slice():
        seeds, began = next(shares), perf_counter()
        return play(seeds) / (perf_counter() - began)

    return one_slice


def on_the_same_games(first, second, pairs, seconds):
    """The times that two loops take over the same seeds, of which the first plays enough for `seconds`."""
    games = _games_in(first, seconds)

    def side(play):
        shares = _shares(games)
        return duration(lambda: play(next(shares)))

    return paired(side(first), side(second), pairs)


def _games_in(play, seconds):
    play(range(1))
    games = 1
    while (took := duration(partial(play, range(games)))()) < seconds / 2:
        games *= 2
    return max(round(games * seconds / took), 1)


def _shares(games):
    return (range(seed, seed + games) for seed in count(1, games))


def duration(work):
    def one_slice():
        began = perf_counter()
        work()
        return perf_counter() - began

    return one_slice
