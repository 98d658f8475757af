name: Red Queens
text: A red Queen is a 5, for every other rule too. It is still typed as a Queen.
for: [goono, crazy-eights]

options:
  rank: {type: rank, default: Q, text: The rank whose red cards change.}
  becomes: {type: rank, default: 5, text: The rank that they have instead.}

rules:
  red-queens:
    text: A red {rank} is a {becomes}, for every other rule too.
    adjust: rank
    if: card.printed.rank == rank and card.colour == red
    to: becomes

examples:
  - name: it matches a 5, is laid with one, and neither skips nor matches a black Queen
    ruleset: goono
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 5S QH 3C 4C, Bo: QS 5D 6D, Cy: 6C 8C}, pile: 5C}
    steps:
      - Ann: play 5S QH
      - {Bo: play QS, refused: true}
      - Bo: play 5D
  - name: it is no part of a royal flush
    ruleset: goono
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: AH KH QH JH 10H, Bo: 5D 6D}, pile: 5C}
    steps:
      - expect: {over: false}
  - name: it skips where 5s do, and is the twin of its 5
    ruleset: goono
    with: [fives-skip, jump-in]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: QH 3C 4C, Bo: 5H 3D 6D, Cy: 6C 8C, Di: 3S 4S}, pile: 9H}
    steps:
      - Ann: play QH
      - expect: {turn: Cy}
      - Bo: jump 5H
      - expect: {turn: Di}
  - name: it counts 5 points
    ruleset: crazy-eights
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H, Bo: QD QS}, pile: 9H}
    steps:
      - Ann: play 3H
      - expect: {score: {Ann: 15}}
