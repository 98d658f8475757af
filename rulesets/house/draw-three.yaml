name: Draw three
text: >-
  When one named player cannot play and faces no pot, `draw` takes exactly {cards_drawn} cards and ends the
  turn.
for: lib/shedding

options:
  target: {type: player, default: 1, text: Who is bound by it.}
  cards_drawn: {type: number, default: 3, min: 1, max: 50, text: How many cards they draw.}

rules:
  draw-three:
    text: >-
      When {target} cannot play and faces no pot, `draw` takes exactly {cards_drawn} cards and ends the turn.
    instead_of: stuck
    if: player == target
    do:
      - take: {count: cards_drawn, reason: stuck}
      - end_turn

examples:
  - name: the named player draws three though the first one fits, and the others draw as usual
    ruleset: goono
    options: {draw-three.target: Bo}
    players: [Ann, Bo, Cy]
    given: {turn: Bo, hand: {Ann: 5H 3C, Bo: 4C 6C, Cy: 5S 8C}, pile: 9H, deck: 3H 3D 4D 4H}
    steps:
      - Bo: draw
      - expect: {turn: Cy, hand: {Bo: 4C 6C 3H 3D 4D}}
      - Cy: draw
      - expect: {turn: Cy, hand: {Cy: 5S 8C 4H}}
