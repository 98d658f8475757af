"""Options, their settings, and the texts that quote them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypedDict

from cardrules.checker.expressions.conversions import describe
from cardrules.checker.fields import TRUTHS, number_at, part, scalar_at, scalars, text_at
from cardrules.checker.names import Entry, Names, Scope
from cardrules.checker.problems import Problems, Spoiled
from cardrules.checker.sheets import Choice, Sheet, choices_in, written_value
from cardrules.model.ruleset import Option
from cardrules.model.types import NUMBER, PLAYER, TEXT, YES_NO, Type
from cardrules.source import limits
from cardrules.source.diagnostics import Place
from cardrules.source.nodes import Node, Scalar
from cardrules.source.text import UNSAFE, fold, joined, quote, suggest

_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,18}")
_BRACES = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")
_NOTHING = ("", "none", "nobody")
_SWITCHES = TRUTHS | {"on": True, "off": False}


class About(TypedDict):
    place: Place
    layer: str
    text: str
    clauses: tuple[str, ...]


class Options:
    """Settles each option's value: its default, then `with` and `set` in files, then what was asked for."""

    def __init__(self, names: Names, sheets: Sequence[Sheet], problems: Problems) -> None:
        self._names = names
        self._sheets = sheets
        self._problems = problems
        self._entries = names.section("options")
        self._called: dict[str, list[Entry]] = {}
        for entry in self._entries:
            self._called.setdefault(fold(entry.name), []).append(entry)
        self._defaults: dict[Entry, Choice] = {}
        self._asked: dict[Entry, Choice] = {}

    def settle(self, settings: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
        """Gives the settings under names that no later file can make unclear."""
        for sheet in self._sheets:
            for choice in choices_in(sheet["set"]):
                with suppress(Spoiled):
                    self._defaults[self._meant(choice, sheet.sight)] = choice
            for choice in sheet.choices:
                with suppress(Spoiled):
                    entry = self._meant(choice, sheet.bit, sheet)
                    (self._defaults if choice.place else self._asked)[entry] = choice
        spoken_for = frozenset(self._asked)
        qualified = []
        for name, value in settings:
            with suppress(Spoiled):
                entry = self._meant(Choice(name, value), -1, spoken_for=spoken_for)
                self._asked[entry] = Choice(name, value)
                qualified.append((f"{entry.sheet.key}.{entry.name}", value))
        for entry in self._entries:
            if entry.node not in entry.sheet.misshapen:
                with suppress(Spoiled):
                    entry.made = self._option(entry)
        for entry in self._entries:
            if entry.made:
                entry.made.text = filled(Scope(self._names, self._problems, entry.sheet), entry.node)
        return qualified

    def _meant(
        self,
        choice: Choice,
        sight: int,
        owner: Sheet | None = None,
        spoken_for: frozenset[Entry] = frozenset(),
    ) -> Entry:
        rule, _, name = fold(choice.name).removeprefix("house/").rpartition(".")
        found = [entry for entry in self._called.get(name.replace("-", "_"), ()) if entry.sheet.bit & sight]
        if rule:
            homes = [each for each in self._sheets if fold(each.key) == rule] or [
                each for each in self._sheets if rule in (fold(each.name), fold(each.name).rpartition("/")[2])
            ]
            own = [entry for entry in found if entry.sheet in homes]
            found = own or [entry for entry in found if any(home.sees(entry.sheet) for home in homes)][-1:]
        else:
            found = [entry for entry in found if not entry.sheet.is_house_rule][-1:] or found
        found = [entry for entry in found if entry not in spoken_for] or found
        if len(found) == 1:
            return found[0]
        if found:
            spellings = joined(f"{entry.sheet.key}.{entry.name}" for entry in found)
            message = f"Several rules have an option {quote(name)}. Say which: {spellings}."
            raise self._problems.error(choice.name_place, message, "unknown-option")
        raise self._problems.error(choice.name_place, self._unknown(choice, sight, owner), "unknown-option")

    def _unknown(self, choice: Choice, sight: int, owner: Sheet | None) -> str:
        entries = [entry for entry in self._entries if entry.sheet.bit & sight]
        bare = [*dict.fromkeys(entry.name for entry in entries)]
        known = [f"{entry.sheet.name}.{entry.name}" for entry in entries] if "." in choice.name else bare
        advice = suggest(choice.name, known) or (
            f" There are {joined(bare[:20], 'and')}." if bare[1:] else ""
        )
        advice = advice or (f" There is only {bare[0]}." if bare else "")
        return (
            f"{f'{quote(owner.name)} has' if owner else 'There is'} no option {quote(choice.name)}.{advice}"
        )

    def _option(self, entry: Entry) -> Option:
        node, sheet = entry.node, entry.sheet
        kind = self._type(entry)
        lowest, highest = number_at(node, "min"), number_at(node, "max")
        clauses = tuple(each.text for each in scalars(part(node, "clause")))
        option = Option(entry.name, sheet.key_for(entry.name), kind, None, None, lowest, highest)
        option.place, option.layer, option.clauses = entry.key.place, sheet.key, clauses
        if (lowest, highest) != (None, None) and (kind.item or kind) != NUMBER:
            raise self._problems.error(
                entry.key.place, 'Only a number has a "min" or "max".', "bad-declaration"
            )
        if lowest is not None and highest is not None and lowest > highest:
            raise self._problems.error(entry.key.place, 'This "min" is above its "max".', "bad-declaration")
        default = self._defaults.get(entry)
        if default is None and (written := part(node, "default")):
            default = Choice(entry.name, written_value(written), place=written.place)
        if default is None and kind == NUMBER:
            raise self._problems.error(entry.key.place, f'{quote(entry.name)} needs a "default".', "missing")
        option.default = () if kind.item else {YES_NO: False, TEXT: ""}.get(kind)
        asked = self._asked.get(entry)
        if default:
            # A default that this deck lacks does no harm once something else is asked for.
            with suppress(Spoiled):
                option.default = self._read(option, default, Problems() if asked else self._problems)
        option.value = option.default
        if asked:
            with suppress(Spoiled):
                option.value = self._read(option, asked, self._problems)
        return option

    def _type(self, entry: Entry) -> Type:
        kind = self._names.vocabulary.declared_type(entry.node, self._problems)
        default = fold(text_at(entry.node, "default"))
        kind = kind or (NUMBER if _WHOLE_NUMBER.fullmatch(default) else YES_NO if default in TRUTHS else None)
        if kind is None:
            message = f'Say what kind of option {quote(entry.name)} is, as in "type: number".'
            raise self._problems.error(entry.key.place, message, "missing")
        if (kind.item or kind).kind in ("card", "zone", "rule", "list"):
            message = f"An option cannot be {describe(kind)}. Use a number, yes/no, text, a player or a word."
            raise self._problems.error(entry.key.place, message, "wrong-type")
        return kind

    def _read(self, option: Option, choice: Choice, problems: Problems) -> Any:
        value, kind = choice.value, option.type
        try:
            if not kind.item:
                if isinstance(value, tuple):
                    raise ValueError(f"It takes {describe(kind)}, not a list.")
                return self._item(option, kind, value.strip())
            if isinstance(value, str):
                bare = value.strip().removeprefix("[").removesuffix("]")
                value = () if fold(bare) in _NOTHING else tuple(bare.split(","))
            if len(value) > limits.LIST_LENGTH:
                raise ValueError(f"The limit is {limits.LIST_LENGTH:,} items.")
            items = (self._item(option, kind.item, each.strip()) for each in value)
            return tuple(item for item in items if item is not None)
        except ValueError as error:
            shown = quote(value if isinstance(value, str) else ", ".join(value))
            message = f"The option {option.name} cannot be {shown}. {error}"
            raise problems.error(choice.place, message, "bad-option") from None

    def _item(self, option: Option, kind: Type, text: str) -> Any:
        """Raises ValueError with the reason."""
        if UNSAFE.search(text) or len(text) > limits.TEXT_LENGTH:
            raise ValueError(f"It must be plain text of {limits.TEXT_LENGTH:,} characters at most.")
        if kind == NUMBER:
            lowest = max(-limits.NUMBER, -limits.NUMBER if option.lowest is None else option.lowest)
            highest = min(limits.NUMBER, limits.NUMBER if option.highest is None else option.highest)
            if not _WHOLE_NUMBER.fullmatch(fold(text)):
                raise ValueError("It takes a whole number.")
            if not lowest <= (number := int(fold(text))) <= highest:
                raise ValueError(
                    f"It is at least {lowest:,}." if number < lowest else f"It is at most {highest:,}."
                )
            return number
        if kind == YES_NO:
            if fold(text) not in _SWITCHES:
                raise ValueError("It takes yes or no.")
            return _SWITCHES[fold(text)]
        if kind == TEXT:
            return text
        if kind == PLAYER:
            return None if fold(text) in _NOTHING else text
        found = self._names.vocabulary.find(kind.family, text)
        if found is None and fold(text) != "none":
            raise ValueError(self._names.vocabulary.lacks(kind.family, text))
        return found


def about(scope: Scope, key: Scalar, node: Node) -> About:
    """What every declaration has."""
    assert scope.sheet
    clauses = tuple(each.text for each in scalars(part(node, "clause")))
    return About(place=key.place, layer=scope.sheet.key, text=filled(scope, node), clauses=clauses)


def filled(scope: Scope, node: Node | None, key: str = "text") -> str:
    """A declaration's text, with the options that it quotes written in."""
    text = scalar_at(node, key)
    if text is None:
        return ""
    room = limits.TEXT_LENGTH - len(text.text)
    strangers = []

    def value_of(found: re.Match[str]) -> str:
        nonlocal room
        if found[1] is None:
            return found[0][0]
        entry = scope.find("term", found[1].strip())
        if room < 0:
            return ""
        if entry and entry.section == "options":
            shown = _shown(entry.made.type, entry.made.value) if isinstance(entry.made, Option) else ""
            room -= len(shown) - len(found[0])
            return shown
        strangers.append(found[1])
        return found[0]

    result = _BRACES.sub(value_of, text.text) if room >= 0 else ""
    if room < 0:
        message = f"This text is too long: the limit is {limits.TEXT_LENGTH:,} characters."
        scope.problems.error(text.place, message, "limit")
    if strangers and scope.problems.has_room:
        options = [
            each.name for each in scope.names.visible("term", scope.sight) if each.section == "options"
        ]
        message = f"A text can quote only options, and {quote(strangers[0])} is not one."
        scope.problems.warn(text.place, message + suggest(strangers[0], options), "unknown-option")
    return result


def _shown(kind: Type, value: Any) -> str:
    if value is None or value == ():
        return "nobody" if (kind.item or kind) == PLAYER else "none"
    if kind.item:
        return joined((_shown(kind.item, item) for item in value), "and")
    if kind == PLAYER and value.isdecimal():
        return f"the player in seat {value}"
    return ("yes" if value else "no") if kind == YES_NO else str(value)
