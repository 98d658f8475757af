name: Taking a play back
text: A play may be undone until something else has happened.
extends: [goono/asks-and-looks, goono/catching, lib/talk]

variables:
  may_take_back: {type: player, text: Who may take the latest play back.}

values:
  leaves_takeback_open:
    clause: [G11, G46]
    text: Whether the latest play can still be taken back after this move.
    takes: {player: player, move: move}
    is: move in [say, tell, show, uno, goono, takeback] or (player == may_take_back and move == waive)

moves:
  takeback:
    clause: G11
    text: Undo the play that you have just made.
    who: anyone
    conduct: yes
    if: player == may_take_back
    refusal: >-
      Only the latest play can be taken back, by its player, and not after another move, a draw or a swap.
    do:
      - let: {callers: each p in others(player) where count(p.hand) == 1 and not catchable(p)}
      - rewind
      - set: {unannounced: unannounced - callers}
      - say: "{player} takes the play back, and {top} is on top again."

rules:
  takeback-closes:
    clause: G11
    text: Any move but talk, anyone's `uno` or the player's own `waive` closes the chance of a takeback.
    before: any move
    if: not leaves_takeback_open(player, move)
    do:
      - set: {may_take_back: none}
  takeback-opens:
    clause: G11
    text: A player may undo their play, effects included, with `takeback`.
    before: move play
    do:
      - mark
      - set: {may_take_back: player}
  seen-is-seen:
    clause: G11
    text: A play through which a card was drawn or hands were swapped cannot be taken back.
    after: [take, swap_hands, pass_hands, expose, disclose]
    do:
      - set: {may_take_back: none}
