name: Revenge
text: A draw card laid directly on another adds double to the pot, even if the other has been drawn for.
for: lib/shedding

rules:
  revenge:
    adjust: pot_gain
    if: plus(beneath(card)) > 0
    to: 2 * value

examples:
  - name: the first draw two counts as usual, and one laid on it double
    ruleset: uno
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R+2 G1 G2, Bo: B3 B4, Cy: G+2 Y1 Y2}, pile: R9}
    steps:
      - Ann: play R+2
      - Cy: play G+2
      - expect: {count: {Bo: 4, Ann: 6}}
  - name: a last card counts double too
    ruleset: uno
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: G+2, Bo: B1}, pile: R+2, deck: Y1 Y1 Y2 Y2}
    steps:
      - Ann: play G+2
      - expect: {score: {Ann: 7}}
  - name: the second King of a play lies on the first
    ruleset: goono
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: KH KS 3C 4C, Bo: 5D 6D}, pile: 9H}
    steps:
      - Ann: play KH KS
      - expect: {that: pot == 6}
  - name: a doubled draw two is still answered by a draw two
    ruleset: bingo
    options: {plain_first_card: no}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R+2 B+2 G1 G2, Bo: G+2 B3 B4}, pile: R9}
    steps:
      - Ann: play R+2
      - Bo: play G+2
      - Ann: play B+2
      - expect: {that: pot == 10}
