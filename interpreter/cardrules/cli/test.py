"""`cardrules test`."""

from collections.abc import Iterable

import click

from cardrules.cli.common import Settings, echo, exit_on_errors, set_option, show_diagnostics, with_option
from cardrules.examples.games import Games
from cardrules.examples.reading import name_of
from cardrules.examples.runner import Result, run_example
from cardrules.examples.suites import Suite, files_under, read_suite
from cardrules.model.ruleset import Rule
from cardrules.source.diagnostics import Diagnostic, RulesetError
from cardrules.source.text import plain
from cardrules.table.traces import describe

_LOG_LINES = 12
_MISSES = 4


@click.command()
@click.argument("names", metavar="FILE...", nargs=-1, required=True)
@with_option
@set_option
@click.option("--seed", type=int, default=1, metavar="N", help="The seed of examples that name none.")
@click.option("--only", default="", metavar="TEXT", help="Run just the examples with this in their name.")
@click.option("--trace", is_flag=True, help="Show which rules fired at each step, and why others did not.")
@click.option("--coverage", is_flag=True, help="List the rules that no example fired.")
def command(
    names: tuple[str, ...],
    house_rules: tuple[str, ...],
    settings: Settings,
    seed: int,
    only: str,
    trace: bool,
    coverage: bool,
) -> None:
    """Run the examples in files, folders or shipped rulesets."""
    with exit_on_errors():
        games = Games(house_rules, dict(settings))
    printer = _Printer(trace)
    for suite in _suites(names, printer):
        for number, node in enumerate(suite.examples, 1):
            name = name_of(node, number)
            if only.casefold() in name.casefold():
                result = run_example(suite, node, games, seed=seed, trace=trace, coverage=coverage)
                printer.add(name, result)
    if coverage:
        printer.coverage()
    if not printer.passed + printer.failed:
        echo("No example was run.", err=True)
    echo(f"{printer.passed} passed, {printer.failed} failed")
    if printer.failed or not printer.passed:
        raise SystemExit(1)


def _suites(names: Iterable[str], printer: "_Printer") -> Iterable[Suite]:
    seen = set()
    for name in names:
        empty = True
        for file in files_under(name):
            try:
                suite = read_suite(file)
            except RulesetError as error:
                empty = False
                printer.add(file, Result(problems=[*error.diagnostics]))
                continue
            empty = empty and not suite.examples
            if suite.file.key not in seen:
                seen.add(suite.file.key)
                yield suite
        if empty:
            show_diagnostics([Diagnostic(None, f'"{name}" has no examples.', "no-examples", "warning")])


class _Printer:
    def __init__(self, trace: bool) -> None:
        self.trace = trace
        self.passed = self.failed = 0
        self.shown: set[str] = set()
        # By place, which a rule keeps whatever game it is laid over and however many players it is for.
        self.rules: dict[tuple[str, int, str], Rule] = {}
        self.fired: set[tuple[str, int, str]] = set()

    def add(self, name: str, result: Result) -> None:
        self.rules.update((_spot(rule), rule) for rule in result.rules)
        self.fired.update(map(_spot, result.fired))
        self.failed += bool(result.problems)
        self.passed += not result.problems
        if not (result.problems or result.warnings or self.trace):
            return
        echo(plain(f"{'FAILED' if result.problems else 'passed'}: {name}"))
        if result.problems and result.game:
            echo(plain(f"  played in {result.game}; `ruleset:` in the example would name another game"))
        if self.trace:
            self._trace(result)
        elif result.problems and result.story:
            self._log(result)
            for miss in result.misses[:_MISSES]:
                echo(plain(f"  {describe(miss)}"))
        for each in (*result.warnings, *result.problems):
            if str(each) in self.shown:
                echo(plain(f"{each.place or 'cardrules'}: {each.severity}: as above [{each.code}]"))
            else:
                self.shown.add(str(each))
                show_diagnostics([each], err=False)
        echo()

    def _trace(self, result: Result) -> None:
        own = {rule.key for rule in result.own}
        tested = {rule.key: rule for rule in (*result.own, *result.rules)}
        for heading, log, traces in result.story:
            echo(plain(f"  {heading}"))
            # Rules are tried over and over. Once is enough for one that is idle and not under test.
            lines: dict[str, str] = {}
            for each in sorted(traces, key=lambda each: each.key not in own):
                line = describe(each)
                lines.setdefault(line if each.fired or each.key in tested else each.key, line)
            for line in (*lines.values(), *(f"| {line}" for line in log)):
                echo(plain(f"    {line}"))
        tried = {each.key for _, _, traces in result.story for each in traces}
        for rule in (rule for key, rule in tested.items() if result.story and key not in tried):
            trigger = f"{rule.trigger}: {', '.join(rule.targets)}" if rule.targets else rule.trigger
            echo(plain(f"  not tried: {rule.name}, as `{trigger}` never came up ({rule.place})"))

    def _log(self, result: Result) -> None:
        log = [line for _, lines, _ in result.story for line in lines]
        for line in log if len(log) <= _LOG_LINES else ["...", *log[-_LOG_LINES:]]:
            echo(plain(f"  | {line}"))
        echo(plain(f"  at {result.story[-1][0]}"))

    def coverage(self) -> None:
        idle = [rule for spot, rule in self.rules.items() if spot not in self.fired]
        echo(f"The examples fired {len(self.rules) - len(idle)} of {len(self.rules)} rules.")
        for rule in idle:
            echo(plain(f"{rule.place}: never fired: {rule.name}"))


def _spot(rule: Rule) -> tuple[str, int, str]:
    return (rule.place.file.key, rule.place.line, rule.name) if rule.place else ("", 0, rule.key)
