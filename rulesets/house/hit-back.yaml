name: Hit back
text: >-
  A new wild card, HIT, makes a chosen player draw 3. When another player makes you draw, you may lay it at
  them out of turn, until the next play or `draw`. Play then goes on from you.
for: lib/shedding

options:
  penalty: {type: number, default: 3, min: 1, max: 50, text: Cards that it costs.}
cards:
  - {rank: HIT, copies: 2}
variables:
  hit_by: {type: player, per: player, until: [lay, move draw]}
  aim: {type: player, until: end_turn}

moves:
  hit-back:
    text: Lay HIT at the player who has just made you draw.
    who: anyone
    takes:
      card: {type: card, where: card.rank == HIT}
    if: player.hit_by in others(player)
    counts_as: {play: {cards: card}}
    do:
      - set: {aim: player.hit_by}
      - lay: {cards: card}

rules:
  hits-are-wild: {allow: wild, if: card.rank == HIT}
  hit:
    after: effect
    if: card.rank == HIT
    do:
      - ask: player
        question: Who draws {penalty}?
        from: others(player) if aim == none else aim
        prefer: 0 - count(choice.hand)
      - take: {count: penalty, player: answer, cause: player}
  provoked:
    after: take
    do:
      - set: {player.hit_by: cause}

examples:
  - name: it makes a chosen player draw, who may hit back out of turn
    ruleset: uno
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: HIT G1 G2, Bo: B3 B4, Cy: HIT Y1 Y2, Di: Y3 Y4}, pile: R9}
    steps:
      - {Cy: hit-back HIT, refused: true}
      - Ann: play HIT; green; Cy
      - Cy: hit-back HIT; yellow
      - expect: {turn: Di, count: {Ann: 5, Cy: 5}}
  - name: the chance lapses with the next play
    ruleset: uno
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R+2 G1 G2, Bo: HIT B4, Cy: R1 Y1 Y2}, pile: R9}
    steps:
      - Ann: play R+2
      - Cy: play R1
      - {Bo: hit-back HIT, refused: true}
  - name: it answers a pot once that is drawn, and never a draw of one's own
    ruleset: goono
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH 3C 4C, Bo: HIT 5D, Cy: 6C 8C}, pile: 9H, deck: 3D 4D}
    steps:
      - Ann: play KH
      - {Bo: hit-back HIT, refused: true}
      - Bo: draw
      - Bo: hit-back HIT; clubs
      - expect: {turn: Cy, count: {Ann: 5, Bo: 3}}
  - name: as a last card it wins
    ruleset: uno
    options: {target: 1}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: G1 G2, Bo: B3 B4, Cy: HIT}, pile: R9, set: {hit_by: {Cy: Bo}}}
    steps:
      - Cy: hit-back HIT
      - expect: {winners: [Cy]}
