name: The standard pack
text: 52 cards, typed rank then suit, as in QH or 10S. Aces are high.

options:
  packs: {type: number, default: 1, min: 1, max: 20, text: Packs of 52 shuffled together.}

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

cards:
  - rank: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A]
    suit: [clubs, diamonds, hearts, spades]
    copies: packs

actions:
  deal_all:
    text: Deals the whole pack, one card at a time from the dealer's left.
    do:
      - while: count(deck) > 0
        do:
          - for_each: player in around(left_of(dealer))
            do:
              - {put: 1, from: deck, on: player.hand}
