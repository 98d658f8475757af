name: Draw until playable
text: A player who cannot play draws until a card fits, and must play it. Penalty cards are not such a draw.
for: lib/shedding

rules:
  draw-until-it-fits:
    text: A player who cannot play draws until a card fits. If the cards run out, the turn passes.
    allow: draws_until_playable
  play-the-card-that-fits:
    text: The card that fits must then be played.
    allow: must_play
    if: was_stuck

examples:
  - name: drawing stops at the first card that fits, which must be played
    ruleset: uno
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: G1 G2, Bo: B3 B4}, pile: R9, deck: Y5 B7 R1 R2}
    steps:
      - Ann: draw
      - expect: {turn: Ann, hand: {Ann: G1 G2 Y5 B7 R1}}
      - {Ann: pass, refused: true}
      - {Ann: draw, refused: true}
      - Ann: play R1
  - name: a penalty ends with its last card, though none of them fits
    ruleset: uno
    with: [stacking]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R+2 G1 G2, Bo: B3 B4}, pile: R9, deck: Y5 B7 R1}
    steps:
      - Ann: play R+2
      - Bo: draw
      - expect: {turn: Ann, hand: {Bo: B3 B4 Y5 B7}}
  - name: with nothing that fits left to draw, the turn passes
    ruleset: uno
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: G1 G2, Bo: B3 B4}, pile: R9, deck: Y5, rest: out}
    steps:
      - Ann: draw
      - expect: {turn: Bo, hand: {Ann: G1 G2 Y5}}
  - name: in Bingo the card that fits cannot be traded away
    ruleset: bingo
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: G1 G2, Bo: B3 B4}, pile: R9, deck: Y5 R1}
    steps:
      - Ann: draw
      - {Ann: trade, refused: true}
      - {Ann: draw, refused: true}
      - Ann: play R1
