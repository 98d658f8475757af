name: Extra cards
text: Two more plus cards, the Jacker and the yellow and blue card.
for: goono

words:
  rank: [{jacker: {typed: JACKER}}, {YB: {called: [yellow and blue], ink: yellow}}]

cards:
  - {rank: [jacker, YB]}

rules:
  extra-cards-are-wild:
    clause: [G62, G63]
    text: The Jacker and YB are wild, and name a suit as a Joker does.
    allow: wild
    if: card.rank in [jacker, YB]
  jacker-is-six:
    clause: G62
    text: The Jacker adds 6 to the pot.
    adjust: plus
    if: card.rank == jacker
    to: 6
  yb-is-two:
    clause: G63
    text: Alone, with no live pot, YB adds 2.
    adjust: plus
    if: card.rank == YB
    to: 2
  yb-answers:
    clause: G63
    text: YB passes on a pot of any size.
    allow: answers
    if: (any card in cards where card.rank == YB) and (all card in cards where plus(card) > 0)
  yb-doubles:
    clause: G63
    text: YB doubles the pot.
    instead_of: add_to_pot
    if: card.rank == YB and pot > 0
    do:
      - add_to_pot: pot
  yb-counts-last:
    clause: G63
    text: Plus cards laid with YB are added before the doubling.
    instead_of: resolve
    if: count(cards) > 1 and (any card in cards where card.rank == YB)
    do:
      - let: {doublers: each card in cards where card.rank == YB}
      - resolve: {cards: cards - doublers + doublers}

examples:
  - name: the yellow and blue card doubles the Jacker's 6
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JACKER 3C 4D, Bo: YB 4C 5C, Cy: 6C 8C}, pile: 9H}
    steps:
      - Ann: play JACKER; clubs
      - Bo: play YB; hearts
      - expect: {turn: Cy, that: pot == 12}
