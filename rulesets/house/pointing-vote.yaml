name: Pointing vote
text: >-
  After an 8 everyone secretly points at another player. Each draws a card per finger, 5 at most. An 8 that is
  shuffled back and laid again calls no second vote, or a large table would never finish.
for: lib/shedding

options:
  rank: {type: rank, default: 8, text: The rank that calls the vote.}
  most: {type: number, default: 5, min: 1, max: 20, text: The most cards that one player draws.}
variables:
  points_at: {type: player, per: player}
  has_called: {type: yes/no, per: card}

rules:
  eights-are-special: {text: "Each {rank} has an effect.", allow: special, if: card.rank == rank}
  pointing-vote:
    text: >-
      After each {rank} everyone secretly points at another player. Each draws a card per finger, {most} at
      most.
    after: effect
    if: card.rank == rank and not card.has_called
    do:
      - set: {card.has_called: yes}
      - ask: players
        question: Point at whom?
        from: others(asked)
        secret: yes
        prefer: 0 - count(choice.hand)
        do:
          - set: {asked.points_at: answer}
      - for_each: target in around(player)
        do:
          - let: {fingers: count p in players where p.points_at == target}
          - {if: fingers > 0, take: {count: "min(fingers, most)", player: target}}

examples:
  - name: nobody draws until all have pointed, and nobody points at themselves
    ruleset: uno
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R8 G1 G2, Bo: B3 B4, Cy: Y1 Y2}, pile: R9}
    steps:
      - Ann: play R8
      - {Cy: Cy, refused: true}
      - Cy: Bo
      - Ann: Bo
      - expect: {asked: [Bo], count: {Bo: 2}}
      - Bo: Ann
      - expect: {turn: Bo, count: {Ann: 3, Bo: 4, Cy: 2}}
  - name: six fingers cost five cards, and a wild 8 names its suit first
    ruleset: crazy-eights
    players: [Ann, Bo, Cy, Di, Ed, Flo, Gus]
    given: {turn: Ann, hand: {Ann: 8H 2C, Bo: 3C, Cy: 4C, Di: 5C, Ed: 6C, Flo: 7C, Gus: 9C}, pile: 9H}
    steps:
      - Ann: play 8H; clubs; Bo
      - Bo: Ann
      - Cy: Ann
      - Di: Ann
      - Ed: Ann
      - Flo: Ann
      - Gus: Ann
      - expect: {count: {Ann: 6, Bo: 2, Cy: 1}}
