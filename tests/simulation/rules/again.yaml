name: Again
for: ../race.yaml
options:
  from_rank: {type: number, default: 1, min: 1, max: 11}
rules:
  again:
    text: Whoever lays a card goes again.
    after: move play
    if: number(card.rank) >= from_rank
    do: [{turn: player}]
