"""Two things timed turn about, since a shared machine's speed drifts twofold from one moment to the next."""

from dataclasses import dataclass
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
    play(range(1))
    seed, games = 1, 1

    def one_slice():
        nonlocal seed, games
        began = perf_counter()
        decisions = play(range(seed, seed + games))
        took = perf_counter() - began
        seed, games = seed + games, max(round(games * seconds / took), 1)
        return decisions / took

    one_slice()
    return one_slice


def duration(work):
    def one_slice():
        began = perf_counter()
        work()
        return perf_counter() - began

    return one_slice
