name: Stacking
text: >-
  A draw card may be answered with one of the same kind, and the first player who does not takes the sum with
  `draw`. Suits do not matter, and a game's own answers still stand.
for: lib/shedding

rules:
  stack-the-same-kind:
    text: A draw card may be answered with one of the same kind, in any suit.
    allow: answers
    if: all card in cards where plus(card) > 0 and card.rank == last(pot_cards).rank
  the-stack-waits:
    text: The first player who does not answer takes the sum with `draw`.
    allow: pot_waits

examples:
  - name: draw twos add up, a draw four is no answer, and stacking is a choice
    ruleset: uno
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R+2 R1 R2, Bo: G+2 W+4 R3, Cy: B+2 G1}, pile: R9}
    steps:
      - Ann: play R+2
      - {Bo: play W+4, refused: true}
      - {Bo: play R3, refused: true}
      - Bo: play G+2
      - Cy: draw
      - expect: {turn: Ann, count: {Bo: 2, Cy: 6}, that: pot == 0}
  - name: wild draw fours add up, and wait even for a player with no answer
    ruleset: uno
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: W+4 B1 B2, Bo: W+4 R3 R4, Cy: B+2 G1}, pile: R9}
    steps:
      - Ann: play W+4; green
      - Bo: play W+4; blue
      - {Cy: play B+2, refused: true}
      - Cy: draw
      - expect: {turn: Ann, count: {Cy: 10}}
  - name: a wild draw four that is not stacked on may still be accepted or challenged
    ruleset: uno
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: W+4 W+4 B1 B2, Bo: R3 R4}, pile: R9}
    steps:
      - Ann: play W+4; blue
      - Bo: accept
      - Ann: play W+4; blue
      - Bo: challenge
      - expect: {turn: Bo, count: {Ann: 6, Bo: 6}}
  - name: in Goono one King answers a King, however large the pot
    ruleset: goono
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH KS 3C 4D, Bo: KC 4C 5C, Cy: 6C 8C}, pile: 9H}
    steps:
      - Ann: play KH KS
      - Bo: play KC
      - Cy: draw
      - expect: {turn: Ann, count: {Cy: 8}}
