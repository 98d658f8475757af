name: The God's Spanish Bingo
text: >-
  A rowdy UNO with slaps, stacks and swapped hands. Match the top card by colour or face, or slap down the twin
  of any card as it is laid, in turn or out of it. Everyone scores what they are left with, and the lowest wins.

players: {min: 2, max: 10}

extends:
  - bingo/set-up
  - bingo/turn
  - bingo/stacks
  - bingo/slaps
  - bingo/seven-zero
  - bingo/points
  - bingo/conduct
