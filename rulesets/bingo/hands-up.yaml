name: Hands up
text: Every player's hand lies face up.
for: bingo

rules:
  hands-up:
    clause: B34
    text: Every player's hand lies face up. The deck and the spare hand stay face down.
    allow: sees
    if: card in holder(card).hand

examples:
  - name: everyone sees every hand, but not the deck
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R3 G1, Bo: B3 B4}, pile: R9, deck: Y5}
    steps:
      - expect: {sees: {Ann: B3 B4}, hidden: {Ann: Y5}}
