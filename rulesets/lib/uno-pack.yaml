name: The UNO pack
text: 108 cards, typed colour then face, as in R5, BS, YR, G+2, W and W+4. A card's suit is its colour.
phrases: lib/phrases/uno-pack

options:
  packs: {type: number, default: 1, min: 1, max: 10, text: Packs of 108 shuffled together.}

words:
  rank:
    - 0: {called: [zero]}
    - 1: {called: [one]}
    - 2: {called: [two]}
    - 3: {called: [three]}
    - 4: {called: [four]}
    - 5: {called: [five]}
    - 6: {called: [six]}
    - 7: {called: [seven]}
    - 8: {called: [eight]}
    - 9: {called: [nine]}
    - skip: {typed: S}
    - reverse: {typed: R}
    - +2: {called: [draw two]}
    - W: {called: [wild]}
    - W+4: {called: [wild draw four]}
  colour: [red, yellow, green, blue]
  suit:
    - red: {typed: R, ink: red, implies: {colour: red}}
    - yellow: {typed: Y, ink: yellow, implies: {colour: yellow}}
    - green: {typed: G, ink: green, implies: {colour: green}}
    - blue: {typed: B, ink: blue, implies: {colour: blue}}

cards:
  - {suit: [red, yellow, green, blue], rank: 0, copies: packs}
  - suit: [red, yellow, green, blue]
    rank: [1, 2, 3, 4, 5, 6, 7, 8, 9, skip, reverse, +2]
    copies: 2 * packs
  - {rank: [W, W+4], copies: 4 * packs}
