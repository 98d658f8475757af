name: The deal
text: How a round begins.
extends: lib/shedding/turns

needs:
  - that: cards_to_deal < count(deck)
    refusal: >-
      The deal takes {cards_to_deal} cards and one to turn up, but there are only {count(deck)}. Try a smaller
      `hand_size`.

options:
  hand_size: {type: number, default: 7, min: 1, max: 200, text: Cards dealt to each player.}

values:
  can_start_pile: {text: Whether it may be the card turned up after the deal., takes: [card], is: yes}
  deal_size: {text: How many cards a player is dealt., takes: [player], is: hand_size}
  cards_to_deal: {text: How many cards the deal takes., is: sum of deal_size(p) for p in players}
  starter: {text: Who plays first in a round., is: left_of(dealer)}

actions:
  deal:
    text: Deals each player their hand, one card at a time from the dealer's left.
    do:
      - let: {circle: around(left_of(dealer))}
      - for_each: lap in range(1, highest of deal_size(p) for p in circle)
        do:
          - for_each: player in circle where deal_size(player) >= lap
            do: [deal_card]
  deal_card:
    text: Deals one card.
    takes: [player]
    do:
      - if: count(deck) > 0
        then:
          - {put: 1, from: deck, on: player.hand}
        else: [run_out]
  turn_up:
    text: Turns up a card to start the pile. One that may not start it goes under the deck.
    do:
      - if: any card in deck where can_start_pile(card)
        then:
          - while: not can_start_pile(first(deck))
            do:
              - {put: 1, from: deck, under: deck}
          - {put: 1, from: deck, on: pile}
          - {reveal: top, saying: "{dealer} deals and turns up"}
        else:
          - say: No card is left that may start the pile.
          - run_out

rules:
  the-deal:
    text: The cards are shuffled and dealt, and one is turned up to start the pile.
    after: set_up
    do:
      - deal
      - if: count(pile) == 0
        then: [turn_up]
      - start_turn: starter
