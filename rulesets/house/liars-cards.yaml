name: Liar's cards
text: >-
  Any card may be laid face down as itself, and a 3 as any legal card. If somebody types `doubt`, a liar takes
  it back, draws 1 and any pot, and loses the turn; a wrong doubter draws 1.
for: lib/shedding

options:
  rank: {type: rank, default: 3, text: The rank that may lie.}

moves:
  claim:
    text: Lay a card face down and say what it is, as in `claim CARD CLAIM`.
    takes:
      card: card
      claim: {type: card, from: every(card), where: "card.rank == rank or twins(card, claim)"}
    counts_as: {play: {cards: claim}}
    seen_as: claim {claim}
    # A bot lies for want of a fair card. So that a claim is no sure lie, it hides a true special card too.
    prefer: liking(player, [claim]) + (-45 if not twins(card, claim) else 1 if special(card) else -1)
    do:
      - pause: Does anyone doubt {claim}?
        for: [doubt]
        then:
          - {reveal: card, saying: It is}
          - if: not twins(card, claim)
            then:
              - take: {count: 1, cause: reactor}
              - forfeit_turn
              - stop
          - take: {count: 1, player: reactor, cause: player}
      - {treat: card, as: claim}
      - {turn_over: card, face: down}
      - lay: {cards: card}
  doubt:
    text: Challenge the claim just made.
    who: reaction
    if: player != turn
    eager: 20 # a wrong doubt costs a card

examples:
  - name: a lie that nobody doubts has the effect of its claim, and stays hidden
    ruleset: uno
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: G3 G1 G2, Bo: B3 B4, Cy: YS Y1 Y2}, pile: R9}
    steps:
      - {Ann: claim G3 BS, refused: does not go on}
      - {Ann: claim G1 RS, refused: true}
      - Ann: claim G3 RS
      - expect: {turn: Cy, hidden: {Bo: G3, Cy: G3}}
      - Cy: play YS
  - name: a liar who is doubted keeps the card, draws one and loses the turn
    ruleset: crazy-eights
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: 3C, Bo: 5D 6D, Cy: 6C 7C}, pile: 9H, deck: 2S}
    steps:
      - Ann: claim 3C 5H
      - Cy: doubt
      - expect: {turn: Bo, top: 9H, hand: {Ann: 3C 2S}, sees: {Bo: 3C}}
  - name: a wrong doubter draws one, and the card stands
    ruleset: goono
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: QH 4C 5C, Bo: 5D 6D, Cy: 6C 8C}, pile: 9H}
    steps:
      - Ann: claim QH QH
      - Bo: doubt
      - expect: {turn: Cy, count: {Ann: 2, Bo: 3}}
  - name: a liar who faced a pot takes that too
    ruleset: goono
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH 4C 5C, Bo: 3D 6D, Cy: 6C 8C}, pile: 9H}
    steps:
      - Ann: play KH
      - Bo: claim 3D KS
      - Cy: doubt
      - expect: {turn: Cy, count: {Bo: 5}, that: pot == 0}
  - name: in Bingo it is the claim that is slapped
    ruleset: bingo
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: G3 G1 G2, Bo: G3 B4, Cy: R5 Y1 Y2}, pile: R9}
    steps:
      - Ann: claim G3 R5
      - {Bo: slap G3, refused: true}
      - Cy: slap R5
  - name: in UNO it is no way round the card just drawn
    ruleset: uno
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: G3 G1, Bo: B3 B4}, pile: R9, deck: R5}
    steps:
      - Ann: draw
      - {Ann: claim G3 R5, refused: card that you drew}
