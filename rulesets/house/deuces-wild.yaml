name: Deuces wild
text: A {rank} stands for any card in a meld, but costs {cost} if it is left in the hand.
for: [rummy, gin-rummy, lib/melds/draw-and-discard]

options:
  rank: {type: rank, default: 2, text: The wild rank.}
  cost: {type: number, default: 15, min: 0, max: 50, text: What a wild card counts.}

rules:
  deuces-wild:
    text: A {rank} stands for any card in a meld.
    allow: wild
    if: card.rank == rank
  dear-deuces:
    text: A {rank} counts {cost}.
    adjust: points
    if: card.rank == rank
    to: cost

examples:
  - name: a 2 fills a gap in a run
    ruleset: rummy
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 4H 6H 2C 9D KS, Bo: 2D AC}, pile: 8H}
    steps:
      - Ann: take
      - {Ann: meld 4H 2C 6H 8H, refused: true}
      - Ann: meld 4H 2C 6H
      - expect: {that: deadwood(Bo.hand) == 16}
