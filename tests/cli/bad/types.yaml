name: Things of the wrong kind
for: ../tiny.yaml
rules:
  not-a-condition:
    text: A number is not yes or no.
    after: lay
    if: count(pile)
    do:
      - take: player
      - turn: card
      - add: {player.laid: "points(card, player)"}
      - set: {top: card}
  allow-a-number:
    text: Only a yes/no value is allowed.
    allow: points
  adjust-an-action:
    text: An action has no value.
    adjust: take
    to: 2
  move-for-action:
    text: Moves are written with their word.
    after: draw
    do: [take]
  no-card-here:
    text: Taking has no card.
    after: take
    if: card.rank == 5
    do: [{say: Five.}]
