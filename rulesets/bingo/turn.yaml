name: A turn
text: The first card, seven of a colour, trading with the centre, and running out of cards.
extends: bingo/set-up

needs:
  - that: centre != "spare-hand" or cards_to_deal + hand_size < count(deck)
    refusal: The deal leaves too few cards for a spare hand of {hand_size}.

options:
  plain_first_card:
    clause: B9
    text: Whether each player's first card of a round must be a number other than 7 and 0.
    type: yes/no
    default: yes
  centre:
    clause: B11
    text: What a player trades their hand with.
    one_of: [draw-pile, spare-hand]
    default: draw-pile

words:
  kind_of_turn: [laid, drew, drew nothing, traded]

zones:
  spare: {clause: B11, text: "The extra face-down hand, if that is the centre."}

variables:
  has_laid: {type: yes/no, per: player, text: Whether a player has laid a card this round.}
  last_turn: {type: kind_of_turn, per: player, text: What a player did with their last turn.}
  first_six: {type: cards, reset: turn, text: The cards that went down under the last of seven.}

values:
  must_start_plain:
    clause: B9
    text: Whether a player has still to lay their plain first card.
    takes: [player]
    is: plain_first_card and not player.has_laid
  plain:
    clause: B9
    text: Whether a card is a number other than 7 and 0.
    takes: [card]
    is: card.rank in [1, 2, 3, 4, 5, 6, 8, 9]
  begins_seven:
    clause: B10
    text: Whether a card is of the colour in force, and the player holds seven such.
    takes: [player, card]
    is: >-
      count(player.hand) >= 7 and card.suit != none and (card.suit == suit_in_force or suit_in_force == none)
      and (count held in player.hand where held.suit == card.suit) >= 7
    refusal: Lay one card, or exactly seven of the colour in force.
  joins_seven:
    clause: B10
    text: Whether a card may be added to these, on the way to seven.
    takes: [cards, card]
    is: count(cards) < 7 and card.suit == first(cards).suit
    refusal: Lay one card, or exactly seven of the colour in force.
  centre_can_supply:
    clause: B11
    text: Whether the centre has a hand to give this player.
    takes: [player]
    is: count(spare) > 0 if centre == "spare-hand" else cards_to_draw >= count(player.hand)
    refusal: The centre has too few cards to trade with.
  centre_saves:
    text: How many cards fewer a player would hold after a trade.
    takes: [player]
    is: count(player.hand) - count(spare) if centre == "spare-hand" else 0
  trade_liking:
    text: The sensible bot trades for a much smaller hand, and every other time that it would have to draw.
    takes: [player]
    # A card shed is worth 20, as in `liking`. -90 and -110 lie just above and below a draw.
    is: >-
      20 * centre_saves(player) if centre_saves(player) > 1
      else -90 if centre_saves(player) >= 0 and player.last_turn != traded and cards_to_draw > 0 else -110

actions:
  swap_with_centre:
    clause: B11
    text: A player exchanges their hand for the spare one, or for as many cards off the deck, if it has them.
    takes: [player]
    do:
      - if: not centre_can_supply(player)
        then:
          - say: The centre has too few cards to swap with.
          - stop
      - if: centre == "spare-hand"
        then:
          - rotate: "[player.hand, spare]"
          - say: "{player} takes the spare hand, and leaves theirs in its place."
        else:
          - let: {old_hand: each card in player.hand}
          - take: {count: count(old_hand), reason: deal}
          - {put: old_hand, from: player.hand, under: deck}
          - say: "{player} puts their old hand under the deck."

moves:
  play-seven:
    clause: B10
    text: Lay seven cards of the colour in force at once. Only the last takes effect.
    typed: play
    takes:
      cards:
        type: cards
        where: begins_seven(player, choice) and may_follow(player, [], choice)
        joins: joins_seven(cards, choice) and may_follow(player, cards, choice)
    if: count(cards) == 7 and may_part_with(player, cards)
    refusal: Lay one card, or exactly seven of the colour in force.
    prefer: 50 * count(cards) # above any single card
    do:
      - set: {first_six: "first_few(cards, 6)"}
      - {put: first_six, from: player.hand, on: pile}
      - lay: {cards: last(cards)}
  trade:
    clause: B11
    text: Spend your turn exchanging your hand with the centre.
    if: centre_can_supply(player)
    prefer: trade_liking(player)
    do:
      - set: {player.last_turn: traded}
      - swap_with_centre
      - end_turn

rules:
  no-false-start:
    clause: B6
    text: Play waits until every player has typed `ready`.
    forbid: [move play-seven, move trade]
    if: not play_has_begun
  plain-first-card:
    clause: B9
    text: Your first card of a round must be a number other than 7 and 0.
    forbid: can_lay
    if: must_start_plain(player) and not plain(card)
  a-card-laid:
    clause: [B9, B13]
    text: Any card laid, by a slap too, counts as its player's first card and as their last turn.
    before: lay
    do:
      - set: {player.has_laid: yes, player.last_turn: laid}
  seven-are-one-play:
    clause: B10
    text: All seven cards count as the latest play, though only the last takes effect.
    before: [resolve, go_out]
    if: count(first_six) > 0
    do:
      - set: {last_play: first_six + top}
  no-seven-first:
    clause: [B9, B10]
    text: Seven cards at once cannot be your first play of a round.
    forbid: move play-seven
    if: must_start_plain(player)
  spare-hand:
    clause: B11
    text: If the centre is a spare hand, it is the next {hand_size} cards after the deal.
    after: deal
    if: centre == "spare-hand"
    do:
      - {put: hand_size, from: deck, on: spare}
  trade-ends-catching:
    clause: B12
    text: A `trade` also ends the chance to catch a player. A hand of one that is received needs a fresh call.
    before: move trade
    do: [close_catching]
  draw-by-choice:
    clause: [B8, B13]
    text: >-
      A player may always `draw` one card instead of playing. That ends the turn, even if it brings nothing.
    before: move draw
    do:
      - set: {player.last_turn: drew if cards_to_draw > 0 else "drew nothing"}
  no-trade-after-drawing:
    clause: B11
    text: A trade takes the whole turn, so it cannot follow a draw.
    forbid: move trade
    if: was_stuck
  everyone-tries-to-draw:
    clause: B13
    text: With nothing to draw and nothing to play, the round still waits for each player's `draw`.
    forbid: blocked
  nothing-left-to-draw:
    clause: B13
    text: When every player's last turn was a `draw` that brought nothing, the round ends and is scored.
    after: move draw
    if: all p in players where p.last_turn == "drew nothing"
    do:
      - say: Nobody has anything left to draw.
      - finish_round: {winner: none, because: no cards left}
