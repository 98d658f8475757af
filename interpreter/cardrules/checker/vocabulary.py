"""The families of words on a table, and the names of types."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from cardrules.checker.fields import listed, pairs, part, scalar_at, scalars, text_at
from cardrules.checker.problems import Problems
from cardrules.checker.sheets import Sheet
from cardrules.model.ruleset import Word
from cardrules.model.types import CARD, CARDS, NUMBER, PLAYER, RULE, TEXT, YES_NO, ZONE, Type, list_of, word
from cardrules.source import limits
from cardrules.source.diagnostics import refusal
from cardrules.source.nodes import Node, Scalar
from cardrules.source.text import closest, fold, joined, quote, suggest

MOVE = word("move")
GROUP_KEYS = ("copies", "text", "clause")
_TYPES = {str(kind): kind for kind in (NUMBER, YES_NO, TEXT, CARD, PLAYER, ZONE, RULE)}
_RESERVED_FAMILIES = ("move", "printed")
_OTHER_NAMES = {
    **dict.fromkeys(("int", "integer", "count"), "number"),
    **dict.fromkeys(("bool", "boolean", "flag"), "yes/no"),
    **dict.fromkeys(("str", "string"), "text"),
}
_MOST_LISTED = 15
_MOST_COMPARED = 60


class Vocabulary:
    """With `unfinished`, as in a library, an empty family may yet come to hold any word."""

    def __init__(self, unfinished: bool) -> None:
        self._unfinished = unfinished
        # Each family's words under their folded names.
        self.families: dict[str, dict[str, Word]] = {}
        self.attributes: dict[str, None] = {}
        self.implied: dict[tuple[str, str], dict[str, str]] = {}
        self._homes: dict[str, list[str]] = {}
        self._nicknames: dict[tuple[str, str], str] = {}
        self._names: dict[str, tuple[str, ...]] = {}
        self._private: set[str] = set()

    def gather(self, sheets: Sequence[Sheet], problems: Problems) -> None:
        for sheet in sheets:
            implying: list[tuple[str, str, Node | None]] = []
            for family, words, in_a_group in _families_in(sheet):
                if not self._open_family(family, in_a_group or not listed(words), problems):
                    continue
                if in_a_group:
                    self._warn_of_near_misses(family.text, words, problems)
                for name, details in () if means_all(family.text, words) else words_in(words):
                    spelling = self._add(family.text, name, details, problems)
                    implying.append((family.text, spelling, part(details, "implies")))
            for owner, spelling, implies in implying:
                for family, implied in pairs(implies):
                    if isinstance(implied, Scalar) and self._open_family(family, True, problems):
                        meant = self._add(family.text, implied, None, problems)
                        self.implied.setdefault((owner, spelling), {})[family.text] = meant
        self.families[MOVE.family] = {}
        for sheet in sheets:
            for name, _ in pairs(sheet["moves"]):
                self._add(MOVE.family, name, None, problems)

    def one_of(self, names: Iterable[str]) -> Type:
        """A family of its own, which is named by its words, so that two alike are the same."""
        words = {fold(name): Word(name, name, name) for name in names}
        family = f"one of {', '.join(each.name for each in words.values())}"
        self.families.setdefault(family, words)
        self._private.add(family)
        for spelling in words:
            self._homes.setdefault(spelling, [])
        return word(family)

    def find(self, family: str, spelling: str, nicknames: bool = True) -> str | None:
        """The word as it was declared."""
        words = self.families[family]
        if found := words.get(fold(spelling)):
            return found.name
        if self._unfinished and not words and nicknames:
            return spelling
        return self._nicknames.get((family, fold(spelling))) if nicknames else None

    def knows(self, spelling: str) -> bool:
        return fold(spelling) in self._homes

    def family_of(self, spellings: Sequence[str]) -> str | None:
        """The earliest family with all of these, so that no later file can change what they mean."""
        for family in self._homes.get(fold(spellings[0]), ()):
            if family != MOVE.family and all(fold(each) in self.families[family] for each in spellings):
                return family
        return None

    def names(self, family: str) -> tuple[str, ...]:
        if family not in self._names:
            self._names[family] = tuple(each.name for each in self.families[family].values())
        return self._names[family]

    def lacks(self, family: str, spelling: str) -> str:
        """Says that a family has no such word, and what it does have."""
        names = self.names(family)
        shown = joined(names if len(names) <= _MOST_LISTED else [*names[:_MOST_LISTED], "others"], "and")
        if family in self._private:
            return f"{quote(spelling)} is not {family[:300]}.{suggest(spelling, names)}"
        where = "This deck has" if family in self.attributes else "There is"
        known = {each: each for each in names}
        known |= {nick: name for (of, nick), name in self._nicknames.items() if of == family and nick[1:]}
        if not spelling.lstrip("+").isdecimal() and (meant := closest(spelling, known)):
            advice = f"Did you mean {quote(known[meant])}?"
        elif home := self.family_of([spelling]):
            advice = f"That is a {home}."
        else:
            advice = f"Its {family}s are {shown}." if family in self.attributes else f"There are {shown}."
        return f"{where} no {family} {quote(spelling)}. {advice if names else ''}".rstrip()

    def type_named(self, name: str) -> Type | None:
        name = " ".join(name.split())
        if fold(name).startswith("list of "):
            item = self._single(name[8:]) or self._single(name[8:].removesuffix("s"))
            return item and list_of(item)
        if single := self._single(name):
            return single
        item = self._single(name[:-1]) if name.endswith("s") else None
        return item and list_of(item)

    def type_at(self, name: Scalar, problems: Problems) -> Type:
        """Raises Spoiled."""
        if kind := self.type_named(name.text):
            return kind
        singles = [*_TYPES, *(family for family in self.families if family not in self._private)]
        meant = _OTHER_NAMES.get(fold(name.text)) or closest(
            name.text, [*singles, *(f"{s}s" for s in singles)]
        )
        usual = "Use number, yes/no, text, card, cards, player, players or a family of words."
        advice = f"Did you mean {quote(meant)}?" if meant else usual
        raise problems.error(name.place, f"There is no type {quote(name.text)}. {advice}", "unknown-type")

    def declared_type(self, node: Node, problems: Problems) -> Type | None:
        """What `type` or `one_of` says, if either is there. Raises Spoiled."""
        name, words = scalar_at(node, "type"), part(node, "one_of")
        if words and name:
            raise problems.error(name.place, 'Give "type" or "one_of", not both.', "bad-declaration")
        if words and not scalars(words):
            raise problems.error(words.place, '"one_of" needs at least one word.', "bad-declaration")
        if words:
            return self.one_of(each.text for each in scalars(words))
        return self.type_at(name, problems) if name else None

    def _single(self, name: str) -> Type | None:
        found = _TYPES.get(fold(name)) or (word(name) if name in self.families else None)
        return found or (CARDS if fold(name) == "group" else None)

    def _warn_of_near_misses(self, family: str, words: Node, problems: Problems) -> None:
        """A group may bring new words, so a slip there would quietly make one."""
        known = self.families[family]
        for name, details in words_in(words) if len(known) < _MOST_COMPARED else ():
            new = not details and fold(name.text) not in known and name.text.isalpha() and problems.has_room
            if new and (meant := self._nicknames.get((family, fold(name.text))) or closest(name.text, known)):
                meant = known[fold(meant)].name
                told = f"{quote(name.text)} would be a new {family}. Did you mean {quote(meant)}?"
                problems.warn(name.place, f'{told} If not, list it under "words".', "unknown-word")

    def _open_family(self, family: Scalar, of_cards: bool, problems: Problems) -> bool:
        if family.text in _RESERVED_FAMILIES or not family.text.isidentifier():
            message = f"{quote(family.text)} cannot name a family of words. Choose another single word."
            problems.error(family.place, message, "bad-name")
            return False
        self.families.setdefault(family.text, {})
        if len(self.families) > limits.NAMES:
            raise refusal(family.place, f"There are too many families: the limit is {limits.NAMES}.", "limit")
        if of_cards:
            self.attributes[family.text] = None
        return True

    def _add(self, family: str, name: Scalar, details: Node | None, problems: Problems) -> str:
        words, folded = self.families[family], fold(name.text)
        if not name.text.strip():
            problems.error(name.place, "A word cannot be empty.", "bad-name")
        if folded not in words:
            most = limits.NAMES if family == MOVE.family else limits.LIST_LENGTH
            if len(words) == most:
                raise refusal(name.place, f"There are too many {family}s: the limit is {most:,}.", "limit")
            words[folded] = Word(name.text, name.text, name.text)
            self._homes.setdefault(folded, []).append(family)
        known = words[folded]
        if details:
            typed = text_at(details, "typed", known.typed)
            shown = text_at(details, "shown", typed if known.shown == known.typed else known.shown)
            called = [each.text for each in scalars(part(details, "called"))]
            for nickname in (typed, *called):
                self._nicknames.setdefault((family, fold(nickname)), known.name)
            every_name = tuple(dict.fromkeys([*known.called, *called]))
            ink = text_at(details, "ink", known.ink)
            words[folded] = replace(known, typed=typed, shown=shown, called=every_name, ink=ink)
        return known.name


def means_all(family: str, node: Node) -> bool:
    """As in `suit: every(suit)`, with which one group of cards fits any pack."""
    return isinstance(node, Scalar) and "".join(node.text.split()) == f"every({family})"


def words_in(node: Node) -> Iterator[tuple[Scalar, Node | None]]:
    """Each word of a list, with its details."""
    for item in listed(node):
        yield from [(item, None)] if isinstance(item, Scalar) else pairs(item)


def _families_in(sheet: Sheet) -> Iterator[tuple[Scalar, Node, bool]]:
    """Each list of words, and whether it is in a group of cards."""
    for family, words in pairs(sheet["words"]):
        yield family, words, False
    for group in (*listed(sheet["cards"]), *listed(part(sheet["backs"], "cards"))):
        yield from ((family, words, True) for family, words in pairs(group) if family.text not in GROUP_KEYS)
