name: Seven-zero
text: >-
  A 7 swaps hands with a chosen player, and a 0 passes all hands on. It works on a jump-in too, but not on a
  last card. In a pack with no 0, nothing passes unless `pass_rank` is set.
for: lib/shedding
clashes_with: [bingo] # which has its own

words: {rank: [0]}
options:
  swap_rank: {type: rank, default: 7, text: The rank that swaps.}
  pass_rank: {type: rank, default: 0, text: The rank that passes.}

rules:
  sevens-and-zeros-are-special:
    text: A {swap_rank} and a {pass_rank} have an effect.
    allow: special
    if: card.rank in [swap_rank, pass_rank]
  sevens-swap:
    text: Whoever lays a {swap_rank} swaps hands with a player of their choice.
    after: effect
    if: card.rank == swap_rank and count(player.hand) > 0
    do:
      - ask: player
        question: Swap hands with whom?
        from: others(player)
        prefer: 0 - count(choice.hand)
      - swap_hands: {other: answer}
  zeros-pass:
    text: On a {pass_rank} every hand passes one player along, the way play is going.
    after: effect
    if: card.rank == pass_rank
    do: [pass_hands]

examples:
  - name: a 7 swaps with the chosen player, and a 0 passes the way play is going
    ruleset: uno
    players: [Ann, Bo, Cy]
    given: {turn: Ann, direction: counterclockwise, hand: {Ann: R7 G1 G2, Bo: B3 B4, Cy: R0 Y1 Y2}, pile: R9}
    steps:
      - Ann: play R7
      - {Ann: Ann, refused: true}
      - Ann: Bo
      - expect: {turn: Cy, hand: {Ann: B3 B4, Bo: G1 G2}}
      - Cy: play R0
      - expect: {turn: Bo, hand: {Ann: G1 G2, Bo: Y1 Y2, Cy: B3 B4}}
  - name: a last 7 wins, and swaps nothing
    ruleset: uno
    options: {target: 1}
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R7, Bo: B3 B4, Cy: Y1 Y2}, pile: R9}
    steps:
      - Ann: play R7
      - expect: {winners: [Ann], asked: []}
  - name: a 7 that jumps in swaps too, and the one card that changes hands needs a fresh call
    ruleset: uno
    with: [jump-in]
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: G1 G2, Bo: B3 B4, Cy: R7 Y1}, pile: R7}
    steps:
      - Cy: jump R7; Bo
      - expect: {turn: Ann, hand: {Bo: Y1, Cy: B3 B4}}
      - {Ann: catch Cy, refused: true}
      - Ann: catch Bo
  - name: an ordinary pack may pass on another rank
    ruleset: crazy-eights
    options: {pass_rank: 10}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 10H 3C 4C, Bo: 5D 6D}, pile: 9H}
    steps:
      - Ann: play 10H
      - expect: {hand: {Ann: 5D 6D, Bo: 3C 4C}}
