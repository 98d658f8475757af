name: A message that starts with a brace
for: ../tiny.yaml
rules:
  tell:
    text: The table is told.
    after: lay
    do:
      - say: {player} lays a card
