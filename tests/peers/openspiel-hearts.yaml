name: OpenSpiel's Hearts
text: The shipped game, but that the Queen breaks hearts and the pass of the one round is given.
extends: hearts
with: [queen-breaks-hearts]

options:
  seats_along: {type: number, default: 1, min: 0, max: 3, text: How many seats to the left the cards pass.}

rules:
  given-pass:
    text: OpenSpiel leaves the way of the pass to chance.
    adjust: passes_to
    to: item(others(player), seats_along)
