name: Build by suit
text: Columns are built downwards in one suit. It makes FreeCell into Baker's Game.
for: lib/patience

rules:
  build-by-suit:
    text: A card goes only on the next higher card of its own suit.
    adjust: builds_on
    to: height(card) + 1 == height(under) and card.suit == under.suit

examples:
  - name: a 6 goes on the 7 of its suit, and on no other
    ruleset: freecell
    players: [Ann]
    given: {column 1: 6S, column 2: 7D, column 3: 7S, rest: out}
    steps:
      - {Ann: move 6S c2, refused: true}
      - Ann: move 6S c3
      - expect: {column 3: 6S 7S}
