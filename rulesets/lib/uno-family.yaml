name: The UNO family
text: What the UNO cards do and count, in any game that is played with them.
extends: [lib/shedding, lib/uno-pack, lib/uno-call]

players: {min: 2, max: 10}

rules:
  suits-are-colours:
    text: Cards match by colour or by face.
    adjust: suit_word
    to: '"colour"'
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
  two-player-reverse:
    text: With two players a reverse also skips.
    after: effect
    if: reverses(card) and count(players) == 2 and pot == 0
    do: [skip]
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
  last-draw-card:
    text: A draw card that ends the round is still drawn, with any pot beneath it.
    after: last_cards
    if: any card in cards where plus(card) > 0
    do:
      - for_each: card in cards where plus(card) > 0
        do:
          - add_to_pot: plus(card)
      - take_pot: next_after(player)
  card-points:
    text: Numbers count their face value, coloured action cards 20 and wilds 50.
    adjust: points
    if: card.rank > 9
    to: 50 if card.suit == none else 20
  too-late-to-catch:
    text: The chance to catch a player ends when the next card is laid or somebody types `draw`.
    before: [lay, move draw]
    do: [close_catching]
