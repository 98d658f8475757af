name: RLCard's UNO
text: UNO as RLCard 1.2.0 plays it. One round, with no passing, stacking, challenge or call.
players: {min: 2, max: 10}

options:
  hand_size: {type: number, default: 7, min: 1, max: 10, text: Cards dealt to each player.}

words:
  colour:
    - red: {typed: R, ink: red}
    - green: {typed: G, ink: green}
    - blue: {typed: B, ink: blue}
    - yellow: {typed: Y, ink: yellow}
  rank: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, {skip: {typed: S}}, {reverse: {typed: R}}, {draw_two: {typed: "+2"}},
         {wild: {typed: W}}, {draw_four: {typed: W+4}}]

cards:
  - {colour: [red, green, blue, yellow], rank: 0}
  - {colour: [red, green, blue, yellow], rank: [1, 2, 3, 4, 5, 6, 7, 8, 9, skip, reverse, draw_two], copies: 2}
  - {rank: [wild, draw_four], copies: 4}

zones:
  pile: {seen_by: everyone}

variables:
  # A reshuffle takes the whole pile, so the card to follow is remembered apart from it.
  rank_in_force: {type: rank, shown: Rank}
  colour_in_force: {type: colour, shown: Colour}

values:
  fits:
    text: Whether a card follows the last one. A draw four never does.
    takes: [card]
    is: >-
      card.rank == wild or card.colour == colour_in_force
      or (card.rank == rank_in_force and card.rank != draw_four)
  can_lay:
    takes: [player, card]
    is: fits(card) or (card.rank == draw_four and not (any other in player.hand where fits(other)))
    refusal: "{card} does not follow, and a draw four is only for when nothing else does."

actions:
  follow:
    text: Makes a card the one to follow. A wild that nobody chose takes a colour by chance.
    takes: [card]
    do:
      - set: {rank_in_force: card.rank, colour_in_force: card.colour}
      - if: card.colour == none
        then:
          - {pick: every(colour), as: chosen}
          - set: {colour_in_force: chosen}
  effect:
    text: What a card does once it is laid. The turn then passes on from whoever has it.
    takes: [card]
  take:
    takes: {count: number, player: player}
    do:
      - {if: count(deck) < count, then: [refill]}
      - {put: count, from: deck, on: player.hand}
  refill:
    do:
      - {put: pile, from: pile, on: deck}
      - shuffle: deck

moves:
  play:
    text: Lay a card.
    takes:
      card: {type: card, where: "can_lay(player, card)"}
    do:
      - {put: card, from: player.hand, on: pile}
      - if: card.colour == none
        then:
          - {ask: player, question: "Which colour?", for: colour, as: named}
          - set: {rank_in_force: card.rank, colour_in_force: named}
        else:
          - follow: card
      - effect: card
      - turn: next_after(turn)
  draw:
    text: Draw a card. A wild, or one of the colour in force, lays itself.
    if: not (any card in player.hand where fits(card) or card.rank == draw_four)
    refusal: You have a card to play.
    do:
      - {if: count(deck) == 0, then: [refill]}
      - let: {card: first(deck)}
      - if: card.colour == none or card.colour == colour_in_force
        then:
          - {put: 1, from: deck, on: pile}
          - follow: card
          - {if: card.colour != none, effect: card}
        else:
          - {put: 1, from: deck, on: player.hand}
      - turn: next_after(turn)

rules:
  deal:
    text: Each seat is dealt its cards in a block, and a card other than a draw four is turned up.
    after: set_up
    do:
      - for_each: player in players
        do: [{put: hand_size, from: deck, on: player.hand}]
      - while: first(deck).rank == draw_four
        do: [{shuffle: deck}]
      - {put: 1, from: deck, on: pile}
      - turn: first(players)
  first-card:
    text: A skip or reverse that is turned up acts. On a draw two, the first seat takes two and still plays.
    after: start_play
    do:
      - let: {card: first(pile)}
      - follow: card
      - {if: card.rank == draw_two, take: {count: 2, player: turn}}
      - if: card.rank in [skip, reverse]
        then:
          - {if: card.rank == reverse, effect: card}
          - turn: next_after(turn)
  skip:
    text: A skip makes the next player miss their turn.
    after: effect
    if: card.rank == skip
    do:
      - turn: next_after(turn)
  reverse:
    text: A reverse turns play round, and skips nobody even at a table of two.
    after: effect
    if: card.rank == reverse
    do:
      - set: {direction: counterclockwise if direction == clockwise else clockwise}
  draw-two:
    text: After a draw two, the next player takes two cards and misses their turn.
    after: effect
    if: card.rank == draw_two
    do:
      - turn: next_after(turn)
      - take: {count: 2, player: turn}
  draw-four:
    text: After a draw four, the next player takes four cards and misses their turn.
    after: effect
    if: card.rank == draw_four
    do:
      - turn: next_after(turn)
      - take: {count: 4, player: turn}
  going-out:
    text: The first to lay their last card wins.
    after: move play
    if: count(player.hand) == 0
    do:
      - {end_match: player, because: went out}
