name: Open hand
text: One named player's hand is seen by all.
for: lib/shedding

options:
  target: {type: player, default: 1, text: Whose hand lies face up.}

rules:
  open-hand:
    text: The hand of {target} lies face up, with every card that joins it.
    allow: sees
    if: card in target.hand

examples:
  - name: everyone sees that hand and what it draws, and no other
    ruleset: goono
    options: {open-hand.target: Bo}
    players: [Ann, Bo, Cy]
    given: {turn: Bo, hand: {Ann: 5H 3C, Bo: 4C 6C, Cy: 5S 8C}, pile: 9H, deck: 3H 4H}
    steps:
      - Bo: draw
      - expect: {sees: {Ann: 4C 6C 3H, Cy: 4C 6C 3H}, hidden: {Ann: 5S 4H, Bo: 5H 5S}}
