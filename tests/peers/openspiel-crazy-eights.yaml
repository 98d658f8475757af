name: OpenSpiel's Crazy Eights
text: Crazy Eights as OpenSpiel 2.0.2 plays it. The pile is never reshuffled.
players: {min: 2, max: 8}

options:
  dealer: {type: player, default: 1, text: Who deals.}
  packs: {type: number, default: 1, min: 1, max: 2, text: OpenSpiel takes two for more than five players.}
  special_cards: {type: yes/no, default: no, text: "Whether a Queen skips, an Ace reverses and 2s stack."}
  most_draws: {type: number, default: 5, min: 1, max: 52, text: Cards that may be drawn in a turn.}
  most_plays: {type: number, default: 100, min: 1, max: 100, text: The game ends at this many cards played.}

words:
  rank: [2, 3, 4, 5, 6, 7, 8, 9, T, J, Q, K, A]
  suit:
    - clubs: {typed: C}
    - diamonds: {typed: D}
    - hearts: {typed: H}
    - spades: {typed: S}

cards:
  - {rank: [2, 3, 4, 5, 6, 7, 8, 9, T, J, Q, K, A], suit: [clubs, diamonds, hearts, spades], copies: packs}

zones:
  pile: {seen_by: everyone}

variables:
  suit_in_force: {type: suit, shown: Suit}
  owed: {type: number, shown: Owed}
  draws: {type: number, reset: turn}
  plays: number
  passes: number

values:
  can_lay:
    takes: [card]
    is: >-
      card.rank == 2 if owed > 0
      else card.rank == 8 or card.suit == suit_in_force or card.rank == first(pile).rank
    refusal: "{card} does not follow."
  can_draw: count(deck) > 0 and draws < most_draws

actions:
  effect:
    text: What a card does once it is laid or turned up. The turn then passes on from whoever has it.
    takes: [card]
    do:
      - set: {suit_in_force: card.suit}

moves:
  play:
    text: Lay a card.
    takes:
      card: {type: card, where: can_lay(card)}
    do:
      - {put: card, from: player.hand, on: pile}
      - set: {passes: 0, plays: plays + 1}
      - {if: count(player.hand) == 0, end_match: player, because: went out}
      - {if: plays == most_plays, end_match: none, because: too many plays}
      - effect: card
      - turn: next_after(turn)
  draw:
    text: Draw a card, even if you could play; or take the cards that you owe.
    if: can_draw
    refusal: You may draw no more.
    do:
      - set: {passes: 0}
      - if: owed > 0
        then:
          # OpenSpiel counts it as a pass when the last card owed is the last in the deck.
          - {if: owed == count(deck), set: {passes: 1}}
          - {put: owed, from: deck, on: player.hand}
          - set: {owed: 0}
          - turn: next_after(player)
        else:
          - {put: 1, from: deck, on: player.hand}
          - add: {draws: 1}
  pass:
    text: End your turn.
    if: not can_draw
    refusal: You may pass only when you cannot draw.
    do:
      - {if: count(deck) == 0, add: {passes: 1}}
      - {if: passes > count(players), end_match: none, because: everyone passed}
      - turn: next_after(player)

rules:
  deal:
    text: Five cards each, or seven for two players. An eight that is turned up goes back.
    after: set_up
    do:
      - repeat: 7 if count(players) == 2 else 5
        do:
          - for_each: player in around(left_of(dealer))
            do: [{put: 1, from: deck, on: player.hand}]
      - while: first(deck).rank == 8
        do: [{shuffle: deck}]
      - {put: 1, from: deck, on: pile}
  first-card:
    text: The card turned up acts as if the dealer had played it.
    after: start_play
    do:
      - turn: dealer
      - effect: first(pile)
      - turn: next_after(turn)
  eights:
    text: An eight names a suit.
    after: effect
    if: card.rank == 8
    do:
      - {ask: turn, question: "Which suit?", for: suit}
      - set: {suit_in_force: answer}
  queens:
    text: A Queen skips the next player.
    after: effect
    if: special_cards and card.rank == Q
    do:
      - turn: next_after(turn)
  aces:
    text: An Ace turns play round.
    after: effect
    if: special_cards and card.rank == A
    do:
      - set: {direction: counterclockwise if direction == clockwise else clockwise}
  twos:
    text: A 2 adds two cards to what the next player owes, while the deck lasts.
    after: effect
    if: special_cards and card.rank == 2 and count(deck) > 0
    do:
      - add: {owed: 2}
