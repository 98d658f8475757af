name: Slap the six
text: After a 6 everyone types `slap`, its player too, and the slowest draws 2.
for: lib/shedding

options:
  rank: {type: rank, default: 6, text: The rank that is slapped.}
  penalty: {type: number, default: 2, min: 1, max: 50, text: Cards that the slowest draws.}

rules:
  slapped-sixes-are-special: {text: "A {rank} has an effect.", allow: special, if: card.rank == rank}
  slap-the-six:
    text: After a {rank} everyone types `slap`, and the slowest draws {penalty}.
    after: effect
    if: card.rank == rank
    do:
      - ask: players
        question: Slap!
        from: [slap]
        race: yes
        do:
          - {if: place == count(players), take: {count: penalty, player: asked}}

examples:
  - name: play waits for every slap, and the last one costs two cards
    ruleset: uno
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R6 G1 G2, Bo: R3 B4, Cy: Y1 Y2}, pile: R9}
    steps:
      - Ann: play R6
      - Cy: slap
      - {Bo: play R3, refused: true}
      - Bo: slap
      - Ann: slap
      - expect: {turn: Bo, count: {Ann: 4, Bo: 2, Cy: 2}}
  - name: in Bingo this slap is no empty slap, and the 6 can then be slapped with its twin
    ruleset: bingo
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R6 G1 G2, Bo: R3 B4, Cy: R6 Y1 Y2}, pile: R9}
    steps:
      - Ann: play R6; slap
      - Cy: slap
      - Bo: slap
      - Cy: slap R6
      - expect: {asked: [Ann, Bo, Cy], count: {Ann: 2, Bo: 4, Cy: 2}}
