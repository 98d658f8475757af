name: Rules with parts missing or doubled
for: ../tiny.yaml
rules:
  no-trigger:
    text: Nothing says when.
    do: [take]
  two-triggers:
    text: Two things say when.
    before: lay
    after: lay
    do: [take]
  no-new-value:
    text: Nothing says what to.
    adjust: points
  nothing-to-do:
    text: Nothing says what.
    after: lay
  bad-steps:
    text: Two verbs, and a colon left out.
    after: lay
    do:
      - take: 1
        shuffle: deck
      - take 2
      - put: card
