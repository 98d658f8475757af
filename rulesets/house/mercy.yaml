name: Mercy
text: >-
  A player who holds 25 cards is out of the match, and their hand goes back into the deck. The last one left
  wins.
for: lib/shedding
needs:
  - that: all p in players where deal_size(p) < limit
    refusal: A hand of {limit} puts a player out, so the deal must be smaller than that.

options:
  limit: {type: number, default: 25, min: 2, max: 500, text: The hand that puts a player out.}

rules:
  mercy:
    text: A player who holds {limit} cards is out. The last one left wins.
    whenever: count(player.hand) >= limit
    do: [knock_out]

examples:
  - name: the 25th card puts a player out, and their turn passes on
    ruleset: uno
    players: [Ann, Bo, Cy]
    given:
      turn: Ann
      hand:
        Ann: G1 G1 G2 G2 G3 G3 G4 G4 G5 G5 G6 G6 G7 G7 G8 G8 B1 B1 B2 B2 B3 B3 B4 B4
        Bo: R1 Y1 Y2
        Cy: R2 Y3 Y4
      pile: R9
    steps:
      - Ann: draw
      - expect: {turn: Bo, count: {Ann: 0}, over: false}
      - Bo: play R1
      - Cy: play R2
      - expect: {turn: Bo}
  - name: the last one left wins the match, whatever the score
    ruleset: uno
    options: {limit: 4}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R+2 G1 G2, Bo: B3 B4}, pile: R9}
    steps:
      - Ann: play R+2
      - expect: {over: true, winners: [Ann]}
