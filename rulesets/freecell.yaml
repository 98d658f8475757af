name: FreeCell
text: >-
  A patience with nothing hidden, which can nearly always be solved. The whole pack lies face up in eight
  columns. Build down in alternate colours, park single cards in four free cells, and fill a gap with any
  card. A run may be moved at once if there is room to move it card by card. Deals have Microsoft's numbers.
how_to_play: |
  Get all 52 cards onto the foundations, each suit from Ace up to King.
  In the columns, build downwards, red on black and black on red.
  Any card fills a gap, and a free cell holds one card. The more cells and
  columns are empty, the longer a run you can move.

    move 5H c3   move the 5 of hearts, and any cards on it, to column 3
    park 5H      put it in a free cell
    move 5H      move it to the best place: home, a card, a gap or a cell
    Enter        send home a card that nothing else needs
    undo         take back your last move
    give up      end the game
extends: lib/patience
players: 1
set: {column_count: 8, free_cells: 4}
without: [deck]

options:
  deal: {type: number, default: 0, min: 0, max: 1000000, text: "The deal's number, or 0 for one by chance."}

variables:
  number_dealt: {type: number, shown: Deal}

values:
  next_seed:
    text: Microsoft's generator, which is (214013 * seed + 2531011) modulo 2 to the 31st.
    takes: {seed: number}
    # 214013 is 463 * 462 + 107. In those parts it stays within the limit on numbers.
    is: (seed * 463 % 2147483648 * 462 % 2147483648 + seed * 107 + 2531011) % 2147483648
  empty_cells: count pile in cells where count(pile) == 0
  doubling:
    text: Each empty column, other than the one moved to, doubles the run that can be moved.
    takes: {to: zone}
    is: item([1, 2, 4, 8, 16], 1 + min(4, count pile in columns where count(pile) == 0 and pile != to))

moves:
  park:
    text: Put a card in a free cell.
    takes:
      card: {type: card, from: each of first(pile) for pile in columns, refusal: "{card} is not on top."}
    if: first_empty(cells) != none
    refusal: Every cell is full.
    counts_as: {move: {to: first_empty(cells)}}
    useful: first_empty(columns) != none and may_help(card) and beneath(card) != none
    prefer: liking(card, first_empty(cells)) + 2

rules:
  numbered-deals:
    text: The cards are dealt face up, row by row, in the order that the deal's number gives.
    instead_of: deal
    do:
      # The classic deals are the first 32,000.
      - {pick: "range(0, 319)", as: hundreds}
      - {pick: "range(1, 100)", as: units}
      - set: {number_dealt: deal if deal > 0 else 100 * hundreds + units}
      - let: {seed: number_dealt, pack: "sorted card in deck by ranking([height(card), order(card.suit)])"}
      - for_each: dealt in range(0, 51)
        do:
          - set: {seed: next_seed(seed)}
          # The generator gives the top 15 of its 31 bits.
          - let: {card: "item(pack, seed / 65536 % count(pack) + 1)"}
          - {put: card, from: deck, on: column(dealt % column_count + 1)}
          # The last card of the pack takes the place of the one that was dealt.
          - set: {pack: each of (last(pack) if one == card else one) for one in pack - last(pack)}
  room-to-move:
    text: A run may be moved only if it could go card by card, through the empty cells and columns.
    adjust: longest_move
    to: (empty_cells + 1) * doubling(to)

examples:
  - name: deal 1 begins JD 2D 9H JC 5D 7H 7C 5H
    options: {deal: 1}
    players: [Ann]
    steps:
      - expect:
          column 1: 6S 6D 3S 4C 2S KD JD
          column 2: 9C 8S 10D 5C KS KC 2D
          column 8: 10C 7D 7S 3C 3H 5H
          that: last(column(3)).rank == 9 and last(column(4)).rank == J and last(column(7)).suit == clubs
  - name: deal 617 begins 7D AD 5C 3S 5S 8C 2D AH
    options: {deal: 617}
    players: [Ann]
    steps:
      - expect: {that: "(each of last(pile).rank for pile in columns) == [7, A, 5, 3, 5, 8, 2, A]"}
  - name: a cell holds one card
    players: [Ann]
    given: {column 1: 5H 6S 9D, rest: out}
    steps:
      - {Ann: move 6S x1, refused: one card at a time}
      - Ann: move 5H x1
      - {Ann: move 6S x1, refused: in cell 1 already}
      - Ann: move 6S c2; move 5H
      - expect: {column 2: 5H 6S}
  - name: a buried card cannot be moved
    players: [Ann]
    given: {column 1: 9D AS, rest: out}
    steps:
      - {Ann: move AS, refused: is buried}
  - name: a run needs a cell for each card but one, or a gap for half of it
    options: {column_count: 4, free_cells: 1}
    players: [Ann]
    given: {column 1: 4S 5H 6S KC, column 2: 7D, column 3: AC, column 4: KD, rest: out}
    steps:
      - {Ann: move 6S c2, refused: only 2 cards}
      - Ann: move AC
      - {Ann: move 6S c3, refused: only 2 cards}
      - Ann: move 6S c2
      - expect: {column 2: 4S 5H 6S 7D}
  - name: once nothing is in the way, the cards go home and the game is won
    players: [Ann]
    given:
      column 1: 2C AC 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC
      column 2: AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD
      column 3: AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH
      column 4: AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS
    steps:
      - expect: {over: false}
      - Ann: move 2C x1
      - expect: {over: true, winners: [Ann], count: {foundation clubs: 13}}
