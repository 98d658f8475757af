name: A match of UNO
text: Draw one card and then decide, score the other hands, and play to a target.
extends: lib/uno-play

options:
  target: {type: number, default: 500, min: 1, max: 100000, text: The score that wins the match.}

variables:
  has_drawn: {type: yes/no, reset: turn, text: Whether the player on turn has drawn their one card.}
  drawn: {type: card, reset: turn, text: The card that they drew.}

values:
  holds_the_colour:
    text: Whether a player holds a card of the colour in force.
    takes: [player]
    is: any card in player.hand where card.suit != none and card.suit == suit_in_force

moves:
  pass:
    text: After drawing, keep the card and end your turn.
    if: has_drawn
    refusal: You may pass only after you have drawn a card.
    useful: not can_play(player)
    obvious: not can_play(player)
    prefer: -100 # below any play
    do: [end_turn]

rules:
  deal-moves-left:
    text: The deal moves left each round, and the player on the dealer's left starts.
    after: between_rounds
    do:
      - set: {dealer: left_of(dealer)}
  draw-then-decide:
    text: By need or by choice, a player may `draw` one card, and then plays that card or types `pass`.
    instead_of: draw_one
    do:
      - take: {count: 1, reason: reason}
      - set: {has_drawn: yes, drawn: first(player.taken)}
  one-draw-a-turn:
    text: You may draw only once a turn.
    forbid: move draw
    if: has_drawn or was_stuck
  only-the-drawn-card:
    text: After drawing, you may play only the card that you drew.
    forbid: can_lay
    if: >-
      has_drawn and player == turn
      and (card.rank != drawn.rank or card.suit != drawn.suit or holder(card) != player)
  nothing-with-the-drawn-card:
    text: After drawing, you may play only the card that you drew, and no others with it.
    forbid: joins
    if: (has_drawn or was_stuck) and player == turn
  winner-scores-the-hands:
    text: The winner of a round scores all the cards that the others hold.
    adjust: prize
    to: points_against(winner)
  play-to-the-target:
    text: The first to reach {target} wins the match.
    forbid: match_over
    if: all p in in_match where p.score < target
