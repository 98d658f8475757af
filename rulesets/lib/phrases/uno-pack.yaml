name: Phrases of the UNO pack

phrases:
  terms:
    numbered: card.rank <= 9
  card:
    "{colours}": {is: card.suit == <colours>}
    # In "a red card on a blue one", that is no number.
    another one:
      also: ["another one", "[{a}] {quality} one(s)"]
      needs: one
      prefer: 3
      unlisted: yes
  amount:
    gets down to their last card: {also: ["([is|get(s)] (down to|on|at)|{reaches}|has|get(s)) uno"]}
  explain:
    one: It is not clear whether "one" is the number. Write 1, or say which card.
  singular:
    wild: {is: 'card.rank in [W, "W+4"]', prefer: 1, settles: A wild draw four is a wild too., unlisted: yes}
  plural:
    wilds: {is: 'card.rank in [W, "W+4"]', reads: wild, prefer: 1, settles: A wild draw four is a wild too.}
  named:
    plain wild: {also: ["(plain|regular|normal|ordinary) wild(s) [card(s)]"], is: card.rank == W}
    wild draw four:
      also: ["[wild] (draw|+|pick up) (4|4s) [wild(s)] [card(s)]"]
      is: card.rank == "W+4"
      prefer: 2
    draw two: {also: ["(draw|+|pick up) (2|2s) [card(s)]"], is: card.rank == "+2", prefer: 2, unlisted: yes}
    wild:
      also: ["(wild|black) card(s)", "wildcard(s)"]
      is: card.rank in [W, "W+4"]
      prefer: 2
      settles: A wild draw four is a wild too.
      unlisted: yes
    skip: {also: ["(skip|block|miss a turn) card(s)"], is: card.rank == skip, prefer: 2, unlisted: yes}
    reverse: {also: ["[uno] reverse card(s)"], is: card.rank == reverse, prefer: 2, unlisted: yes}
  sort:
    action card:
      also: ["(action|power|word) card(s)"]
      is: card.rank > 9
      prefer: 1
      settles: An action card is any card that is not a number, a wild too.
