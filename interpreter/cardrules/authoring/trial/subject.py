"""What is on trial: a house rule in a game, or a whole game, and the parts that are its own."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property

from cardrules.authoring.trial.branches import WatchedGames, key_of, tests_in, watched
from cardrules.checker.fields import part as written
from cardrules.checker.fields import scalars, text_at
from cardrules.checker.layering import is_said
from cardrules.checker.lints.flow import Flow, Part, conjuncts, expressions_of, reads, tests_of
from cardrules.checker.loader import build, games_for
from cardrules.examples.games import Games, usual_game
from cardrules.examples.reading import read_example
from cardrules.examples.runner import run_example
from cardrules.examples.suites import read_suite
from cardrules.model import steps as s
from cardrules.model.expressions import Builtin, Constant, Expression, Read, Setting, within
from cardrules.model.functions import STATE
from cardrules.model.ruleset import Addition, Card, Declaration, Move, Recipe, Rule, Ruleset, Value, Variable
from cardrules.model.types import PLAYER
from cardrules.sentences import is_sentence
from cardrules.source.diagnostics import RulesetError, refusal
from cardrules.source.reader import read_leniently
from cardrules.source.shelf import Shelf
from cardrules.source.text import fold, quote

NAMES = "Ann Bo Cy Di Ed Flo Gus Hal Ida Jo Kit Lu Max Nan Oz Pat Quin Rae Sam Ty"
_LIBRARIES = "lib/"
_MOST_EXAMPLES = 30


class Subject:
    """`plain` is the game without the house rule, or None for a whole game. Raises RulesetError."""

    def __init__(
        self,
        name: str,
        game: str | None,
        shelf: Shelf,
        house_rules: Sequence[str],
        settings: Sequence[tuple[str, str]],
    ) -> None:
        self.name, self.shelf = name, shelf
        others = tuple(map(Addition, house_rules))
        self.game = game or _game_for(name, shelf)
        self.plain: Ruleset | None = None
        if self.game is None:
            self.ruleset = build(Recipe(name, others, tuple(settings)), shelf)
            own = [*build(Recipe(name), shelf).layers]
            self.layers = [each for each in own if not each.file.key.startswith(_LIBRARIES)]
        else:
            self.ruleset = build(Recipe(self.game, (*others, Addition(name)), tuple(settings)), shelf)
            self.plain = _with_what_fits(Recipe(self.game, others), settings, shelf)
            beneath = {each.key for each in self.plain.layers}
            self.layers = [each for each in self.ruleset.layers if each.key not in beneath]
            if not self.layers:
                raise refusal(None, f"{quote(name)} is already part of {self.game}.", "in-force")
            # A library that it brings along is not on trial, unless that is all there is to it.
            own = [each for each in self.layers if not each.file.key.startswith(_LIBRARIES)]
            acting = {each.layer for each in (*self.ruleset.rules, *self.ruleset.moves)}
            if any(each.key in acting for each in own):
                self.layers = own
        # A whole game has many steps for cases that are rare by design.
        own_files = {each.file.key for each in self.layers if self.plain}
        self._files = {key for key in own_files if not key.startswith(_LIBRARIES) and not is_sentence(key)}
        self.ruleset = watched(self.ruleset, self._files)
        self.flow = Flow(self.ruleset)
        ruleset, keys = self.ruleset, {each.key for each in self.layers}
        self.rules = [each for each in ruleset.rules if each.layer in keys]
        self.moves = [each for each in ruleset.moves if each.layer in keys]
        self.variables = [each for each in ruleset.variables if each.layer in keys]
        self.parts: list[Part] = [*self.rules, *self.moves]
        self.parts += (each for each in ruleset.values if each.layer in keys)
        self.parts += (each for each in ruleset.actions if each.layer in keys)
        self._asking: dict[Rule, list[Move]] = {}
        stepping = (each for each in self.parts if not isinstance(each, Value))
        self.branches = {key_of(test): (part, test) for part in stepping for test in tests_in(part)}
        self.keys = frozenset([*(rule.key for rule in self.rules), *self.branches])

    def names(self, size: int) -> list[str]:
        """Whoever an option names has a seat."""
        named = [str(each.value) for each in self.ruleset.options if each.type == PLAYER and each.value]
        wanted = {fold(name): name for name in named if not name.isdecimal()}
        usual = [name for name in NAMES.split() if fold(name) not in wanted]
        return [*wanted.values(), *usual][:size]

    def own_behind(self, part: Part) -> list[Part]:
        """A part, and the values and actions of these files that it uses."""
        behind = self.flow.behind([part], rules=False)
        return [each for each in self.parts if each in behind]

    def named_by(self, parts: Iterable[Part], *, changed: bool) -> set[Declaration]:
        return {use.thing for part in parts for use in self.flow.uses(part) if use.changed == changed}

    @cached_property
    def for_other_games(self) -> set[Rule]:
        """Rules for hooks that this game never reaches, in a file that has others.

        They are meant if the file fits many games, or if they only tell other house rules about its cards.
        """
        idle = [rule for rule in self.rules if rule not in self.flow.phases]
        working = [rule for rule in self.rules if rule not in idle]
        tests = {each.written for rule in working for each in conjuncts(rule.condition)}
        if self.is_for_many and (self.moves or working):
            return {*idle}
        return {
            rule
            for rule in idle
            if rule.trigger == "allow" and rule.condition and rule.condition.written in tests
        }

    @cached_property
    def is_for_many(self) -> bool:
        return any(
            name.text.startswith(_LIBRARIES) or number > 0
            for layer in self.layers
            for number, name in enumerate(scalars(written(read_leniently(layer.file).root, "for")))
        )

    def fired_by_examples(self, *, here: bool) -> set[str]:
        """The keys of the rules that the file's examples fire, at this kind of table or at another.

        One here that sets a variable by hand does not show that play ever would, and is left out.
        """
        keys: set[str] = set()
        with suppress(RulesetError):
            suite, games = read_suite(self.name, self.shelf), Games(shelf=self.shelf)
            for node in suite.examples[:_MOST_EXAMPLES]:
                other = games.ruleset(suite, read_example(node))
                elsewhere = (other.files, other.settings) != (self.ruleset.files, self.ruleset.settings)
                if elsewhere != here and not (here and written(written(node, "given"), "set")):
                    keys.update(rule.key for rule in run_example(suite, node, games, coverage=True).fired)
        return keys

    def branches_in_examples(self) -> set[str]:
        """Which of `branches` the file's examples make true, among the keys of other rules."""
        keys: set[str] = set()
        with suppress(RulesetError):
            suite, games = read_suite(self.name, self.shelf), WatchedGames(self.shelf, self._files)
            for node in suite.examples[:_MOST_EXAMPLES]:
                keys.update(rule.key for rule in run_example(suite, node, games, coverage=True).fired)
        return keys

    @cached_property
    def said_with(self) -> dict[Rule, list[Rule]]:
        """A sentence may become several rules, and to its author they are one."""
        groups: dict[object, list[Rule]] = {}
        for rule in self.rules:
            said = rule.place and is_sentence(rule.place.file.key)
            groups.setdefault((rule.layer, None if said else rule.place), []).append(rule)
        return {rule: group for group in groups.values() for rule in group}

    @cached_property
    def voted_on(self) -> set[Variable]:
        """The variables that are set by how a vote goes."""
        votes = [step for step in _steps(self.parts) if isinstance(step, s.Vote)]
        targets = (step.target for step in s.every_step(tuple(votes)) if isinstance(step, s.Assign))
        return {each.variable for each in targets if isinstance(each, Read)}

    def only_keeps_notes(self, rule: Rule) -> bool:
        changed = self.named_by([rule], changed=True)
        assigns = all(isinstance(step, s.Assign | s.If | s.ForEach) for step in _steps([rule]))
        return bool(changed) and assigns and changed <= {*self.variables}

    def tidies_up(self, rule: Rule) -> bool:
        """Whether all it does is to keep right a variable that another rule sets, which is seldom needed."""
        others = self.named_by((each for each in self.parts if each is not rule), changed=True)
        return self.only_keeps_notes(rule) and self.named_by([rule], changed=True) <= others

    @cached_property
    def on_show(self) -> set[Part]:
        """What decides what players see, rather than what happens."""
        values = [each for each in self.ruleset.values if each.shown or each.key in ("sees", "standing")]
        return self.flow.behind([*values, *self.ruleset.table_values])

    def moves_asking(self, part: Rule) -> list[Move]:
        """The moves whose being on offer may hang on a rule."""
        if part not in self._asking:
            self._asking[part] = []
            for move in self.ruleset.moves:
                bans = [rule for rule in move.rules if rule.trigger == "forbid"]
                tests = reads(test for test in tests_of(move) if test is not move.prefer)
                asked = self.flow.behind(
                    [*bans, *(use.thing for use in tests if isinstance(use.thing, Value))]
                )
                self._asking[part] += [move] * (part in asked)
        return self._asking[part]

    @cached_property
    def remembered(self) -> set[Declaration]:
        """The variables that `last_turn` is asked of, among others that the end of a turn reads."""
        ending = self.ruleset.turn_ends
        return self.named_by([ending] if ending else [], changed=False)

    @cached_property
    def worth_telling(self) -> list[Variable]:
        """The variables that a moment reports: those that players see, and the author's own."""
        return [
            each for each in self.ruleset.variables if each.layer and (each.shown or each in self.variables)
        ]

    @cached_property
    def telling(self) -> list[Variable]:
        """The variables in which a difference matters. A library's notes to itself are left out."""
        changed = self.named_by(self.parts, changed=True)
        return [*STATE.values(), *(each for each in self.ruleset.variables if each.shown or each in changed)]

    def speaks(self, rule: Rule) -> bool:
        """Whether what the table is told is part of its purpose, and not just a report of moving no cards."""
        own, behind = self.own_behind(rule), self.flow.behind([rule], rules=False)
        says = any(isinstance(step, s.Effect) and step.verb in ("say", "reveal") for step in _steps(own))
        return says or not any(isinstance(step, s.Put) for step in _steps(behind))

    def cards_named(self, parts: Iterable[Part]) -> list[set[Card]]:
        """Cards worth dealing: those of each word that these name, of all the words, and any new ones."""
        own = {each for part in parts for each in self.own_behind(part)}
        words = sorted({word for each in expressions_in([*own]) for word in _words(each)})
        faces = {*self.ruleset.cards}
        groups = [{card for card in faces if word in card.attributes} for word in words]
        families = dict.fromkeys(family for (family, _), group in zip(words, groups, strict=True) if group)
        fitting = {c for c in faces if all((f, dict(c.attributes).get(f)) in words for f in families)}
        groups += [fitting if families else set(), set[Card]().union(*groups)]
        groups.append(faces - {*self.plain.cards} if self.plain else set())
        return [group for group in groups if group]


