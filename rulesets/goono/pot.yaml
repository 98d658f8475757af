name: The pot
text: Kings and Jokers are plus cards. Their worth goes into a pot that faces the next player.
extends: goono/round

options:
  jokers_counter:
    clause: G32
    text: Whether a Joker answers a Joker even when it does not meet the pot.
    type: yes/no
    default: no

rules:
  kings-are-two:
    clause: G27
    text: A King adds 2 to the pot.
    adjust: plus
    if: card.rank == K
    to: 2
  jokers-are-four:
    clause: G27
    text: A Joker adds 4 to the pot.
    adjust: plus
    if: card.rank == joker
    to: 4
  jokers-are-wild:
    clause: [G27, G32]
    text: A Joker is wild, and a play with one in it names a suit.
    allow: wild
    if: card.rank == joker
  plus-cards-together:
    clause: G28
    text: Plus cards may be laid together in any number and order.
    allow: joins
    if: plus(card) > 0 and plus(last(cards)) > 0
  meet-the-pot:
    clause: [G29, G32]
    text: A live pot is passed on with plus cards worth at least the whole of it, whatever their suits.
    allow: answers
    if: (all card in cards where plus(card) > 0) and (sum of plus(card) for card in cards) >= pot
  jokers-counter:
    clause: G32
    text: With `jokers_counter`, a Joker answers a Joker whatever the pot, with Kings if wished.
    allow: answers
    if: >-
      jokers_counter and (all card in cards where plus(card) > 0)
      and (any card in cards where card.rank == joker) and (any card in last_play where card.rank == joker)
  pass-the-pot-if-you-can:
    clause: G30
    text: A player who can pass the pot on must, but need not use all their plus cards.
    allow: must_play
    if: pot > 0
  take-the-pot:
    clause: G31
    text: A player who cannot pass the pot on types `draw`, takes all of it and loses the turn.
    allow: pot_waits
