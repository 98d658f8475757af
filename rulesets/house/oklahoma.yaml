name: Oklahoma
text: >-
  The first discard sets the most deadwood that may knock, and an Ace means that only gin will do. If it is a
  spade, the deal scores double.
for: gin-rummy

options:
  spades_double: {type: yes/no, default: yes, text: Whether a spade doubles the deal's score.}

variables:
  knock_rank: {type: rank, shown: Knock card}
  card_limit: number
  doubled: {type: yes/no, shown: Double score}

rules:
  knock-card:
    text: The first discard is the knock card.
    after: start_play
    do:
      - set: {knock_rank: top.rank, card_limit: 0 if top.rank == A else points(top)}
      - set: {doubled: spades_double and top.suit == spades}
  knock-at-its-value:
    text: A knock may leave no more deadwood than the knock card counts, and none for an Ace.
    adjust: knock_limit
    if: knock_rank != none
    to: card_limit
  spades-double:
    text: When the knock card is a spade, the deal scores double.
    instead_of: award
    if: doubled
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
