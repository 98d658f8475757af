"""Names of files to a checked ruleset."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from types import MappingProxyType

from cardrules.checker.assembly import Assembly
from cardrules.checker.fields import listed, part, scalars
from cardrules.checker.layering import Layering, is_game, is_said
from cardrules.checker.problems import ALWAYS_FAILS, Problems
from cardrules.checker.said import said_file
from cardrules.checker.sheets import Sheet
from cardrules.model.ruleset import Addition, Layer, Recipe, Ruleset
from cardrules.sentences import is_sentence, phrasebook, read_sentence
from cardrules.sentences.words import key_of
from cardrules.source.diagnostics import Diagnostic, Place, RulesetError, SourceFile, refusal
from cardrules.source.reader import read_leniently
from cardrules.source.shelf import Shelf, shipped_names, short_name
from cardrules.source.text import fold, quote
from cardrules.source.trees import collector_paused

Path = str | os.PathLike[str]


@dataclass(frozen=True)
class _Plan:
    """The files in force. Two plans that are equal give the same ruleset."""

    recipe: Recipe
    files: tuple[SourceFile, ...]
    problems: tuple[Diagnostic, ...]
    library: bool
    sheets: Sequence[Sheet] = field(compare=False)
    game: Sheet = field(compare=False)


def build(recipe: Recipe, shelf: Shelf | None = None) -> Ruleset:
    """Raises RulesetError with every problem."""
    plan = _plan(recipe, shelf or Shelf())
    if plan.library:
        raise RulesetError([*plan.problems, _not_a_game(plan)])
    return _assemble(plan)


def outline(recipe: Recipe) -> Ruleset:
    """To be read and not played, so it may be a library, or a house rule on what it is `for`."""
    return _assemble(_plan(recipe, Shelf()))


def load(
    game: Path, with_rules: Iterable[Path] = (), options: Mapping[str, object] = MappingProxyType({})
) -> Ruleset:
    """A game by its shipped name or path, with house rules and options. Raises RulesetError."""
    names = [with_rules] if isinstance(with_rules, str | os.PathLike) else with_rules
    additions = tuple(Addition(os.fspath(name)) for name in names)
    return build(Recipe(os.fspath(game), additions, tuple((k, _typed(v)) for k, v in options.items())))


def house_rule_key(
    name: str, shelf: Shelf, beside: SourceFile | None = None, place: Place | None = None
) -> str:
    """What an Addition takes: the key of a file, or a sentence as it is. Raises RulesetError."""
    return name if is_said(name, shelf, beside) else shelf.read(name, beside, place).key


def house_rule_file(
    ruleset: Ruleset, name: str, shelf: Shelf, players: Sequence[str] | None = None
) -> SourceFile:
    """The file that a name stands for, or else the one that a sentence becomes. Raises RulesetError."""
    if not is_said(name, shelf):
        return shelf.read(name)
    key = key_of(name)
    kept = ruleset.files.get(key) or shelf.files.get(key)
    return said_file(key, kept or read_sentence(phrasebook(ruleset), name, players).yaml)


def with_addition(ruleset: Ruleset, addition: Addition, shelf: Shelf | None = None) -> Ruleset:
    """One more house rule, whose layer comes last. What is in force keeps its text. Raises RulesetError."""
    shelf = shelf or Shelf()
    file = house_rule_file(ruleset, addition.name, shelf)
    additions = (*ruleset.recipe.additions, replace(addition, name=file.key))
    recipe = Recipe(ruleset.recipe.game, additions, ruleset.settings)
    larger = build(recipe, shelf.keeping({file.key: file.text, **ruleset.files}))
    added = larger.layers[-1]
    if len(larger.layers) == len(ruleset.layers) or any(_is_the_same(each, added) for each in ruleset.layers):
        raise refusal(None, f"{quote(short_name(addition.name))} is already in force.", "in-force")
    return larger


def check_file(
    name: str,
    shelf: Shelf | None = None,
    additions: Sequence[Addition] = (),
    settings: Sequence[tuple[str, str]] = (),
) -> list[Diagnostic]:
    """The problems of a game, a library, or a house rule in each game that it is for.

    A house rule that fits one game is sound, so what keeps it out of the others is only a warning.
    """
    shelf = shelf or Shelf()
    trials = {
        game: _problems(Recipe(game, (Addition(name), *additions), tuple(settings)), shelf)
        for game in _games_beneath(name, shelf)
    }
    if not trials:
        return [*_problems(Recipe(name, tuple(additions), tuple(settings)), shelf)]
    # A game that one of the additions is not for was not meant.
    meant = {game: told for game, told in trials.items() if all(each.code != "wrong-game" for each in told)}
    trials = meant or trials
    errors = {game: [each for each in found if each.severity == "error"] for game, found in trials.items()}
    best = min(trials, key=lambda game: (len(errors[game]), len(trials[game])))
    found = [*trials[best]]
    if not errors[best]:
        misfits: dict[Place | None, tuple[Diagnostic, list[str]]] = {}
        for game in trials:
            for error in errors[game][:1]:
                if error.code != "clash" and error.place:
                    misfits.setdefault(error.place, (error, []))[1].append(game)
        for error, games in misfits.values():
            message = f"This fits {best}, but not {' or '.join(games)}. {error.message}"
            found.append(Diagnostic(error.place, message, "wrong-game", "warning"))
    return found


def private_copy(ruleset: Ruleset) -> Ruleset:
    """One that may be changed, unlike those that `build` hands to every caller."""
    return _assemble.__wrapped__(_plan(ruleset.recipe, Shelf(ruleset.files, disk=False)))


def games_for(name: str, shelf: Shelf | None = None) -> list[str]:
    """The games that a house rule fits; or if it has errors in all of them, those that it is for."""
    shelf = shelf or Shelf()
    games = _games_beneath(name, shelf)
    trials = {game: _problems(Recipe(game, (Addition(name),)), shelf) for game in games}
    return [game for game in games if all(each.severity != "error" for each in trials[game])] or games


@collector_paused()
def _plan(recipe: Recipe, shelf: Shelf, is_checking: bool = False) -> _Plan:
    problems = Problems()
    layering = Layering(shelf, problems, is_checking)
    game = layering.game(recipe.game)
    if game:
        for addition in recipe.additions:
            layering.add(addition)
        layering.spell_out()
        layering.refuse_clashes()
    if not game or not layering.whole:
        raise RulesetError(problems.in_order())
    sheets = layering.sheets
    files = (*(each.file for each in sheets), *layering.sentences.files)
    # From here on a sentence goes by the key of the file that it became.
    named = (replace(a, name=key_of(a.name)) if is_said(a.name, shelf) else a for a in recipe.additions)
    recipe = replace(recipe, additions=tuple(named))
    return _Plan(recipe, files, problems.in_order(), not is_game(sheets), sheets, game)


@lru_cache(maxsize=32)
@collector_paused()
def _assemble(plan: _Plan) -> Ruleset:
    ruleset = Assembly(plan.sheets, Problems(plan.problems), plan.library).ruleset(plan.recipe, plan.game)
    return replace(ruleset, files={file.key: file.text for file in plan.files})


def _problems(recipe: Recipe, shelf: Shelf) -> tuple[Diagnostic, ...]:
    """Of a game or a library. One that says how many play, or has cards and moves of its own, is a game."""
    unfinished: tuple[Diagnostic, ...] = ()
    try:
        plan = _plan(recipe, shelf, is_checking=True)
        if plan.library and (plan.game["players"] or (plan.game["cards"] and plan.game["moves"])):
            unfinished = (_not_a_game(plan),)
        # Such a rule still loads, so that a game that was saved with it opens.
        warnings = _assemble(plan).warnings
        return (
            *unfinished,
            *(replace(w, severity="error") if w.code == ALWAYS_FAILS else w for w in warnings),
        )
    except RulesetError as error:
        return (*unfinished, *error.diagnostics)


def _not_a_game(plan: _Plan) -> Diagnostic:
    game = plan.game
    if game["for"]:
        advice = f"It is a house rule: name a game, and add it with --with {plan.recipe.game}."
    elif any(listed(sheet["cards"]) for sheet in plan.sheets):
        advice = 'Say how many may play, as in "players: {min: 2, max: 6}".'
    else:
        advice = 'It has no cards. List some under "cards", or add "extends: lib/standard-pack".'
    return Diagnostic(game.root.place, f"{quote(game.name)} is not a whole game. {advice}", "not-a-game")


def _games_beneath(name: str, shelf: Shelf) -> list[str]:
    """The shipped games that have what a house rule is `for`, and whatever it is for that none has."""
    try:
        file = shelf.read(name)
        wanted = scalars(part(read_leniently(file).root, "for"))
    except RulesetError:
        return []
    needs: dict[str, None] = {}
    for each in wanted[:100]:
        try:
            needs[shelf.read(each.text, file).key] = None
        except RulesetError:
            continue
    shipped = [game for game in shipped_names() if "/" not in game and shelf.shipped]
    games = [need for need in needs if need in shipped]
    wider = needs.keys() - {*games}
    covered = {*games}
    for game in shipped if wider else ():
        try:
            files = {each.key for each in _plan(Recipe(game), Shelf(disk=False)).files}
        except RulesetError:
            continue
        if game not in games and wider & files:
            games.append(game)
        covered |= files
    return games + [need for need in needs if need not in covered]


def _is_the_same(layer: Layer, other: Layer) -> bool:
    if is_sentence(layer.file.key) and is_sentence(other.file.key):
        return layer.title == other.title
    return layer.file.key == other.file.key and _aim(layer) == _aim(other)


def _aim(layer: Layer) -> str:
    return fold(str(layer.player_option.value)) if layer.player_option else ""


def _typed(value: object) -> str:
    if isinstance(value, list | tuple):
        return ",".join(map(_typed, value))
    return ("yes" if value else "no") if isinstance(value, bool) else "none" if value is None else str(value)
