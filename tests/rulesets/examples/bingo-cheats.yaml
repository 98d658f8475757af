# The God's Spanish Bingo with real cheating, B35.
ruleset: bingo
options: {plain_first_card: false}
examples:
  - name: two cards go down as one, and the second is not seen
    covers: [B35]
    with: [bingo/cheats]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R3 W Y1 Y2, Bo: G1 G2, Cy: R3 B1 B2}, pile: R5}
    steps:
      - {Ann: double Y1 R3, refused: does not go on}
      - {Ann: double R3 R3, refused: true}
      - Ann: double R3 W
      - expect: {pile: R3 W R5, hand: {Ann: Y1 Y2}, turn: Bo, hidden: {Bo: W, Cy: W}}
      - Cy: slap R3
      - Bo: accuse Ann two-cards
      - expect: {asked: [], count: {Ann: 4, Bo: 2}}

  - name: a smuggled card is an ordinary one after a refill
    covers: [B13, B35]
    with: [bingo/cheats]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R+2 W Y1 Y2, Bo: G1 G2}, pile: R5, rest: out}
    steps:
      - Ann: double R+2 W
      - Bo: draw
      - expect: {sees: {Bo: W}, that: count(smuggled) == 0}

  - name: a wrong card stands, takes effect, and can be punished once
    covers: [B35]
    with: [bingo/cheats]
    options: {cheat_penalty: 3}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: GS R3 Y1, Bo: G1 G2, Cy: B1 B2}, pile: R5}
    steps:
      - {Ann: play GS, refused: true}
      - {Ann: fake R3, refused: does not fit}
      - Ann: fake GS
      - expect: {top: GS, turn: Cy}
      - Bo: accuse Ann wrong-card
      - Cy: accuse Ann wrong-card
      - expect: {count: {Ann: 5, Bo: 2, Cy: 5}}

  - name: no card is faked onto a stack
    covers: [B17, B35]
    with: [bingo/cheats]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R+2 Y1 Y2, Bo: G1 G2}, pile: R5}
    steps:
      - Ann: play R+2
      - {Bo: fake G1, refused: stack}

  - name: a card is hidden between turns, once, and the wrong offence is a false accusation
    covers: [B35]
    with: [bingo/cheats]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: Y1 Y2, Bo: W G1 G2, Cy: B1 B2}, pile: R5, deck: B3 B4 B5 B6, rest: out}
    steps:
      - {Ann: hide Y1, refused: another player's turn}
      - Bo: hide W
      - {Bo: hide G1, refused: not twice}
      - expect: {deck: B3 B4 B5 B6 W, hidden: {Ann: W, Cy: W}}
      - Cy: accuse Bo peeking
      - Ann: accuse Bo hiding
      - expect: {hand: {Ann: Y1 Y2, Bo: G1 G2 B5 B6, Cy: B1 B2 B3 B4}}

  - name: a cheat can be accused until they take their next turn
    covers: [B35]
    with: [bingo/cheats]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: GS G3 Y1 Y2, Bo: G1 G2}, pile: R5}
    steps:
      - Ann: fake GS
      - expect: {turn: Ann, that: Ann.guilty_of == "wrong-card"}
      - Ann: play G3
      - Bo: accuse Ann wrong-card
      - expect: {count: {Ann: 2, Bo: 4}}

  - name: a peek shows a neighbour's hand to the cheat alone
    covers: [B35]
    with: [bingo/cheats]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: Y1 Y2, Bo: G1 G2, Cy: B1 B2, Di: R1 R2}, pile: R5}
    steps:
      - {Bo: peek Di, refused: does not sit next to you}
      - Bo: peek Cy
      - expect: {sees: {Bo: B1 B2}, hidden: {Ann: B1 B2, Di: B1 B2}}
      - Cy: accuse Bo peeking
      - expect: {count: {Bo: 4, Cy: 2}}

  - name: a forced slap costs its victim 21 cards, which pass to a cheat who is caught
    covers: [B27, B35]
    with: [bingo/cheats]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: Y1 Y2, Bo: G1 G2, Cy: B1 B2}, pile: R5}
    steps:
      - Bo: knock Cy
      - expect: {count: {Cy: 23}, turn: Ann}
      - Cy: accuse Ann forced-slap
      - Cy: accuse Bo forced-slap
      - expect: {count: {Ann: 2, Bo: 25, Cy: 4}}
      - {Bo: knock Ann, refused: once a round}

  - name: the last card is laid honestly
    covers: [B35]
    with: [bingo/cheats]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R3 Y1, Bo: G1}, pile: R5}
    steps:
      - {Ann: double R3 Y1, refused: honestly}
      - {Bo: hide G1, refused: honestly}
      - Ann: play R3
      - {Bo: fake G1, refused: honestly}

  - name: nobody cheats before play begins, and the innocent cost their accuser
    covers: [B6, B35]
    with: [bingo/cheats]
    players: [Ann, Bo]
    stack: R1 G1 B1 R5
    steps:
      - Ann: Bo; clockwise
      - {Bo: double R1 B1, refused: ready}
      - {Bo: fake B1, refused: ready}
      - {Ann: hide G1, refused: true}
      - Ann: accuse Bo hiding
      - expect: {asked: [], count: {Ann: 12, Bo: 10}}
