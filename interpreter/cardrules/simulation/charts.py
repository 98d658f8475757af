"""A simulation's report in words and bar charts, 80 columns wide."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from textwrap import wrap

from cardrules.simulation.comparison import Change
from cardrules.simulation.report import Report, Versus
from cardrules.simulation.tally import Problem
from cardrules.source.text import counted, plain

_WIDTH = 80
_BAR = 24
_LABEL = 32
_BINS = 12
_ENDINGS = 10


def summary(report: Report, command: Callable[[Problem], str], block: str) -> Iterator[str]:
    """`command` gives the command line that plays a problem again; bars are drawn with `block`."""
    yield from _heading(report)
    if not report.games:
        return
    games = report.games
    yield from ("", "Wins, with 95% intervals")
    rows = [
        (f"seat {seat}", wins, f"{wins / games:6.1%}  {low:.1%} to {high:.1%}")
        for seat, (wins, (low, high)) in enumerate(zip(report.wins, report.win_intervals, strict=True), 1)
    ]
    yield from _bars(rows, block)
    yield from _bots(report)
    yield ""
    yield (
        f"Length in moves: mean {report.decisions / games:,.1f}, median {_quantile(report.lengths, 0.5):,}, "
        f"longest {report.longest:,}"
    )
    yield from _shares(histogram(report.lengths), games, block)
    yield from ("", "How games ended")
    endings = [*report.endings.items()]
    if others := sum(count for _, count in endings[_ENDINGS:]):
        endings[_ENDINGS:] = [("in other ways", others)]
    yield from _shares(endings, games, block)
    yield ""
    if decisions := sum(report.choices.values()):
        forced = report.choices.get(1, 0) / decisions
        yield f"Choices per decision: mean {_mean(report.choices):.2f}; {forced:.0%} had only one"
    steady = report.lead_changes.get(0, 0) / games
    yield f"Lead changes per game: mean {_mean(report.lead_changes):.2f}; {steady:.0%} had none"
    yield from _rules(report)
    yield from _problems(report, command)


def comparison(
    report: Report, versus: Versus, rule: str, commands: Sequence[Callable[[Problem], str]]
) -> Iterator[str]:
    """`commands` are for the games without the rule, then with it."""
    yield from _heading(report, f", each with and without {rule}")
    if not report.games:
        return
    real = [change for change in versus.changes if change.real]
    noise = [change for change in versus.changes if not change.real and change.noise]
    yield ""
    if not real and not noise:
        yield from _wrapped(f"With {rule}, every game had the same winners, length and ending.")
    elif real:
        yield from _wrapped(f"What {rule} changes")
        for change in real:
            yield from _wrapped(f"{_verdict(change)}: {_figures(change)}.", "  ")
    else:
        yield from _wrapped(f"Nothing that {rule} changes stands out from the noise.")
    if noise:
        yield from ("", "Only noise: chance alone could make these differences")
        for change in noise:
            yield from _wrapped(
                f"{_subject(change)}: {_figures(change)} (noise: up to {_reach(change)}).", "  "
            )
    yield ""
    if real or noise:
        moved = any(change.measure == "wins" for change in real)
        yield "It changes who wins." if moved else "No seat gains or loses by more than chance."
    if noise:
        yield "Four times as many games would halve the noise."
    for name, times in versus.added.items():
        fired = f"fired {times / report.games:,.2f} times a game" if times else "never fired"
        yield from _wrapped(f"The rule {name} {fired}.")
    for side, each, command in zip(("Without", "With"), (report, versus.report), commands, strict=True):
        if len(each.bots) > 1:
            yield from _bots(each, f"{side} {rule}, share")
        if each.problems:
            yield from _problems(each, command, f"{side} {rule}: ")


def histogram(counts: Mapping[int, int]) -> list[tuple[str, int]]:
    """Bins of a round width. The longest hundredth may share the last, or it would squeeze the rest."""
    low, high = min(counts), _quantile(counts, 0.99)
    widths = (step * 10**power for power in range(len(str(high)) + 1) for step in (1, 2, 5))
    width = next(each for each in widths if high // each - low // each < _BINS)
    last = high // width
    bins: Counter[int] = Counter()
    for length, count in counts.items():
        bins[min(length // width, last + 1)] += count
    rows = [
        (f"{each * width:,}" + (f" to {(each + 1) * width - 1:,}" if width > 1 else ""), bins[each])
        for each in range(low // width, last + 1)
    ]
    return [*rows, (f"{(last + 1) * width:,} or more", bins[last + 1])] if bins[last + 1] else rows


def _heading(report: Report, manner: str = "") -> Iterator[str]:
    kinds = " and ".join(bot.kind for bot in report.bots)
    yield from _wrapped(
        f"{report.game}: {counted(report.games, 'game')} of {report.players} {kinds} bots{manner}."
    )
    moves = report.decisions + (report.versus.report.decisions if report.versus else 0)
    yield f"{counted(moves, 'move')} in {report.seconds:.2f} seconds, from seed {report.seed}."
    if report.interrupted:
        yield "Stopped early: these are the games that had finished."


def _bots(report: Report, heading: str = "Share") -> Iterator[str]:
    if len(report.bots) == 1:
        return
    yield from ("", plain(f"{heading} of wins by bot, with seats rotated"))
    for bot in report.bots:
        low, high = bot.interval
        verdict = "above" if low > bot.fair else "below" if high < bot.fair else "within noise of"
        yield f"  {bot.kind:8}  {bot.share:6.1%}  {low:.1%} to {high:.1%}, {verdict} an even {bot.fair:.1%}"


def _rules(report: Report) -> Iterator[str]:
    if report.fired:
        yield from ("", "Rules fired, in all and per game (one on a value, whenever that is looked up)")
        width = max(map(len, report.fired))
        for name, times in report.fired.items():
            yield f"  {plain(name):{width}}  {times:13,}  {times / report.games:10,.2f}"
    if report.never_fired:
        yield from ("", *_wrapped(f"Never fired: {', '.join(report.never_fired)}"))


def _problems(report: Report, command: Callable[[Problem], str], heading: str = "") -> Iterator[str]:
    counts = f"{report.stalled:,} stalled, {counted(report.errors, 'error')}, {report.cut_off:,} cut off"
    yield from ("", plain(heading + counts))
    for problem in report.problems:
        yield from _wrapped(f"{problem.kind} in {counted(problem.games, 'game')}: {problem.reason}", "  ")
        yield f"    {plain(command(problem))}"


def _is_share(change: Change) -> bool:
    return change.measure not in ("length", "lead changes")


def _figures(change: Change) -> str:
    if _is_share(change):
        return f"from {change.before:.1%} to {change.after:.1%}"
    unit = " moves" if change.measure == "length" else " a game"
    digits = _digits(change)
    return f"from {change.before:,.{digits}f} to {change.after:,.{digits}f}{unit}"


def _reach(change: Change) -> str:
    return f"{change.noise * 100:.1f} points" if _is_share(change) else f"{change.noise:,.{_digits(change)}f}"


def _digits(change: Change) -> int:
    return 1 if change.measure == "length" else 2


def _subject(change: Change) -> str:
    names = {"wins": f"Wins for {change.of}", "ending": f'Games that end "{change.of}"'}
    return names.get(change.measure, change.measure.capitalize())


def _verdict(change: Change) -> str:
    more = change.after > change.before
    often = "more often" if more else "less often"
    return {
        "wins": f"{change.of.capitalize()} wins {often}",
        "length": f"Games are {'longer' if more else 'shorter'}",
        "lead changes": f"The lead changes {often}",
        "ending": f'Games end "{change.of}" {often}',
        "stalls": f"Games stall {often}",
    }[change.measure]


def _shares(rows: Sequence[tuple[str, int]], total: int, block: str) -> Iterator[str]:
    return _bars([(label, count, f"{count / total:6.1%}  {count:,}") for label, count in rows], block)


def _bars(rows: Sequence[tuple[str, int, str]], block: str) -> Iterator[str]:
    width = min(max(len(label) for label, _, _ in rows), _LABEL)
    most = max(size for _, size, _ in rows) or 1
    for label, size, figures in rows:
        *above, last = wrap(plain(label), width) or [""]
        yield from (f"  {line}" for line in above)
        yield f"  {last:{width}}  {block * round(_BAR * size / most):{_BAR}}  {figures}"


def _wrapped(text: str, indent: str = "") -> list[str]:
    return wrap(
        plain(text),
        _WIDTH,
        initial_indent=indent,
        subsequent_indent=f"{indent}  ",
        break_on_hyphens=False,
        break_long_words=False,
    )


def _mean(counts: Mapping[int, int]) -> float:
    return sum(value * count for value, count in counts.items()) / sum(counts.values())


def _quantile(counts: Mapping[int, int], share: float) -> int:
    left = share * sum(counts.values())
    for value in sorted(counts):
        left -= counts[value]
        if left <= 0:
            break
    return value
