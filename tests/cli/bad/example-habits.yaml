ruleset: ../tiny.yaml
examples:
  - name: a refusal as a claim
    players: [Ann, Bo]
    steps:
      - Ann: draw
      - expect: {refused: yes}
  - name: a misspelt claim
    players: [Ann, Bo]
    steps:
      - expect: {trun: Bo}
  - name: a variable among the zones
    players: [Ann, Bo]
    given: {laid: {Ann: 2}}
    steps:
      - Ann: draw
  - name: commas between cards
    players: [Ann, Bo]
    given:
      hand: {Ann: 2H, 3H, Bo: 4H}
    steps:
      - Ann: draw
