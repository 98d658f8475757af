"""Checks the files in force against one another, and makes the ruleset."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from cardrules.checker import counts_as, declarations, faces, game_keys, lasting, lints, moves
from cardrules.checker.equipment import table_sizes
from cardrules.checker.expressions.inference import read_expression
from cardrules.checker.fields import listed, pairs, part, text_at
from cardrules.checker.names import Entry, Names, Scope, Space, check_name
from cardrules.checker.options import Options, filled
from cardrules.checker.problems import Problems, Spoiled, Unsound
from cardrules.checker.rules import Rules, remove
from cardrules.checker.sheets import Sheet, player_option
from cardrules.checker.steps.questions import note_reactors
from cardrules.checker.vocabulary import Vocabulary
from cardrules.checker.zones import declare_zones
from cardrules.model.ruleset import Action, Declaration, Layer, Move, Option, Recipe, Ruleset, Value, Variable
from cardrules.source.nodes import Node
from cardrules.source.text import fold, quote

_Made = TypeVar("_Made", bound=Declaration)
_SPACES: dict[str, Space] = {
    "options": "term",
    "variables": "term",
    "values": "term",
    "actions": "action",
    "moves": "move",
    "rules": "rule",
}


class Assembly:
    """A `library` need not be a whole game."""

    def __init__(self, sheets: Sequence[Sheet], problems: Problems, library: bool) -> None:
        self._problems = problems
        self._library = library
        self._names = Names(Vocabulary(unfinished=library))
        self._scopes = {sheet: Scope(self._names, problems, sheet) for sheet in sheets}

    def ruleset(self, recipe: Recipe, game: Sheet) -> Ruleset:
        """Raises RulesetError, which is an Unsound if the files could be read to the end."""
        names, problems, scopes = self._names, self._problems, self._scopes
        sheets = [*scopes]
        names.vocabulary.gather(sheets, problems)
        names.attributes = faces.attributes_of(names)
        for sheet in sheets:
            self._declare(sheet)
        names.settings = Options(names, sheets, problems).settle(recipe.settings)
        for scope in scopes.values():
            game_keys.note_early(scope)
            declare_zones(scope)
            remove(scope)
        self._make("variables", declarations.variable)
        for scope in scopes.values():
            faces.find_flipped(scope)
        declarations.check_values(names, problems)
        self._make("actions", declarations.action)
        self._make("moves", moves.move)
        self._finish("variables", declarations.set_start)
        self._finish("variables", lasting.set_lifetime)
        self._finish("values", declarations.finish_value)
        self._finish("actions", declarations.set_steps)
        self._finish("moves", moves.set_move_steps)
        rules = Rules(names, problems)
        self._make("rules", rules.rule)
        in_order = rules.attach()
        self._finish("moves", counts_as.weave)
        declarations.check_chains(self._made("actions", Action), problems)
        cards, every_face = faces.pack_of([*scopes.values()])
        sizes, sizes_reason = table_sizes([*scopes.values()], game.title)
        layers = tuple(map(self._layer, sheets))
        if not cards and not self._library and not problems.has_errors:
            problems.error(game.root.place, "With these options, the game has no cards at all.", "not-a-game")
        ruleset = Ruleset(
            recipe,
            {sheet.file.key: sheet.file.text for sheet in sheets},
            game.title,
            layers[sheets.index(game)].text,
            layers,
            sizes,
            sizes_reason,
            {family: tuple(words.values()) for family, words in names.vocabulary.families.items()},
            cards,
            names.attributes,
            tuple(self._made("options", Option)),
            tuple(names.zones.values()),
            tuple(self._made("variables", Variable)),
            tuple(self._made("values", Value)),
            tuple(self._made("actions", Action)),
            tuple(self._made("moves", Move)),
            in_order,
            tuple(names.settings),
            partial(read_expression, names),
        )
        ruleset = self._with_hidden_parts(game_keys.with_game_keys(ruleset, [*scopes.values()]))
        if problems.has_errors:
            raise Unsound(problems.in_order(), ruleset)
        lints.warn(ruleset, names, rules, every_face, sheets, None if self._library else game, problems)
        return replace(ruleset, warnings=problems.in_order())

    def _with_hidden_parts(self, ruleset: Ruleset) -> Ruleset:
        """What the language keeps for a ruleset, now that all of it has been read."""
        names = self._names
        note_reactors(names)
        turn_ends = lasting.turn_ends(names, ruleset.moves)
        names.finished = True
        return replace(
            ruleset,
            variables=(*ruleset.variables, *names.hidden.values()),
            looks=faces.looks_of(names, ruleset.cards),
            turn_ends=turn_ends,
            measures=tuple(names.measures),
        )

    def _declare(self, sheet: Sheet) -> None:
        for section, usual in _SPACES.items():
            for key, node in pairs(sheet[section]):
                space = _owner(node) if section == "variables" else usual
                if usual == "term":
                    check_name(key, self._problems)
                if twin := self._names.nearest(space, key.text, sheet.bit):
                    line = twin.key.place.line
                    told = f"{quote(key.text)} is already the {twin.noun} on line {line}. Rename one."
                    self._problems.error(key.place, told, "duplicate")
                else:
                    self._names.declare(space, Entry(sheet, section, key, node))

    def _make(self, section: str, make: Callable[[Scope, Entry], Declaration]) -> None:
        for entry in self._names.section(section):
            # A removed rule need not fit the game. A removed move still says what its rules see.
            if entry.node not in entry.sheet.misshapen and not (entry.removed and section == "rules"):
                with suppress(Spoiled):
                    entry.made = make(self._scopes[entry.sheet], entry)

    def _finish(self, section: str, finish: Callable[[Scope, Entry], None]) -> None:
        for entry in self._names.section(section):
            if entry.made and not entry.removed:
                finish(self._scopes[entry.sheet], entry)

    def _made(self, section: str, kind: type[_Made]) -> Iterator[_Made]:
        return (e.made for e in self._names.section(section) if isinstance(e.made, kind) and not e.removed)

    def _layer(self, sheet: Sheet) -> Layer:
        entry = self._names.nearest("term", player_option(sheet.root) or "", sheet.bit)
        replaces = any(part(node, "instead_of") and not part(node, "if") for _, node in pairs(sheet["rules"]))
        return Layer(
            sheet.key,
            sheet.name,
            sheet.title,
            filled(self._scopes[sheet], sheet.root),
            sheet.file,
            entry.made if entry and isinstance(entry.made, Option) else None,
            amends=replaces or bool(listed(sheet["remove"])),
            reshapes=bool(
                listed(sheet["cards"]) or [*pairs(sheet["zones"])] or sheet["players"] or sheet["backs"]
            ),
        )


def _owner(variable: Node) -> Space:
    per = fold(text_at(variable, "per", "table"))
    return "term" if per == "table" else "card" if per.startswith("card") else "player"
