name: Endless
for: ../race.yaml
rules:
  back-again:
    text: A card that is laid goes back to its hand.
    instead_of: lay
    do: [{set: {floor: 0}}]
