"""How cards lie: turned up, turned down, or treated as another. `Ruleset.looks` has the variables."""

from cardrules.compiler.program import Program
from cardrules.compiler.runtime import NOBODY, Cards, State
from cardrules.model.functions import without


def showing(program: Program, state: State, viewer: int, slot: int, *, claims: bool = False) -> Cards:
    """The cards of a zone that lie open to this viewer. With `claims`, also those turned down."""
    layout, looks = program.layout, program.ruleset.looks
    spot, cards = layout.spots[slot], state[slot]
    seen_by = spot.zone.seen_by
    if not (seen_by == "everyone" or (seen_by == "owner" and spot.owner == viewer != NOBODY)):
        cards = cards[: 1 if seen_by == "top" else 0]
    if looks.down and not claims:
        cards = without(cards, state[layout.slots[looks.down.key]])
    if looks.up and (up := state[layout.slots[looks.up.key]]):
        cards = layout.pack(card for card in state[slot] if card in up or card in cards)
    return cards


def straighten(program: Program, state: State, cards: Cards, *, wholly: bool) -> None:
    """A card that moves is no longer turned up. In a hand or a shuffle, it is `wholly` itself again."""
    layout, looks = program.layout, program.ruleset.looks
    for variable in filter(None, (looks.up, looks.down if wholly else None)):
        slot = layout.slots[variable.key]
        state[slot] = without(state[slot], cards) if state[slot] else state[slot]
    for card in cards if wholly and looks.claim else ():
        assert looks.claim
        state[layout.slots[looks.claim.key] + card] = layout.no_card
