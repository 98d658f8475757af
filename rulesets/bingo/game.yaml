name: The God's Spanish Bingo
text: >-
  A rowdy UNO with slaps, stacks and swapped hands. Match the top card by colour or face, or slap down the
  twin of any card as it is laid, in turn or out of it. Everyone scores what they are left with, and the
  lowest wins.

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
