name: UNO
text: >-
  Classic UNO. Match the top card by colour or face, or draw one. The first with no cards scores the other
  hands, and the first to reach the target wins.
extends: lib/uno-family

options:
  target: {type: number, default: 500, min: 1, max: 100000, clause: U9, text: The score that wins the match.}

variables:
  has_drawn: {type: yes/no, reset: turn, text: Whether the player on turn has drawn their one card.}
  drawn: {type: card, reset: turn, text: The card that they drew.}
  bluffed:
    type: yes/no
    text: Whether the latest wild draw four came from a hand that held the colour in force.

values:
  holds_the_colour:
    text: Whether a player holds a card of the colour in force.
    takes: [player]
    is: any card in player.hand where card.suit != none and card.suit == suit_in_force
  has_draw_four:
    text: Whether there is a wild draw four among these cards.
    takes: [cards]
    is: any card in cards where card.rank == "W+4"
  open_to_challenge:
    clause: U6
    text: Whether the pot is that of one play, just made, with a wild draw four in it.
    is: pot > 0 and has_draw_four(last_play) and count(pot_cards - last_play) == 0
    refusal: Only a wild draw four that faces you, and is not stacked on another card, can be challenged.
  looks_like_a_bluff:
    text: The sensible bot challenges a player who has many cards.
    is: count(laid_by.hand) >= 5 # five cards hold a given colour three times in four

actions:
  challenge:
    clause: U6
    text: The challenger is shown the hand. A bluffer takes the pot; otherwise it grows by 2.
    takes: [player]
    do:
      - close_catching
      - {reveal: laid_by.hand, to: player, saying: "{laid_by} holds"}
      - if: bluffed
        then:
          - say: "{laid_by} held the colour, so the challenge succeeds."
          - take_pot: laid_by
        else:
          - say: "{laid_by} did not hold the colour, so the challenge fails."
          - add: {pot: 2}

moves:
  pass:
    clause: U4
    text: After drawing, keep the card and end your turn.
    if: has_drawn
    refusal: You may pass only after you have drawn a card.
    useful: not can_play(player)
    prefer: -100 # below any play
    do: [end_turn]
  accept:
    clause: U6
    text: Where a house rule lets the pot wait for you, take the wild draw four unchallenged, as `draw` does.
    if: pot > 0 and top.rank == "W+4"
    refusal: No wild draw four faces you.
    useful: no
    do: [close_catching, take_pot, end_turn]
  challenge:
    clause: U6
    text: Where a house rule lets the pot wait for you, challenge the wild draw four that began it.
    if: open_to_challenge
    prefer: -90 if looks_like_a_bluff else -110 # just above or below a draw
    do:
      - challenge
      - if: pot > 0
        then: [take_pot, end_turn]

rules:
  deal-moves-left:
    clause: U1
    text: The deal moves left each round, and the player on the dealer's left starts.
    after: between_rounds
    do:
      - set: {dealer: left_of(dealer)}
  no-draw-four-first:
    clause: U2
    text: A wild draw four that is turned up goes under the deck, and another card is turned.
    forbid: can_start_pile
    if: card.rank == "W+4"
  first-card:
    clause: U2
    text: >-
      The card turned up acts on the first player, who names the colour of a wild, draws for a draw two, and
      is passed over by that or a skip. On a reverse the dealer starts, counterclockwise.
    after: set_up
    if: top != none
    do:
      - {if: wild(top), name_suit: turn}
      - {if: plus(top) > 0, take: {count: plus(top), player: turn, reason: pot}}
      - if: plus(top) > 0 or skips(top) > 0
        then:
          - say: "{turn} is passed over."
          - end_turn: turn
      - if: reverses(top)
        then:
          - reverse
          - start_turn: dealer
  draw-then-decide:
    clause: U4
    text: By need or by choice, a player may `draw` one card, and then plays that card or types `pass`.
    instead_of: draw_one
    do:
      - take: {count: 1, reason: reason}
      - set: {has_drawn: yes, drawn: first(player.taken)}
  one-draw-a-turn:
    clause: U4
    text: You may draw only once a turn.
    forbid: move draw
    if: has_drawn or was_stuck
  only-the-drawn-card:
    clause: U4
    text: After drawing, you may play only the card that you drew.
    forbid: can_lay
    if: has_drawn and player == turn and (card.rank != drawn.rank or card.suit != drawn.suit)
  nothing-with-the-drawn-card:
    clause: U4
    text: After drawing, you may play only the card that you drew, and no others with it.
    forbid: joins
    if: (has_drawn or was_stuck) and player == turn
  bluffing:
    clause: U6
    text: A wild draw four is a bluff if its player holds a card of the colour in force.
    before: lay
    if: has_draw_four(cards)
    do:
      - set: {bluffed: holds_the_colour(player)}
  accept-or-challenge:
    clause: [U6, U7]
    text: >-
      After a wild draw four, the next player may `accept`, or `challenge` and see the hand. A bluffer takes
      the 4 and the challenger moves; otherwise the challenger takes 6 and is passed over.
    after: resolve
    if: open_to_challenge and not pot_waits(next_after(player))
    do:
      - {if: player.lone_card != only_card(player), notice_hand: player}
      - ask: next_after(player)
        question: Do you accept the wild draw four, or challenge it?
        from: [accept, challenge]
        prefer: 1 if (choice == challenge) == looks_like_a_bluff else 0
      - close_catching
      - {if: answer == challenge, challenge: next_after(player)}
  winner-scores-the-hands:
    clause: U9
    text: The winner of a round scores all the cards that the others hold.
    adjust: prize
    to: points_against(winner)
  play-to-the-target:
    clause: U9
    text: The first to reach {target} wins the match.
    forbid: match_over
    if: all p in in_match where p.score < target

examples:
  - name: a draw two costs the next player two cards and their turn
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R+2 G1 G2, Bo: B3 B4, Cy: Y1 Y2}, pile: R9}
    steps:
      - Ann: play R+2
      - expect: {turn: Cy, count: {Bo: 4}}
