name: Goono
text: >-
  A shedding game for an ordinary pack, with a constitution and votes. Match the top card by suit or rank,
  lay cards of one rank together, and be the first with none left.
how_to_play: |
  Be the first with no cards. Cards are typed rank then suit: QH, 10S, JOKER.

    play 5H 5S   lay a card that matches by suit or rank, or several of one rank
    draw         if you cannot play, draw until you can; facing a pot, take it
    uno          call it when you are down to one card, or be caught: catch Bo
    takeback     undo your play, if nothing has happened since
    propose ...  put a new rule to the vote: propose nines are wild

    2  ask 6: fetch a number that you hold   Q      skips the next player
    7  look Bo: see a hand                   K      adds 2 to the pot
    J  reverses (skips, with two players)    A      wild: name a suit
    Four of a kind earns a bonus             Joker  wild, and adds 4 to the pot

  The pot faces the next player, who passes it on with Kings and Jokers worth at
  least as much, or else draws it all. Holding a royal flush wins at once.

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
