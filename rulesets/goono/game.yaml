name: Goono
text: >-
  A shedding game for an ordinary pack, with a constitution and votes. Match the top card by suit or rank,
  lay cards of one rank together, and be the first with none left.

players: {min: 2, max: 6}

extends:
  - goono/round
  - goono/cards
  - goono/pot
  - goono/asks-and-looks
  - goono/four-of-a-kind
  - goono/royal-flush
  - goono/catching
  - goono/takeback
  - goono/two-players
  - goono/dealer
  - goono/table
  - goono/constitution

examples:
  - name: two Kings make a pot, which the next player takes
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH KS 3C 4D, Bo: 4C 5C, Cy: 6C 8C}, pile: 9H}
    steps:
      - Ann: play KH KS
      - Bo: draw
      - expect: {turn: Cy, count: {Bo: 6}}
