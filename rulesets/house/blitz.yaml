name: Blitz
text: >-
  After ten minutes the smallest hand wins the match, and a tie is shared. The clock starts when the rule
  does.
for: lib/shedding

options:
  minutes: {type: number, default: 10, min: 1, max: 1440, text: How long the match may last.}
words: {ending: [time is up]}
variables:
  ends_at: {type: number, reset: match}
values:
  fewest_cards: lowest of count(p.hand) for p in in_match

rules:
  start-the-clock:
    text: The clock starts when this rule does, and runs on from round to round.
    whenever: ends_at == 0
    do:
      - set: {ends_at: now + minutes * 60000} # `now` is in milliseconds
  time-is-up:
    text: The match ends after {minutes} minutes.
    whenever: now >= ends_at
    do:
      - finish_match: time is up
  smallest-hand-wins:
    text: When time is up, the smallest hand wins.
    adjust: champions
    if: ends_at > 0 and now >= ends_at
    to: each p in in_match where any friend in side(p) where count(friend.hand) == fewest_cards

examples:
  - name: at ten minutes, and not before, the smallest hands share the win
    ruleset: uno
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R3 G1 G2, Bo: B3 B4 B5, Cy: Y1 Y2}, pile: R9}
    steps:
      - wait: 599
      - Ann: play R3
      - expect: {over: false}
      - wait: 1
      - expect: {over: true, winners: [Ann, Cy]}
  - name: a partner shares the win
    ruleset: goono
    options: {minutes: 1}
    with: [goono/teams]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 3H 3C 4C, Bo: 5D 6D, Cy: 6C 8C 9C, Di: 3S 4S 5S}, pile: 9H}
    steps:
      - wait: 60
      - expect: {winners: [Bo, Di]}
