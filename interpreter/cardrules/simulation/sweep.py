"""Every pair of house rules that fit a game, played by bots."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations, product
from random import Random
from typing import Literal

from cardrules.checker.loader import build
from cardrules.engine.records import CannotStart
from cardrules.model.ruleset import Addition, Recipe
from cardrules.simulation.batches import Lineup, play_table
from cardrules.simulation.recipes import command_for, command_to_check
from cardrules.simulation.run import LIMIT
from cardrules.simulation.workers import cores, in_order, processes
from cardrules.source.diagnostics import RulesetError
from cardrules.source.shelf import Shelf

GAMES = 5
_DOES_NOT_FIT = {"wrong-game", "clash"}
_CONTRADICTION = "clash"


@dataclass(frozen=True)
class Finding:
    """`command` shows it again."""

    kind: Literal["stall", "error", "cut off", "refused"]
    reason: str
    command: str


@dataclass(frozen=True)
class Trial:
    """What came of one pair. All is well when there are no `findings`."""

    rules: tuple[str, ...]
    games: int
    findings: tuple[Finding, ...]


def pairs_for(
    game: Recipe | str, rules: Sequence[str] = (), *, sample: int | None = None, seed: int = 1
) -> list[tuple[Addition, Addition]]:
    """Each pair of the shipped house rules that fit the game; with `rules`, each that holds one of those."""
    recipe = Recipe(game) if isinstance(game, str) else game
    shelf = Shelf()
    taken = {*build(recipe).files}
    chosen = [_aimed(recipe, name) for name in dict.fromkeys(rules)]
    taken |= {shelf.read(name).key for name in rules}
    shipped = []
    for name in shelf.house_rules():
        if shelf.read(name).key not in taken:
            try:
                shipped.append(_aimed(recipe, name))
            except RulesetError as error:
                # A rule that is merely broken stays in, so that the sweep reports it.
                if not any(each.code in _DOES_NOT_FIT for each in error.diagnostics):
                    shipped.append(Addition(name))
    pairs = [*product(shipped, chosen), *combinations(chosen, 2)] if rules else [*combinations(shipped, 2)]
    if sample is None or sample >= len(pairs):
        return pairs
    return [pairs[index] for index in sorted(Random(seed).sample(range(len(pairs)), sample))]


def _aimed(recipe: Recipe, name: str) -> Addition:
    """A rule about one player would do nothing unless it named somebody."""
    target = build(_with(recipe, [Addition(name)])).layers[-1].player_option
    return Addition(name, ((target.name, "1"),) if target and not target.value else ())


def sweep(
    game: Recipe | str,
    pairs: Sequence[Sequence[Addition]],
    *,
    players: int | None = None,
    games: int = GAMES,
    seed: int = 1,
    bot: str = "random",
    limit: int = LIMIT,
    jobs: int = 1,
) -> Generator[Trial, None, None]:
    """Plays `games` of each pair at each table: that of `players`, or else the smallest and the usual one."""
    recipe = Recipe(game) if isinstance(game, str) else game
    work = partial(_try, recipe, players, range(seed, seed + games), bot, limit)
    jobs = max(min(jobs or cores(), len(pairs)), 1)
    with processes(jobs) as pool:
        yield from in_order(work, pairs, pool, jobs)


def _with(recipe: Recipe, additions: Sequence[Addition]) -> Recipe:
    return replace(recipe, additions=(*recipe.additions, *additions))


def _try(
    game: Recipe, players: int | None, seeds: range, bot: str, limit: int, pair: Sequence[Addition]
) -> Trial:
    recipe = _with(game, pair)
    names = tuple(addition.name for addition in pair)
    try:
        ruleset = build(recipe)
    except RulesetError as error:
        errors = [each for each in error.diagnostics if each.severity == "error"]
        refused = all(each.code == _CONTRADICTION for each in errors)
        reason = errors[0].message if refused else str(errors[0])
        return Trial(
            names, 0, (Finding("refused" if refused else "error", reason, command_to_check(recipe)),)
        )
    findings = []
    played = 0
    for size in [players] if players else sorted({min(ruleset.sizes), ruleset.usual_size}):
        again = partial(command_for, recipe, size, [bot], limit)
        try:
            # With somebody listening, what the rules say is worked out too, and may fail.
            table = Lineup.of(ruleset, [bot] * size, limit).seat(show=lambda _line: None)
        except CannotStart as error:
            findings.append(Finding("error", str(error), again(seeds.start)))
            continue
        tally, _ = play_table(table, seeds)
        played += tally.games
        findings += [Finding(each.kind, each.reason, again(each.seed)) for each in tally.problems]
    return Trial(names, played, tuple(findings))
