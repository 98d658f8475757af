name: The God's Spanish Bingo
text: >-
  A rowdy UNO with slaps, stacks and swapped hands. Match the top card by colour or face, or slap down the
  twin of any card as it is laid, in turn or out of it. Everyone scores what they are left with, and the
  lowest wins.
how_to_play: |
  Get rid of your cards: everyone scores what is left, and the lowest score
  wins. Cards are typed colour then face: R5, BS (skip), YR (reverse), G+2,
  R+4, W.

    ready      take up your hand; play starts when everyone has
    play R5    lay a card that matches by colour or face, or a wild
    draw       take one card, or the stack that faces you, and end your turn
    trade      spend your turn swapping your hand with the centre
    slap R5    lay the twin of the card just laid, in turn or out of it
    uno        call it when you are down to one card, or be caught: catch Bo

  Your first card of a round must be a number other than 7 and 0. A 7 makes
  you swap hands, and a 0 passes all hands on. Draw cards stack, but no +2
  goes on a +4. Seven cards of the colour in force may go down at once. A slap
  with no card to lay costs 21 cards.

players: {min: 2, max: 10}

extends:
  - bingo/set-up
  - bingo/turn
  - bingo/stacks
  - bingo/slaps
  - bingo/seven-zero
  - bingo/points
  - bingo/conduct

examples:
  - name: play goes on from whoever slaps down the twin
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R3 G1 G2, Bo: B3 B4, Cy: R3 Y1 Y2}, pile: R9}
    steps:
      - Ann: play R3
      - Cy: slap R3
      - expect: {turn: Ann, count: {Cy: 2}}
