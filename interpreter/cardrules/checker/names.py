"""Everything that a ruleset names, and what each name means from where it is used."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from cardrules.checker.fields import TRUTHS, every_scalar, part
from cardrules.checker.problems import Problems, Spoiled
from cardrules.checker.sheets import Sheet
from cardrules.checker.vocabulary import Vocabulary
from cardrules.model.expressions import Local, within
from cardrules.model.ruleset import Declaration, Move, Value, Variable, Zone
from cardrules.model.types import Expression, Type
from cardrules.source import limits
from cardrules.source.diagnostics import Place, refusal
from cardrules.source.nodes import Node, Scalar
from cardrules.source.text import fold, quote
from cardrules.syntax.expression_parser import KEYWORDS

# Options, values and the table's variables are all terms. "player" and "card" hold what each of those has.
Space = Literal["term", "player", "card", "action", "move", "rule"]


@dataclass(eq=False)
class Entry:
    """A declared name. `made` stays None until it is checked, and for good if it has an error."""

    sheet: Sheet
    section: str
    key: Scalar
    node: Node
    made: Declaration | None = None
    pending: bool = False
    used: bool = False
    removed: bool = False
    # The move that a file declared under this name as it removed this one.
    successor: "Entry | None" = None

    def latest(self) -> "Entry":
        entry = self
        while entry.successor:
            entry = entry.successor
        return entry

    @property
    def name(self) -> str:
        return self.key.text

    @property
    def size(self) -> int:
        """The words in its tests and steps."""
        written = (each for key in ("if", "do", "to", "takes") for each in every_scalar(part(self.node, key)))
        return 1 + sum(len(re.findall(r"\w+", each.text)) for each in written)

    @property
    def noun(self) -> str:
        return self.section.removesuffix("s")


@dataclass
class Piles:
    """A family of zones. With `words`, there is one for each word of that family."""

    name: str
    zones: list[Zone]
    words: str = ""

    @property
    def plural(self) -> str:
        return self.name + ("es" if self.name.endswith(("s", "x", "ch", "sh")) else "s")


class Names:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.zones: dict[str, Zone] = {}
        # Each under both its name and its plural.
        self.piles: dict[str, Piles] = {}
        self.used_zones: set[str] = set()
        self.attributes: dict[str, Value] = {}
        # The recipe's settings, each under its option's full name.
        self.settings: list[tuple[str, str]] = []
        # Each after those that it uses.
        self.values_in_order: list[Value] = []
        self.lets: list[tuple[Scalar, Binding]] = []
        self.mistakes: dict[str, str] = {}
        self.without: set[str] = set()
        self.measures: dict[str, None] = {}
        self.uses_specimens = False
        self.flipped: Variable | None = None
        # For each variable that lasts for some turns, how many.
        self.lifetimes: dict[Variable, Expression] = {}
        # For each variable that `last_turn` reads, its copy.
        self.remembered: dict[Variable, Variable] = {}
        # The reactions whose maker a pause wants to know.
        self.reactions: set[Move] = set()
        # The language's own variables, which a ruleset has only if it needs them.
        self.hidden: dict[str, Variable] = {}
        # Expressions that are read once the ruleset is made can add nothing to it.
        self.finished = False
        self._copied = 0
        self.sections: dict[str, list[Entry]] = {}
        self._spaces: dict[Space, dict[str, list[Entry]]] = {}

    def hide(self, name: str, kind: Type, per: Any = "table", reset: Any = "round") -> Variable:
        """A hidden variable. The brackets keep its name apart from any that a file may declare."""
        return self.hidden.setdefault(name, Variable(f"({name})", f"({name})", kind, per, reset))

    def copy(self, place: Place | None, words: int) -> None:
        """Counts what is written once and compiled many times, so that a small file stays a small program."""
        total = self._copied + words
        self._copied = self._copied if self.finished else total
        if total > limits.COPIED_WORDS:
            told = (
                "Too much here is repeated for each of many moves, actions or piles. Counted each time, "
                f"the limit is {limits.COPIED_WORDS:,} words in all."
            )
            raise refusal(place, told, "limit")

    def declare(self, space: Space, entry: Entry) -> None:
        self.sections.setdefault(entry.section, []).append(entry)
        self._spaces.setdefault(space, {}).setdefault(entry.name, []).append(entry)

    def section(self, name: str) -> list[Entry]:
        return self.sections.get(name, [])

    def all_called(self, space: Space, name: str) -> list[Entry]:
        """In the order of files, whoever sees them."""
        return self._spaces.get(space, {}).get(name, [])

    def nearest(self, space: Space, name: str, sight: int) -> Entry | None:
        for entry in reversed(self.all_called(space, name)):
            if entry.sheet.bit & sight:
                return entry
        return None

    def visible(self, space: Space, sight: int) -> Iterator[Entry]:
        for name in self._spaces.get(space, ()):
            if entry := self.nearest(space, name, sight):
                yield entry


@dataclass(eq=False)
class Binding:
    """A local. Its `type` is None when what it names has an error."""

    name: str
    type: Type | None
    settable: bool = False
    used: bool = False


@dataclass
class Waiting:
    """While values are checked: those under way, and those that the present one turns out to need."""

    under_way: dict[Entry, None] = field(default_factory=dict)
    needed: list[Entry] = field(default_factory=list)


@dataclass
class Scope:
    """Where an expression stands. Without a `sheet`, it sees every file, and `players` by folded name."""

    names: Names
    problems: Problems
    sheet: Sheet | None
    locals: dict[str, Binding] = field(default_factory=dict)
    players: Mapping[str, int] = field(default_factory=dict)
    waiting: Waiting | None = None
    # Locals of steps that have ended, to explain why they are out of reach.
    ended: set[str] = field(default_factory=set)
    # In a rule: the further names that its hook gives it, and the locals that those are written in.
    also: Mapping[str, Expression] = field(default_factory=dict)
    handed: Mapping[str, Binding] = field(default_factory=dict)

    @property
    def sight(self) -> int:
        return self.sheet.sight if self.sheet else -1

    def seeing(self, kinds: Mapping[str, Type | None]) -> "Scope":
        return replace(self, locals=self.locals | {name: Binding(name, kind) for name, kind in kinds.items()})

    def find(self, space: Space, name: str) -> Entry | None:
        return self.names.nearest(space, name, self.sight)

    def find_value(self, name: str) -> Entry | None:
        """For a place where no option or variable could be meant."""
        seen = (each for each in self.names.all_called("term", name)[::-1] if each.sheet.bit & self.sight)
        return next((each for each in seen if each.section == "values"), None)

    def takes_something(self, name: str) -> bool:
        entry = self.find_value(name)
        return bool(entry and part(entry.node, "takes"))

    def known(self, space: Space) -> list[str]:
        return [entry.name for entry in self.names.visible(space, self.sight)]

    def use(self, entry: Entry) -> Declaration:
        """Raises Spoiled if it has an error, or is a value that is still to be checked."""
        entry.used = True
        if entry.pending and self.waiting:
            self.waiting.needed.append(entry)
        if entry.made is None:
            raise Spoiled
        return entry.made

    def further(self, name: str) -> Expression | None:
        """What a name under the hook's `also` stands for, unless a local that it rests on is hidden here."""
        if not (found := self.also.get(name)):
            return None
        parts = [*within(found)]
        self.names.copy(found.place, len(parts))
        used = (each.name for each in parts if isinstance(each, Local))
        return found if all(self.locals[n] is self.handed[n] for n in used if n in self.handed) else None

    def instead_of(self, name: str) -> str:
        """A sentence on a name that a file lists under `mistakes`, with its leading space, or nothing."""
        meant = self.names.mistakes.get(name)
        return f" Write {meant}." if meant else ""

    def out_of_sight(self, space: Space, name: str) -> str:
        """A sentence on a name that only some other file has, with its leading space, or nothing."""
        if others := self.names.all_called(space, name):
            home = others[-1].sheet.name
            return f' It is in {home}, which this file does not see. Name that under "for" or "extends".'
        alone = self.sheet and not any(self.sheet[key] for key in ("for", "extends", "cards"))
        return ' If this is a house rule, say which game it is for, as in "for: goono".' if alone else ""


def check_name(name: Scalar, problems: Problems) -> None:
    """Reports a name that no expression could use."""
    text = name.text
    if text in KEYWORDS or fold(text) in (*TRUTHS, "none"):
        problems.error(
            name.place, f"{quote(text)} has a meaning of its own. Choose another name.", "bad-name"
        )
    elif not text.replace("\u200c", "").replace("\u200d", "").isidentifier():
        mended = "_".join(text.replace("-", " ").split())
        advice = f"Write {quote(mended)}." if mended.isidentifier() else "Start it with a letter."
        message = f"{quote(text)} is used in expressions, so it may hold only letters, digits and _. {advice}"
        problems.error(name.place, message, "bad-name")
