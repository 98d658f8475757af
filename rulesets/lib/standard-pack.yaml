name: The standard pack
text: 52 cards, typed rank then suit, as in QH or 10S. Aces are high.
extends: lib/suits-and-ranks

options:
  packs: {type: number, default: 1, min: 1, max: 20, text: Packs of 52 shuffled together.}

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
