for: ../tiny.yaml
rules:
  threes:
    text: A 3 costs a card.
    when: lay
    if: card.rank == 3
    do: [take]
examples:
  - players: [Ann, Bo]
    steps:
      - Ann: draw
      - expect: refused
