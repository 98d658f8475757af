name: Free draw
text: A player who could play may `draw` one card instead, which ends the turn. A pot must still be passed on.
for: goono
clashes_with: [must-play]

remove: [play-if-you-can]

examples:
  - name: a player who could play draws one card, and the turn ends
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 5H 3C, Bo: 4C 6C}, pile: 9H, deck: 3H 4H}
    steps:
      - Ann: draw
      - expect: {turn: Bo, hand: {Ann: 5H 3C 3H}}
  - name: a pot must still be passed on
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: KH 3C, Bo: KC 6C}, pile: 9H}
    steps:
      - Ann: play KH
      - {Bo: draw, refused: true}
