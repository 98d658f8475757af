"""The parts of an example, read from YAML nodes. Whatever is amiss is an error with its place."""

from collections.abc import Collection
from dataclasses import replace

from cardrules.checker.fields import TRUTHS, is_blank, listed
from cardrules.source.diagnostics import RulesetError, refusal
from cardrules.source.nodes import Entries, Node, Scalar
from cardrules.source.text import fold, quote, suggest


def malformed(node: Node, message: str) -> RulesetError:
    return refusal(node.place, message, "bad-example")


def scalar(node: Node, wanted: str) -> Scalar:
    if not isinstance(node, Scalar) or not node.text.strip():
        raise malformed(node, f"This should be {wanted}.")
    return node


def entries(node: Node, wanted: str, known: Collection[str] | None = None) -> Entries:
    if not isinstance(node, Entries):
        raise malformed(node, f"This should be {wanted}.")
    if known is not None:
        for key in node.keys.values():
            if key.text not in known:
                raise unknown(key, "key", known)
    return node


def unknown(name: Scalar, kind: str, known: Collection[str]) -> RulesetError:
    advice = suggest(name.text, known) or f" Use one of: {', '.join(known)}."
    return malformed(name, f"There is no {kind} {quote(name.text)} here.{advice}")


def names(node: Node | None, wanted: str) -> list[Scalar]:
    """`Ann, Bo` is the list that was meant, though its brackets were left off."""
    written = [scalar(each, wanted) for each in listed(node)]
    return [replace(each, text=name.strip()) for each in written for name in each.text.split(",")]


def yes_or_no(node: Node) -> bool | None:
    return TRUTHS.get(node.text.lower()) if isinstance(node, Scalar) else None


def whole_number(node: Node) -> int:
    try:
        return int(scalar(node, "a whole number").text)
    except ValueError:
        raise malformed(node, "This should be a whole number.") from None


def one_of(node: Node, kind: str, known: Collection[str]) -> str:
    """The known name that is written here, in any letter case."""
    name = scalar(node, f"the name of a {kind}")
    for each in known:
        if fold(each) == fold(name.text):
            return each
    raise unknown(name, kind, known)


def card_names(node: Node) -> list[str]:
    parts = listed(node)
    texts = [part.text for part in parts if isinstance(part, Scalar)]
    if len(texts) < len(parts):
        raise malformed(node, "This should be cards, with spaces between them.")
    return " ".join(texts).replace(",", " ").split()


def face_up(card: str) -> str:
    """A card's name, without the brackets that lay it face down."""
    return card.removeprefix("(").removesuffix(")")


def settings(node: Node | None) -> dict[str, str]:
    """Options as `--set` would be given them."""
    if node is None or is_blank(node):
        return {}
    return {
        name: ",".join(scalar(part, "a value for this option").text for part in listed(value))
        for name, value in entries(node, "options and their values, like {rounds: 1}").values.items()
    }
