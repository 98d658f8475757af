# A card can be named only from the hand, so the claim must be held as well, and the pile shows the 3 anyway.
for: uno
variables:
  lied: {type: yes/no, reset: turn}
moves:
  claim:
    text: Lay a 3 face down as any legal card.
    takes: {card: {type: card, where: card.rank == 3}, claim: {type: card, where: "matches(player, claim)"}}
    seen_as: play {claim}
    do:
      - set: {lied: "not twins(card, claim)"}
      - lay: {cards: card}
  doubt:
    text: If challenged, a liar takes it back and draws 1.
    if: lied
    do:
      - {put: top, on: laid_by.hand}
      - take: {count: 1, player: laid_by}
