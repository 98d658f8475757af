name: Slaps
text: The twin of the card just laid may be slapped on it, in turn or out of it.
extends: bingo/turn

options:
  slapper_plays_again:
    clause: B19
    text: Whether a slapper also has the turn after the slap.
    type: yes/no
    default: no
  strict_slaps:
    clause: B27
    text: Whether a `slap` that does not fit costs 21 cards, and a `play` out of turn is a `jump`.
    type: yes/no
    default: no

variables:
  open_to_slaps: {type: yes/no, text: Whether the top card may still be slapped.}
  slapped: {type: player, reset: turn, text: "Whose card lies under this one, if this turn is a slap."}
  slap_missed: {type: yes/no, text: Whether the latest slap was with a card that did not fit.}

values:
  turns_back:
    clause: B25
    text: Whether a card is a reverse on a draw four of its colour, or on a wild one if there are no others.
    takes: {card: card, beneath: card}
    is: >-
      reverses(card) and beneath.rank == ("+4" if coloured_fours > 0 else "W+4")
      and card.suit == (suit_in_force if beneath == top else covered_suit)
  can_slap:
    clause: [B19, B20, B25, B27]
    text: Whether a player may slap this card on the top one, which may be their own.
    takes: [player, card]
    is: (same_as_top(card) or turns_back(card, top)) and may_lay_alone(player, card)
    refusal: "{card} cannot be slapped on {top}: it takes the very same card."
  twin_to_slap:
    clause: B27
    text: A player's copy of the top card, if they may slap it.
    takes: [player]
    is: first card in player.hand where same_as_top(card) and can_slap(player, card)
  in_time_to_slap:
    clause: B19
    text: Whether there is a card to slap.
    is: open_to_slaps and laid_by in players
    refusal: There is nothing to slap until the next card is laid.
  is_a_jump:
    clause: B27
    text: Whether a `play` of this card counts as a `jump`.
    takes: [player, card]
    is: strict_slaps and player != turn and same_as_top(card) and in_time_to_slap
    refusal: "It is not your turn: it is {turn}'s."
  slap_liking:
    text: How much the sensible bot likes a slap. Below 0, it holds back.
    takes: [player, card]
    # 500 is above any ordinary play, and below a call.
    is: -1 if turns_back(card, top) and laid_by == player and count(player.hand) > 1 else 500

actions:
  slap_down:
    clause: B19
    text: A player lays a card as a slap. It is their turn, and play carries on from them.
    takes: [player, card]
    do:
      - {if: turn != player or has_played, turn: player}
      - set: {slapped: laid_by}
      - lay: {cards: card}
  jump_in:
    clause: B26
    text: A player draws 3 cards, or 6 for jumping on their own, and the card then stands as a slap.
    takes: [player, card]
    do:
      - take: 6 if player == laid_by else 3
      - slap_down
  empty_slap:
    clause: B27
    text: A player's hand hits the table with no card in it. They draw 21, and nothing else changes.
    takes: [player]
    do:
      - say: "{player} slaps the table with no card."
      - take: 21

moves:
  slap:
    clause: [B19, B20]
    text: Slap down the very same card as the one just laid, in turn or out of it.
    who: anyone
    takes:
      card: {type: card, where: "can_slap(player, card)"}
    if: in_time_to_slap
    prefer: slap_liking(player, card)
    eager: 65 # bots miss a third of their slaps, as people do
    do: [slap_down]
  jump:
    clause: B26
    text: >-
      Jump in without slapping the table. It stands as a slap, but first costs 3 cards, or 6 on your own card.
    who: anyone
    conduct: yes
    takes:
      card: {type: card, where: "can_slap(player, card)"}
    if: in_time_to_slap
    do: [jump_in]
  play-out-of-turn:
    clause: B27
    text: With `strict_slaps`, playing the very same card out of turn is a `jump`.
    typed: play
    who: anyone
    conduct: yes
    takes:
      card: {type: card, where: "is_a_jump(player, card) and can_slap(player, card)"}
    counts_as: {jump: {card: card}}
  slap-amiss:
    clause: B27
    text: With `strict_slaps`, a slap with a card that does not fit costs 21 cards.
    typed: slap
    who: anyone
    conduct: yes
    takes:
      card: {type: card, where: "strict_slaps and not (in_time_to_slap and can_slap(player, card))"}
    useful: no
    do:
      - say: "{card} does not fit, so {player} keeps it."
      - set: {slap_missed: yes}
      - take: 21
  slap-the-table:
    clause: B27
    text: Slap the table with no card. It costs 21 cards.
    typed: slap
    who: anyone
    conduct: yes
    do: [empty_slap]
  slap-the-twin:
    clause: B27
    text: A bare `slap` lays the very same card as the one just laid, if you could slap it.
    typed: slap
    who: anyone
    conduct: yes
    if: in_time_to_slap and twin_to_slap(player) != none
    counts_as: {slap: {card: twin_to_slap(player)}}

rules:
  open-to-slaps:
    clause: [B10, B19]
    text: The last card of any play may be slapped. The card turned up in the deal may not.
    before: lay
    do:
      - set: {open_to_slaps: yes}
  too-late-to-slap:
    clause: B19
    text: A `draw`, a `trade` or a forfeit ends the chance to slap.
    before: [move draw, move trade, knock_out]
    do:
      - set: {open_to_slaps: no}
  plain-first-slap:
    clause: B9
    text: Your first card of a round must be a number other than 7 and 0, even in a slap.
    forbid: can_slap
    if: must_start_plain(player) and not plain(card)
  slapper-plays-again:
    clause: B19
    text: With `slapper_plays_again`, the slapper has the next turn, unless a stack faces the player after.
    before: end_turn
    if: slapper_plays_again and slapped != none and pot == 0
    do: [go_next]
  slaps-skip-nobody-else:
    clause: [B21, B22, B25]
    text: After a slapped skip or reverse the player after the slapper moves, even with two players.
    prevent: skip
    if: slapped != none
  slapped-skip:
    clause: B21
    text: >-
      Slapping a skip makes the slapper miss their next turn, once for each such slap. They may still slap.
    after: effect
    if: slapped != none and skips(card) > 0
    do: [miss_turn]
  no-missing-a-stack:
    clause: B21
    text: A turn under a live stack is never the one that is missed.
    forbid: misses_turn
    if: pot > 0
  turned-back:
    clause: B25
    text: >-
      A reverse slapped on a draw four of its colour makes that card's player draw 4.
      The rest of the stack is dropped, and the direction stays.
    instead_of: effect
    if: slapped != none and turns_back(card, covered)
    do:
      - say: "{player} turns the draw four back on {slapped}."
      - drop_pot
      - take: {count: 4, player: slapped, reason: pot, cause: player}
