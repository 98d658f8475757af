name: Small hands show
text: A hand of two cards or fewer is seen by all, until it grows again.
for: lib/shedding

options:
  size: {type: number, default: 2, min: 1, max: 50, text: The largest hand that is seen.}

rules:
  small-hands-show:
    text: A hand of {size} or fewer lies face up.
    allow: sees
    if: card in holder(card).hand and count(holder(card).hand) <= size

examples:
  - name: a hand shows at two cards, and a third card is hidden
    ruleset: uno
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R3 G1 G2, Bo: B5 B4, Cy: Y1 Y2 Y4}, pile: R9, deck: G7}
    steps:
      - expect: {sees: {Cy: B5 B4}, hidden: {Bo: G1 G2 Y1}}
      - Ann: play R3
      - Bo: draw
      - expect: {sees: {Bo: G1 G2, Cy: G1 G2}, hidden: {Ann: G7 Y1, Cy: G7}}
