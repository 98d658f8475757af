name: Rising stakes
text: The smallest bet goes up every {every} hands, by as much as it was at the start.
for: lib/betting

options:
  every: {type: number, default: 5, min: 1, max: 100, text: Hands between rises.}

rules:
  rising-stakes:
    text: The smallest bet goes up every {every} hands.
    adjust: least_bet
    to: value * (1 + (round - 1) / every)

examples:
  - name: the second hand's blinds are doubled
    ruleset: holdem
    options: {every: 1}
    players: [Ann, Bo]
    steps:
      - expect: {that: pot == 15}
      - Ann: fold
      - expect: {round: 2, that: pot == 30}
