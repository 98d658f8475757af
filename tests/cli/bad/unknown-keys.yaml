name: Keys that mean nothing
for: ../tiny.yaml
descripton: Misspelt.
rules:
  fine:
    text: Take two.
    after: lay
    when: card.rank == 5
    then: [take]
zones:
  tray: {seen_by: all}
