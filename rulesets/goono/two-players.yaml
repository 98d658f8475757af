name: Two players
text: What changes by itself at a table dealt for two.
extends: goono/cards

variables:
  dealt_for_two: yes/no

rules:
  table-for-two:
    clause: G52
    text: The rules for two players apply to a round that was dealt for two.
    before: start_play
    do:
      - set: {dealt_for_two: count(players) == 2}
  jacks-skip:
    clause: G52
    text: With two players, a Jack skips as a Queen does. It is still a Jack for matching.
    adjust: skips
    if: dealt_for_two and card.rank == J
    to: 1
  jacks-do-not-reverse:
    clause: G52
    text: With two players, a Jack does not reverse.
    forbid: reverses
    if: dealt_for_two and card.rank == J
  loser-starts:
    clause: [G3, G53]
    text: >-
      The player on the dealer's left starts. With two players, the loser of the last round does, if it had
      one.
    adjust: starter
    if: count(players) == 2 and last_winner in players
    to: left_of(last_winner)
