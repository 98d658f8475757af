# What each recipe in docs/cookbook.md does. test_docs.py runs this beside the files that the page saves.
ruleset: uno
examples:
  - name: cards that are wild, match, or may not be laid
    with: [wild-twos.yaml, six-nine.yaml, no-wild-on-wild.yaml]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: G6 W G1 G3, Bo: B2 B3 B4}, pile: R9}
    steps:
      - Ann: play G6
      - Bo: play B2; yellow
      - {Ann: play W, refused: may not go on another}
  - name: new effects and a new card
    with: [everyone-draws.yaml, a-gift.yaml, bombs.yaml]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R4 G1 G2, Bo: R9 B3 B5, Cy: bomb Y1 Y2}, pile: R1}
    steps:
      - Ann: play R4
      - Bo: play R9; Cy; B5
      - Cy: play bomb; red
      - expect: {turn: Bo, count: {Ann: 8, Bo: 2, Cy: 4}}
  - name: a streak and a vote
    with: [three-in-a-row.yaml, too-slow.yaml]
    players: [Ann, Bo]
    given: {turn: Bo, hand: {Ann: G5 G1 G2, Bo: R5 B5 B3 B4}, pile: R1}
    steps:
      - Bo: play R5
      - Ann: play G5
      - Bo: play B5
      - Ann: too-slow; yes
      - expect: {turn: Bo, count: {Bo: 3}}
  - name: a card given by a move, and one taken by chance
    with: [dump.yaml, robin-hood.yaml]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: G1 G2 G3 G4 G5, Bo: R6 B3}, pile: R1}
    steps:
      - Ann: dump Bo G1
      - expect: {turn: Bo, hand: {Bo: R6 B3 G1}}
      - {Bo: dump Ann G1, refused: at least 3 cards fewer}
      - Bo: play R6
      - expect: {count: {Ann: 3, Bo: 3}}
  - name: no gift after drawing, and a 1 cuts in on a 0
    with: [dump.yaml, cut-in.yaml]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: G1 G2 G3 G4 G5, Bo: R1 B3}, pile: R0, deck: Y7}
    steps:
      - Ann: draw
      - {Ann: dump Bo G1, refused: drawn}
      - Bo: cut R1
      - expect: {top: R1}
  - name: a pot is blocked, and a demand lasts one turn
    with: [blockers.yaml, go-low.yaml]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R+2 G8 G7 G1, Bo: G9 G6 G2 B3}, pile: R1}
    steps:
      - Ann: play R+2
      - Bo: play G9
      - Ann: play G8
      - {Bo: play G6, refused: below 5}
      - Bo: play G2
      - Ann: play G7
      - expect: {count: {Bo: 2}}
  - name: a card out of turn wins, and the loser is dealt fewer
    with: [cut-in.yaml, head-start.yaml]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R3 G1, Bo: R5 B4, Cy: R4}, pile: R1}
    steps:
      - Ann: play R3
      - {Bo: cut R5, refused: next number}
      - Cy: cut R4
      - expect: {round: 2, that: Bo.losses == 1 and deal_size(Bo) == 6 and deal_size(Ann) == 7}
  - name: a double fine, a double score and a larger deal
    with: [double-fines.yaml, wild-finish.yaml, handicap.yaml]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: W, Bo: B1}, pile: R1, deck: Y1 Y1 G1 G1}
    steps:
      - Ann: catch Bo
      - Ann: play W
      - expect: {score: {Ann: 10}, count: {Ann: 9}}
  - name: a hand limit and a way to win
    with: [hand-limit.yaml, four-sevens.yaml]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R7 G7 B7, Bo: B1 B1 B2 B2 B3 B3 B4 B4 Y1 Y1 Y2 Y2 Y3 Y3 Y4 Y4}, pile: R1, deck: Y7}
    steps:
      - expect: {count: {Bo: 15}}
      - Ann: draw
      - expect: {round: 2}
  - name: a win that is stopped, and a peek
    ruleset: goono
    with: [no-set-finish.yaml, a-little-help.yaml]
    options: {youngest: Bo, peeks: 2}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H 3C, Bo: 4C 5C}, pile: 9H, deck: 6D 8D 9D}
    steps:
      - expect: {sees: {Bo: 6D 8D}, hidden: {Bo: 9D, Ann: 6D}}
      - Ann: play 3H 3C
      - expect: {hand: {Ann: 6D}}
  - name: a rule that is removed
    with: [no-challenge.yaml]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: W+4 R2 R3, Bo: B1 B2}, pile: R1}
    steps:
      - Ann: play W+4; red
      - expect: {asked: [], turn: Ann, count: {Bo: 6}}
  - name: the discard may be taken every other turn
    ruleset: gin-rummy
    with: [one-bite.yaml]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 2C 5D 9H KS, Bo: 3C 6D 10H QS}, pile: 7C}
    steps:
      - Ann: take; discard KS
      - Bo: take; discard QS
      - {Ann: take, refused: two turns running}
      - Ann: draw; discard 9H
      - Bo: draw; discard 10H
      - Ann: take
