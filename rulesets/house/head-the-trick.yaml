name: Head the trick
text: A player who can beat the trick so far must. One who can follow suit still has to.
for: lib/tricks

rules:
  head-the-trick:
    text: You must beat the trick so far if you can.
    forbid: can_lay
    if: not beats(card) and (any held in player.hand where beats(held) and can_lay(player, held))

examples:
  - name: a higher card must be played, or else a trump by one who cannot follow
    ruleset: spades
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 9H 2C, Bo: KH 3H, Cy: 4H AS, Di: 2S 3C}}
    steps:
      - Ann: play 9H
      - {Bo: play 3H, refused: must beat}
      - Bo: play KH
      - Cy: play 4H
      - {Di: play 3C, refused: must beat}
      - Di: play 2S
