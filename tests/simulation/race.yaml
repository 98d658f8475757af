name: Race
text: A small game for testing the lab. Lay a card that is no lower than the top one, or pass and clear the way.
players: {min: 2, max: 4}
options:
  hand_size: {type: number, default: 3, min: 1, max: 5}
words:
  suit: [{hearts: {typed: H}}, {spades: {typed: S}}]
cards:
  - {rank: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], suit: [hearts, spades]}
zones:
  pile: {seen_by: everyone}
  tray: {per: player, seen_by: everyone}
variables:
  floor: number
  laid: {type: number, per: player}
values:
  fits:
    takes: [card]
    is: number(card.rank) >= floor
    refusal: "{card} is too low."
actions:
  lay:
    takes: [player, card]
    do:
      - {put: card, from: player.hand, on: pile}
      - set: {floor: number(card.rank)}
      - add: {player.laid: 1, player.score: 1}
moves:
  play:
    text: Lay a card.
    takes:
      card: {type: card, where: fits(card)}
    prefer: 0 - number(card.rank)
    do:
      - lay
      - turn: next_after(player)
  pass:
    text: Pass, after which anything goes.
    if: not (any card in player.hand where fits(card))
    do:
      - set: {floor: 0}
      - turn: next_after(player)
rules:
  deal:
    text: Everyone is dealt a hand.
    after: set_up
    do:
      - for_each: player in players
        do: [{put: hand_size, from: deck, on: player.hand}]
  out:
    text: The first with no cards wins.
    after: lay
    if: count(player.hand) == 0
    do: [{end_match: player, because: went out}]
  crowd:
    text: A card from a huge pile goes to the player's tray.
    after: lay
    if: count(pile) > 50
    do: [{put: 1, from: pile, on: player.tray}]
