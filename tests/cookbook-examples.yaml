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
  - name: cards that gain and lose an effect
    ruleset: goono
    with: [black-tens.yaml, tame-jacks.yaml]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JS 3C 4C, Bo: 10S 3D 4D, Cy: 5D 6D}, pile: 9S}
    steps:
      - Ann: play JS
      - Bo: play 10S
      - Cy: draw
      - expect: {count: {Cy: 7}}
  - name: new effects and a new card
    with: [everyone-draws.yaml, a-gift.yaml, bombs.yaml]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R4 G1 G2, Bo: R9 B3 B5, Cy: bomb Y1 Y2}, pile: R1}
    steps:
      - Ann: play R4
      - Bo: play R9; Cy; B5
      - Cy: play bomb; red
      - expect: {turn: Bo, count: {Ann: 8, Bo: 2, Cy: 4}}
  - name: a move, a streak and a vote
    with: [rest.yaml, three-in-a-row.yaml, too-slow.yaml]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: G5 G1 G2, Bo: R5 B5 B3 B4}, pile: R1}
    steps:
      - Ann: rest
      - Bo: play R5
      - {Ann: rest, refused: once a round}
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
  - name: a wrong guess and a right one
    with: [call-the-card.yaml]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R5 G1 G2, Bo: B5 B3}, pile: R1, deck: Y1 Y2 G3}
    steps:
      - Ann: play R5
      - Bo: green; play B5
      - Ann: green
      - expect: {hand: {Ann: G1 G2, Bo: B3 Y1 Y2}}
  - name: thanks forgotten and thanks given
    with: [manners.yaml]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R7 B1 G2 G3, Bo: B7 B3 B4}, pile: R1}
    steps:
      - {Ann: thanks, refused: no thanks}
      - Ann: play R7
      - Bo: play B7
      - Ann: thanks; play B1
      - expect: {count: {Ann: 2, Bo: 3}}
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
  - name: a win that is stopped, a peek and a draw by choice
    ruleset: goono
    with: [no-set-finish.yaml, a-little-help.yaml, never-forced.yaml]
    options: {youngest: Bo, peeks: 2}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H 3C, Bo: 4C 5C}, pile: 9H, deck: 6D 8D 9D}
    steps:
      - expect: {sees: {Bo: 6D 8D}, hidden: {Bo: 9D, Ann: 6D}}
      - Ann: play 3H 3C
      - Bo: draw
      - expect: {hand: {Ann: 6D, Bo: 4C 5C 8D}}
  - name: a rule that is removed
    with: [no-challenge.yaml]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: W+4 R2 R3, Bo: B1 B2}, pile: R1}
    steps:
      - Ann: play W+4; red
      - expect: {asked: [], turn: Ann, count: {Bo: 6}}
