name: Suits and ranks
text: The words of the standard pack, for a game that lists its own cards. Aces are high.
phrases: lib/phrases/standard-pack

words:
  rank:
    - 2: {called: [two, deuce]}
    - 3: {called: [three]}
    - 4: {called: [four]}
    - 5: {called: [five]}
    - 6: {called: [six]}
    - 7: {called: [seven]}
    - 8: {called: [eight]}
    - 9: {called: [nine]}
    - 10: {called: [ten, T]}
    - J: {called: [jack]}
    - Q: {called: [queen]}
    - K: {called: [king]}
    - A: {called: [ace]}
  colour: [red, black]
  suit:
    - clubs: {typed: C, shown: ♣, called: [club], implies: {colour: black}}
    - diamonds: {typed: D, shown: ♦, called: [diamond], ink: red, implies: {colour: red}}
    - hearts: {typed: H, shown: ♥, called: [heart], ink: red, implies: {colour: red}}
    - spades: {typed: S, shown: ♠, called: [spade], implies: {colour: black}}
