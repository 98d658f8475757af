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
