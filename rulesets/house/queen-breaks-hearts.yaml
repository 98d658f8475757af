name: The Queen breaks hearts
text: In Hearts, the Queen of spades breaks hearts as a heart does.
for: hearts

rules:
  queen-breaks-hearts:
    text: Hearts may be led once the Queen of spades has been played.
    after: lay
    if: card.rank == Q and card.suit == spades
    do:
      - set: {hearts_broken: yes}

examples:
  - name: a heart is led after the Queen
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: AS 2H 3C, Bo: QS 3H 4C, Cy: 2S 4H 5C, Di: 3S 5H 6C}}
    steps:
      - Ann: play AS
      - Bo: play QS
      - Cy: play 2S
      - Di: play 3S
      - Ann: play 2H
