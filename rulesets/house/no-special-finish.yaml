name: No special finish
text: "Going out on a special card does not win: draw 5. The card then takes effect as usual."
for: lib/shedding

options:
  penalty: {type: number, default: 5, min: 1, max: 50, text: Cards drawn instead of winning.}

rules:
  no-special-finish:
    text: A player whose last play has a special card in it does not go out, but draws {penalty}.
    prevent: go_out
    if: any card in cards where special(card)
    do:
      - say: "{player} cannot go out on {cards}."
      - take: penalty

examples:
  - name: a last draw two costs five cards and still hits, and a plain card wins
    ruleset: uno
    options: {target: 1}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R+2, Bo: B3 B4, Cy: R1}, pile: R9}
    steps:
      - Ann: play R+2
      - expect: {over: false, turn: Cy, count: {Ann: 5, Bo: 4}}
      - Cy: play R1
      - expect: {winners: [Cy]}
  - name: in Goono a 7 is special, and so is a 5 that skips
    ruleset: goono
    with: [fives-skip]
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 7H, Bo: 5H}, pile: 9H}
    steps:
      - Ann: play 7H; waive
      - Bo: play 5H
      - expect: {over: false, count: {Ann: 5, Bo: 5}}
  - name: in Bingo a 0 is special
    ruleset: bingo
    options: {plain_first_card: no}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R0, Bo: B3 B4}, pile: R9}
    steps:
      - Ann: play R0
      - expect: {over: false, count: {Ann: 2, Bo: 5}}
