name: A fault far along a long line
for: ../tiny.yaml
rules:
  long:
    text: Clipped around the fault.
    allow: matches
    if: card.rank == 5 or card.rank == 5 or card.rank == 5 or card.rank == 5 or card.rank == 5 or card.rank == 5 or card.rank == 5 or card.rank == 5 or card.suit == spdes or card.rank == 6 or card.rank == 6 or card.rank == 6 or card.rank == 6 or card.rank == 6 or card.rank == 6 or card.rank == 6 or card.rank == 6
  large:
    text: Too large a number.
    adjust: points
    to: 10000000000000
