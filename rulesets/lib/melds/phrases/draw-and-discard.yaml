name: Phrases of the rummies
extends: lib/melds/phrases

phrases:
  trait:
    is wild:
      also: ["[is] [a] (wild(s) [card(s)]|wildcard(s)) [too|as well]"]
      example: Twos are wild.
      settles: It stands for any card in a set or run, and counts what it did before.
      rules: [{allow: wild, if: <cards>}]
    is worth {number} point(s):
      also: ["[is] [now|only] worth {number} [points] [each]", "count(s) [for] {number} points [each]"]
      example: Aces are worth 15 points.
      settles: That is when it is left in a hand.
      rules: [{adjust: points, if: <cards>, to: <number>}]
    cannot be discarded:
      also: ["(cant|can not|may not) be (discarded|thrown [away])"]
      example: Sevens cannot be discarded.
      settles: A player who holds nothing else may still do so.
      rules:
        - forbid: can_discard
          if: <cards> and any other in player.hand where other != taken and not <cards(other)>
  act:
    takes the discard:
      also:
        - (take(s)|pick(s) up|draw(s)) (a|the) [top] discard
        - (take(s)|pick(s) up|draw(s)) [a card] from the (discards|[discard] pile)
      example: Whoever takes the discard loses 1 point.
      has: in_play
      terms: {doer: whoever took it}
      rules: [{after: pick_up, if: place == pile, do: <do>}]
    lays down a meld:
      also: ["(lay(s) [down]|put(s) down|make(s)) a meld", meld(s)]
      example: Whoever lays down a meld scores 5 points.
      has: in_play
      terms: {doer: whoever laid it}
      settles: Adding to a meld does not count.
      rules: [{after: lay_down, if: count(place) == count(cards), do: <do>}]
  statement:
    everyone starts with {number} cards:
      also:
        - ({all}|you|players) (start(s) with|is dealt) {number} [cards] [each]
        - deal {number} [cards] [each]
      example: Everyone starts with 8 cards.
      between: [3, 13]
      settles: That is from the next deal.
      rules: [{adjust: cards_dealt, to: <number>}]
