name: Fives skip
text: Each {rank} skips the next player.
for: lib/shedding

options:
  rank: {type: rank, default: 5, text: The rank that skips.}

rules:
  fives-skip:
    text: Each {rank} skips the next player.
    adjust: skips
    if: card.rank == rank
    to: 1

examples:
  - name: a 5 skips one player, and two skip two
    ruleset: goono
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 5H 3C, Bo: 4C 6C, Cy: 5S 5D 8C, Di: 3D 4D}, pile: 9H}
    steps:
      - Ann: play 5H
      - expect: {turn: Cy}
      - Cy: play 5S 5D
      - expect: {turn: Bo}
