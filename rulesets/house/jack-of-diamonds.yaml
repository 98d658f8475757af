name: Jack of diamonds
text: >-
  In Hearts, whoever wins the Jack of diamonds takes 10 off their score. It plays no part in shooting the
  moon.
for: hearts

options:
  bonus: {type: number, default: 10, min: 1, max: 100, text: What it takes off.}

rules:
  jack-of-diamonds:
    text: Whoever wins the Jack of diamonds takes {bonus} off their score.
    adjust: round_score
    to: value - bonus * (count card in player.won where card.rank == J and card.suit == diamonds)

examples:
  - name: the Jack outweighs a heart
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: AD, Bo: JD, Cy: 5H, Di: 2D}}
    steps:
      - Ann: play AD
      - Bo: play JD
      - Cy: play 5H
      - Di: play 2D
      - expect: {score: {Ann: -9, Bo: 0}}
