name: Phrases of betting games
extends: lib/phrases

phrases:
  statement:
    "the smallest bet is {number}":
      also: ["[the] (minimum|min|least|smallest) (bet|stake) is {number} [chip(s)]"]
      example: The smallest bet is 20.
      settles: In poker, that is the big blind.
      rules: [{adjust: least_bet, to: "max(<number>, 2)"}] # so that half of it is a small blind
  act:
    wins chips:
      also: ["win(s) [a|the] (pot|bet|chips)"]
      example: Whoever wins a pot gets 5 chips.
      settles: Each side pot and each split hand counts.
      rules: [{after: win, do: <do>}]
  deed:
    "gets {number} chip(s)":
      also: ["(gains|takes|is paid|collects) {number} [extra|more|bonus] chip(s)"]
      example: When a round starts, the dealer gets 5 chips.
      settles: They come from the bank.
      do:
        - pay: {player: <who>, amount: <number>}
    "loses {number} chip(s)":
      also: ["(pays|forfeits) {number} chip(s)"]
      example: Whoever wins a pot loses 2 chips.
      settles: They go to the bank, and nobody pays their last chip.
      do:
        - pay: {player: <who>, amount: "0 - min(<number>, max(<who>.chips - 1, 0))"}
