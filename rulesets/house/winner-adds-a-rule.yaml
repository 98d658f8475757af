name: Winner adds a rule
text: Each round's winner picks a house rule that stays for the match. They may also answer `none`.
for: lib/shedding

rules:
  winner-adds-a-rule:
    text: Each round's winner picks a house rule that stays for the match.
    before: between_rounds
    if: last_winner != none
    do:
      - ask: last_winner
        question: Which house rule do you add?
        for: new rule
        or: none
      - {enact: answer, until: match, proposer: last_winner, label: winner's rule}

examples:
  - name: the winner's rule is in force in the next round
    ruleset: goono
    options: {rounds: 3}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H, Bo: 5D 6D}, pile: 9H}
    steps:
      - Ann: play 3H
      - {Bo: fives-skip, refused: true}
      - {Ann: discard-all, refused: cannot join}
      - Ann: fives-skip
      - expect: {round: 2, in_force: [fives-skip]}
  - name: a rule may be aimed at a player
    ruleset: uno
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R3, Bo: B3 B4}, pile: R9}
    steps:
      - Ann: play R3; open-hand Bo
      - expect: {in_force: [open-hand], that: "all card in Bo.hand where sees(Ann, card)"}
  - name: nobody is asked after the last round
    ruleset: crazy-eights
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H, Bo: 5D 6D}, pile: 9H}
    steps:
      - Ann: play 3H
      - expect: {over: true, asked: []}
