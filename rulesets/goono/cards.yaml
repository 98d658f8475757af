name: The cards
text: Sets, Jacks, Queens and Aces.
extends: goono/round

rules:
  sets:
    clause: [G12, G13]
    text: >-
      Cards of one rank may be laid together. Only the first has to match, and the last becomes the top card.
    allow: joins
    if: card.rank == last(cards).rank
  jacks-reverse:
    clause: G21
    text: Each Jack reverses the direction.
    allow: reverses
    if: card.rank == J
  queens-skip:
    clause: [G22, G23]
    text: Each Queen skips one more player, and the count passes over whoever laid them.
    adjust: skips
    if: card.rank == Q
    to: 1
  aces-are-wild:
    clause: [G4, G24]
    text: An Ace is wild, and its player names the suit that must follow.
    allow: wild
    if: card.rank == A
