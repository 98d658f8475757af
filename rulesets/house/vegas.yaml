name: Vegas
text: >-
  The pack costs {stake} points, and each card on a foundation pays {payout}. You go through the stock once
  if cards are turned singly, and three times if they are turned in threes.
for: klondike

options:
  stake: {type: number, default: 52, min: 0, max: 1000, text: What the pack costs.}
  payout: {type: number, default: 5, min: 1, max: 100, text: What each card at home pays.}

rules:
  winnings:
    text: The score is {payout} for each card at home, less the stake of {stake}.
    after: [start_play, shift]
    do:
      - set: {turn.score: payout * cards_home - stake}
  few-passes:
    text: You go through the stock as many times as cards are turned at once.
    forbid: can_draw
    if: count(deck) == 0 and redeals + 1 >= turned

examples:
  - name: a card pays only while it is at home
    players: [Ann]
    given: {column 1: AH, column 2: 2S}
    steps:
      - expect: {score: {Ann: -52}}
      - Ann: move AH
      - expect: {score: {Ann: -47}}
      - Ann: move AH c2
      - expect: {score: {Ann: -52}}
  - name: the waste is not turned over
    players: [Ann]
    given: {deck: AC, rest: out}
    steps:
      - Ann: draw
      - {Ann: draw, refused: as many times}
