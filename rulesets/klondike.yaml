name: Klondike
text: >-
  The patience that most people mean by Solitaire. Seven columns hold one to seven cards, with only the top
  ones face up. Build down in alternate colours, move a run or any part of one, and fill a gap only with a
  King. Turn the stock onto the waste, whose top card may be played. Get every card home to win.
how_to_play: |
  Get all 52 cards onto the foundations, each suit from Ace up to King.
  In the columns, build downwards, red on black and black on red.
  Only a King fills a gap.

    move 5H c3   move the 5 of hearts, and any cards on it, to column 3
    move c1 c3   the same, if only one card of column 1 can be moved
    move 5H      move it to the best place: its foundation if it can go there
    draw         turn up the stock, {turned} at a time, or turn the waste over
    Enter        send home a card that nothing else needs, or else draw
    undo         take back a move that showed you nothing
    give up      end the game
extends: [lib/patience/stock, lib/patience]
players: 1

options:
  turned: {type: number, default: 1, min: 1, max: 3, text: Cards turned up from the stock at a time.}
  passes: {type: number, default: 0, min: 0, max: 99, text: "Times through the stock, or 0 for no limit."}

variables:
  redeals: {type: number, shown: Redeals}
  barren: {type: number, text: How often the waste has been turned over since a card was moved.}

values:
  can_draw:
    text: Whether there is a card in the stock, or the waste may be turned over.
    is: count(deck) > 0 or count(waste) > 0 and (passes == 0 or redeals + 1 < passes)

actions:
  redeal:
    text: Turns the waste over to make a new stock.
    do:
      - {put: waste, from: waste, on: deck}
      - add: {redeals: 1, barren: 1}
      - say: The waste is turned over.
      - {if: barren == 2, say: "You have been through the stock without a move. To stop, type `give up`."}

moves:
  draw:
    text: Turn up the stock, or turn the waste over when the stock is empty.
    typed: [draw, d]
    if: can_draw
    refusal: There is nothing left to draw.
    obvious: yes
    do:
      - begin_move
      - if: count(deck) == 0
        then: [redeal]
      - {put: turned, from: deck, on: waste}
      - say: "{first(waste)} is turned up."
      - set: {may_undo: no, last_moved: none}

rules:
  seven-columns:
    text: Each column has one card more than the last, and only its top card is face up.
    instead_of: deal
    do:
      - for_each: pile in columns
        do:
          - {put: "place_in(columns, pile) - 1", from: deck, on: pile, face: down}
          - {put: 1, from: deck, on: pile}
  kings-fill-gaps:
    text: Only a King may go into an empty column.
    adjust: fills_gap
    to: card.rank == K
  from-the-waste:
    text: The top card of the waste may be played.
    adjust: stacks
    to: value + waste
  the-stock-is-a-move:
    text: The game goes on while there is a card to draw.
    adjust: can_go_on
    to: can_draw or value
  a-fruitful-pass:
    text: Moving a card makes the stock worth going through again.
    after: shift
    do:
      - set: {barren: 0}
  nothing-in-the-stock:
    text: A bot also gives up when it has been through the stock without a move.
    adjust: hopeless
    to: value or barren >= 2

examples:
  - name: the deal leaves one card face up in each column, and 24 in the stock
    players: [Ann]
    steps:
      - expect: {count: {column 1: 1, column 7: 7, deck: 24}, that: count(loose) == 7}
  - name: a run moves onto the other colour, and the card beneath it is turned up
    players: [Ann]
    given: {column 1: 5H 6S (2C) (KD), column 2: 7D, column 3: 7C}
    steps:
      - expect: {hidden: {Ann: 2C KD}}
      - {Ann: move 6S c3, refused: does not go on}
      - Ann: move 6S c2
      - expect: {column 2: 5H 6S 7D, sees: {Ann: 2C}, hidden: {Ann: KD}}
      - {Ann: undo, refused: showed you a card}
  - name: only a King fills a gap
    players: [Ann]
    given: {column 1: QH, waste: KS}
    steps:
      - {Ann: move QH c2, refused: Only a King}
      - Ann: move KS c2
      - Ann: move QH
      - expect: {column 2: QH KS}
      - Ann: undo
      - expect: {column 1: QH}
  - name: a foundation goes up from the Ace, and a card may come back down
    players: [Ann]
    given: {column 1: AH 2H, column 2: 3S}
    steps:
      - {Ann: move AH fS, refused: belongs on foundation hearts}
      - {Ann: move 3S fS, refused: not the next card}
      - Ann: move AH; move 2H
      - expect: {foundation hearts: 2H AH}
      - Ann: move 2H c2
      - expect: {column 2: 2H 3S}
  - name: three are turned at a time, and come round in the same order
    options: {turned: 3}
    players: [Ann]
    given: {deck: 4C 5C 6C 7C, rest: out}
    steps:
      - Ann: draw
      - expect: {waste: 6C 5C 4C}
      - {Ann: move 5C, refused: buried}
      - Ann: draw; draw
      - expect: {waste: 6C 5C 4C, deck: 7C}
  - name: with no pass left, the waste is not turned over
    options: {passes: 1}
    players: [Ann]
    given: {deck: 4C, column 1: 9H, rest: out}
    steps:
      - Ann: draw
      - {Ann: draw, refused: nothing left}
      - Ann: give up
      - expect: {over: true, winners: []}
