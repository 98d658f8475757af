name: Runs
text: >-
  A play may be a chain, each card next in rank in the suit or of equal rank in another. Every card takes
  effect.
for: lib/shedding

rules:
  next-in-the-suit:
    text: >-
      A card may follow one of its suit that is next in rank, up or down but not round, unless there is a pot.
    allow: joins
    if: >-
      card.suit == last(cards).suit and abs(order(card.rank) - order(last(cards).rank)) == 1
      and in_sequence(card) and in_sequence(last(cards)) and pot == 0
  across-to-another-suit:
    text: A card may follow one of equal rank in another suit.
    allow: joins
    if: card.rank == last(cards).rank and card.suit != last(cards).suit

examples:
  - name: a chain goes up, across and down, with no gap and no wrapping
    ruleset: crazy-eights
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H 4H 4S 3S 2S AS 5C 6H, Bo: 5D 6D}, pile: 9H}
    steps:
      - {Ann: play 4H 6H, refused: true}
      - {Ann: play 4H 5C, refused: true}
      - {Ann: play 3H 3S 2S AS, refused: true}
      - Ann: play 3H 4H 4S 3S 2S
      - expect: {turn: Bo, top: 2S, hand: {Ann: AS 5C 6H}}
  - name: in UNO only numbers follow one another, and a twin is not in another colour
    ruleset: uno
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R8 R9 R9 RS G9, Bo: B3 B4}, pile: R1}
    steps:
      - {Ann: play R9 RS, refused: true}
      - {Ann: play R9 R9, refused: true}
      - Ann: play R8 R9 G9
  - name: each card takes effect, and a Queen in hand does not keep two Kings from the pot
    ruleset: goono
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: QH KH KD 3C 4C, Bo: 5D 6D, Cy: KS KC QS QC}, pile: 9H}
    steps:
      - Ann: play QH KH KD
      - Cy: play KS KC
      - expect: {turn: Ann, that: pot == 8}
