"""The types of the language, and the roots of its expressions and steps, which declarations hold."""

from dataclasses import dataclass, field
from typing import Literal

from cardrules.source.diagnostics import Place
from cardrules.source.trees import tree_node

Kind = Literal["number", "yes/no", "text", "card", "player", "zone", "rule", "word", "list", "none"]


@dataclass(frozen=True, slots=True)
class Type:
    """`family` names the words that a word belongs to, such as `suit`; `item` is a list's type."""

    kind: Kind
    family: str = ""
    item: "Type | None" = None

    def __str__(self) -> str:
        if self.item and self.item.item:
            return "groups"
        return f"list of {self.item}" if self.item else self.family or self.kind


def list_of(item: Type) -> Type:
    return Type("list", item=item)


def word(family: str) -> Type:
    return Type("word", family)


NUMBER = Type("number")
YES_NO = Type("yes/no")
TEXT = Type("text")
CARD = Type("card")
PLAYER = Type("player")
ZONE = Type("zone")
RULE = Type("rule")
NONE = Type("none")
CARDS = list_of(CARD)
GROUPS = list_of(CARDS)
ZONES = list_of(ZONE)
PLAYERS = list_of(PLAYER)

MAY_BE_NONE = ("card", "player", "word", "rule", "zone")


@tree_node
class Expression:
    type: Type
    place: Place | None = field(default=None, kw_only=True, repr=False)
    written: str = field(default="", kw_only=True, repr=False)


@tree_node
class Step:
    place: Place = field(repr=False)


Steps = tuple[Step, ...]
