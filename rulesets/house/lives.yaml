name: Lives
text: Each card dealt is a life, and each round the largest hands lose one. The last side with any wins.
for: lib/shedding

variables:
  lives_left: {type: number, per: player, start: hand_size, reset: match, shown: Lives}

rules:
  a-card-for-each-life:
    adjust: deal_size
    to: player.lives_left
  play-to-the-last:
    forbid: match_over
    if: rivals_left
  lose-a-life:
    after: lose_round
    do:
      - add: {player.lives_left: -1}
      - {if: player.lives_left == 0, knock_out: player}

examples:
  - name: all who tie for the largest hand lose a life, and are dealt a card fewer
    ruleset: goono
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 3H, Bo: 5D 6D, Cy: 6C 8C, Di: 4S}, pile: 9H}
    steps:
      - Ann: play 3H
      - expect: {round: 2, count: {Ann: 7, Bo: 6, Cy: 6, Di: 7}}
  - name: a player with no life left is dealt out
    ruleset: uno
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R3, Bo: B3 B4, Cy: Y1}, pile: R9, set: {lives_left: {Bo: 1}}}
    steps:
      - Ann: play R3
      - expect: {round: 2, count: {Bo: 0}, that: Bo not in in_match}
  - name: the last one left wins, whatever the scores
    ruleset: bingo
    options: {hand_size: 1}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R3, Bo: B3 B4, Cy: Y1 Y2}, pile: R9, set: {score: {Ann: 90}}}
    steps:
      - Ann: play R3
      - expect: {winners: [Ann]}
  - name: so does the last pair
    ruleset: goono
    with: [goono/teams]
    options: {hand_size: 1}
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 3H, Bo: 5D, Cy: 6C 8C, Di: 4S}, pile: 9H}
    steps:
      - Ann: play 3H
      - expect: {winners: [Ann, Cy]}
