name: Partners
text: The players make pairs, who sit opposite each other and win together.
players: {only: [4, 6, 8], text: "Partners sit opposite each other, so they need an even table."}
sides: "[player, partner(player)]"

values:
  partner:
    text: The player who sits opposite.
    takes: [player]
    is: item(seats, (seat(player) - 1 + count(seats) / 2) % count(seats) + 1)
    shown: Partner
