name: Golf
text: >-
  Swap your six cards for lower ones, over {holes} holes. They lie face down in two rows, and you turn two up.
  In turn, take the top of the pile or draw, and put the card face up in place of one of yours, which goes
  on the pile. A drawn card may be discarded instead. A hole ends when someone has all six face up. Aces
  count 1, 2s count -2, Kings 0, Jacks and Queens 10, and a pair in a column nothing. The lowest total wins.
how_to_play: |
  Make your six cards count as little as you can, over {holes} holes.
  An Ace is 1, a 2 is -2, a King is 0, and a Jack or Queen is 10.
  A pair in a column counts nothing. Your cards are numbered 1 2 3 over 4 5 6.
  Turn two up to begin. The hole ends as soon as someone has all six face up.

    take 3    put the top of the pile in place of your third card
    draw      look at the top of the deck, and then
    swap 3    put it in place of your third card, or
    discard   put it on the pile
family: Drawing and discarding
extends: lib/standard-pack
players: {min: 2, max: 6}
without: [direction]

options:
  holes: {type: number, default: 9, min: 1, max: 36, text: Deals in a match.}

zones:
  pile: {seen_by: everyone, laid_out: stack}
  spot: {per: player, count: 6, per_row: 3, typed: s, laid_out: stack, seen_by: everyone, shown: cards}

values:
  strokes:
    text: What a card counts.
    takes: [card]
    is: >-
      1 if card.rank == A else -2 if card.rank == 2 else 10 if card.rank in [J, Q] else number(card.rank)
  facing:
    text: The other card in the same column as this spot.
    takes: {player: player, spot: zone}
    is: first(item(player.spots, (place_in(player.spots, spot) + 2) % 6 + 1))
  # A card that is face down is reckoned at 5, which is about the average.
  reckoning:
    text: What a column of two cards counts, as far as can be seen.
    takes: {one: card, other: card}
    is: >-
      (5 if face_down(one) else strokes(one)) + (5 if face_down(other) else strokes(other))
      if face_down(one) or face_down(other) or one.rank != other.rank else 0
  total:
    text: What a player's three columns count.
    takes: [player]
    is: sum of reckoning(first(spot), facing(player, spot)) for spot in first_few(player.spots, 3)
  gain:
    text: How many strokes a card would save in this spot.
    takes: {player: player, card: card, spot: zone}
    is: reckoning(first(spot), facing(player, spot)) - reckoning(card, facing(player, spot))
  has_drawn:
    takes: [player]
    is: count(player.hand) > 0
    refusal: Draw a card first. To use the top of the pile, type `take` and a spot.

actions:
  replace:
    text: A player puts a card in one of their spots, and the card that lay there goes on the pile.
    takes: {player: player, card: card, spot: zone}
    do:
      - {put: spot, from: spot, on: pile, face: up}
      - {put: card, on: spot}
      - say: "{player} puts {card} in place of {first(pile)}."
      - if: not any card in together(player.spots) where face_down(card)
        then: [finish_hole]
      - turn: next_after(player)
  finish_hole:
    text: Turns every card up and scores the hole. After the last one, the lowest total wins.
    do:
      - for_each: player in players
        do:
          - {turn_over: together(player.spots), face: up}
          - say: "{player} has {together(player.spots)}, for {total(player)}."
          - add: {player.score: total(player)}
          - record: {strokes a hole: total(player)}
      - {if: round >= holes, end_match: each lowest p in players by p.score, because: lowest total}
      - set: {dealer: left_of(dealer)}
      - end_round

moves:
  take:
    text: Put the top of the pile in one of your spots.
    takes:
      spot: {type: zone, from: player.spots}
    if: not has_drawn(player)
    refusal: You have drawn a card. Now `swap` it or `discard` it.
    prefer: gain(player, first(pile), spot)
    do:
      - replace: {card: first(pile)}
  draw:
    text: Look at the top card of the deck.
    if: not has_drawn(player)
    refusal: You have drawn a card. Now `swap` it or `discard` it.
    # A draw saves about two strokes.
    prefer: 2
    do:
      - if: count(deck) == 0
        then:
          - {put: all_but_first(pile), from: pile, on: deck}
          - shuffle: deck
      - {put: 1, from: deck, on: player.hand}
  swap:
    text: Put the card that you drew in one of your spots.
    takes:
      spot: {type: zone, from: player.spots}
    if: has_drawn(player)
    prefer: gain(player, first(player.hand), spot)
    do:
      - replace: {card: first(player.hand)}
  discard:
    text: Put the card that you drew on the pile.
    if: has_drawn(player)
    do:
      - {put: player.hand, from: player.hand, on: pile}
      - say: "{player} discards {first(pile)}."
      - turn: next_after(player)

rules:
  deal:
    text: Each player gets six cards face down and turns two up. One card starts the pile.
    after: set_up
    do:
      - for_each: player in around(left_of(dealer))
        do:
          - for_each: spot in player.spots
            do:
              - {put: 1, from: deck, on: spot, face: down}
      - {put: 1, from: deck, on: pile}
      - ask: players
        question: Which two cards do you turn up?
        from: asked.spots
        count: 2
        do:
          - {turn_over: together(answer), face: up}
  lowest-leads:
    text: The lowest total is in the lead.
    adjust: standing
    to: 0 - player.score

phrases:
  trait:
    is worth {number} point(s):
      also: ["[is] worth {number} [points]"]
      example: Jacks are worth 0 points.
      settles: A pair of them in a column still counts nothing.
      rules: [{adjust: strokes, if: <cards>, to: <number>}]

examples:
  - name: each player turns two cards up, and nobody sees the others
    players: [Ann, Bo]
    stack: 2C 3C 4C 5C 6C 7C 2D 3D 4D 5D 6D 7D KS
    steps:
      - Bo: 1 5
      - Ann: s2 s3
      - expect: {sees: {Ann: 2C 6C 3D 4D KS}, hidden: {Ann: 3C 2D, Bo: 3C 2D}, turn: Bo}
  - name: a drawn card is swapped or discarded, and the card that it replaces is shown
    players: [Ann, Bo]
    given: {turn: Ann, spot 1: {Ann: (QH), Bo: (3C)}, spot 2: {Ann: (4H)}, pile: 9C, deck: AS JD}
    steps:
      - {Ann: swap 1, refused: Draw a card first}
      - Ann: draw
      - expect: {hidden: {Bo: AS}}
      - {Ann: take 1, refused: You have drawn}
      - Ann: swap 1
      - expect: {top: QH, sees: {Bo: AS QH}}
      - Bo: draw; discard
      - expect: {top: JD, turn: Ann}
  - name: a sixth card face up ends the hole, in which a pair in a column counts nothing
    options: {holes: 1}
    players: [Ann, Bo]
    given:
      turn: Ann
      pile: 9C
      spot 1: {Ann: 9H, Bo: 2D}
      spot 2: {Ann: 2C, Bo: JD}
      spot 3: {Ann: KC, Bo: (5D)}
      spot 4: {Ann: (QC), Bo: 2H}
      spot 5: {Ann: AC, Bo: (QD)}
      spot 6: {Ann: 10C, Bo: (6D)}
    steps:
      - Ann: take 4
      - expect: {score: {Ann: 9, Bo: 31}, over: true, winners: [Ann]}
