# The God's Spanish Bingo: what bingo.yaml leaves out of B1 to B18 and B28 to B34.
ruleset: bingo
options: {plain_first_card: false}
examples:
  - name: ten players leave seven cards of one plain pack, and they make the spare hand
    covers: [B1, B3, B11]
    options: {packs: 1, coloured_fours: 0, centre: spare-hand}
    players: [Ann, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ida, Jo]
    steps:
      - expect: {count: {Ann: 10, Jo: 10, pile: 1, spare: 7, deck: 0}}

  - name: each pack gains the coloured draw fours in each colour
    covers: [B1]
    options: {coloured_fours: 3}
    players: [Ann, Bo]
    steps:
      - expect: {count: {deck: 219}}

  - name: people are asked their age once, and the youngest deals every round
    covers: [B2]
    options: {rounds: 2, hand_size: 1}
    players: [Ann, Bo, Cy]
    people: [Bo, Cy]
    stack: R1 G1 B1 R5
    steps:
      - expect: {asked: [Bo, Cy]}
      - Cy: 9
      - Bo: 41
      - expect: {dealer: Cy, asked: [Cy]}
      - Cy: Ann; clockwise; ready
      - Ann: ready
      - Bo: ready
      - Ann: play R1
      - expect: {round: 2, dealer: Cy, asked: [Cy]}

  - name: people whose ages are listed are not asked
    covers: [B2]
    options: {ages: [40, 8]}
    players: [Ann, Bo]
    people: [Ann, Bo]
    steps:
      - expect: {dealer: Bo, asked: [Bo]}
      - Bo: Ann; clockwise

  - name: when the youngest forfeits, the next youngest deals and the leaver gets no cards
    covers: [B2, B6, B29, B31]
    options: {rounds: 2, ages: [30, 10, 20]}
    players: [Ann, Bo, Cy]
    given: {dealer: Bo, turn: Ann, hand: {Ann: R1, Bo: G1 G2, Cy: B1 B2}, pile: R5}
    steps:
      - Bo: stand
      - Ann: play R1
      - expect: {round: 2, dealer: Cy, count: {Ann: 10, Bo: 0, Cy: 10}, score: {Bo: 0, Cy: 3}}
      - {Cy: Bo, refused: true}
      - Cy: Ann; clockwise; ready
      - Ann: ready; draw

  - name: at a table of five the deal goes on with the player who would have had the fourth card
    covers: [B3, B4]
    options: {hand_size: 1}
    players: [Ann, Bo, Cy, Di, Ed]
    stack: R1 R2 R3 YR R4 R5
    steps:
      - Ann: Cy; clockwise
      - expect: {hand: {Bo: R1, Cy: R2, Di: R3, Ed: R4, Ann: R5}, pile: YR, turn: Cy, direction: clockwise}

  - name: nobody plays or trades before all are ready, and ready is said once
    covers: [B6]
    players: [Ann, Bo]
    stack: R1 G1 R2 R5 G2 R3 G3 R4 G4 R6 G5 R8 G6 R9
    steps:
      - Ann: Bo; clockwise
      - Bo: ready
      - {Bo: ready, refused: already}
      - {Bo: play R1, refused: ready}
      - {Bo: play R1 R2 R3 R4 R6 R8 R9, refused: true}
      - {Bo: trade, refused: ready}
      - Ann: ready
      - Bo: play R1 R2 R3 R4 R6 R8 R9

  - name: a reverse skips once a forfeit has left two players
    covers: [B7, B31]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: RR Y1 Y2, Bo: G1 G2, Cy: B1 B2}, pile: R5}
    steps:
      - Cy: stand
      - expect: {turn: Ann}
      - Ann: play RR
      - expect: {turn: Ann}

  - name: a card that does not fit is refused for that, not for being one of seven
    covers: [B7, B10]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: G9 Y1, Bo: G1 G2}, pile: R5}
    steps:
      - {Ann: play G9, refused: does not go on}

  - name: a jump is a first card too, and a plain slap frees the slapper
    covers: [B9, B26]
    options: {plain_first_card: true}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R3 RR Y1 Y2, Bo: RR G1, Cy: R3 RR B1 B2}, pile: R5}
    steps:
      - Ann: play R3
      - Cy: slap R3
      - Ann: play RR
      - {Bo: jump RR, refused: first card}
      - Cy: slap RR
      - expect: {count: {Bo: 2, Cy: 2}}

  - name: the first-card rule binds again in the next round
    covers: [B9, B29]
    options: {plain_first_card: true, rounds: 2}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R3, Bo: G1 G2}, pile: R5}
    steps:
      - Ann: play R3
      - expect: {round: 2, that: must_start_plain(Ann)}

  - name: seven cards follow a named colour, hold no wild, and only the last is slapped
    covers: [B10, B19]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: W Y1 Y2, Bo: G1 G2 G3 G4 G5 G6 G+2 W Y3, Cy: G6 G+2 B1 B2}, pile: R5}
    steps:
      - Ann: play W; green
      - {Bo: play G1 G2 G3 G4 G5 G6 W, refused: true}
      - {Bo: play G1 G2 G3 G4 G5 G6 G6, refused: true}
      - Bo: play G1 G2 G3 G4 G5 G6 G+2
      - expect: {pile: G+2 G6 G5 G4 G3 G2 G1 W R5}
      - {Cy: slap G6, refused: true}
      - Cy: slap G+2
      - Ann: draw
      - expect: {count: {Ann: 6}}

  - name: seven cards of another colour are refused though the first matches by face
    covers: [B10]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: G5 G1 G2 G3 G4 G6 G8 Y1, Bo: B1 B2}, pile: R5}
    steps:
      - {Ann: play G5 G1 G2 G3 G4 G6 G8, refused: true}

  - name: going out with seven cards, only a last draw card is drawn
    covers: [B10, B28]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R+4 R1 R2 R3 R4 R6 R+2, Bo: B1}, pile: R5, deck: G1 G2 G3 G4}
    steps:
      - Ann: play R+4 R1 R2 R3 R4 R6 R+2
      - expect: {winners: [Ann], score: {Bo: 4}}

  - name: a trade refills the deck, and never gives the old cards back
    covers: [B11, B13]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: Y1 Y1 Y1, Bo: G1 G2}, pile: R5 B9 B9, deck: G8, rest: out}
    steps:
      - Ann: trade
      - expect: {hand: {Ann: G8 B9 B9}, deck: Y1 Y1 Y1, pile: R5, turn: Bo}

  - name: a swap with a centre that has too few cards does nothing
    covers: [B11, B14]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R7 Y1 Y2 Y3, Bo: G1 G2}, pile: R5, deck: G8, rest: out}
    steps:
      - Ann: play R7; centre
      - expect: {hand: {Ann: Y1 Y2 Y3}, deck: G8, pile: R7 R5, turn: Bo}

  - name: a 7 swaps with the spare hand whole, which stays hidden from the others
    covers: [B11, B14]
    options: {centre: spare-hand}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R7 Y1, Bo: G1 G2}, pile: R5, spare: B1 B2 B3}
    steps:
      - Ann: play R7; centre
      - expect: {hand: {Ann: B1 B2 B3}, spare: Y1, hidden: {Bo: B1 Y1}}
      - Bo: trade
      - Ann: catch Bo

  - name: a call does not cover the card that a trade brings
    covers: [B11, B12]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R1 Y1, Bo: G1 G2}, pile: R5, deck: B1 Y1 B2 B3}
    steps:
      - Ann: play R1; uno
      - Bo: draw
      - Ann: trade
      - Bo: catch Ann
      - expect: {hand: {Ann: Y1 B2 B3}}

  - name: hands of one that pass on a 0 each need a fresh call
    covers: [B12, B15]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, direction: counterclockwise, hand: {Ann: R0 Y1, Bo: G1, Cy: B1 B2}, pile: R5}
    steps:
      - Bo: uno
      - Ann: play R0
      - expect: {hand: {Ann: G1, Bo: B1 B2, Cy: Y1}, turn: Cy}
      - Ann: uno
      - {Bo: catch Ann, refused: true}
      - Bo: catch Cy

  - name: a slap ends the chance to catch, and a bare slap or a forfeit does not
    covers: [B12, B27, B31]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: R3 Y1, Bo: G1 G2, Cy: R3 B1, Di: B2 B3}, pile: R5}
    steps:
      - Ann: play R3
      - {Ann: catch Ann, refused: true}
      - Cy: slap R3
      - {Bo: catch Ann, refused: true}
      - Bo: slap
      - Di: stand
      - Bo: catch Cy
      - {Bo: catch Cy, refused: true}

  - name: a catch counts once, even with nothing to draw
    covers: [B12, B13]
    players: [Ann, Bo]
    given: {turn: Bo, hand: {Ann: Y1, Bo: G1 G2}, pile: R5, rest: out}
    steps:
      - Bo: catch Ann
      - {Bo: catch Ann, refused: true}

  - name: only empty draws all round end the round
    covers: [B13]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: Y1 Y2, Bo: R1 G1 G2, Cy: B1 B2}, pile: R5, rest: out}
    steps:
      - Ann: draw
      - Bo: play R1
      - Cy: draw
      - Ann: draw
      - Bo: draw
      - expect: {over: false, turn: Cy}
      - Cy: draw
      - expect: {over: true, score: {Ann: 3, Bo: 3, Cy: 8}, winners: [Ann, Bo]}

  - name: a stack goes back and forth between two players
    covers: [B16, B17, B18]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R+2 W+4 Y1 Y2, Bo: W+4 R+2 G1}, pile: R5}
    steps:
      - Ann: play R+2
      - Bo: play W+4; green
      - Ann: play W+4; red
      - {Bo: play R+2, refused: true}
      - Bo: draw
      - expect: {count: {Bo: 12}, turn: Ann}

  - name: a last 0 passes nothing
    covers: [B28]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R0, Bo: W, Cy: B9}, pile: R5}
    steps:
      - Ann: play R0
      - expect: {over: true, asked: [], score: {Ann: 0, Bo: 50, Cy: 9}}

  - name: a last wild asks nothing, and the totals decide, not the last round
    covers: [B29]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: W, Bo: G9}, pile: R5, set: {score: {Ann: 10}}}
    steps:
      - Ann: play W
      - expect: {winners: [Bo], score: {Ann: 10, Bo: 9}}

  - name: zombies double this round, spare earlier scores, and stay for the match
    covers: [B30]
    options: {rounds: 2}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R1, Bo: G9, Cy: B2}, pile: R5, set: {score: {Bo: 5}}}
    steps:
      - Cy: zombies; no
      - Ann: yes
      - Bo: yes
      - {Ann: zombies, refused: already}
      - Ann: play R1
      - expect: {round: 2, score: {Bo: 23, Cy: 4}}
      - Ann: Ann; clockwise
      - {Bo: zombies, refused: already}

  - name: a player who forfeits cannot win, though they have scored nothing
    covers: [B29, B31]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R1, Bo: G9, Cy: B2}, pile: R5}
    steps:
      - Cy: stand
      - {Cy: say goodbye, refused: true}
      - {Ann: accuse Cy hiding, refused: true}
      - Ann: play R1
      - expect: {winners: [Ann], score: {Cy: 0}}

  - name: a stack stays when somebody else forfeits
    covers: [B18, B31]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R+2 Y1 Y2, Bo: G1 G2, Cy: B1 B2}, pile: R5}
    steps:
      - Ann: play R+2; stand
      - Bo: draw
      - expect: {count: {Bo: 4}, turn: Cy}

  - name: getting up is free again before the next round's play, and then forfeits
    covers: [B31]
    options: {rounds: 2}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R1, Bo: G9}, pile: R5}
    steps:
      - Ann: play R1; Ann; clockwise; ready; stand
      - Bo: ready
      - expect: {over: false}
      - Ann: stand
      - expect: {over: true, winners: [Bo]}

  - name: with two players an accusation has no voters, and fails
    covers: [B33]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: Y1 Y2, Bo: G1 G2}, pile: R5}
    steps:
      - {Bo: accuse Bo hiding, refused: true}
      - Bo: accuse Ann hiding
      - expect: {asked: [], count: {Ann: 2, Bo: 2}}

  - name: hands up leaves the spare hand face down
    covers: [B11, B34]
    with: [bingo/hands-up]
    options: {centre: spare-hand}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: Y1 Y2, Bo: G1 G2}, pile: R5, spare: B1 B2}
    steps:
      - expect: {hidden: {Ann: B1, Bo: B2}}
      - Ann: trade
      - expect: {sees: {Bo: B1 B2}}
