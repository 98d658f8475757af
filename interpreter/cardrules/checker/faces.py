"""The faces of cards: their attributes, their backs, and the steps that turn them or treat them as others."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256

from cardrules.checker.equipment import Deck
from cardrules.checker.expressions.atoms import printed
from cardrules.checker.fields import part, scalar_at
from cardrules.checker.names import Names, Scope
from cardrules.model.expressions import Builtin, Constant, Expression, Local, Read
from cardrules.model.ruleset import Card, Looks, Parameter, Value, Variable
from cardrules.model.steps import Assign, ForEach, Step
from cardrules.model.types import CARD, CARDS, YES_NO, word
from cardrules.source.diagnostics import Place
from cardrules.source.text import counted, quote

_CARD = Local(CARD, "card", written="card")


def attributes_of(names: Names) -> dict[str, Value]:
    """Each attribute as a value, so that rules can adjust it. `looks_of` finishes them."""
    parameters = (Parameter("card", CARD),)
    return {
        name: Value(name, name, parameters, word(name), printed(names, _CARD, name), text=f"A card's {name}.")
        for name in names.vocabulary.attributes
    }


def find_flipped(scope: Scope) -> None:
    """The variable that says when the cards show their backs."""
    assert scope.sheet
    if not (when := scalar_at(scope.sheet["backs"], "when")):
        return
    entry = scope.find("term", when.text)
    made = entry and entry.made
    if entry and isinstance(made, Variable) and made.type == YES_NO:
        entry.used = True
        if scope.names.flipped not in (None, made):
            scope.problems.error(
                when.place, "An earlier file turns the pack by another variable.", "duplicate"
            )
        scope.names.flipped = made
    elif not (entry and entry.section == "variables" and made is None):
        told = f'"when" names a yes/no variable of the table, and {quote(when.text)} is not one.'
        scope.problems.error(when.place, told, "wrong-type")


def pack_of(scopes: Sequence[Scope]) -> tuple[tuple[Card, ...], list[Card]]:
    """Every card, and every face that the pack could show with any options."""
    fronts, backs = Deck(), Deck()
    back_of: dict[Card, Card] = {}
    for scope in scopes:
        assert scope.sheet
        earlier = len(fronts.cards), len(backs.cards)
        fronts.add(scope, scope.sheet["cards"])
        if node := part(scope.sheet["backs"], "cards"):
            backs.add(scope, node)
            back_of |= _paired(scope, node.place, fronts.cards[earlier[0] :], backs.cards[earlier[1] :])
    faces = [*fronts.faces.values(), *backs.faces.values()]
    if not back_of:
        return tuple(fronts.cards), faces
    # A card that was given no back is the same on both sides.
    whole = {card: replace(card, back=back_of.get(card, card)) for card in fronts.cards}
    return tuple(whole[card] for card in fronts.cards), faces


def _paired(scope: Scope, place: Place, fronts: list[Card], backs: list[Card]) -> dict[Card, Card]:
    """Kinds with as many copies go together, in an order that is scattered and always the same."""
    copies = Counter(fronts), Counter(backs)
    kinds = [Counter(side.values()) for side in copies]
    if odd := next(iter((kinds[0] - kinds[1]) + (kinds[1] - kinds[0])), 0):
        told = (
            f"Each kind of card in this file needs a kind of back with as many copies. With {odd} of each, "
            f"there are {counted(kinds[0][odd], 'kind')} of card and {kinds[1][odd]} of back."
        )
        scope.problems.error(place, told, "bad-declaration")
        return {}
    scattered = sorted(copies[1], key=lambda back: (copies[1][back], sha256(back.typed.encode()).digest()))
    return dict(zip(sorted(copies[0], key=copies[0].__getitem__), scattered, strict=True))


def looks_of(names: Names, cards: Sequence[Card]) -> Looks:
    """Once every step is known, so that only a ruleset that treats a card as another pays for it."""
    claim = names.hidden.get("claim")
    subject: Expression = _CARD
    if claim:
        claimed = Read(CARD, claim, _CARD)
        plain = Builtin(YES_NO, "==", (claimed, Constant(CARD, None)))
        subject = Builtin(CARD, "if", (plain, _CARD, claimed), written="card")
    for name, value in names.attributes.items():
        value.body = printed(names, subject, name)
    specimens = tuple(dict.fromkeys(cards)) if names.uses_specimens else ()
    return Looks(specimens, names.hidden.get("face up"), names.hidden.get("face down"), claim, names.flipped)


def turned(names: Names, place: Place, cards: Expression, face: str) -> list[Step]:
    steps: list[Step] = []
    for side in ("up", "down"):
        held = Read(CARDS, names.hide(f"face {side}", CARDS))
        others = Builtin(CARDS, "without", (held, cards), place=place)
        both = Builtin(CARDS, "join", (others, cards), place=place)
        steps.append(Assign(place, held, both if side == face else others))
    return steps


def treated(names: Names, place: Place, cards: Expression, claim: Expression) -> list[Step]:
    names.uses_specimens = True
    held = Read(CARD, names.hide("claim", CARD, "card"), Local(CARD, "(card)"))
    return [ForEach(place, "(card)", cards, (Assign(place, held, Builtin(CARD, "specimen", (claim,))),))]
