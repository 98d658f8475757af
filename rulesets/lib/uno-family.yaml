name: The UNO family
text: What the UNO cards do and count, in any game that is played with them.
extends: [lib/shedding, lib/uno-pack, lib/uno-play]

players: {min: 2, max: 10}

values:
  colour_of: {text: A suit as a colour., takes: [suit], is: "item(every(colour), order(suit))"}
  suit_of: {text: A colour as a suit., takes: [colour], is: "item(every(suit), order(colour))"}
  named_colour: {text: "The colour that a wild named, until the next play.", is: colour_of(named_suit)}
  colour_in_force: {text: "The colour that was named, or else the top card's.", is: colour_of(suit_in_force)}

actions:
  name_colour:
    text: Asks a player for the colour that must follow, as `name_suit` does.
    takes: [player]
    do: [name_suit]

rules:
  wild-cards:
    text: A wild goes on anything, and its player names a colour.
    allow: wild
    if: card.rank in [W, "W+4"]
  numbers-are-in-sequence:
    text: Only the numbers follow one another.
    forbid: in_sequence
    if: card.rank > 9
  skip-cards:
    text: A skip passes over the next player.
    adjust: skips
    if: card.rank == skip
    to: 1
  reverse-cards:
    text: A reverse turns the direction of play.
    allow: reverses
    if: card.rank == reverse
  draw-two:
    text: A draw two costs the next player 2 cards and their turn.
    adjust: plus
    if: card.rank == "+2"
    to: 2
  wild-draw-four:
    text: A wild draw four costs the next player 4 cards and their turn.
    adjust: plus
    if: card.rank == "W+4"
    to: 4
  card-points:
    text: Numbers count their face value, coloured action cards 20 and wilds 50.
    adjust: points
    if: card.rank > 9
    to: 50 if card.suit == none else 20
