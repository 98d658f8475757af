name: Phrases of patience
extends: lib/phrases

phrases:
  gap: [an empty column, "[a|an|the|any] (gap(s)|space(s)|empty (column(s)|pile(s)|space(s)))"]
  fill: [may fill, "[can|may] (fill(s)|start(s)|goes (in|into|on)|be (put|moved) (in|into|on|to))"]
  built: [columns are built, "([the] column(s) is built|[you] build(s)) [down|downwards]"]

  statement:
    only {cards} may fill an empty column:
      also: ["only {cards} {fill} {gap}"]
      example: Only Queens may fill an empty column.
      rules: [{adjust: fills_gap, to: <cards>}]
    no card may fill an empty column:
      also: ["(nothing|no card(s)) {fill} {gap}", "{gap} (stay(s) empty|(cant|cannot) be filled)"]
      example: Nothing can fill a gap.
      rules: [{forbid: fills_gap}]
    columns are built by suit:
      also: ["{built} (by|in|in one|in the same) suit"]
      example: Columns are built by suit.
      rules: [{adjust: builds_on, to: height(card) + 1 == height(under) and card.suit == under.suit}]
    columns are built in any colour:
      also: ["{built} (in any|regardless of) (colour|suit)", "colour(s) (does not|doesnt) matter"]
      example: Columns are built in any colour.
      rules: [{allow: builds_on, if: height(card) + 1 == height(under)}]
    only {number} card(s) may be moved at a time:
      also: ["[you (can|may)] only move {number} card(s) at (a time|once)"]
      example: You can only move 1 card at a time.
      between: [1, 13]
      rules: [{adjust: longest_move, to: "min(value, <number>)"}]

  trait:
    may fill an empty column:
      also: ["{fill} {gap}"]
      example: Any card can fill a gap.
      rules: [{allow: fills_gap, if: <cards>}]
    is wild:
      also: ["is [a] wild(s) [card(s)]", "[can|may] goes on anything"]
      example: Nines are wild.
      settles: It goes on any card in a column, and goes home in its own place as ever.
      rules: [{allow: builds_on, if: <cards> and under != none}]
