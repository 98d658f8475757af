name: Linked draws
text: >-
  Whoever lays a 9 links any two players: when one draws, for whatever reason, the other draws as many.
  A copy is not copied, and the next 9 replaces the link. A new hand is not a draw.
for: lib/shedding

options:
  rank: {type: rank, default: 9, text: The rank that links.}
words: {reason: [link]}
variables:
  linked: {type: players, shown: Linked}

rules:
  nines-are-special: {text: "A {rank} has an effect.", allow: special, if: card.rank == rank}
  nines-link:
    text: Whoever lays a {rank} links any two players, in place of the last two.
    after: effect
    if: card.rank == rank
    do:
      - ask: player
        question: Link which two?
        from: players
        count: 2
        prefer: 0 if choice == player else 1
      - set: {linked: answer}
  draw-together:
    text: When one linked player draws, the other draws as many. A copy is not copied.
    after: take
    if: player in linked and reason != deal and count(player.taken) > 0
    do:
      - for_each: other in others(player) where other in linked
        do:
          - take: {count: count(player.taken), player: other, reason: link}

examples:
  - name: a draw and a penalty are each copied once, either way, until the next 9
    ruleset: uno
    players: [Ann, Bo, Cy]
    given:
      turn: Ann
      hand: {Ann: R9 G1 G2 G3, Bo: R+2 B3 B4, Cy: R9 Y2}
      pile: R5
      deck: B1 B2 B5 B6 B7 B8 Y7 Y8
    steps:
      - Ann: play R9; Bo Cy
      - Bo: play R+2
      - expect: {turn: Ann, count: {Ann: 3, Bo: 4, Cy: 4}}
      - Ann: draw; pass
      - Bo: draw; pass
      - expect: {count: {Ann: 4, Bo: 5, Cy: 5}}
      - Cy: play R9; Ann Cy
      - Ann: draw; pass
      - expect: {count: {Ann: 5, Bo: 5, Cy: 5}}
  - name: two players are linked without a question, and a long draw is copied whole
    ruleset: goono
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 9H 3C 4C, Bo: 5C 6C}, pile: 5H, deck: 3D 4D 6H}
    steps:
      - Ann: play 9H
      - Bo: draw
      - expect: {turn: Bo, count: {Ann: 5, Bo: 5}}
