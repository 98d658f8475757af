name: Exposed hand
text: >-
  A 3 makes a chosen player lay their present cards face up. Cards drawn later stay hidden, and a card that
  changes hands stays face up.
for: lib/shedding

options:
  rank: {type: rank, default: 3, text: The rank that exposes a hand.}
variables:
  exposed: cards

rules:
  threes-are-special: {text: "A {rank} has an effect.", allow: special, if: card.rank == rank}
  threes-expose:
    text: Whoever lays a {rank} chooses another player, who lays their present cards face up.
    after: effect
    if: card.rank == rank
    do:
      - ask: player
        question: Whose cards go face up?
        from: others(player)
        prefer: count(choice.hand - exposed)
      - set: {exposed: exposed - answer.hand + answer.hand}
      - expose: answer
  exposed-cards-show:
    text: Everyone sees the cards that lie face up.
    allow: sees
    if: card in exposed and holder(card) != none
  drawn-face-down:
    text: A card that is drawn is hidden, even one that lay face up before.
    after: take
    do:
      - set: {exposed: exposed - player.taken}

examples:
  - name: everyone sees the present cards, and not one that is drawn later
    ruleset: uno
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R3 G1 G2, Bo: B5 B4, Cy: Y1 Y2}, pile: R9, deck: G7}
    steps:
      - Ann: play R3; Bo
      - Bo: draw
      - expect: {sees: {Ann: B5 B4, Cy: B5 B4}, hidden: {Ann: G7 Y1, Cy: G7 G1}}
  - name: in Goono the 3 cannot then be taken back
    ruleset: goono
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 3H 3C 4D, Bo: 4C 5C}, pile: 9H}
    steps:
      - Ann: play 3H
      - {Ann: takeback, refused: true}
  - name: a card that is laid, shuffled and drawn again is hidden
    ruleset: uno
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: R3 R1 G1 G2, Bo: R5 B4 B5 R+2}, pile: R9, rest: out}
    steps:
      - Ann: play R3
      - Bo: play R5
      - Ann: play R1
      - Bo: play R+2
      - Bo: draw
      - Bo: pass
      - Ann: draw
      - expect: {that: "all card in Ann.hand where not sees(Bo, card)"}
