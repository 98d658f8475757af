# House rules in combination. Each rule's own examples are in its file.
examples:
  - name: the popular UNO rules in one round
    ruleset: uno
    with: [stacking, must-play, draw-until-playable, jump-in, seven-zero, no-special-finish]
    options: {target: 1}
    players: [Ann, Bo, Cy]
    given:
      turn: Ann
      hand: {Ann: R+2 R3 B0, Bo: R4 G7, Cy: R+2 G7 BS}
      pile: R9
      deck: Y1 Y2 Y3 Y4 B8 G4
    steps:
      - {Ann: draw, refused: may not draw}
      - Ann: play R+2
      - Cy: jump R+2
      - {Ann: play R3, refused: true}
      - Ann: draw
      - expect: {turn: Bo, hand: {Ann: R3 B0 Y1 Y2 Y3 Y4}}
      - Bo: play R4; uno
      - Cy: draw
      - expect: {turn: Cy, hand: {Cy: G7 BS B8 G4}}
      - {Cy: pass, refused: true}
      - Cy: play G4
      - expect: {turn: Ann, top: G4}
  - name: jumping in with a last 7 costs five cards, which are then swapped
    ruleset: uno
    with: [stacking, must-play, draw-until-playable, jump-in, seven-zero, no-special-finish]
    options: {target: 1}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R7 B1 B2, Bo: G1 G2, Cy: R7}, pile: R9, deck: Y1 Y2 Y3 Y4 Y5 R1}
    steps:
      - Ann: play R7; Bo
      - Cy: jump R7; Ann
      - expect: {over: false, turn: Ann, hand: {Ann: Y1 Y2 Y3 Y4 Y5, Bo: B1 B2, Cy: G1 G2}}
  - name: a last draw two that answers a stack costs five, and the stack goes on
    ruleset: uno
    with: [no-special-finish, seven-zero, jump-in, draw-until-playable, must-play, stacking]
    options: {target: 1}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R+2 G1, Bo: G+2, Cy: B+2 G2}, pile: R9}
    steps:
      - Ann: play R+2; uno
      - Bo: play G+2
      - Cy: draw
      - expect: {turn: Ann, count: {Bo: 5, Cy: 6}}
      - Ann: play G1
      - expect: {winners: [Ann]}
  - name: the popular Goono rules in one round
    ruleset: goono
    with: [red-queens, fives-skip, late-skip, {mercy: {limit: 6}}]
    players: [Ann, Bo, Cy, Di]
    given:
      turn: Ann
      hand: {Ann: 6H 3C 4C KD, Bo: QH 3D 4D, Cy: 8D 8C 9C, Di: 5D 3S 4S}
      pile: 9H
      deck: 3H
    steps:
      - Ann: play 6H
      # The red Queen is a 5, so it skips Cy once. That is not the turn that Cy has to miss.
      - Bo: play QH
      - Di: play 5D
      - Bo: play 3D
      - expect: {turn: Di}
      - Di: play 3S
      - Ann: play 3C
      - Bo: draw
      - Bo: play 3H
      - expect: {turn: Cy}
  - name: a pot puts a player out, and two seats to the right is then counted among the rest
    ruleset: goono
    with: [{mercy: {limit: 6}}, late-skip, fives-skip, red-queens]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: KH 3C 4C, Bo: 3D 4D 8D 9D, Cy: 6H 8C 9C, Di: 5D 3S 4S}, pile: 9H}
    steps:
      - Ann: play KH
      - Bo: draw
      - Cy: play 6H
      - expect: {turn: Ann, that: "players == [Ann, Cy, Di]"}
  - name: one named player draws three where the others draw until a card fits
    ruleset: uno
    with: [{draw-three: {target: Ann}}, draw-until-playable]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: G1 G2, Bo: B3 B4}, pile: R9, deck: R1 Y1 Y2 Y3 R2}
    steps:
      - Ann: draw
      - Bo: draw
      - expect: {turn: Bo, count: {Ann: 5, Bo: 4}}
  - name: a lucky 4 lessens a penalty before it is copied, and never the copy
    ruleset: uno
    with: [linked-draws, lucky-four]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R9 G4 G2, Bo: R+2 B3 B4}, pile: R5}
    steps:
      - Ann: play R9
      - Bo: play R+2
      - expect: {count: {Ann: 3, Bo: 3}}
  - name: a 5 that skips is a shield
    ruleset: bingo
    with: [shields, fives-skip]
    options: {plain_first_card: no}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R+4 G1 G2, Bo: B5 B3 B4, Cy: Y+2 Y2}, pile: R9}
    steps:
      - Ann: play R+4
      - Bo: play B5
      - {Cy: play Y+2, refused: true}
      - Cy: draw
      - expect: {turn: Ann, count: {Cy: 6}}
  - name: a special last card costs five and no level
    ruleset: crazy-eights
    with: [countdown, no-special-finish]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 8S, Bo: 3D 4C}, pile: 9H}
    steps:
      - Ann: play 8S; clubs
      - expect: {count: {Ann: 5}, that: Ann.level == 8}
  - name: a place that was won outlasts the mercy rule
    ruleset: goono
    with: [{mercy: {limit: 4}}, play-for-places]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH, Bo: 3D 4D, Cy: 6H 8C}, pile: 9H}
    steps:
      - Ann: play KH
      - Bo: draw
      - expect: {winners: [Ann]}
  - name: hands pass only among those still playing
    ruleset: uno
    with: [seven-zero, play-for-places]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R7, Bo: R0 B3 B4, Cy: Y1 Y2}, pile: R9}
    steps:
      - Ann: play R7
      - Bo: play R0
      - expect: {turn: Cy, count: {Ann: 0}, hand: {Bo: Y1 Y2, Cy: B3 B4}}
  - name: a link to a player who is out copies nothing
    ruleset: uno
    with: [linked-draws, play-for-places]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R9 G1 G2, Bo: R1, Cy: Y1 Y2}, pile: R5}
    steps:
      - Ann: play R9; Bo Cy
      - Bo: play R1
      - Cy: draw
      - expect: {count: {Bo: 0, Cy: 3}}
  - name: blitz, voted in late, still gives ten minutes
    ruleset: goono
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H 3C 4C, Bo: 5D 6D}, pile: 9H}
    steps:
      - wait: 900
      - Ann: propose blitz; yes
      - Bo: yes
      - wait: 599
      - expect: {over: false}
      - wait: 1
      - expect: {winners: [Bo]}
  - name: when time is up, the first of those who are out wins
    ruleset: goono
    with: [play-for-places, blitz]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 3H, Bo: 4H, Cy: 5D 6D, Di: 3S 4S}, pile: 9H}
    steps:
      - Ann: play 3H
      - Bo: play 4H
      - wait: 600
      - expect: {winners: [Ann]}
  - name: the last card of a player who leaves takes effect, but passes no hands and brings them no cards
    ruleset: uno
    with: [play-for-places, seven-zero, slap-the-six]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: R0, Bo: R6, Cy: R1 R2, Di: G1 G2}, pile: R9}
    steps:
      - Ann: play R0
      - Bo: play R6
      - Cy: slap
      - Di: slap
      - Bo: slap
      - expect: {turn: Cy, hand: {Cy: R1 R2, Di: G1 G2}, count: {Ann: 0, Bo: 0}}
  - name: an announcement outlives a change of rules, and goes with its own
    ruleset: goono
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H 4H 5H 8D, Bo: 6H 8H 9C 10C}, pile: 9H}
    steps:
      - Ann: propose jump-in; yes
      - Bo: "yes"
      - Ann: propose announce-ahead; yes
      - Bo: "yes"
      - Ann: announce; play 3H
      - Bo: repeal jump-in; yes
      - Ann: "yes"
      - expect: {that: announce in last_turn(Ann.moves)}
      - Bo: announce; repeal announce-ahead; yes
      - Ann: "yes"
      - Bo: play 6H
  - name: in UNO a colour stands for a suit, and a wild has neither
    ruleset: uno
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: W G1, Bo: B3 B4}, pile: R9}
    steps:
      - expect: {that: top.colour == suit_in_force and top.suit != first(Bo.hand).colour}
      - Ann: play W; blue
      - expect: {that: first(Bo.hand).colour == named_suit and top.colour == top.suit}
