name: Signs from other languages
for: ../tiny.yaml
rules:
  equals:
    text: One sign for two.
    allow: matches
    if: card.rank = 5
  and:
    text: Two ampersands.
    allow: matches
    if: card.rank == 5 && card.suit == hearts
  not:
    text: An exclamation mark.
    allow: matches
    if: card.rank == 5 and !(card.suit == hearts)
  or:
    text: Half a comparison.
    allow: matches
    if: card.rank == 5 or 6
  folded:
    text: A fault on the second line.
    allow: matches
    if: >-
      card.rank == 5
      or card.suit is hearts
