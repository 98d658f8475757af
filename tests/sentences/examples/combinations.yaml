# Model-written. Sentences that speak of several players, or lean on a pack's own phrases.
ruleset: goono
examples:
  - name: two neighbours in one deed are two players
    with: [if you play a 9 the player on your left gives a card to the player on their left]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 9H 3S 4S, Bo: 4C 4D 6C, Cy: 3D 8D 10S, Di: 5C 5D 6D}, pile: 5H}
    steps:
      - Ann: play 9H
      - Bo: 4C
      - expect: {count: {Ann: 2, Bo: 2, Cy: 4, Di: 3}}
  - name: a chosen player and one who ties are two players
    with: [if you play a 9 pick someone to swap hands with the player with the most cards]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 9H 3S 4S, Bo: 4C 4D 6C, Cy: 3D 8D 10S 10D, Di: 5C 5D}, pile: 5H}
    steps:
      - Ann: play 9H
      - Ann: Di
      - expect: {count: {Ann: 2, Bo: 3, Cy: 2, Di: 4}}
  - name: two players who are each chosen are two players
    with: [when a 9 is played a player of your choice gives a card to a player of their choice]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 9H 3S 4S, Bo: 4C 4D 6C, Cy: 3D 8D 10S, Di: 5C 5D 6D}, pile: 5H}
    steps:
      - Ann: play 9H
      - Ann: Bo
      - Bo: Di
      - Bo: 4C
      - expect: {count: {Ann: 2, Bo: 2, Cy: 3, Di: 4}}
  - name: the players on the left and on the right are two players
    with: [if you play a 9 the player on your left and the player on your right swap hands]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 9H 3S 4S, Bo: 4C 4D, Cy: 3D 8D 10S, Di: 5C 5D 6D 6S}, pile: 5H}
    steps:
      - Ann: play 9H
      - expect: {count: {Ann: 2, Bo: 4, Cy: 3, Di: 2}}
  - name: a player who is out does not win
    with: [whoever plays a 9 is out, when a 4 is played the dealer wins the game]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 9H 3H 4S, Bo: 4H 4D 6S, Cy: 3D 8D}, pile: 5H}
    steps:
      - Ann: play 9H
      - Bo: play 4H
      - expect: {turn: Cy, over: false}
  - name: a sentence about what a card is sees the shedding library from UNO
    ruleset: uno
    with: [9s reverse, 4s skip]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R9 R3 B4, Bo: G4 G5 G6, Cy: R4 Y1 Y2}, pile: R5}
    steps:
      - Ann: play R9
      - Cy: play R4
      - expect: {turn: Ann}
  - name: a player who is named twice over draws once
    with: [if you play a 9 you and the dealer both draw 1]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 9H 3S 4S, Bo: 4C 4D, Cy: 3D 8D}, pile: 5H}
    steps:
      - Ann: play 9H
      - expect: {count: {Ann: 3, Bo: 2, Cy: 2}}
  - name: a card may name the suit without being wild
    ruleset: crazy-eights
    with: [9s let you change the suit]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 9H 3S 4S, Bo: 4C 4H, Cy: 3D 7D}, pile: 5H}
    steps:
      - Ann: play 9H
      - Ann: clubs
      - Bo: play 4H
        refused: true
      - Bo: play 4C
  - name: a card that cannot be stacked leaves the others their answer
    with: [you cant stack +2s]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH 3S 4S, Bo: KS JOKER 4H, Cy: 3D 7D}, pile: 5H}
    steps:
      - Ann: play KH
      - Bo: play KS
        refused: true
      - Bo: play JOKER
  - name: whoever gives a card away chooses to whom
    with: [if you play a 9 give a card away]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 9H 3S 4S, Bo: 4C 4H, Cy: 3D 7D}, pile: 5H}
    steps:
      - Ann: play 9H
      - Ann: Cy
      - Ann: 4S
      - expect: {count: {Ann: 1, Cy: 3}}
