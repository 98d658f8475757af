name: Waiting
text: >-
  Missed turns that stack, as a pot does. They fall on the first player who does not add a card that `waits`.
  It is no part of `lib/shedding`: a rule that wants it extends it.
extends: lib/shedding

variables:
  turns_at_stake: {type: number, shown: Turns at stake, text: The turns owed by whoever does not add to them.}

values:
  waits: {text: How many missed turns a card adds to those at stake., takes: [card], is: 0}

rules:
  waiting-cards-are-special: {text: A card that waits has an effect., allow: special, if: waits(card) > 0}
  add-to-the-wait:
    text: Each card that waits adds to the turns at stake.
    after: effect
    do:
      - add: {turns_at_stake: waits(card)}
  only-another-wait:
    text: While turns are at stake, you may lay only a card that adds to them.
    forbid: can_lay
    if: turns_at_stake > 0 and waits(card) == 0
  no-way-round-a-wait: {text: There is no other way round them., allow: under_threat, if: turns_at_stake > 0}
  nothing-to-add:
    text: A player who cannot add to them misses them at once.
    allow: misses_turn
    if: turns_at_stake > 0 and not can_play(player)
  decline-to-add:
    text: One who could may type `draw` to miss them instead, and draws no card.
    instead_of: move draw
    if: turns_at_stake > 0
    do: [forfeit_turn]
  miss-them-all:
    text: The first of the turns is missed now, and the rest as they come.
    before: lose_turn
    do:
      - set: {player.turns_to_miss: player.turns_to_miss + turns_at_stake, turns_at_stake: 0}
