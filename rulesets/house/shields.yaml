name: Shields
text: Facing a pot, a reverse sends it back and a skip hands it to the very next player. Suits do not matter.
for: lib/shedding

rules:
  shields-answer:
    text: A reverse or a skip, in any suit, passes a pot on without adding to it.
    allow: answers
    if: all card in cards where reverses(card) or skips(card) > 0
  the-pot-waits: {text: A player who does not pass the pot on takes it with `draw`., allow: pot_waits}
  nobody-is-skipped:
    text: While there is a pot, a skip passes nobody over.
    before: end_turn
    if: pot > 0
    do:
      - set: {skips_due: 0}

examples:
  - name: a skip hands the pot to the very next player, whose reverse sends it back
    ruleset: uno
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: R+2 R1 R2, Bo: GS B3 B4, Cy: YR G1 G2, Di: Y1 Y2}, pile: R9}
    steps:
      - Ann: play R+2
      - Bo: play GS
      - expect: {turn: Cy, that: pot == 2}
      - Cy: play YR
      - Bo: draw
      - expect: {turn: Ann, direction: counterclockwise, count: {Ann: 2, Bo: 4, Cy: 2, Di: 2}}
  - name: with two players either shield sends it back, and the stack can grow again
    ruleset: uno
    with: [stacking]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R+2 GS R1 R2, Bo: RR B+2 B3 B4}, pile: R9}
    steps:
      - Ann: play R+2
      - Bo: play RR
      - Ann: play GS
      - Bo: play B+2
      - Ann: draw
      - expect: {turn: Bo, count: {Ann: 6}}
  - name: Queens and Jacks are shields in Goono, and with no pot a Queen still skips
    ruleset: goono
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH QS 3C 4D, Bo: QH 4C 5C, Cy: JS 6C 8C}, pile: 9H}
    steps:
      - Ann: play KH
      - Bo: play QH
      - Cy: play JS
      - Bo: draw
      - Ann: play QS
      - expect: {turn: Bo, count: {Bo: 4}}
