name: Oklahoma
text: >-
  The first discard sets the most deadwood that may knock, and an Ace means that only gin will do. If it is a
  spade, the deal scores double.
for: gin-rummy

options:
  spades_double: {type: yes/no, default: yes, text: Whether a spade doubles the deal's score.}

variables:
  knock_card: {type: card, shown: Knock card}

rules:
  knock-card:
    text: The first discard is the knock card.
    after: start_play
    do:
      - set: {knock_card: top}
  knock-at-its-value:
    text: A knock may leave no more deadwood than the knock card counts, and none for an Ace.
    adjust: knock_limit
    if: knock_card != none
    to: 0 if knock_card.rank == A else points(knock_card)
  spades-double:
    text: When the knock card is a spade, the deal scores double.
    instead_of: award
    if: spades_double and knock_card.suit == spades
    do:
      - award: {amount: 2 * amount}

examples:
  - name: the 4 of spades allows a knock with 4, which scores double
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H 4H 5H 5C, Bo: KC QD}, pile: 4S, deck: 4D}
    steps:
      - Ann: draw
      - {Ann: knock 4D, refused: more than 4}
      - Ann: knock 5C
      - expect: {score: {Ann: 32}}
