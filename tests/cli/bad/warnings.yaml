name: Legal, but probably not meant
for: ../tiny.yaml
variables:
  spare: number
values:
  unused: count(pile)
rules:
  never:
    text: No card is both.
    allow: matches
    if: card.rank == 5 and card.rank == 6
  telling:
    text: The table is told a hand.
    after: lay
    do:
      - say: "{player} holds {player.hand}."
