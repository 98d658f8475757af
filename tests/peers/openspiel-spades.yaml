name: OpenSpiel's Spades
text: The shipped game, but that spades are never broken.
extends: spades

rules:
  never-broken:
    text: OpenSpiel lets only a player with nothing else lead a spade, however many have been played.
    after: lay
    do:
      - set: {trumps_broken: no}
