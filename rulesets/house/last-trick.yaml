name: Last trick
text: Whoever wins the last trick of a round scores 5 more, as does their partner. In Hearts, that is a cost.
for: lib/tricks

options:
  worth: {type: number, default: 5, min: 1, max: 100, text: What the last trick scores.}

rules:
  last-trick:
    text: The last trick scores {worth} more.
    adjust: round_score
    if: turn in side(player) and turn.tricks > 0 # its winner is on turn
    to: value + worth

examples:
  - name: it comes on top of the game's own score
    ruleset: oh-hell
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 2H, Bo: 3H, Cy: 4H}}
    steps:
      - Ann: play 2H
      - Bo: play 3H
      - Cy: play 4H
      - expect: {score: {Ann: 10, Bo: 10, Cy: 6}}
