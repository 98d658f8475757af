name: Announce ahead
text: You may go out only if you typed `announce` on your previous turn, before you played or drew.
for: lib/shedding
extends: lib/history

moves:
  announce:
    text: Say that you may go out on your next turn.
    useful: announce not in player.moves and count(player.hand) < 5
    prefer: 999 # before any play

rules:
  announce-ahead:
    text: You may go out only if you announced it on your previous turn.
    forbid: may_go_out
    if: announce not in last_turn(player.moves)

examples:
  - name: an announcement counts on the next turn, and not on this one
    ruleset: uno
    options: {target: 1}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R1 R2, Bo: R3 R4}, pile: R9}
    steps:
      - Ann: announce; play R1
      - Bo: play R3
      - Ann: play R2
      - expect: {winners: [Ann]}
  - name: it does not count a turn later
    ruleset: crazy-eights
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 2H 3H 4H, Bo: 5H 6H 7H 9C}, pile: 9H}
    steps:
      - Ann: announce; play 2H
      - Bo: play 5H
      - Ann: play 3H
      - Bo: play 6H
      - Ann: announce
      - {Ann: play 4H, refused: previous turn}
  - name: in Goono it binds a set, and a player who may not lay their last card draws one
    ruleset: goono
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H 3S, Bo: 3C 4D 5D}, pile: 9H, deck: 6D 8D}
    steps:
      - {Ann: play 3H 3S, refused: previous turn}
      - Ann: play 3H
      - Bo: play 3C
      - Ann: draw
      - expect: {turn: Ann, hand: {Ann: 3S 6D}}
  - name: in Bingo it binds a slap
    ruleset: bingo
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R1 R2, Bo: R1}, pile: R9}
    steps:
      - Ann: play R1
      - {Bo: slap R1, refused: previous turn}
  - name: and a slap on one's own turn may use the announcement
    ruleset: bingo
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R1 R2, Bo: R2 R3 R4}, pile: R9}
    steps:
      - Ann: announce; play R1
      - Bo: play R2
      - Ann: slap R2
      - expect: {winners: [Ann]}
