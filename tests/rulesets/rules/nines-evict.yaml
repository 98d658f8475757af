for: lib/shedding
rules:
  nines-evict:
    text: A 9 puts the next player out, and then tries to do them further harm.
    after: effect
    if: card.rank == 9
    do:
      - let: {victim: next_after(player)}
      - knock_out: victim
      - take: {count: 2, player: victim}
      - miss_turn: victim
      - swap_hands: {other: victim}
