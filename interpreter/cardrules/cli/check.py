"""`cardrules check`."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress

import click

from cardrules.checker.fields import part
from cardrules.checker.layering import is_said
from cardrules.checker.loader import check_file, games_for, load
from cardrules.cli.common import Settings, echo, idle_seed_option, set_option, show_diagnostics, with_option
from cardrules.examples.games import Games, usual_game
from cardrules.examples.suites import Suite, files_under, read_suite
from cardrules.model.ruleset import Addition
from cardrules.source.diagnostics import Diagnostic, RulesetError, as_json
from cardrules.source.reader import is_examples_file, read_leniently
from cardrules.source.shelf import Shelf, own_file, shipped_names
from cardrules.source.shell import command_line
from cardrules.source.text import counted, joined, plain
from cardrules.syntax.schema import check_shape


@click.command()
@click.argument("names", metavar="FILE...", nargs=-1, required=True)
@with_option
@set_option
@idle_seed_option
@click.option("--json", "for_programs", is_flag=True, help="Print the problems as JSON.")
def command(
    names: tuple[str, ...], house_rules: tuple[str, ...], settings: Settings, for_programs: bool
) -> None:
    """Find every problem in files, folders, shipped rulesets or a sentence in quotes.

    A house rule is checked against each game that it is for. Examples are read, but not played: `cardrules
    test` does that.
    """
    combined = bool(house_rules or settings)
    files = [*dict.fromkeys(file for name in names for file in _files(name, combined))]
    # A fault in a shared file is found through every file that builds on it, and told once.
    problems = {_identity(each): each for file in files for each in _check(file, house_rules, settings)}
    errors = sum(each.severity == "error" for each in problems.values())
    warnings = len(problems) - errors
    if for_programs:
        listed = [as_json(each) for each in problems.values()]
        echo(
            json.dumps({"files": files, "errors": errors, "warnings": warnings, "problems": listed}, indent=2)
        )
    else:
        show_diagnostics(problems.values(), err=False)
        found = [counted(count, noun) for count, noun in ((errors, "error"), (warnings, "warning")) if count]
        subject = files[0] if len(files) == 1 else counted(len(files), "file")
        added = f" with {joined(house_rules, 'and')}" if house_rules else ""
        echo(plain(f"{joined(found, 'and') or 'No problems'} in {subject}{added}."))
        for name in (*files, *house_rules) if not errors else ():
            if is_said(name, Shelf()):
                echo(plain(f"It reads: {_reading(name, files)}"), err=True)
        if not problems and (hint := _how_to_try(files, house_rules)):
            echo(plain(f"To see what it does in play: {hint}"), err=True)
    if errors:
        raise SystemExit(1)


def _reading(sentence: str, files: Sequence[str]) -> str:
    """In the game that it was checked with."""
    games = [usual_game()] if sentence in files else [*games_for(files[0]), files[0], usual_game()]
    for game in games:
        with suppress(RulesetError):
            return load(game, [sentence]).layers[-1].text
    return sentence


def _how_to_try(files: Sequence[str], house_rules: Sequence[str]) -> str:
    """The command for the user's own rule or game, where there is just one."""
    own = [name for name in (*files, *house_rules) if _is_own_ruleset(name)]
    if len(files) > 1 or not own:
        return ""
    game = ["--for", files[0]] if own[-1] != files[0] else []
    return command_line("cardrules", "try", own[-1], *game)


def _is_own_ruleset(name: str) -> bool:
    if is_said(name, Shelf()):
        return True
    file = Shelf().read(name)
    top = read_leniently(file).root
    plays = part(top, "rules") or part(top, "moves")
    return bool(plays) and file.key not in shipped_names()


def _files(name: str, combined: bool) -> list[str]:
    """A game's folder is just that game when it is shipped, or when rules or settings are laid over it."""
    if combined or not os.path.isdir(name):
        try:
            Shelf().read(name)
        except RulesetError:
            return files_under(name)
        return [name if combined else own_file(name) or name]
    return files_under(name)


def _identity(problem: Diagnostic) -> tuple[object, ...]:
    place = problem.place
    return (problem.message, place and (os.path.realpath(place.file.path), place.line, place.column))


def _check(name: str, house_rules: Sequence[str], settings: Settings) -> Iterator[Diagnostic]:
    try:
        if is_said(name, Shelf()):
            yield from check_file(
                usual_game(), additions=[*map(Addition, (*house_rules, name))], settings=settings
            )
            return
        top, slips, _ = read_leniently(Shelf().read(name))
        if is_examples_file(top):
            problems = [*(slips or check_shape(top, "examples"))]
        else:
            problems = check_file(name, additions=[*map(Addition, house_rules)], settings=settings)
        yield from problems
        if not any(each.severity == "error" for each in problems):
            suite = read_suite(name)
            if suite.own and suite.file.key not in shipped_names():
                yield from _check_compiling(name, house_rules, settings)
            if suite.examples:
                yield from _check_examples(suite, *(((), ()) if suite.own else (house_rules, settings)))
    except RulesetError as error:
        yield from error.diagnostics


def _check_compiling(name: str, house_rules: Sequence[str], settings: Settings) -> Iterator[Diagnostic]:
    """Only compiling shows that values adjust one another in too many ways."""
    from cardrules.compiler.lowering import Mode
    from cardrules.compiler.program import compiled
    from cardrules.compiler.runtime import Failure

    files = [*games_for(name)[:1], name, *house_rules]
    try:
        ruleset = load(files[0], files[1:], dict(settings))
        compiled(ruleset, tuple(map(str, range(ruleset.usual_size))), Mode())
    except RulesetError:
        return  # It is a library.
    except Failure as failure:
        # One with no place is about who sits at the table.
        if failure.place:
            yield Diagnostic(failure.place, f"This cannot be played: {failure.reason}.", "limit")


def _check_examples(suite: Suite, house_rules: Sequence[str], settings: Settings) -> Iterator[Diagnostic]:
    from cardrules.examples.expectations import check_claims
    from cardrules.examples.layouts import read_given
    from cardrules.examples.reading import Expect, read_example

    games = Games(house_rules, dict(settings))
    for node in suite.examples:
        try:
            example = read_example(node)
            ruleset = games.ruleset(suite, example)
            if example.given:
                read_given(example.given, ruleset, example.players)
            for step in example.steps:
                if isinstance(step, Expect):
                    check_claims(step.claims, ruleset)
        except RulesetError as error:
            yield from (each for each in error.diagnostics if each.severity == "error")
