name: History
text: >-
  The moves that each player makes in their turn, so that `draw in last_turn(player.moves)` says whether they
  drew on their previous one. It fits any game with turns: a rule that wants it extends it.

variables:
  moves: {type: list of move, per: player, reset: turn, text: The moves that a player has made in this turn.}

rules:
  note-the-move:
    text: Each move is remembered until its player's next turn is over.
    before: any move
    if: move not in player.moves
    do:
      - add: {player.moves: move}
