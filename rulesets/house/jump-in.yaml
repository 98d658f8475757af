name: Jump in
text: >-
  Anyone holding the twin of the top card may lay it out of turn with `jump CARD`, and play goes on from them.
  It takes effect as usual, so a draw card adds to a pot that is still live.
for: lib/shedding
clashes_with: [bingo] # where a `jump` costs cards

values:
  is_twin:
    text: Whether a card has the rank and suit of the top one.
    takes: [card]
    is: same_as_top(card)
    refusal: "{card} is not the twin of {top}."

moves:
  jump:
    text: Lay the twin of the top card out of turn. Play goes on from you.
    who: anyone
    takes:
      card: {type: card, where: is_twin(card)}
    counts_as: {play: {cards: card}}
    prefer: liking(player, [card])

rules:
  jump-on-a-pot:
    text: Out of turn, the twin goes on a live pot of any size.
    allow: answers
    if: player != turn and not has_played and count(cards) == 1 and is_twin(first(cards))

examples:
  - name: only a twin jumps in, on one's own card too, and play goes on from the jumper
    ruleset: uno
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: R5 G1 G2, Bo: B3 B4, Cy: R5 G5 R6 R6, Di: R1 R1 Y2 Y3}, pile: R9}
    steps:
      - Ann: play R5
      - {Cy: jump G5, refused: twin}
      - {Cy: jump R6, refused: twin}
      - Cy: jump R5
      - Di: play R1
      - Di: jump R1
      - expect: {turn: Ann, pile: R1 R1 R5 R5 R9}
  - name: a jumped draw card grows the stack, which faces the player after the jumper
    ruleset: uno
    with: [stacking]
    players: [Ann, Bo, Cy, Di]
    given: {turn: Ann, hand: {Ann: R+2 G1 G2, Bo: B3 B4, Cy: R+2 G5 R6, Di: Y2 Y3}, pile: R9}
    steps:
      - Ann: play R+2
      - Cy: jump R+2
      - Di: draw
      - expect: {turn: Ann, count: {Bo: 2, Di: 6}}
  - name: a jump cuts short the turn of a player who has drawn, and may win
    ruleset: uno
    options: {target: 1}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: G1 G2, Bo: B3 B4, Cy: R9}, pile: R9}
    steps:
      - Ann: draw
      - Cy: jump R9
      - expect: {winners: [Cy]}
  - name: in Goono a twin goes on a pot that it could not otherwise meet
    ruleset: goono
    options: {packs: 2}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: KH KS 3C 4C, Bo: 5D 6D, Cy: KS 6C 8C}, pile: 9H}
    steps:
      - Ann: play KH KS
      - Cy: jump KS
      - expect: {turn: Ann, that: pot == 6}
