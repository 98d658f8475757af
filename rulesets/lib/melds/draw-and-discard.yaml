name: Draw and discard
text: >-
  The turn of every rummy. Draw from the stock or take the top discard, and end by discarding. Melds lie
  face up on the table.
extends: lib/melds
phrases: lib/melds/phrases/draw-and-discard
players: {min: 2, max: 8}

cards:
  - {rank: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K], suit: [clubs, diamonds, hearts, spades]}

zones:
  deck: {shown: Stock, laid_out: stack}
  pile: {shown: Discards, laid_out: stack, seen_by: top}
  meld: {count: any, typed: m, shown: Melds, laid_out: row, seen_by: everyone}

needs:
  - that: (sum of cards_dealt(player) for player in seats) + 4 <= count(deck)
    refusal: There are too few cards to deal that many and leave a stock.

variables:
  has_drawn: {type: yes/no, reset: turn, text: Whether the player on turn has picked up their card.}
  taken: {type: card, reset: turn, text: The discard that the player on turn took.}

values:
  top: {text: The top discard., is: first(pile)}
  held_melds: {shown: Melds in hand, private: yes, takes: [player], is: melds_in(player.hand)}
  ready_to_draw: {is: not has_drawn, refusal: You have picked up your card for this turn.}
  ready_to_lay: {is: has_drawn, refusal: First draw from the stock or take the discard.}
  can_discard: {text: Whether a player may discard this card., takes: [player, card], is: yes}
  wants_top:
    text: Whether a bot would rather have the top discard than draw.
    takes: [player]
    is: deadwood(player.hand + top) < deadwood(player.hand)
  promise:
    text: How many other cards of a hand might one day make a meld with this one.
    takes: [player, card]
    is: >-
      count other in player.hand where other != card
      and (other.rank == card.rank or other.suit == card.suit and abs(height(other) - height(card)) <= 2)

actions:
  pick_up:
    text: A player begins their turn with a card from the stock or the discards.
    takes: {player: player, place: zone}
    do:
      - set: {has_drawn: yes}
      - let: {card: first(place)}
      - {put: card, from: place, on: player.hand}
      - {if: place == deck, reveal: card, to: player, saying: You draw}
      - {if: place != deck, reveal: card, saying: "{player} takes"}
  lay_down:
    text: A player lays cards from their hand on a meld, or starts one with them.
    takes: {player: player, cards: cards, place: zone}
    do:
      - {put: cards, from: player.hand, on: place}
      - {put: sorted card in place by height(card), from: place, on: place}
  discard:
    text: A player throws a card on the discards.
    takes: [player, card]
    already_changed: {top: Write card for the card that was discarded.}
    do:
      - play_card: {place: pile}
  end_turn:
    text: The turn passes on, once a player has discarded.
    takes: [player]
    do:
      - turn: next_after(player)

moves:
  draw:
    text: Draw the top card of the stock.
    if: ready_to_draw
    do:
      - pick_up: {place: deck}
  take:
    text: Take the top discard.
    already_changed: {top: Write `taken` for the card that was taken.}
    if: ready_to_draw and top != none
    prefer: 1 if wants_top(player) else -1
    do:
      - set: {taken: top}
      - pick_up: {place: pile}
  discard:
    text: End your turn by discarding a card.
    takes:
      card: {type: card, where: "can_discard(player, card)"}
    if: ready_to_lay
    # A card that may yet make a meld is worth keeping at the cost of three points.
    prefer: 0 - deadwood(player.hand - card) - 3 * promise(player, card)
    do: [discard, end_turn]

rules:
  first-discard:
    text: The top card of the stock is turned up to start the discards.
    after: deal
    do:
      - {put: 1, from: deck, on: pile}
  keep-what-you-took:
    text: You may not discard the card that you have just taken, unless it is your last.
    forbid: can_discard
    if: card == taken and count(player.hand) > 1
