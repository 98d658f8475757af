name: Back to the deck
for: ../../tiny.yaml
rules:
  lay-away:
    text: Cards are laid under the deck.
    instead_of: lay
    do: [{put: card, under: deck}]
