name: Pot limit
text: A raise may be no larger than the pot would be once the raiser had called.
for: lib/poker

rules:
  pot-limit:
    text: A raise may be no larger than the pot.
    adjust: most_bet
    to: min(value, level + pot + to_call(player))

examples:
  - name: with blinds of 5 and 10 the most is 35
    ruleset: holdem
    players: [Ann, Bo, Cy]
    steps:
      - {Ann: raise 36, refused: true}
      - {Ann: all-in, refused: true}
      - Ann: raise 35
