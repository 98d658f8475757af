name: A type given inside a list of names
for: ../tiny.yaml
moves:
  give:
    takes: [target: player, card]
