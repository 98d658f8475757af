name: UNO
text: >-
  Classic UNO. Match the top card by colour or face, or draw one. The first with no cards scores the other
  hands, and the first to reach the target wins.
how_to_play: |
  Be the first with no cards. You then score the others' hands, and {target}
  wins. Cards are typed colour then face: R5, BS (skip), YR (reverse), G+2, W,
  W+4.

    play R5    lay a card that matches by colour or face, or a wild
    draw       take one card instead; then play that card, or type pass
    uno        call it when you are down to one card: play R5; uno
    catch Bo   make Bo draw 2 for not calling

  A skip passes over the next player, and a reverse turns play round. After a
  +2 or a W+4 the next player draws and misses the turn. A W+4 may be
  challenged: if its player held the colour, they draw the 4; if not, the
  challenger draws 6.
extends: [lib/uno-family, lib/uno-match]

variables:
  bluffed:
    type: yes/no
    text: Whether the latest wild draw four came from a hand that held the colour in force.

values:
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
  catch-before-the-answer:
    clause: U7
    text: Whoever goes down to one card with a wild draw four may be caught until it is answered.
    allow: catches_cut_in

examples:
  - name: a draw two costs the next player two cards and their turn
    players: [Ann, Bo, Cy]
    given: {turn: Ann, hand: {Ann: R+2 G1 G2, Bo: B3 B4, Cy: Y1 Y2}, pile: R9}
    steps:
      - Ann: play R+2
      - expect: {turn: Cy, count: {Bo: 4}}
