"""Which ruleset an example is played with."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from cardrules.checker.loader import build, games_for, house_rule_key
from cardrules.examples.reading import Example
from cardrules.examples.suites import Suite
from cardrules.model.ruleset import Addition, Recipe, Rule, Ruleset
from cardrules.source.diagnostics import Diagnostic, Place, RulesetError, SourceFile
from cardrules.source.nodes import Scalar
from cardrules.source.shelf import Shelf, data_folder, is_reserved, shipped_names, short_name

# Rulesets are large once compiled, and the examples that share one usually stand together.
_KEPT = 16


class Beside(Shelf):
    """Reads a path that a player types in an example as relative to the example's file."""

    def __init__(self, file: SourceFile) -> None:
        super().__init__()
        self._example_file = file

    def read(self, name: str, beside: SourceFile | None = None, place: Place | None = None) -> SourceFile:
        return super().read(name, beside or self._example_file, place)


class Games:
    """Loads rulesets for examples, and reuses them. `options` win over a file's, but not an example's."""

    def __init__(
        self,
        house_rules: Sequence[str] = (),
        options: Mapping[str, str] | None = None,
        shelf: Shelf | None = None,
    ) -> None:
        self._shelf = shelf or Shelf()
        self._house_rules = [house_rule_key(name, self._shelf) for name in house_rules]
        self._options = options or {}
        self._loaded: dict[Recipe, Ruleset | RulesetError] = {}
        self._games: dict[str, list[str]] = {}

    def ruleset(self, suite: Suite, example: Example) -> Ruleset:
        try:
            return self._load(self._recipe(suite, example))
        except RulesetError as error:
            raise RulesetError(
                replace(one, place=one.place or example.place) for one in error.diagnostics
            ) from None

    def under_test(self, suite: Suite, ruleset: Ruleset) -> tuple[Rule, ...]:
        """A house rule's examples answer for its own rules; any others for all that are in force."""
        if suite.needs:
            return tuple(
                rule for rule in ruleset.rules if rule.place and rule.place.file.key == suite.file.key
            )
        return ruleset.rules

    @staticmethod
    def own_rules(suite: Suite, ruleset: Ruleset) -> tuple[Rule, ...]:
        """Those of this file, of house rules that were added, and of any file that is not shipped."""
        files = {suite.file.key, *(each.name for each in ruleset.recipe.additions)}
        files |= ruleset.files.keys() - {*shipped_names()}
        layers = {layer.key for layer in ruleset.layers if layer.file.key in files}
        return tuple(rule for rule in ruleset.rules if rule.layer in layers)

    def guess(self, suite: Suite, example: Example) -> str:
        """The game that was picked for an example that names none and could mean several."""
        several = suite.needs and not example.ruleset and len(self._games_for(suite)) > 1
        return self._game(suite, example) if several else ""

    def _recipe(self, suite: Suite, example: Example) -> Recipe:
        game = self._game(suite, example)
        additions = [
            Addition(self._find(name, suite), tuple(own.items())) for name, own in example.house_rules
        ]
        listed = {game, *(addition.name for addition in additions)}
        itself = suite.file.key
        if suite.own and itself not in listed and itself not in self._load(Recipe(game)).files:
            additions.append(Addition(itself))
        for key in self._house_rules:
            if all(key != addition.name for addition in additions):
                additions.append(Addition(key))
        options = {**dict(suite.options), **self._options, **example.options}
        return Recipe(game, tuple(additions), tuple(options.items()))

    def _game(self, suite: Suite, example: Example) -> str:
        if named := example.ruleset or suite.ruleset:
            return self._find(named, suite)
        if not suite.own:
            message = "Say which game this example is played in, like `ruleset: goono`."
            raise RulesetError([Diagnostic(example.place, message, "bad-example")])
        if not suite.needs:
            return suite.file.key
        games = self._games_for(suite)
        return usual_game() if usual_game() in games else games[0]

    def _games_for(self, suite: Suite) -> list[str]:
        key = suite.file.key
        if key not in self._games:
            self._games[key] = games_for(key, self._shelf) or [self._find(suite.needs[0], suite)]
        return self._games[key]

    def _find(self, name: Scalar, suite: Suite) -> str:
        """In its own examples a ruleset's name means itself, unless that is the game that it is for."""
        taken = is_reserved(name.text) or name.text in (each.text for each in suite.needs)
        if suite.own and name.text == short_name(suite.file.key) and not taken:
            return suite.file.key
        return house_rule_key(name.text, self._shelf, suite.file, name.place)

    def _load(self, recipe: Recipe) -> Ruleset:
        loaded = self._loaded.pop(recipe, None)
        if loaded is None:
            try:
                loaded = build(recipe, self._shelf)
            except RulesetError as error:
                loaded = error
        self._loaded[recipe] = loaded
        if len(self._loaded) > _KEPT:
            del self._loaded[next(iter(self._loaded))]
        if isinstance(loaded, RulesetError):
            raise RulesetError(loaded.diagnostics)
        return loaded


@cache
def usual_game() -> str:
    """The game for an example that names none, if its house rule fits several."""
    return (data_folder("rulesets") / "usual-game.txt").read_text(encoding="utf-8").strip()
