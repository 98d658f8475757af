# The turn in which the player gives in is itself a missed one, so they miss one too many.
for: crazy-eights
variables:
  waiting: number
moves:
  wait:
    if: waiting > 0
    do:
      - {repeat: waiting, do: [miss_turn]}
      - set: {waiting: 0}
      - end_turn
rules:
  fours-wait:
    text: A 4 makes the next player miss a turn unless they add a 4. After two, it is two turns.
    after: effect
    if: card.rank == 4
    do: [{add: {waiting: 1}}]
  only-a-four: {forbid: matches, if: waiting > 0 and card.rank != 4}
  no-drawing: {forbid: move draw, if: waiting > 0}
