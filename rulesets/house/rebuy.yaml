name: Rebuy
text: The first time that a player loses all their chips, they get half a starting stack and play on.
for: lib/betting

variables:
  has_rebought: {type: yes/no, per: player, reset: match}

rules:
  rebuy:
    text: Each player may go broke once, and plays on with half a starting stack.
    prevent: go_broke
    if: not player.has_rebought
    do:
      - set: {player.has_rebought: yes}
      - say: "{player} buys back in."
      - pay: {amount: (starting_chips + 1) / 2}

examples:
  - name: a broke player is dealt in again
    ruleset: blackjack
    players: [Ann]
    stack: 10S 6S 10C 9C
    steps:
      - Ann: bet 200
      - Ann: stand
      - expect: {over: false, round: 2, that: Ann.chips == 100}
