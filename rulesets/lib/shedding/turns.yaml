name: Turns
text: Who plays next, after any skips, reverses and missed turns.
extends: lib/shedding/pot

variables:
  skips_due: {type: number, reset: turn, text: How many players the end of this turn will pass over.}
  next_up: {type: player, reset: turn, text: "Who plays next, if a card has said so."}
  has_played: {type: yes/no, reset: turn, text: Whether cards have been laid in this turn.}
  mid_play: {type: yes/no, reset: turn, text: Whether the cards of a play are still being carried out.}
  turns_to_miss: {type: number, per: player, shown: Turns to miss}

values:
  under_threat:
    text: Whether the player on turn has something to answer, and so may only play or `draw`.
    is: pot > 0
  misses_turn:
    text: Whether the turn passes this player by when it reaches them.
    takes: [player]
    is: player.turns_to_miss > 0

actions:
  skip:
    text: Notes that the next players are passed over. The count passes over the player whose turn it was.
    takes: {count: {type: number, default: 1}}
    do:
      - add: {skips_due: count}
  reverse:
    text: Turns the direction of play. The reverses of one play are announced together.
    do:
      - set: {direction: counterclockwise if direction == clockwise else clockwise}
      - {if: not mid_play, say: "Play now goes {direction}."}
  go_next:
    text: Notes who plays next, whatever the order.
    takes: [player]
    do:
      - set: {next_up: player}
  miss_turn:
    text: Makes a player miss their next turn, whenever it comes.
    takes: [player]
    do:
      - add: {player.turns_to_miss: 1}
      - say: "{player} will miss a turn."
  lose_turn:
    text: A turn to be missed has come. A pot that faces the player is taken as well.
    takes: [player]
    do:
      - set: {player.turns_to_miss: "max(player.turns_to_miss - 1, 0)"}
      - say: "{player} misses this turn."
      - {if: pot > 0, take_pot: player}
  forfeit_turn:
    text: The player on turn gives it up, and takes whatever faced them.
    takes: [player]
    do: [lose_turn, end_turn]
  end_turn:
    text: Hands the turn on from this player, past those who are skipped or miss it.
    takes: [player]
    do:
      - let: {next: player}
      - if: skips_due > 0
        then:
          - repeat: skips_due
            do:
              - set: {next: next_after(next)}
              - {if: next == player, set: {next: next_after(next)}}
          - let: {skipped: "first_few(others(player), skips_due)"}
          - say: '{skipped} {"is" if count(skipped) == 1 else "are"} skipped.'
          - if: skips_due > count(skipped) and count(skipped) > 1
            say: "The count goes round again, as far as {next}."
      - set: {next: next_up if next_up != none and next_up in players else next_after(next)}
      - if: pot > 0 and not pot_waits(next)
        then:
          - take_pot: next
          - say: "{next} is passed over."
          - set: {next: next_after(next)}
      - while: misses_turn(next)
        do:
          - lose_turn: next
          - set: {next: next_after(next)}
      - start_turn: next
  start_turn:
    text: Gives a player the turn.
    takes: [player]
    do:
      - turn: player
      - {if: pot > 0, say: "{player} faces a pot of {pot}."}

rules:
  leavers-are-spared:
    text: Nothing lands on a player who has left the round.
    prevent: [take, expose, miss_turn, go_next]
    if: player not in players
  no-swap-with-a-leaver:
    text: Nobody swaps hands with a player who has left the round.
    prevent: swap_hands
    if: player not in players or other not in players
  noted-late:
    text: A skip that comes when the turn has already passed hits the player who has it.
    whenever: skips_due > 0 or next_up != none
    do:
      - end_turn: last_before(turn)
