name: A second player in a move, and a slip after it
for: ../tiny.yaml
variables:
  gave: {type: yes/no, per: player}
moves:
  give:
    takes: [player, card]
    if: not gave
    do:
      - {put: card, on: player.hand}
  point:
    takes: {player: card}
