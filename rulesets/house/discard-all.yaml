name: Discard all
text: >-
  A new card in each suit, typed like RD in UNO and DH in an ordinary pack. All your other cards of that suit
  go under it, and have no effect.
for: lib/shedding

options:
  copies: {type: number, default: 1, min: 1, max: 20, text: How many there are in each suit.}
words: {rank: [{discard: {typed: D, called: [discard all]}}]}
cards:
  - {rank: discard, suit: every(suit), copies: copies}

rules:
  discards-are-special: {text: A discard card has an effect., allow: special, if: card.rank == discard}
  discards-stand-alone:
    text: A discard card has no place in a run.
    forbid: in_sequence
    if: card.rank == discard
  discard-all:
    text: All your other cards of its suit go under a discard card, and have no effect.
    before: lay
    if: any card in cards where card.rank == discard
    do:
      - let: {suits: each of card.suit for card in cards where card.rank == discard}
      - let: {shed: each card in player.hand - cards where card.suit in suits}
      - {put: shed, from: player.hand, on: pile}
      - {if: count(shed) > 0, reveal: shed, saying: "{player} also discards"}

examples:
  - name: the other red cards go under it, and do nothing
    ruleset: uno
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: RD R1 RS R+2 G2 W, Bo: GD B3 B4, Cy: Y1 Y2}, pile: R9}
    steps:
      - Ann: play RD
      - expect: {turn: Bo, top: RD, hand: {Ann: G2 W}, count: {Bo: 3, pile: 5}}
      - Bo: play GD
  - name: it can empty the hand and win
    ruleset: goono
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: DH 3H KH, Bo: 5D 6D}, pile: 9H}
    steps:
      - Ann: play DH
      - expect: {winners: [Ann], top: DH}
