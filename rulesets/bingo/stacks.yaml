name: Stacks
text: Draw cards pile up into a stack, the pot, which only ever goes up.
extends: bingo/turn

rules:
  stacking:
    clause: [B16, B17]
    text: Either draw four passes any stack on, and a draw two one of draw twos. Colours do not matter.
    allow: answers
    if: all card in cards where plus(card) > 0 and plus(card) >= max(plus(top), plus(last(pot_cards)))
  stack-waits:
    clause: [B16, B18]
    text: Stacking is a choice. A player who does not continue types `draw`, takes the sum and loses the turn.
    allow: pot_waits
  no-way-round-a-stack:
    clause: [B10, B11, B17]
    text: Facing a stack, you must add a draw card or `draw` it.
    forbid: [move play-seven, move trade]
    if: under_threat
