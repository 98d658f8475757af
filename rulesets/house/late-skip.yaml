name: Late skip
text: >-
  A 6 makes the player two seats to the right miss their next turn, whenever it comes. With two players, that
  is whoever laid it.
for: lib/shedding

options:
  rank: {type: rank, default: 6, text: The rank that does it.}
  seats_away: {type: number, default: 2, min: 1, max: 20, text: How many seats to the right it hits.}

rules:
  late-sixes-are-special: {text: "A {rank} has an effect.", allow: special, if: card.rank == rank}
  late-skip:
    text: A {rank} makes the player {seats_away} seats to the right miss their next turn, whenever it comes.
    after: effect
    if: card.rank == rank
    do:
      - let: {victim: player}
      - repeat: seats_away
        do:
          - set: {victim: right_of(victim)}
      - miss_turn: victim

examples:
  - name: the turn is missed once, when it comes
    ruleset: uno
    players: [Ann, Bo, Cy, Di, Ed]
    given: {turn: Ann, hand: {Ann: R6 G1 G2, Bo: R1 B3 B4, Cy: R2 Y1 Y2, Di: R3 Y3, Ed: RR G3 G4}, pile: R9}
    steps:
      - Ann: play R6
      - Bo: play R1
      - Cy: play R2
      - Ed: play RR
      - expect: {turn: Di}
  - name: right is right whichever way play goes
    ruleset: goono
    players: [Ann, Bo, Cy, Di, Ed]
    given:
      turn: Ann
      direction: counterclockwise
      hand: {Ann: 6H 3C 4C, Bo: 5D 6D, Cy: 6C 8C, Di: 3S 4S, Ed: 3H 3D 4D}
      pile: 9H
    steps:
      - Ann: play 6H
      - Ed: play 3H
      - expect: {turn: Cy}
