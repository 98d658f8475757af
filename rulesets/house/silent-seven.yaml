name: Silent seven
text: From one 7 to the next, whoever says anything draws a card. A whisper counts, and the UNO call does not.
for: lib/shedding
extends: lib/talk

options:
  rank: {type: rank, default: 7, text: The rank that begins and ends the silence.}
  penalty: {type: number, default: 1, min: 1, max: 50, text: Cards drawn for speaking.}
variables:
  silence: {type: yes/no, shown: Silence}

rules:
  silent-sevens-are-special: {text: "A {rank} has an effect.", allow: special, if: card.rank == rank}
  sevens-bring-silence:
    text: A {rank} begins a silence, and the next one ends it.
    after: effect
    if: card.rank == rank
    do:
      - set: {silence: not silence}
      - say: The silence {"begins" if silence else "is over"}.
  keep-silent:
    text: Whoever speaks in the silence draws {penalty}.
    after: speak
    if: silence
    do:
      - take: penalty

examples:
  - name: talk costs a card each time, but only between two 7s
    ruleset: uno
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R7 G1, Bo: B7 B3 B4, Cy: Y1 Y2}, pile: R9}
    steps:
      - Cy: say good luck
      - Ann: play R7; uno
      - Cy: say oops
      - Cy: tell Bo sorry
      - expect: {turn: Bo, count: {Ann: 1, Cy: 4}}
      - Bo: play B7
      - Cy: say at last
      - expect: {count: {Cy: 4}}
  - name: a clue to a partner breaks the silence too
    ruleset: goono
    with: [goono/teams]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: 7H 3C 4C, Bo: 5D 6D, Cy: 6C 8C, Di: 3S 4S}, pile: 9H}
    steps:
      - Ann: play 7H
      - Cy: clue I like clubs
      - expect: {count: {Cy: 3}}
