name: What YAML would misread in silence
for: ../tiny.yaml
rules:
  traps:
    text: Player #1 wins
    after: lay
    if: ! matches(card)
    do:
      - {take: max(1, 2)}
      - say: Hello
          - take
    after: take
  still-checked:
    text: The other rules are checked in the same run.
    allow: matches
    if: card.suit == harts
