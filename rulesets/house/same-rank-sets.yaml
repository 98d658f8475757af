name: Same-rank sets
text: Cards of one rank may be laid together, and each takes effect. Only the first has to match.
for: lib/shedding

rules:
  one-rank-together:
    text: Cards of one rank may be laid together, and each takes effect. Only the first has to match.
    allow: joins
    if: card.rank == last(cards).rank

examples:
  - name: two skips skip two, and two draw twos cost four
    ruleset: uno
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: RS GS G1 R2, Bo: B3 B4, Cy: Y1 Y2, Di: G+2 B+2 Y3 Y4}, pile: R9}
    steps:
      - {Ann: play RS R2, refused: true}
      - {Ann: play GS RS, refused: true}
      - Ann: play RS GS
      - Di: play G+2 B+2
      - expect: {turn: Bo, top: B+2, count: {Ann: 6}}
  - name: two reverses undo each other, and two wilds name one colour
    ruleset: uno
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: RR GR G1 R2, Bo: W W B3 B4, Cy: Y1 Y2}, pile: R9}
    steps:
      - Ann: play RR GR
      - Bo: play W W; yellow
      - expect: {turn: Cy, direction: clockwise, asked: []}
  - name: in Bingo two 0s pass the hands twice
    ruleset: bingo
    options: {plain_first_card: no}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R0 G0 G1 G2, Bo: B3 B4, Cy: Y1 Y2}, pile: R9}
    steps:
      - Ann: play R0 G0
      - expect: {turn: Bo, hand: {Cy: G1 G2, Ann: B3 B4, Bo: Y1 Y2}}
