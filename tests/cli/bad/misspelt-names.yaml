name: Misspelt names of every kind
for: ../tiny.yaml
set: {hand_sise: 2}
remove: [going-ot, move drw]
variables:
  bonus: nubmer
rules:
  action:
    text: Misspelt action, word, attribute and variable.
    after: ley
    do: [take]
  parts:
    text: Draw {hand_sizes} cards.
    after: lay
    if: card.suit == harts and crad.rank == 5 and card.rnak == 5
    do:
      - tkae: 1
      - take: {cuont: 2}
      - add: {player.layd: 1}
      - shuffle: dekc
      - say: "{cuont(pile)} cards, and {player.hnad}"
      - {put: 1, form: deck, on: pile}
  value:
    text: Misspelt value.
    allow: matchs
  rival:
    text: Misspelt rule to win over.
    instead_of: set_up
    do: [{shuffle: deck}]
    wins_over: dael
  move:
    text: Misspelt move.
    forbid: move paly
