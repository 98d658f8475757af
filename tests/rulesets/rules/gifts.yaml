for: lib/shedding
rules:
  gifts:
    text: Whoever lays a 9 gives the next player a card.
    after: effect
    if: card.rank == 9
    do:
      - {put: 1, from: player.hand, on: next_after(player).hand}
