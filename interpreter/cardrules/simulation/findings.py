"""What a simulation's report says, in words and figures. `charts` and `page` draw it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from cardrules.simulation.comparison import Change
from cardrules.simulation.report import Report, Skill, Versus
from cardrules.simulation.tally import Problem
from cardrules.source.text import counted, joined

_BINS = 12
_ENDINGS = 10


class Bar(NamedTuple):
    """`span` is where the true size may lie."""

    label: str
    size: float
    figures: str
    span: tuple[float, float] | None = None


class Command(NamedTuple):
    text: str


class Section(NamedTuple):
    """A `sketch` shows again what the lines say, where there is room for it."""

    heading: str
    lines: Sequence[str | Command] = ()
    bars: Sequence[Bar] = ()
    sketch: Sequence[Bar] = ()
    table: Sequence[Sequence[str]] = ()


Commands = Sequence[Callable[[Report, Problem], str]]


def findings(report: Report, rule: str = "", commands: Commands = ()) -> list[Section]:
    """`commands` give the command line that plays a problem again: without the rule, then with it."""
    sections = [_heading(report, f", each with and without {rule}" if report.versus else "")]
    if report.games and report.versus:
        sections += _comparison(report, report.versus, rule)
    elif report.games:
        sections += _summary(report)
    sides = [(f"Without {rule}: ", report), (f"With {rule}: ", report.versus.report)] if report.versus else []
    for number, (side, each) in enumerate(sides or [("", report)]):
        if each.problems or (each.games and not sides):
            sections.append(_problems(each, side, commands[number : number + 1]))
    return sections


def _heading(report: Report, manner: str) -> Section:
    bots = counted(report.players, f"{' and '.join(bot.kind for bot in report.bots)} bot")
    moves = report.decisions + (report.versus.report.decisions if report.versus else 0)
    lines = [f"{report.game}: {counted(report.games, 'game')} of {bots}{manner}."]
    lines += [f"{counted(moves, 'move')} in {report.seconds:.2f} seconds, from seed {report.seed}."]
    lines += ["Stopped early: these are the games that had finished."] * report.interrupted
    return Section("", lines)


def _summary(report: Report) -> Iterator[Section]:
    games = report.games
    yield Section("Wins, with 95% intervals", bars=_wins(report))
    yield from _bots(report, "Share")
    middle = f"mean {report.decisions / games:,.1f}, median {_quantile(report.lengths, 0.5):,}"
    yield Section(
        f"Length in moves: {middle}, longest {report.longest:,}",
        bars=_shares(histogram(report.lengths), games),
    )
    endings = [*report.endings.items()]
    if others := sum(count for _, count in endings[_ENDINGS:]):
        endings[_ENDINGS:] = [("in other ways", others)]
    yield Section("How games ended", bars=_shares(endings, games))
    lines = []
    if decisions := sum(report.choices.values()):
        forced = report.choices.get(1, 0) / decisions
        lines.append(f"Choices per decision: mean {_mean(report.choices):.2f}; {forced:.0%} had only one")
    steady = report.lead_changes.get(0, 0) / games
    lines.append(f"Lead changes per game: mean {_mean(report.lead_changes):.2f}; {steady:.0%} had none")
    yield Section("", lines)
    if report.measures:
        rows = [(name, f"{m.mean:,.2f}", f"{m.times / games:,.2f}") for name, m in report.measures.items()]
        yield Section("What the rules record: its mean, and how many times a game", table=rows)
    if report.fired:
        rows = [(name, f"{times:,}", f"{times / games:,.2f}") for name, times in report.fired.items()]
        yield Section(
            "Rules fired, in all and per game (one on a value, whenever that is looked up)", table=rows
        )
    if report.never_fired:
        yield Section("", [f"Never fired: {', '.join(report.never_fired)}"])


def _comparison(report: Report, versus: Versus, rule: str) -> Iterator[Section]:
    changes = [change for change in versus.changes if change.measure != "bot"]
    real = [change for change in changes if change.real]
    noise = [change for change in changes if not change.real and change.noise]
    if real:
        yield Section(f"What {rule} changes", _told(real))
    elif noise:
        yield Section("", [f"Nothing that {rule} changes stands out from the noise."])
    else:
        yield Section("", [f"With {rule}, every game had the same winners, length and ending."])
    if noise:
        lines = [f"{_subject(each)}: {_figures(each)} (noise: up to {_reach(each)})." for each in noise]
        yield Section("Only noise: chance alone could make these differences", lines)
    lines = [_fairness(versus)]
    for name, times in versus.added.items():
        fired = f"fired {times / report.games:,.2f} times a game" if times else "never fired"
        lines.append(f"The rule {name} {fired}.")
    yield Section("", lines, sketch=_both_wins(report, versus))
    yield from _bots(report, f"Without {rule}, share")
    yield from _bots(versus.report, f"With {rule}, share")
    if versus.skill:
        yield from _skill(versus.skill)


def _fairness(versus: Versus) -> str:
    if any(change.real and change.measure == "wins" for change in versus.changes):
        return f"It changes who wins. Each seat's change is known to within {_points(versus.precision)}."
    return (
        "No seat gains or loses by more than chance."
        f" That rules out a change of more than {_points(versus.ruled_out)} in any seat's wins."
    )


def _skill(skill: Skill) -> Iterator[Section]:
    others, edge = skill.others, skill.edge
    assert others.versus
    lines = [*_told([change for change in others.versus.changes if change.real]), _fairness(others.versus)]
    heading = f"Among {others.bots[0].kind} bots, in {counted(others.games, 'game')}"
    yield Section(heading, lines, sketch=_both_wins(others, others.versus))
    who = "A sensible bot's wins among random ones" if others.players > 1 else "A sensible bot's extra wins"
    verdict = f"It makes the game more one of {skill.verdict}."
    if not edge.real:
        bound = _points(abs(edge.after - edge.before) + edge.margin)
        verdict = f"It makes the game no more one of luck or of skill, to within {bound}."
    sketch = [
        Bar(side, share, f"{share:.1%}") for side, share in (("without", edge.before), ("with", edge.after))
    ]
    yield Section("Luck or skill", [f"{who}: {_figures(edge)}.", verdict], sketch=sketch)


def _told(changes: Sequence[Change]) -> list[str]:
    return [f"{_verdict(change)}: {_figures(change)}." for change in changes]


def _wins(report: Report, side: str = "") -> list[Bar]:
    seats = enumerate(zip(report.wins, report.win_intervals, strict=True), 1)
    rows = [
        (f"seats {joined(map(str, each.seats), 'and')}", each.wins, each.interval) for each in report.sides
    ]
    rows = rows if rows and not side else [(f"seat {seat}{side}", *rest) for seat, rest in seats]
    return [
        Bar(label, wins / report.games, f"{wins / report.games:6.1%}  {low:.1%} to {high:.1%}", (low, high))
        for label, wins, (low, high) in rows
    ]


def _both_wins(report: Report, versus: Versus) -> list[Bar]:
    seats = zip(_wins(report, ", without"), _wins(versus.report, ", with"), strict=True)
    return [bar for both in seats for bar in both]


def _bots(report: Report, heading: str) -> Iterator[Section]:
    lines = []
    for bot in report.bots:
        low, high = bot.interval
        verdict = "above" if low > bot.fair else "below" if high < bot.fair else "within noise of"
        lines.append(
            f"{bot.kind:8}  {bot.share:6.1%}  {low:.1%} to {high:.1%}, {verdict} an even {bot.fair:.1%}"
        )
    if len(lines) > 1:
        yield Section(f"{heading} of wins by bot, with seats rotated", lines)


def _problems(report: Report, side: str, commands: Commands) -> Section:
    lines: list[str | Command] = []
    for problem in report.problems:
        lines.append(f"{problem.kind} in {counted(problem.games, 'game')}: {problem.reason}")
        lines += (Command(command(report, problem)) for command in commands)
    counts = f"{report.stalled:,} stalled, {counted(report.errors, 'error')}, {report.cut_off:,} cut off"
    return Section(side + counts, lines)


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


def _is_share(change: Change) -> bool:
    return change.measure not in ("length", "lead changes", "times", "mean")


def _figures(change: Change) -> str:
    if _is_share(change):
        return f"from {change.before:.1%} to {change.after:.1%}"
    unit = {"length": " moves", "mean": ""}.get(change.measure, " a game")
    digits = _digits(change)
    return f"from {change.before:,.{digits}f} to {change.after:,.{digits}f}{unit}"


def _reach(change: Change) -> str:
    return _points(change.noise) if _is_share(change) else f"{change.noise:,.{_digits(change)}f}"


def _digits(change: Change) -> int:
    return 1 if change.measure == "length" else 2


def _subject(change: Change) -> str:
    names = {"wins": f"Wins for {change.of}", "ending": f'Games that end "{change.of}"'}
    names |= {"times": f'Records of "{change.of}"', "mean": f'The mean of "{change.of}"'}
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
        "times": f'"{change.of}" is recorded {often}',
        "mean": f'"{change.of}" is {"higher" if more else "lower"} on average',
    }[change.measure]


def _points(share: float) -> str:
    return f"{share * 100:.1f} points"


def _shares(rows: Sequence[tuple[str, int]], total: int) -> list[Bar]:
    return [Bar(label, count, f"{count / total:6.1%}  {count:,}") for label, count in rows]


def _mean(counts: Mapping[int, int]) -> float:
    return sum(value * count for value, count in counts.items()) / sum(counts.values())


def _quantile(counts: Mapping[int, int], share: float) -> int:
    left = share * sum(counts.values())
    for value in sorted(counts):
        left -= counts[value]
        if left <= 0:
            break
    return value
