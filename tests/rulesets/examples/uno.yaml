# Situations that other UNO programs have been reported to get wrong. The clauses are named in rulesets/uno.
ruleset: uno
examples:
  - name: one draw a turn, even when the card fits
    covers: [U4]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R1 G2, Bo: B3 B4}, pile: Y9, deck: Y5 B7}
    steps:
      - Ann: draw
      - {Ann: draw, refused: true}
      - Ann: play Y5
      - expect: {turn: Bo, hand: {Ann: R1 G2}}
  - name: a challenge is judged by the colour before the wild, not the one named
    covers: [U6]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: W+4 R1 R9, Bo: B3 B4, Cy: G1 G2}, pile: Y9}
    steps:
      - Ann: play W+4; red
      - Bo: challenge
      - expect: {turn: Cy, count: {Ann: 2, Bo: 8}, sees: {Bo: R1 R9}, hidden: {Cy: R1 R9}}
  - name: a wild draw four cannot open the pile
    covers: [U2]
    options: {hand_size: 2}
    players: [Ann, Bo]
    stack: R1 R2 R3 R4 W+4 G5
    steps:
      - expect: {pile: G5, turn: Bo, asked: [], count: {Ann: 2, Bo: 2}}
  - name: a last draw two is drawn and scored
    covers: [U9]
    options: {target: 1}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R+2, Bo: G5}, pile: R9, deck: B1 W}
    steps:
      - Ann: play R+2
      - expect: {over: true, winners: [Ann], score: {Ann: 56, Bo: 0}}
  - name: a reverse acts before the turn passes
    covers: [U5]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: RR R1 R2, Bo: B3 B4, Cy: G1 G2}, pile: R9}
    steps:
      - Ann: play RR
      - expect: {turn: Cy, direction: counterclockwise}
  - name: having to play never blocks taking a stack
    with: [stacking, must-play]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R+2 R1 R2, Bo: R3 R4, Cy: G1 G2}, pile: R9}
    steps:
      - Ann: play R+2
      - Bo: draw
      - expect: {turn: Cy, count: {Bo: 4}}
