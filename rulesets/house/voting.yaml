name: Voting
text: >-
  Anyone may `propose` an extra rule for the round, `amend` the game for good, or ask to `repeal` an extra
  rule, and the table votes. It fits any game.
for: lib/core
extends: lib/voting

examples:
  - name: a rule is voted into UNO, bites and is repealed
    ruleset: uno
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R5 G1 G2, Bo: B3 B4, Cy: Y1 Y2}, pile: R9}
    steps:
      - Cy: propose fives-skip; yes
      - Ann: yes
      - Bo: no
      - Ann: play R5
      - expect: {turn: Cy, in_force: [fives-skip]}
      - Bo: repeal fives-skip; yes
      - Ann: yes
      - Cy: no
      - expect: {in_force: []}
