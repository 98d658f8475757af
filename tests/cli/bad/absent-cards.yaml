name: Cards that this deck lacks
for: ../tiny.yaml
rules:
  nine:
    text: There is no 9.
    allow: matches
    if: card.rank == 9
  clubs:
    text: There are no clubs.
    allow: matches
    if: card.suit in [hearts, clubs]
  whole-card:
    text: A card named whole.
    allow: matches
    if: card == KS
  wrong-family:
    text: A colour is not a suit.
    allow: matches
    if: card.suit == red
