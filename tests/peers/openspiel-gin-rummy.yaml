name: OpenSpiel's Gin Rummy
text: One deal of the shipped game, with OpenSpiel's own ways of ending it.
extends: gin-rummy
set: {deals: 1}
remove: [keep-what-you-took, dead-hand]

options:
  dealer: {type: player, default: 2, text: OpenSpiel's player 0 moves first.}

variables:
  thrown_back: {type: number, text: How many turns running have ended with the card that was taken.}
  takes: {type: number, text: How many discards have been taken since the first offer.}

values:
  at_the_wall: count(deck) <= 2 and (not has_drawn or taken != none)

moves:
  give-up:
    text: End the deal at the wall.
    typed: pass
    if: at_the_wall and not has_drawn
    do: [finish_round]

rules:
  a-tie-scores-nothing:
    text: Equal deadwood is no undercut.
    forbid: undercuts
    if: defending == knocking
  thrown-back-twice:
    text: The card that was taken may be thrown back, but twice running ends the deal.
    before: end_turn
    do:
      - set: {thrown_back: thrown_back + 1 if top == taken else 0}
      - if: thrown_back == 2
        then: [finish_round]
  fifty-takes:
    text: Asking for the discard for the fiftieth time ends the deal.
    before: move take
    if: not first_offer and not at_the_wall
    do:
      - add: {takes: 1}
      - if: takes == 50
        then: [finish_round]
  the-wall:
    text: With two cards left in the stock, the last discard may be taken, but only to knock.
    forbid: [move draw, move take, move discard]
    if: >-
      at_the_wall and (move != take or
      all card in player.hand + top where deadwood(player.hand + top - card) > knock_limit)
