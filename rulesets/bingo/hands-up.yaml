name: Hands up
text: Every player's hand lies face up.
for: bingo

rules:
  hands-up:
    clause: B34
    text: Every player's hand lies face up. The deck and the spare hand stay face down.
    allow: sees
    if: card in holder(card).hand
