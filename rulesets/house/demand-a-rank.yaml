name: Demand a rank
text: A Jack on top names a rank that the next player must play, or else draw. Another Jack may change it.
for: [goono, crazy-eights]

options:
  rank: {type: rank, default: J, text: The rank that demands.}
variables:
  demand: {type: rank, lasts: 1 turn, shown: Demanded}

rules:
  demands-are-special: {allow: special, if: card.rank == rank}
  name-a-rank:
    after: effect
    if: card.rank == rank and card == last(cards)
    do:
      - ask: player
        question: Which rank must be played?
        for: rank
      - set: {demand: answer}
  meet-the-demand:
    text: Only the rank demanded may be played, or another {rank}.
    adjust: matches
    if: demand != none and player != laid_by
    to: card.rank in [demand, rank]

examples:
  - name: only that rank goes, in any suit, and the demand ends with the next player's turn
    ruleset: crazy-eights
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JH 3C 4C, Bo: 5C 6H 8S, Cy: 9C 2D}, pile: 9H}
    steps:
      - Ann: play JH; 5
      - {Bo: play 6H, refused: rank demanded}
      - {Bo: play 8S, refused: rank demanded}
      - Bo: play 5C
      - Cy: play 9C
  - name: it ends too when the next player draws instead
    ruleset: crazy-eights
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JH 3C 4C, Bo: 5C 6H, Cy: 2H 2D}, pile: 9H}
    steps:
      - Ann: play JH; 5
      - Bo: draw
      - Cy: play 2H
  - name: another Jack changes it, and in Goono still reverses
    ruleset: goono
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JH 3C 5S, Bo: 4C 6H, Cy: JS 5D 6D}, pile: 9H}
    steps:
      - Ann: play JH; 5
      - Cy: play JS; 3
      - {Ann: play 5S, refused: true}
      - Ann: play 3C
  - name: a Jack that brings the turn straight back does not bind its own player
    ruleset: goono
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: JH 3H 5S, Bo: 4H 6C}, pile: 9H}
    steps:
      - Ann: play JH; 5
      - Ann: play 3H
      - Bo: play 4H
