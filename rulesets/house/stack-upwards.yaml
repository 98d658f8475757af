name: Stack upwards
text: >-
  A draw card may be answered with any worth at least as much as the last one. Suits do not matter, and the
  first player who does not answer takes the sum with `draw`.
for: lib/shedding

rules:
  stack-as-much-or-more:
    text: A draw card may be answered with any worth at least as much as the last one.
    allow: answers
    if: all card in cards where plus(card) >= max(plus(last(pot_cards)), 1)
  the-rising-stack-waits:
    text: The first player who does not answer takes the sum with `draw`.
    allow: pot_waits

examples:
  - name: a draw four goes on a draw two, but not the other way round
    ruleset: uno
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R+2 R1 G+2, Bo: B+2 R3 R4, Cy: W+4 G1 G2}, pile: R9}
    steps:
      - Ann: play R+2
      - Bo: play B+2
      - Cy: play W+4; green
      - {Ann: play G+2, refused: true}
      - Ann: draw
      - expect: {turn: Bo, count: {Ann: 10}}
  - name: in Goono it is the last card that must be met, not the whole pot
    ruleset: goono
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH KS KD 3C 4D, Bo: JOKER 4C 5C, Cy: KC 8C}, pile: 9H}
    steps:
      - Ann: play KH KS KD
      - Bo: play JOKER; clubs
      - {Cy: play KC, refused: true}
      - Cy: draw
      - expect: {count: {Cy: 12}}
