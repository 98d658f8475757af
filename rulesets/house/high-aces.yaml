name: High Aces
text: An Ace may also end a run after the King, though no run goes round the corner. It counts {cost}.
for: [rummy, gin-rummy, lib/melds/draw-and-discard]

options:
  cost: {type: number, default: 15, min: 1, max: 50, text: What an Ace counts.}

rules:
  high-aces:
    text: An Ace may follow a King.
    adjust: span
    to: >-
      min(value, (highest of order(c.rank) for c in cards) - (lowest of order(c.rank) for c in cards) + 1)
  dear-aces:
    text: An Ace counts {cost}.
    adjust: points
    if: card.rank == A
    to: cost

examples:
  - name: an Ace is high or low, but not both
    ruleset: gin-rummy
    players: [Ann, Bo]
    given: {hand: {Ann: QH KH AH AC 2C 3C, Bo: KS AS 2S}}
    steps:
      - expect: {that: deadwood(Ann.hand) == 0 and deadwood(Bo.hand) == 27}
