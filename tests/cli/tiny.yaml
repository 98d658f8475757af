# The game that these tests build on, so that no edit to a shipped ruleset moves what they expect.
name: Tiny
text: Lay a card that matches the top one, or draw.
players: {min: 2, max: 4}

options:
  hand_size: {type: number, default: 3, min: 1, max: 4, text: Cards dealt to each player.}

words:
  suit:
    - hearts: {typed: H, implies: {colour: red}}
    - spades: {typed: S, implies: {colour: black}}
cards:
  - {rank: [2, 3, 4, 5, 6, 7, J, Q, K], suit: [hearts, spades]}

zones:
  pile: {seen_by: everyone}
variables:
  laid: {type: number, per: player, shown: Laid}

values:
  top: {text: The top card of the pile., is: first(pile)}
  points: {text: What a card scores., takes: [card], is: 1}
  matches:
    text: Whether a card goes on the pile.
    takes: [card]
    is: card.suit == top.suit or card.rank == top.rank

actions:
  take:
    text: A player takes cards.
    takes: {count: {type: number, default: 1}, player: player}
    do:
      - {put: count, from: deck, on: player.hand}
  lay:
    text: A player lays a card.
    takes: [player, card]
    do:
      - {put: card, from: player.hand, on: pile}
      - add: {player.laid: 1, player.score: points(card)}

moves:
  play:
    text: Lay a card.
    takes:
      card: {type: card, where: matches(card)}
    do:
      - lay
      - turn: next_after(player)
  draw:
    text: Draw a card.
    typed: [draw, pick]
    do:
      - take
      - turn: next_after(player)

rules:
  deal:
    clause: T1
    text: Each player is dealt {hand_size} cards.
    after: set_up
    do:
      - for_each: player in players
        do: [{take: hand_size}]
      - {put: 1, from: deck, on: pile}
  going-out:
    text: The first with no cards wins.
    after: lay
    if: count(player.hand) == 0
    do: [{end_match: player, because: went out}]
