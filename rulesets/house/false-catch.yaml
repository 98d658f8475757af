name: False catch
text: Catching a player who is safe costs 2 cards. A player with more than one card is safe too.
for: lib/uno-call

options:
  penalty: {type: number, default: 2, min: 1, max: 50, text: Cards that a false catch costs.}

rules:
  anyone-may-be-tried: {text: You may try to catch any player., allow: may_catch}
  false-catch:
    text: Whoever catches a player who is safe draws {penalty}.
    prevent: caught
    if: not catchable(player)
    do:
      - say: "{player} is safe."
      - take: {count: penalty, player: catcher, cause: player}

examples:
  - name: a false catch costs the catcher, and a true one the caught
    ruleset: uno
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R3 G1, Bo: R5 B4, Cy: Y1 Y2}, pile: R9}
    steps:
      - Ann: play R3; uno
      - Cy: catch Ann
      - Bo: play R5
      - Cy: catch Bo
      - expect: {turn: Cy, count: {Ann: 1, Bo: 3, Cy: 4}}
  - name: in Goono there is nothing to dispute, and nobody loses a turn
    ruleset: goono
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H 3C 4C, Bo: 5D 6D}, pile: 9H}
    steps:
      - Ann: catch Bo
      - {Bo: dispute, refused: true}
      - Ann: play 3H
      - expect: {turn: Bo, count: {Ann: 4, Bo: 2}}
