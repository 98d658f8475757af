name: Rummy
text: >-
  Draw a card, lay down any sets and runs, add to the melds on the table, and discard. Aces are low. Whoever
  runs out of cards scores all that the others still hold, or double for laying a whole hand in one turn.
  The first to {target} wins.
how_to_play: |
  Get rid of your cards in sets (three or four of a rank) and runs (three or
  more in a suit). Aces are low.

    draw             the top card of the stock, or
    take             the top discard. Then, as often as you like,
    meld 4H 5H 6H    to lay down a set or run, and
    add 7H           to lay a card off on anybody's meld. Then
    discard KH       to end your turn.

  The first with no cards scores what the others hold: Aces 1, and Jacks, Queens
  and Kings 10. Laying a whole hand in one turn is rummy, and scores double.
  The first to {target} wins.
extends: lib/melds/draw-and-discard
players: {min: 2, max: 6}

options:
  meld_first: {type: yes/no, default: no, text: Whether a player must meld before laying off.}
  reshuffles: {type: number, default: 2, min: 0, max: 10, text: How often the discards become a new stock.}

variables:
  has_laid: {type: yes/no, per: player, text: Whether a player has laid any card in this deal.}
  has_melded: {type: yes/no, per: player, text: Whether a player has laid a meld of their own.}
  reshuffled: {type: number, text: How often the discards have become the stock.}

values:
  homes:
    text: The melds on the table that a card can be added to.
    takes: [card]
    is: each laid in melds where is_meld(laid + card)
  can_lay_off:
    text: Whether a player may add this card to a meld.
    takes: [player, card]
    is: any laid in melds where is_meld(laid + card)
    refusal: "{card} fits no meld on the table."

actions:
  lay_off:
    text: A player adds a card to a meld.
    takes: {player: player, card: card, home: zone}
    do:
      - set: {player.has_laid: yes}
      - lay_down: {cards: card, place: home}
  go_out:
    text: A player with no cards scores what the others hold.
    takes: [player]
    never_returns: "Write before: finish_round."
    do:
      - for_each: other in others(player)
        do:
          - {reveal: other.hand, saying: "{other} is left with"}
      - let: {held: sum of total(other.hand) for other in others(player)}
      - award: {amount: held, cause: "'going out'"}
      - {if: not last_turn(player.has_laid), award: {amount: held, cause: "'rummy'"}}
      - finish_round

moves:
  meld:
    text: Lay down a set or a run.
    takes:
      cards: {type: cards, from: "valid_groups(player.hand, is_meld)", refusal: That is no set or run.}
    if: ready_to_lay
    prefer: total(cards) + deadwood(player.hand) - deadwood(player.hand - cards)
    do:
      - set: {player.has_laid: yes, player.has_melded: yes}
      - lay_down: {place: first_empty(melds)}
  add:
    text: Lay a card off on a meld.
    typed: [add, lay]
    takes:
      card: {type: card, where: "can_lay_off(player, card)"}
    if: ready_to_lay
    prefer: 1
    do:
      - ask: player
        question: Which meld does {card} go on?
        from: homes(card)
        as: home
        prefer: 1 if is_run(choice) else 0
      - lay_off
  add-to:
    text: Lay a card off on the meld that you name.
    typed: [add, lay]
    takes:
      card: card
      home: {type: zone, from: homes(card), refusal: "{card} does not go on {home}."}
    counts_as: {add: {card: card}}
    useful: no # `add` asks which, if there is a choice
    do: [lay_off]

rules:
  hand-sizes:
    text: Two players get ten cards each, three or four get seven, and more get six.
    adjust: cards_dealt
    to: 10 if count(seats) == 2 else 7 if count(seats) <= 4 else 6
  take-to-lay-off:
    text: A bot takes a discard that it can lay off.
    allow: wants_top
    if: can_lay_off(player, top)
  meld-first:
    text: You must lay a meld of your own before you add to any.
    forbid: can_lay_off
    if: meld_first and not player.has_melded
  out-on-a-meld:
    text: A player who lays down their last card goes out.
    after: [move meld, move add]
    if: count(player.hand) == 0
    do: [go_out]
  out-on-a-discard:
    text: A player who discards their last card goes out.
    before: end_turn
    if: count(player.hand) == 0
    do: [go_out]
  new-stock:
    text: The discards but the top one are shuffled into an empty stock, at most {reshuffles} times.
    before: end_turn
    if: count(deck) == 0
    do:
      - if: reshuffled >= reshuffles or count(pile) <= 1
        then:
          - say: The stock has run out, so nobody scores.
          - finish_round
      - add: {reshuffled: 1}
      - {put: all_but_first(pile), from: pile, on: deck}
      - shuffle: deck
      - say: The discards are shuffled into a new stock.

examples:
  - name: melds are laid after drawing, and anybody may add to them
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 4H 5H 6H QS KS AS, Bo: 7H 8H 2C 9D}, pile: 2D, deck: JD 10C}
    steps:
      - {Ann: meld 4H 5H 6H, refused: First draw}
      - Ann: draw
      - {Ann: meld QS KS AS, refused: true}
      - Ann: meld 6H 4H 5H; discard JD
      - Bo: draw
      - {Bo: add 8H, refused: fits no meld}
      - Bo: add 7H; add 8H; discard 10C
      - expect: {meld 1: 8H 7H 6H 5H 4H, turn: Ann}

  - name: a card that fits two melds goes where its player says
    players: [Ann, Bo, Cy]
    given:
      turn: Ann
      hand: {Ann: 4H 5H 6H 7C 7D 7S 2C 3D, Bo: KD AC, Cy: 9S 8D}
      pile: 10C
      deck: 7H JC JD QH
    steps:
      - Ann: take; meld 4H 5H 6H; meld 7C 7D 7S; discard 2C
      - Bo: draw; add 7H
      - expect: {asked: [Bo]}
      - Bo: m2
      - expect: {count: {meld 2: 4}}

  - name: a whole hand in one turn is rummy, and scores double
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 4H 5H 6H, Bo: KD AC}, pile: 7H}
    steps:
      - Ann: take; meld 4H 5H 6H 7H
      - expect: {score: {Ann: 22}, round: 2}

  - name: going out over two turns scores the other hands once
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 4H 5H 6H 7H, Bo: KD AC}, pile: 2S, deck: 9C 9D JS}
    steps:
      - Ann: draw; meld 4H 5H 6H; discard 9C
      - Bo: draw; discard 9D
      - Ann: draw; add 7H to m1; discard JS
      - expect: {score: {Ann: 11}, round: 2}

  - name: the discards become the stock, until that has happened too often
    options: {reshuffles: 1}
    players: [Ann, Bo]
    given: {turn: Ann, hand: {Ann: 4H 9S, Bo: KD AC}, pile: 2S, deck: 9C, rest: out}
    steps:
      - Ann: draw; discard 9C
      - expect: {deck: 2S, pile: 9C}
      - Bo: draw; discard KD
      - expect: {round: 2, score: {Ann: 0, Bo: 0}}
