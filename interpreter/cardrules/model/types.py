"""The types of the language."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["number", "yes/no", "text", "card", "player", "zone", "rule", "word", "list", "none"]


@dataclass(frozen=True, slots=True)
class Type:
    """`family` names the words that a word belongs to, such as `suit`; `item` is a list's type."""

    kind: Kind
    family: str = ""
    item: "Type | None" = None

    def __str__(self) -> str:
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
PLAYERS = list_of(PLAYER)

MAY_BE_NONE = ("card", "player", "word", "rule")
