name: Partners
text: The players make pairs, who sit opposite each other and win together.
needs:
  - that: count(seats) % 2 == 0
    refusal: Partners sit opposite each other, so they need an even number of players.
sides: "[player, partner(player)]"

values:
  partner:
    text: The player who sits opposite.
    takes: [player]
    is: item(seats, (seat(player) - 1 + count(seats) / 2) % count(seats) + 1)
