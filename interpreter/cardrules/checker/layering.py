"""Which files are in force, and in what order: `extends`, `for`, `with` and `clashes_with`."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from cardrules.checker.fields import listed, pairs, part, scalars
from cardrules.checker.problems import Problems, Spoiled
from cardrules.checker.said import Sentences
from cardrules.checker.sheets import Choice, Sheet, choices_in, player_option, read_sheet
from cardrules.model.ruleset import CORE, CORE_ACTIONS, Addition
from cardrules.sentences.words import is_sentence, key_of, name_of
from cardrules.source import limits
from cardrules.source.diagnostics import Place, RulesetError, SourceFile, refusal
from cardrules.source.nodes import Entries, Scalar
from cardrules.source.shelf import Shelf, shipped_names, short_name
from cardrules.source.text import fold, joined, quote

_IN_THE_CORE = {
    "words": ("direction", "share", "lasting"),
    "zones": ("deck", "hand"),
    "values": ("sees", "standing"),
    "actions": CORE_ACTIONS,
}
_MOST_MENTIONS = 10 * limits.FILES


class Layering:
    """`whole` is false once a file is missing or unreadable, after which names cannot be judged."""

    def __init__(self, shelf: Shelf, problems: Problems, is_checking: bool = False) -> None:
        self._shelf = shelf if shelf.offered is None else shelf.keeping({})
        self._problems = problems
        self.sheets: list[Sheet] = []
        self.whole = True
        self.sentences = Sentences(self._shelf, problems, is_checking)
        self._laid: dict[str, dict[str, Sheet]] = {}
        self._unreadable: set[str] = set()
        self._open: list[SourceFile] = []
        self._game_name = ""
        self._mentions = self._size = 0
        self._lay_core((self._shelf if CORE in shelf.files else Shelf()).read(CORE))

    def game(self, name: str) -> Sheet | None:
        self._game_name = short_name(name)
        return self._pull(name, None, None)

    def add(self, addition: Addition) -> None:
        before = len(self.sheets)
        choices = [Choice(name, value) for name, value in addition.settings]
        sheet = self._pull(addition.name, None, None, choices, may_be_said=True)
        new = self.sheets[before:]
        for each in new:
            each.is_house_rule = True
        if sheet and new and not sheet["for"] and is_game(new) and not sheet.sees(self.sheets[before - 1]):
            message = f"{quote(sheet.name)} is a game of its own. It cannot be added to {self._game_name}."
            self._problems.error(None, message, "wrong-game")
            self.whole = False

    def spell_out(self) -> None:
        """Reads the sentences under `rules`, which may name the cards and use the phrases of any file."""
        for sheet in [*self.sheets] if self.whole else ():
            for name in self.sentences.spell_out(sheet, self.sheets):
                before = len(self.sheets)
                if extended := self._pull(name.text, None, name.place):
                    extended.is_extended = True
                    sheet.sight |= extended.sight
                at = self.sheets.index(sheet)
                self.sheets[at:] = self.sheets[before:] + self.sheets[at:before]

    def refuse_clashes(self) -> None:
        told: set[frozenset[str]] = set()
        for sheet in self.sheets:
            for name in scalars(sheet["clashes_with"]):
                for other in self._in_force(name, sheet.file) or ():
                    pair = frozenset((sheet.file.key, other.file.key))
                    if other is not sheet and pair not in told:
                        told.add(pair)
                        message = (
                            f"{quote(sheet.name)} and {quote(other.name)} contradict each other. "
                            "Play with one or the other."
                        )
                        self._problems.error(name.place, message, "clash")

    def _lay_core(self, file: SourceFile) -> None:
        """A saved game brings its own, which may have been tampered with."""
        with suppress(Spoiled):
            root = read_sheet(file, self._problems)[0]
            if all(
                part(part(root, section), name) for section, names in _IN_THE_CORE.items() for name in names
            ):
                self._lay(file, None)
        if not self.sheets:
            raise refusal(Place(file), f"This copy of {CORE} is damaged.", "unreadable-file")

    def _pull(
        self,
        name: str,
        beside: SourceFile | None,
        place: Place | None,
        choices: Sequence[Choice] = (),
        may_be_said: bool = False,
    ) -> Sheet | None:
        self._count_mention(place)
        try:
            said = may_be_said and is_said(name, self._shelf, beside)
            file = (
                self.sentences.file_for(name, self.sheets, place)
                if said
                else self._shelf.read(name, beside, place)
            )
        except RulesetError as error:
            self._problems.add(error.diagnostics)
        else:
            with suppress(Spoiled):
                return self._lay(file, place, choices)
            self._unreadable.add(file.key)
        self.whole = False
        return None

    def _lay(self, file: SourceFile, place: Place | None, choices: Sequence[Choice] = ()) -> Sheet:
        if file.key in self._unreadable:
            raise Spoiled
        self._refuse_loop(file, place)
        root, misshapen = read_sheet(file, self._problems)
        choices, target = self._aimed(file, root, choices)
        instances = self._laid.get(file.key, {})
        if known := instances.get(fold(target)) or (None if target else next(iter(instances.values()), None)):
            known.choices += choices
            return known
        if len(self.sheets) + len(self._open) > limits.FILES:
            raise refusal(place, f"This game has too many files: the limit is {limits.FILES}.", "limit")
        self._size += len(file.text)
        if self._size > limits.GAME_BYTES:
            raise refusal(
                place, f"These files are too large: the limit is {limits.GAME_BYTES:,} bytes in all.", "limit"
            )
        self._open.append(file)
        beneath = self.sheets[:1]
        for name in scalars(part(root, "extends")):
            if extended := self._pull(name.text, file, name.place):
                extended.is_extended = True
                beneath.append(extended)
        beneath += self._needed(file, root)
        for item in listed(part(root, "with")):
            for name, own in [(item, None)] if isinstance(item, Scalar) else pairs(item):
                if house_rule := self._pull(name.text, file, name.place, choices_in(own), may_be_said=True):
                    house_rule.is_house_rule = True
                    beneath.append(house_rule)
        self._open.pop()
        bit = sight = 1 << len(self.sheets)
        for each in beneath:
            sight |= each.sight
        key = self._key(file, target)
        short = name_of(file.key) if is_sentence(file.key) else short_name(file.key)
        sheet = Sheet(key, short, file, root, misshapen, bit, sight, [*choices])
        self._laid.setdefault(file.key, {})[fold(target)] = sheet
        self.sheets.append(sheet)
        return sheet

    def _count_mention(self, place: Place | None) -> None:
        self._mentions += 1
        if self._mentions > _MOST_MENTIONS:
            raise refusal(
                place, f"Files are named too often: the limit is {_MOST_MENTIONS:,} times.", "limit"
            )

    def _refuse_loop(self, file: SourceFile, place: Place | None) -> None:
        keys = [each.key for each in self._open]
        if file.key in keys:
            names = [short_name(key) for key in (*keys[keys.index(file.key) :], file.key)]
            circle = ", which needs ".join(names[1:] if len(names) < 8 else [names[1], "...", names[-1]])
            message = f"A file cannot lie beneath itself: {names[0]} needs {circle}."
            raise self._problems.error(place, message, "loop")

    def _aimed(self, file: SourceFile, root: Entries, choices: Sequence[Choice]) -> tuple[list[Choice], str]:
        """The choices with a bare player given to the option that it is for, and that player."""
        option = player_option(root)
        if option is None and any(not choice.name for choice in choices):
            message = f"{quote(short_name(file.key))} is not aimed at one player. Leave the player out."
            self._problems.error(None, message, "unknown-option")
        named = [replace(each, name=each.name or option or "") for each in choices if each.name or option]
        targets = [each.value for each in named if option and fold(each.name) == fold(option)]
        return named, targets[-1] if targets and isinstance(targets[-1], str) else ""

    def _key(self, file: SourceFile, target: str) -> str:
        name = short_name(file.key)
        shipped = {name, f"house/{name}"}.intersection(shipped_names())
        taken = any(sheet.name == name and sheet.file.key != file.key for sheet in self.sheets)
        if file.key not in shipped and (shipped or taken):
            name = file.key
        return f"{name} {target}" if target else name

    def _needed(self, file: SourceFile, root: Entries) -> list[Sheet]:
        names = scalars(part(root, "for"))
        if not names:
            return []
        found = [self._in_force(name, file, must_exist=len(names) == 1) for name in names]
        # A house rule that is asked for as a game brings the first thing that it is for.
        if not any(found) and not any(sheet["cards"] for sheet in self.sheets) and found[0] is not None:
            found = [[sheet] if (sheet := self._pull(names[0].text, file, names[0].place)) else []]
        needed = [sheet for sheets in found for sheet in sheets or ()]
        if not needed and self.whole and (len(names) > 1 or found[0] is not None):
            wanted = joined(name.text for name in names[:10])
            message = f"{quote(short_name(file.key))} is for {wanted}, so it does not fit {self._game_name}."
            self._problems.error(names[0].place, message, "wrong-game")
        self.whole = self.whole and bool(needed)
        return needed

    def _in_force(self, name: Scalar, beside: SourceFile, must_exist: bool = False) -> list[Sheet] | None:
        """None if there is no such file. A saved game keeps only the files in force, so that is no fault."""
        self._count_mention(name.place)
        try:
            return [*self._laid.get(self._shelf.read(name.text, beside, name.place).key, {}).values()]
        except RulesetError as error:
            if must_exist:
                self._problems.add(error.diagnostics)
            elif self._shelf.shipped:
                self._problems.warn(name.place, error.diagnostics[0].message, "unknown-file")
            return None


def is_said(name: str, shelf: Shelf, beside: SourceFile | None = None) -> bool:
    """Whether what names a house rule is a sentence: it has a space, and is no file."""
    if not is_sentence(name) or not is_sentence(key_of(name)):
        return False
    try:
        return is_sentence(shelf.read(name, beside).key)
    except RulesetError as error:
        return error.diagnostics[0].code == "unknown-file"


def is_game(sheets: Sequence[Sheet]) -> bool:
    return any(listed(sheet["cards"]) for sheet in sheets) and any(sheet["players"] for sheet in sheets)
