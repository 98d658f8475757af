name: Play in the UNO family
text: What the UNO games share, whatever their cards.
extends: [lib/shedding, lib/uno-call]

rules:
  suits-are-colours:
    text: Cards match by colour or by face.
    adjust: suit_word
    to: '"colour"'
  two-player-reverse:
    text: With two players a reverse also skips.
    after: effect
    if: reverses(card) and count(players) == 2 and pot == 0
    do: [skip]
  last-draw-card:
    text: A draw card that ends the round is still drawn, with any pot beneath it.
    after: last_cards
    if: any card in cards where plus(card) > 0
    do:
      - for_each: card in cards where plus(card) > 0
        do:
          - add_to_pot: plus(card)
      - take_pot: next_after(player)
  too-late-to-catch:
    text: The chance to catch a player ends when the next card is laid or somebody types `draw`.
    before: [lay, move draw]
    do: [close_catching]
