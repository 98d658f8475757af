# The God's Spanish Bingo: what bingo.yaml leaves out of B19 to B27.
ruleset: bingo
options: {plain_first_card: false}
examples:
  - name: the player on turn may slap, and a forfeit ends the chance
    covers: [B19, B31]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: R3 Y1 Y2, Bo: R3 G1 G2, Cy: B1 B2, Di: R3 G3}, pile: R5}
    steps:
      - Ann: play R3
      - Bo: slap R3
      - expect: {turn: Cy}
      - Ann: stand
      - {Di: slap R3, refused: nothing to slap}

  - name: a catch, a vote, talk and a bare slap leave the chance to slap
    covers: [B19, B27]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R3 Y1, Bo: G1 G2, Cy: R3 B1 B2}, pile: R5}
    steps:
      - Ann: play R3
      - Bo: catch Ann; slap; say ouch; accuse Ann hiding
      - Cy: no
      - Cy: slap R3
      - expect: {turn: Ann}

  - name: a draw card cannot be slapped once the stack is taken
    covers: [B19, B25]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R+4 Y1 Y2, Bo: G1 G2, Cy: R+4 RR B2}, pile: R5}
    steps:
      - Ann: play R+4
      - Bo: draw
      - {Cy: slap R+4, refused: true}
      - {Cy: slap RR, refused: true}
      - Cy: play RR
      - expect: {direction: counterclockwise, turn: Bo, count: {Ann: 2}}

  - name: a slapped wild draw four names a colour and can send the stack back
    covers: [B19, B25]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: W+4 Y1 Y2, Bo: RR G2, Cy: W+4 B1 B2}, pile: R5}
    steps:
      - Ann: play W+4; red
      - {Bo: slap RR, refused: true}
      - Cy: slap W+4; blue
      - Ann: draw
      - expect: {count: {Ann: 10}, turn: Bo}

  - name: going out by a slapped draw card makes the player after the slapper draw
    covers: [B19, B28]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: R+2 Y1, Bo: G1, Cy: R+2, Di: B1}, pile: R5, deck: G1 G2 G3 G4}
    steps:
      - Ann: play R+2
      - Cy: slap R+2
      - expect: {winners: [Cy], score: {Ann: 1, Bo: 1, Di: 11}}

  - name: slapping your own skip gives the skipped player their turn back
    covers: [B20, B21]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: RS RS RS Y1 Y2, Bo: G1 G2, Cy: B1 B2}, pile: R5}
    steps:
      - Ann: play RS; slap RS; slap RS
      - Bo: draw
      - Cy: draw
      - Bo: draw
      - Cy: draw
      - Bo: draw
      - Cy: draw
      - expect: {turn: Ann}

  - name: a turn under a stack is not the one that is missed
    covers: [B21]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: RS R1 Y1 Y2, Bo: R+2 G1 G2, Cy: RS B1 B2}, pile: R5}
    steps:
      - Ann: play RS
      - Cy: slap RS
      - Ann: play R1
      - Bo: play R+2
      - Cy: draw
      - Ann: draw
      - Bo: draw
      - expect: {turn: Ann, count: {Cy: 4}}

  - name: nor is a turn skipped anyway, nor a slap
    covers: [B21]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: RS R1 R2 Y1 Y2, Bo: RS G1 G2, Cy: RS R2 B1 B2}, pile: R5}
    steps:
      - Ann: play RS
      - Cy: slap RS
      - Ann: play R1
      - Bo: play RS
      - Ann: play R2
      - Cy: slap R2
      - Ann: draw
      - Bo: draw
      - expect: {turn: Ann}

  - name: with two players the slapper of a skip gives the other two turns
    covers: [B21]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: RS Y1 Y2, Bo: RS G1 G2}, pile: R5}
    steps:
      - Ann: play RS
      - Bo: slap RS
      - Ann: draw; draw
      - expect: {turn: Bo}

  - name: a twin that is played on turn is no slap
    covers: [B7, B21]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: RS Y1 Y2, Bo: G1 G2, Cy: RS B1 B2}, pile: R5}
    steps:
      - Ann: play RS
      - Cy: play RS
      - Bo: draw
      - expect: {turn: Cy}

  - name: with two players a reverse slapped on your own hands the turn over
    covers: [B20, B22]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: RR RR Y1 Y2, Bo: RR G1 G2}, pile: R5}
    steps:
      - Ann: play RR; slap RR
      - expect: {direction: clockwise, turn: Bo}
      - Bo: slap RR
      - expect: {direction: counterclockwise, turn: Ann}

  - name: at a table of three both swap with the third, and the turn comes round to the first
    covers: [B23]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R7 Y1 Y2, Bo: G1 G2, Cy: R7 B1 B2}, pile: R5}
    steps:
      - Ann: play R7
      - Cy: slap R7
      - expect: {hand: {Ann: G1 G2, Bo: B1 B2, Cy: Y1 Y2}, turn: Ann}

  - name: with two players both swap with the centre, the first player first
    covers: [B11, B23]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R7 Y1 Y2, Bo: R7 G1 G2 G3}, pile: R5, deck: B1 B2 B3 B4 B5}
    steps:
      - Ann: play R7
      - Bo: slap R7
      - expect: {hand: {Ann: B1 B2, Bo: B3 B4 B5}, turn: Ann}

  - name: in a chain of 7s only the last slap counts, the way play is going
    covers: [B23]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, direction: counterclockwise, hand: {Ann: R7 Y1 Y2, Bo: R7 G1 G2, Cy: R7 B1 B2, Di: R1 R2}, pile: R5}
    steps:
      - Ann: play R7
      - Bo: slap R7
      - Cy: slap R7
      - expect: {hand: {Ann: B1 B2, Bo: Y1 Y2, Cy: G1 G2, Di: R1 R2}, turn: Bo}

  - name: a card that does not fit leaves a 7 open to a slap, and a jump counts as one
    covers: [B23, B26, B27]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: R7 Y1 Y2, Bo: G7 G2, Cy: R7 B1, Di: R1 R2}, pile: R5, deck: B2 B3 B4}
    steps:
      - Ann: play R7
      - {Bo: slap G7, refused: true}
      - Cy: jump R7
      - expect: {hand: {Ann: G7 G2, Bo: Y1 Y2, Cy: R1 R2, Di: B1 B2 B3 B4}, turn: Di}

  - name: a bare slap is no reaction, so the 0 passes the hands first
    covers: [B23, B27]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R0 Y1 Y2 Y3, Bo: G1 G2}, pile: R5}
    steps:
      - Ann: play R0
      - Bo: slap
      - expect: {count: {Ann: 2, Bo: 24}, turn: Bo}

  - name: a 7 that ends seven cards can be slapped, and a last card slapped on it swaps nothing
    covers: [B10, B23, B28]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R1 R2 R3 R4 R6 R8 R7 Y1, Bo: G9, Cy: R7}, pile: R5}
    steps:
      - Ann: play R1 R2 R3 R4 R6 R8 R7
      - Cy: slap R7
      - expect: {winners: [Cy], score: {Ann: 1, Bo: 9, Cy: 0}}

  - name: only the last slapper of a 0 chooses, and may be one of the two
    covers: [B23, B24]
    options: {packs: 3}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R0 Y1 Y2, Bo: R0 G1 G2, Cy: R0 B1 B2}, pile: R5}
    steps:
      - Ann: play R0
      - Cy: slap R0
      - Bo: slap R0
      - expect: {asked: [Bo]}
      - Bo: Ann
      - {Bo: nobody, refused: true}
      - Bo: Bo
      - expect: {hand: {Ann: G1 G2, Bo: Y1 Y2, Cy: B1 B2}, turn: Cy, asked: []}

  - name: with two players the second of the two is not asked for
    covers: [B24]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R0 Y1 Y2, Bo: R0 G1 G2}, pile: R5}
    steps:
      - Ann: play R0
      - Bo: slap R0; Bo
      - expect: {hand: {Ann: G1 G2, Bo: Y1 Y2}, turn: Ann, asked: []}

  - name: a slap on a 0 ends the chance to catch its player, but not the slapper
    covers: [B12, B24]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R0 Y1, Bo: G1 G2, Cy: R0 B1}, pile: R5}
    steps:
      - Ann: play R0
      - Cy: slap R0; nobody
      - {Bo: catch Ann, refused: true}
      - Bo: catch Cy

  - name: a further reverse on a turned-back draw four does reverse, and two players skip nobody
    covers: [B25]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R+4 RR Y1 Y2, Bo: RR G1 G2}, pile: R5}
    steps:
      - Ann: play R+4
      - Bo: slap RR
      - expect: {count: {Ann: 7}, direction: clockwise, turn: Ann}
      - Ann: slap RR
      - expect: {count: {Ann: 6, Bo: 2}, direction: counterclockwise, turn: Bo}

  - name: the draw four that is turned back is the latest, even a slapped one or your own
    covers: [B20, B25]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R+4 Y1 Y2, Bo: G1 G2, Cy: R+4 RR B1 B2}, pile: R5}
    steps:
      - Ann: play R+4
      - Cy: slap R+4; slap RR
      - Ann: draw
      - expect: {count: {Ann: 3, Bo: 2, Cy: 6}}

  - name: a reverse that is the last card turns nothing back
    covers: [B25, B28]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R+4 Y1, Bo: G2, Cy: RR}, pile: R5}
    steps:
      - Ann: play R+4
      - Cy: slap RR
      - expect: {winners: [Cy], score: {Ann: 1, Bo: 2}}

  - name: a jump draws its penalty first, so it never goes out
    covers: [B25, B26]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R+4 Y1, Bo: G1 G2, Cy: RR}, pile: R5, deck: B1 B2 B3 G3 G4 G5 G6}
    steps:
      - Ann: play R+4
      - Cy: jump RR
      - expect: {over: false, hand: {Ann: Y1 G3 G4 G5 G6, Cy: B1 B2 B3}, turn: Ann}

  - name: a bare slap leaves a stack where it is
    covers: [B27]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R+2 Y1 Y2, Bo: G1 G2}, pile: R5}
    steps:
      - Ann: play R+2
      - Bo: slap; draw
      - expect: {count: {Bo: 25}, turn: Ann}

  - name: with slapper_plays_again the slapper has the next turn, but a stack still goes on
    covers: [B19]
    options: {slapper_plays_again: yes}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R3 R+2 G1 G2, Bo: B3 B4, Cy: R3 R+2 Y1 Y2}, pile: R9}
    steps:
      - Ann: play R3
      - Cy: slap R3
      - Cy: play R+2
      - Ann: slap R+2
      - expect: {turn: Bo, that: pot == 4}
  - name: with no coloured fours, a reverse turns back a wild draw four of the colour named
    covers: [B25]
    options: {coloured_fours: 0}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: W+4 G1 G2, Bo: B3 B4, Cy: RR GR Y1}, pile: R9}
    steps:
      - Ann: play W+4; green
      - {Cy: slap RR, refused: true}
      - Cy: slap GR
      - expect: {turn: Ann, direction: clockwise, count: {Ann: 6, Bo: 2}, that: pot == 0}
  - name: a bare slap lays no reverse, and no twin that comes too late
    covers: [B27]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R+4 G1 G2, Bo: B3 B4, Cy: RR R+4 Y1}, pile: R9}
    steps:
      - Ann: play R+4
      - Bo: draw
      - Cy: slap
      - expect: {count: {Cy: 24}}
  - name: with strict_slaps a slap that does not fit costs 21, and a play out of turn is a jump
    covers: [B27]
    options: {strict_slaps: yes}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R3 R3 G1 G2, Bo: B3 B4, Cy: R3 R4 Y1}, pile: R9}
    steps:
      - Ann: play R3
      - Ann: slap G1
      - {Cy: jump R4, refused: very same card}
      - {Cy: play R4, refused: not your turn}
      - Cy: play R3
      - expect: {turn: Ann, count: {Ann: 24, Cy: 5}}
      - Ann: slap
      - expect: {turn: Bo, count: {Ann: 23}}
  - name: a slap that does not fit leaves a 0 open to slaps
    covers: [B23, B27]
    options: {strict_slaps: yes}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R0 R1 G2, Bo: B3 B4, Cy: R0 Y1 Y2}, pile: R9}
    steps:
      - Ann: play R0
      - Bo: slap B3
      - Cy: slap R0; nobody
      - expect: {turn: Ann, count: {Ann: 2, Bo: 23, Cy: 2}}
  - name: otherwise a play out of turn is refused
    covers: [B27]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R3 G1 G2, Bo: B3 B4, Cy: R3 R4 Y1}, pile: R9}
    steps:
      - Ann: play R3
      - {Cy: play R3, refused: not your turn}
  - name: an early call protects the play that follows it, but not a hand that is then swapped in
    covers: [B12]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R3 G1, Bo: R7 B4, Cy: R4 Y1 Y2}, pile: R9}
    steps:
      - Ann: uno; play R3
      - {Cy: catch Ann, refused: true}
      - Bo: uno; play R7
      - Bo: Ann
      - Cy: catch Bo
  - name: a bare slap lays the twin of a 7 before it swaps
    covers: [B23, B27]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R7 G1 G2, Bo: B3 B4, Cy: R7 Y1 Y2}, pile: R9}
    steps:
      - Ann: play R7
      - Cy: slap
      - expect: {asked: [], turn: Ann, hand: {Ann: B3 B4, Cy: G1 G2}}
  - name: a play after a 0 waits for it, unless it is a jump
    covers: [B23, B27]
    options: {strict_slaps: yes}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R0 R1 G2, Bo: B3 B4, Cy: R0 Y1 Y2}, pile: R9}
    steps:
      - Ann: play R0
      - Cy: play R0
      - Cy: nobody
      - Ann: play R1
      - expect: {count: {Cy: 5}}
