name: Stacked waiting
text: Each 4 adds a turn to be missed, by the first player who does not add a 4. With one, `draw` declines.
for: lib/shedding
extends: lib/shedding/waiting

options:
  rank: {type: rank, default: 4, text: The rank that makes a player wait.}

rules:
  fours-wait:
    text: A {rank} makes the next player miss a turn, unless they add another.
    adjust: waits
    if: card.rank == rank
    to: 1

examples:
  - name: one 4 costs exactly one turn
    ruleset: uno
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R4 R1 R2 R3, Bo: R5 B6}, pile: R9}
    steps:
      - Ann: play R4
      - Ann: play R1
      - Bo: play R5
  - name: two cost exactly two, and only a 4 may be added
    ruleset: crazy-eights
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 4H 2S 3S 9S KD, Bo: 4S 5H 5S 6S KC, Cy: 7S 8C}, pile: 9H}
    steps:
      - Ann: play 4H
      - {Bo: play 5H, refused: only a card that adds}
      - Bo: play 4S
      - Ann: play 2S
      - Bo: play 5S
      - Ann: play 3S
      - Bo: play 6S
      - Cy: play 7S
  - name: a player may keep their 4, and draws no card
    ruleset: uno
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R4 R1 R2, Bo: G4 B6, Cy: R5 Y1}, pile: R9}
    steps:
      - Ann: play R4
      - Bo: draw
      - expect: {turn: Cy, count: {Bo: 2}, that: Bo.turns_to_miss == 0}
  - name: in Bingo a trade is no way round it
    ruleset: bingo
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R4 R1 R2, Bo: G4 B6}, pile: R9}
    steps:
      - Ann: play R4
      - {Bo: trade, refused: true}
