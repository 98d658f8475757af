# Classic UNO, clause by clause.
ruleset: uno
examples:
  - name: ten players get seven cards each from 108
    covers: [U1]
    players: [Ann, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ida, Jo]
    steps:
      - expect: {dealer: Ann, count: {Ann: 7, Jo: 7}, that: count(deck) + count(pile) + count(Bo.hand) == 45}
  - name: the deal moves left, and each round starts clockwise
    covers: [U1, U9]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, direction: counterclockwise, hand: {Ann: R1, Bo: B3 B4, Cy: G1 G2}, pile: R9}
    steps:
      - Ann: play R1
      - expect: {over: false, round: 2, dealer: Bo, turn: Cy, direction: clockwise, score: {Ann: 10}}
  - name: on a wild turned up, the first player names the colour and plays
    covers: [U2]
    options: {hand_size: 2}
    players: [Ann, Bo, Cy]
    stack: R1 R2 R3 G1 G2 G3 W
    steps:
      - expect: {asked: [Bo]}
      - Bo: green
      - {Bo: play R1, refused: true}
      - Bo: play G1
  - name: on a draw two turned up, the first player draws and is passed over
    covers: [U2]
    options: {hand_size: 2}
    players: [Ann, Bo, Cy]
    stack: R1 R2 R3 G1 G2 G3 B+2 Y1 Y2
    steps:
      - expect: {turn: Cy, hand: {Bo: R1 G1 Y1 Y2}}
  - name: on a skip turned up, the first player is passed over
    covers: [U2]
    options: {hand_size: 2}
    players: [Ann, Bo, Cy]
    stack: R1 R2 R3 G1 G2 G3 BS
    steps:
      - expect: {turn: Cy, count: {Bo: 2}}
  - name: on a reverse turned up, the dealer starts, counterclockwise
    covers: [U2]
    options: {hand_size: 2}
    players: [Ann, Bo, Cy]
    stack: R1 R2 R3 G1 G2 G3 RR
    steps:
      - expect: {direction: counterclockwise}
      - Ann: play R3
      - expect: {turn: Cy}
  - name: so does the dealer at a table of two
    covers: [U2]
    options: {hand_size: 2}
    players: [Ann, Bo]
    stack: R1 R2 G1 G2 W+4 W+4 RR
    steps:
      - Ann: play R2
      - expect: {turn: Bo, count: {deck: 103}}
  - name: one card at a time, by colour or face, or a wild
    covers: [U3]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: G9 B9 B1 RS Y2, Bo: W R1 R2 R3}, pile: R9}
    steps:
      - {Ann: play B1, refused: true}
      - {Ann: play G9 B9, refused: true}
      - Ann: play G9
      - Bo: play W; blue
      - {Ann: play RS, refused: true}
      - Ann: play B1
  - name: after a draw by choice, only that card may be played
    covers: [U4]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R1 W, Bo: B3 B4}, pile: R9, deck: R5}
    steps:
      - {Ann: pass, refused: true}
      - Ann: draw
      - {Ann: play R1, refused: true}
      - {Ann: play W, refused: true}
      - Ann: pass
      - expect: {turn: Bo, hand: {Ann: R1 W R5}}
  - name: pass is typed even when the card does not fit
    covers: [U4]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: G1 G2, Bo: B3 B4}, pile: R9, deck: Y5}
    steps:
      - Ann: draw
      - {Ann: play Y5, refused: true}
      - expect: {turn: Ann}
      - Ann: pass
      - {Bo: pass, refused: true}
  - name: a skip passes over one player, and a draw two cannot be stacked
    covers: [U5]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: RS B+2 G1, Bo: R3 R4, Cy: R+2 G2 G3}, pile: R9}
    steps:
      - Ann: play RS
      - Cy: play R+2
      - {Ann: play B+2, refused: true}
      - expect: {turn: Bo, count: {Ann: 4}}
  - name: at a table of two, a skip, a reverse and a draw two all bring the turn back
    covers: [U5]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: RS RR R+2 G1 G2, Bo: R3 R4}, pile: R9}
    steps:
      - Ann: play RS; play RR; play R+2
      - expect: {turn: Ann, direction: counterclockwise, count: {Bo: 4}}
  - name: accepting a wild draw four shows nothing, and it cannot be stacked
    covers: [U6, U5]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: W+4 R1 Y2, Bo: W+4 B4, Cy: G1 R2}, pile: R9}
    steps:
      - Ann: play W+4; green
      - expect: {asked: [Bo]}
      - {Bo: play W+4, refused: true}
      - {Cy: challenge, refused: true}
      - Bo: accept
      - expect: {turn: Cy, count: {Bo: 6}, hidden: {Bo: Y2}}
      - {Cy: challenge, refused: true}
      - {Cy: play R2, refused: true}
  - name: a bluffer takes the four, the challenger moves, and the colour stands
    covers: [U6]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: W+4 R1 Y2, Bo: R4 G4 B4, Cy: G1 R2}, pile: R9, deck: B1 B2 B3 B5}
    steps:
      - Ann: play W+4; green
      - Bo: challenge
      - expect: {turn: Bo, count: {Ann: 6, Bo: 3}, sees: {Bo: R1 Y2}, hidden: {Bo: B1 B5}}
      - {Bo: play R4, refused: true}
      - Bo: play G4
  - name: a colour that was named counts for the bluff
    covers: [U6]
    players: [Ann, Bo]
    given: {turn: Bo, hand: {Ann: W+4 G1 Y2, Bo: W B3 B4}, pile: R9}
    steps:
      - Bo: play W; green
      - Ann: play W+4; yellow
      - Bo: challenge
      - expect: {turn: Bo, count: {Ann: 6, Bo: 2}}
  - name: another wild in the hand is no bluff
    covers: [U6]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: W+4 W+4 W, Bo: B3 B4}, pile: R9}
    steps:
      - Ann: play W+4; yellow
      - Bo: challenge
      - expect: {turn: Ann, count: {Ann: 2, Bo: 8}}
  - name: a catch costs two cards and no turn, and a call prevents it
    covers: [U7]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R1 R2, Bo: R3 R4}, pile: R9}
    steps:
      - Ann: play R1
      - Bo: catch Ann
      - {Bo: catch Ann, refused: true}
      - Bo: play R3; uno
      - {Ann: catch Bo, refused: true}
      - expect: {turn: Ann, count: {Ann: 3, Bo: 1}}
  - name: it is too late to catch once the next player plays or draws
    covers: [U7]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R1 R2, Bo: R3 R4, Cy: G1 G2}, pile: R9}
    steps:
      - Ann: play R1
      - Bo: play R3
      - {Cy: catch Ann, refused: true}
      - Cy: draw
      - {Cy: catch Bo, refused: true}
  - name: cards taken for a draw two leave the catch open
    covers: [U7, U5]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R+2 R2, Bo: R3 R4, Cy: G1 G2}, pile: R9}
    steps:
      - Ann: play R+2
      - Bo: catch Ann
      - expect: {turn: Cy, count: {Ann: 3, Bo: 4}}
  - name: a player takes what there is, and the named colour outlives the reshuffle
    covers: [U8]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: W+4 G1 G2, Bo: B3 B4, Cy: Y1 R2}, pile: R9 R8, deck: B1, rest: out}
    steps:
      - Ann: play W+4; yellow
      - Bo: accept
      - expect: {hand: {Bo: B3 B4 B1 R9 R8}, pile: W+4, over: false}
      - {Cy: play R2, refused: true}
      - Cy: play Y1
  - name: a draw with no card left takes nothing, and the player passes
    covers: [U8, U4]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: G1 G2, Bo: R3 B4}, pile: R9, rest: out}
    steps:
      - Ann: draw; pass
      - expect: {turn: Bo, count: {Ann: 2}, over: false}
  - name: a last wild draw four asks nothing, and is drawn and scored
    covers: [U9]
    options: {target: 169}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, direction: counterclockwise, hand: {Ann: W+4, Bo: GS YR B+2, Cy: W R0}, pile: R9, deck: W+4 B2 B3 B4}
    steps:
      - Ann: play W+4
      - expect: {winners: [Ann], asked: [], score: {Ann: 169}, count: {Cy: 6}}
  - name: one point short of the target, the match goes on
    covers: [U9]
    options: {target: 8}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: W, Bo: B3 B4}, pile: R9}
    steps:
      - Ann: play W
      - expect: {over: false, round: 2, score: {Ann: 7}}
