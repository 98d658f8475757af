name: Named Joker
text: A Joker may be laid as any card that would be legal, with that card's effect, until it is shuffled back.
for: goono

moves:
  name:
    text: Lay a Joker as another card, as in `name JOKER 5H`.
    takes:
      card: {type: card, where: card.rank == joker}
      claim: {type: card, from: every(card)}
    counts_as: {play: {cards: claim}}
    prefer: liking(player, [claim]) - 35 # a Joker is worth keeping
    do:
      - {treat: card, as: claim}
      - lay: {cards: card}

examples:
  - name: it must be legal as that card, has its effect and not its own, and is matched as it
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: JOKER 3C 4C, Bo: 5D 6D, Cy: QS 6C 8C}, pile: 9H}
    steps:
      - {Ann: name JOKER QS, refused: does not go on}
      - Ann: name JOKER QH
      - expect: {turn: Cy, asked: [], that: pot == 0}
      - {Cy: play 6C, refused: true}
      - Cy: play QS
  - name: it is a Joker again once it is taken back or shuffled
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: JOKER 3C 4C, Bo: 6H 5D 4D}, pile: 9H, rest: out}
    steps:
      - Ann: name JOKER 3H
      - Ann: takeback
      - Ann: name JOKER 5H
      - Bo: play 6H
      - Ann: draw
      - expect: {that: "all card in deck + Ann.hand where card.rank == card.printed.rank"}
  - name: on a pot it must meet it as that card, and as a last card it wins
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: KH 3C 4C, Bo: JOKER}, pile: 9H}
    steps:
      - Ann: play KH
      - {Bo: name JOKER 5H, refused: pot}
      - Bo: name JOKER KS
      - expect: {winners: [Bo]}