def is_fixed(test: Expression) -> bool:
    """Whether the options alone decide it."""
    parts = [*within(test)]
    return any(isinstance(each, Setting) for each in parts) and all(
        isinstance(each, Setting | Constant | Builtin) for each in parts
    )


def expressions_in(parts: Sequence[Part]) -> list[Expression]:
    tests = [each for part in parts for each in tests_of(part)]
    return tests + [each for step in _steps(parts) for each in expressions_of(step)]


def _steps(parts: Iterable[Part]) -> list[s.Step]:
    return [step for part in parts if not isinstance(part, Value) for step in s.every_step(part.steps)]


def _words(expression: Expression) -> Iterable[tuple[str, str]]:
    for each in within(expression):
        if isinstance(each, Constant | Setting) and (family := (each.type.item or each.type).family):
            value = each.value if isinstance(each, Constant) else each.option.value
            yield from ((family, str(word)) for word in (value if isinstance(value, tuple) else [value]))


def _game_for(name: str, shelf: Shelf) -> str | None:
    """The game of its first example, the usual one, or any that it fits. None if it is a game itself."""
    likely = [usual_game()]
    with suppress(RulesetError):
        suite = read_suite(name, shelf)
        if not suite.needs and build(Recipe(name), shelf):
            return None
        named = [each for node in suite.examples[:1] if (each := text_at(node, "ruleset"))]
        likely[:0] = (shelf.read(each, suite.file).key for each in named)
    for game in likely:
        with suppress(RulesetError):
            if len(build(Recipe(game, (Addition(name),)), shelf).layers) > len(
                build(Recipe(game), shelf).layers
            ):
                return game
    return usual_game() if is_said(name, shelf) else next(iter(games_for(name, shelf)), None)


def _with_what_fits(recipe: Recipe, settings: Sequence[tuple[str, str]], shelf: Shelf) -> Ruleset:
    """Some of the settings may be for the house rule that is left out."""
    ruleset = build(recipe, shelf)
    for setting in settings:
        try:
            ruleset = build(Recipe(recipe.game, recipe.additions, (*ruleset.recipe.settings, setting)), shelf)
        except RulesetError:
            continue
    return ruleset
