name: What a card is
# The questions that the other rules ask of a card. A game or house rule answers them.

words:
  rank: []
  suit: []
  colour: []

values:
  wild: {text: Whether a card goes on anything and names a suit., takes: [card], is: no}
  plus:
    text: How many cards it adds to the pot.
    takes: [card]
    already_changed: {top: "Write `card` for the card just laid, and `beneath(card)` for the one under it."}
    is: 0
  skips:
    text: How many players it skips.
    takes: [card]
    already_changed: {top: "Write `card` for the card just laid, and `beneath(card)` for the one under it."}
    is: 0
  reverses:
    text: Whether it turns the direction of play.
    takes: [card]
    already_changed: {top: "Write `card` for the card just laid, and `beneath(card)` for the one under it."}
    is: no
  special:
    text: Whether a card has any effect.
    takes: [card]
    is: wild(card) or plus(card) > 0 or skips(card) > 0 or reverses(card)
  points: {text: What a card counts when hands are scored., takes: [card], is: number(card.rank)}
  in_sequence: {text: Whether a card's rank has a place in a run., takes: [card], is: card.suit != none}
  hinders:
    text: Whether a card keeps the next player from playing.
    takes: [card]
    is: plus(card) > 0 or skips(card) > 0 or reverses(card)
