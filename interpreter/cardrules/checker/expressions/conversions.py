"""What may stand for what, and how to tell a player when it may not."""

from cardrules.model.expressions import Builtin, Constant, Expression, Local, Search
from cardrules.model.types import (
    CARD,
    CARDS,
    GROUPS,
    MAY_BE_NONE,
    NONE,
    NUMBER,
    PLAYER,
    TEXT,
    YES_NO,
    ZONE,
    ZONES,
    Type,
    list_of,
)
from cardrules.source.text import quote

EMPTY = list_of(NONE)


def converted(found: Expression, wanted: Type) -> Expression | None:
    kind = found.type
    if kind == wanted:
        return found
    if wanted.item and kind in (NONE, EMPTY):
        return Constant(wanted, (), place=found.place, written=found.written)
    if kind == NONE and wanted.kind in MAY_BE_NONE:
        return Constant(wanted, None, place=found.place, written=found.written)
    if kind == ZONE and wanted == CARDS:
        return wrapped("cards_in", CARDS, found)
    if kind == ZONES and wanted == GROUPS:
        cards = as_cards(Local(ZONE, "(zone)"))
        return Search(GROUPS, "each", "(zone)", found, result=cards, place=found.place, written=found.written)
    if kind == wanted.item and kind.kind in MAY_BE_NONE:
        return wrapped("list", wanted, found)
    return None


def wrapped(name: str, kind: Type, inner: Expression) -> Builtin:
    return Builtin(kind, name, (inner,), place=inner.place, written=inner.written)


def as_cards(found: Expression) -> Expression:
    """A zone as its cards, and anything else as it is."""
    return wrapped("cards_in", CARDS, found) if found.type == ZONE else found


def describe(kind: Type) -> str:
    if kind == GROUPS:
        return "groups of cards"
    if kind.item:
        name = str(kind.item)
        plain = kind.item.kind != "yes/no" and " " not in name
        return "an empty list" if kind == EMPTY else f"a list of {name}s" if plain else "a list of words"
    if kind.family in ("number", "text", "card", "player", "zone", "rule"):
        return f"a word of the family {kind.family}"
    if " " in kind.family:
        return kind.family[:200]
    named = {"yes/no": "yes or no", "text": "text", "none": "none"}.get(kind.kind)
    return named or f"{'an' if str(kind)[0] in 'aeio' else 'a'} {kind}"


def mismatch(found: Expression, wanted: Type) -> str:
    subject = quote(found.written) if found.written else "This"
    if found.type == NONE:
        return f"This needs {describe(wanted)}, which is never none."
    return (
        f"{subject} is {describe(found.type)}, but {describe(wanted)} is needed here.{_advice(found, wanted)}"
    )


def _advice(found: Expression, wanted: Type) -> str:
    kind, text = found.type, found.written if 0 < len(found.written) <= 40 else "..."
    several = kind.item or (CARD if kind == ZONE else None)
    if wanted == YES_NO and (kind == NUMBER or several or kind.kind in MAY_BE_NONE):
        test = f"{text} > 0" if kind == NUMBER else f"count({text}) > 0" if several else f"{text} != none"
        if isinstance(found, Constant) and kind.kind == "word":
            test = f"card.{kind.family} == {text}"
        return f" Compare it with something, as in {test}."
    if kind == GROUPS and wanted == CARDS:
        return f" For all their cards, write together({text})."
    if wanted == NUMBER and several:
        return f" For how many there are, write count({text})."
    if wanted == NUMBER and kind.kind == "word":
        return f" For its number, write number({text})."
    if wanted == NUMBER and kind == YES_NO:
        return f" Write 1 if {text} else 0." if not isinstance(found, Constant) else ""
    if wanted == NUMBER and kind == CARD:
        return f" For its number, write number({text}.rank)."
    if kind == PLAYER and wanted == NUMBER:
        return f" Say how many, as in 1, or count({text}.hand) for as many as they hold."
    if kind == PLAYER and wanted in (ZONE, CARDS):
        return f" For their cards, write {text}.hand."
    if several == wanted == PLAYER:
        return (
            f' For each of them, put the step under "for_each: other in {text}" and "do:", and write other'
            f" here. For just one, write first({text})."
        )
    if several == wanted:
        return f" For one of them, write first({text})."
    if kind == CARD and wanted.kind == "word":
        return f" Write {text}.{wanted.family}."
    if wanted == CARD and (kind in (NUMBER, TEXT) or kind.kind == "word"):
        return f" Test a part of the card, as in card.{kind.family or 'rank'} == {text}."
    if several == CARD and wanted.item and wanted.item.family:
        return f" Write any card in {text} where card.{wanted.item.family} == ..."
    if wanted == PLAYER and kind == NUMBER:
        return " Write left_of(player) for a neighbour, or item(seats, 2) for a seat."
    if wanted.kind == "word" and kind == NUMBER:
        return f" To compare it with a {wanted.family}, put number(...) round that."
    return ""
