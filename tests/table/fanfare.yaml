name: Fanfare
text: Trumpets sound for every card.
for: ./snap.yaml
rules:
  fanfare:
    text: Trumpets sound for every card.
    after: lay
    do: [{say: Ta-da!}]
