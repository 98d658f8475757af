name: Must play
text: >-
  A player who can play may not draw. Taking a pot is always possible, even for a player who could pass it on.
for: lib/shedding

rules:
  play-when-you-can:
    text: A player who can play may not draw.
    allow: must_play
  a-pot-may-be-taken:
    text: Taking a pot is always possible.
    forbid: must_play
    if: pot > 0

examples:
  - name: only a player with nothing to play may draw
    ruleset: uno
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R1 G2 G3, Bo: B3 B4}, pile: R9, deck: Y5}
    steps:
      - {Ann: draw, refused: may not draw}
      - Ann: play R1
      - Bo: draw
      - expect: {hand: {Bo: B3 B4 Y5}}
  - name: a pot may be taken by a player who could pass it on
    ruleset: goono
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH 3C 4D, Bo: KC 4C, Cy: 6C 8C}, pile: 9H}
    steps:
      - Ann: play KH
      - Bo: draw
      - expect: {turn: Cy, count: {Bo: 4}}
