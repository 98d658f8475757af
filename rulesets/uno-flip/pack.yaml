name: The UNO Flip pack
text: 112 cards, each with a light side and a dark one. They are typed colour then face, as in R5, TF and WC.
phrases: uno-flip/phrases

words:
  rank:
    - 1: {called: [one]}
    - 2: {called: [two]}
    - 3: {called: [three]}
    - 4: {called: [four]}
    - 5: {called: [five]}
    - 6: {called: [six]}
    - 7: {called: [seven]}
    - 8: {called: [eight]}
    - 9: {called: [nine]}
    - +1: {called: [draw one]}
    - +5: {called: [draw five]}
    - skip: {typed: S}
    - reverse: {typed: R}
    - flip: {typed: F}
    - skip everyone: {typed: E}
    - W: {called: [wild]}
    - W+2: {called: [wild draw two]}
    - WC: {called: [wild draw colour]}
  colour: [red, yellow, green, blue, pink, teal, orange, purple]
  suit:
    - red: {typed: R, ink: red, implies: {colour: red}}
    - yellow: {typed: Y, ink: yellow, implies: {colour: yellow}}
    - green: {typed: G, ink: green, implies: {colour: green}}
    - blue: {typed: B, ink: blue, implies: {colour: blue}}
    - pink: {typed: K, ink: magenta, implies: {colour: pink}}
    - teal: {typed: T, ink: cyan, implies: {colour: teal}}
    - orange: {typed: O, ink: yellow, implies: {colour: orange}}
    - purple: {typed: P, ink: blue, implies: {colour: purple}}

variables:
  dark: {type: yes/no, shown: Dark side}

cards:
  - {suit: [red, yellow, green, blue], rank: [1, 2, 3, 4, 5, 6, 7, 8, 9, +1, skip, reverse, flip], copies: 2}
  - {rank: [W, W+2], copies: 4}

backs:
  when: dark
  cards:
    - suit: [pink, teal, orange, purple]
      rank: [1, 2, 3, 4, 5, 6, 7, 8, 9, +5, skip everyone, reverse, flip]
      copies: 2
    - {rank: [W, WC], copies: 4}
