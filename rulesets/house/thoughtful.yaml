name: Thoughtful
text: The columns are dealt face up, so the game can be planned. Only a run may be moved, as ever.
for: lib/patience

rules:
  all-face-up:
    text: Every card in the columns lies face up.
    after: start_play
    do:
      - {turn_over: together(columns), face: up}

examples:
  - name: all 28 cards of the layout are seen
    ruleset: klondike
    players: [Ann]
    steps:
      - expect: {that: "all card in together(columns) where sees(Ann, card)"}
  - name: a card that is seen may still be buried
    ruleset: klondike
    players: [Ann]
    given: {column 1: 9D (AS)}
    steps:
      - {Ann: move AS, refused: is buried}
