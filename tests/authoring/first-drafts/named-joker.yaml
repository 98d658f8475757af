# The Joker keeps its new rank when the pile is shuffled.
for: crazy-eights
cards: [{rank: joker, copies: 4}]
variables:
  posing_as: {type: rank, per: card}
rules:
  jokers-go-anywhere: {allow: matches, if: card.printed.rank == joker}
  name-the-joker:
    text: A Joker is laid as any rank, with that card's effect.
    before: lay
    do:
      - for_each: card in cards where card.printed.rank == joker
        do:
          - {ask: player, question: "As what?", for: rank}
          - set: {card.posing_as: answer}
  the-named-rank: {adjust: rank, if: card.posing_as != none, to: card.posing_as}
