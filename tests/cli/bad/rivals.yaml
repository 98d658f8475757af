# check ../tiny.yaml --with rivals.yaml --with parts/other-lay.yaml
name: Two rules that replace the same thing
for: ../tiny.yaml
rules:
  lay-under:
    text: Cards are laid under the pile.
    instead_of: lay
    do: [{put: card, under: pile}]
