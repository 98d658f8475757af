name: Phrases of an UNO pack that has coloured draw fours

phrases:
  named:
    draw four:
      also: ["(draw|+|pick up) (4|4s) [card(s)]"]
      is: card.rank in ["+4", "W+4"]
      prefer: 3
      settles: That is a draw four of either kind.
    coloured draw four: {also: ["coloured (draw|+) (4|4s) [card(s)]"], is: card.rank == "+4"}
