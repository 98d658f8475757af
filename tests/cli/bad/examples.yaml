ruleset: ../tiny.yaml
examples:
  - name: a player who is not there
    players: [Ann, Bo]
    steps:
      - Anne: draw
  - name: a zone that is not there
    players: [Ann, Bo]
    given: {plie: 5H}
    steps:
      - Ann: draw
  - name: an option that is not there
    options: {hands_size: 2}
    players: [Ann, Bo]
    steps:
      - Ann: draw
