name: Lucky four
text: >-
  While you hold a 4, each penalty against you is one card smaller. A pot is a penalty, and a second 4 adds
  nothing.
for: lib/shedding

options:
  rank: {type: rank, default: 4, text: The lucky rank.}
  relief: {type: number, default: 1, min: 1, max: 50, text: How many cards it takes off.}

rules:
  lucky-four:
    text: While you hold a {rank}, each pot or fine that you take is smaller by {relief}.
    adjust: take_count
    if: reason in [pot, fine] and (any card in player.hand where card.rank == rank)
    to: max(value - relief, 0)

examples:
  - name: a draw two and a catch each cost one card, and an ordinary draw is unchanged
    ruleset: uno
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R+2 R1 G4, Bo: B4 Y4}, pile: R9, deck: Y5 Y6 Y7}
    steps:
      - Ann: play R+2
      - Ann: play R1
      - Bo: catch Ann
      - Bo: draw
      - expect: {hand: {Ann: G4 Y6, Bo: B4 Y4 Y5 Y7}}
  - name: a 4 that comes with the penalty is too late
    ruleset: goono
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: KH 4C 3C, Bo: 5C 6C}, pile: 9H, deck: 4D 3D}
    steps:
      - Ann: play KH
      - Bo: draw
      - expect: {hand: {Bo: 5C 6C 4D 3D}}
