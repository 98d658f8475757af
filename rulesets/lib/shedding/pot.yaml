name: The pot
text: Cards that are owed by whoever does not pass them on. While it is live, only an answer may be laid.
extends: lib/shedding/hands

variables:
  pot: {type: number, shown: Pot, text: The cards owed by whoever does not pass them on.}
  pot_cards: {type: cards, text: "The cards that made the pot, the latest last."}
  pot_by: {type: player, text: Who last added to the pot.}

values:
  answers:
    text: Whether these cards, as one play, may be laid on a live pot.
    takes: [player, cards]
    is: no
    refusal: "The pot of {pot} cannot be passed on with {cards}."
  can_answer:
    text: Whether a card answers the pot, alone or with all the cards that may join it.
    takes: [player, card]
    is: >-
      answers(player, [card])
      or answers(player, [card] + (each mate in player.hand - card where joins(player, [card], mate)))
    refusal: "The pot of {pot} cannot be passed on with {card}. If nothing passes it on, type `draw`."
  can_lay:
    text: Whether a play may begin with this card.
    takes: [player, card]
    is: can_answer(player, card) if pot > 0 else matches(player, card)
  can_play:
    text: Whether a player holds a card that they could lay.
    takes: [player]
    is: any card in player.hand where can_lay(player, card)
  pot_waits:
    text: Whether the pot waits for this player to answer or draw it. Otherwise they take it at once.
    takes: [player]
    is: can_play(player)

actions:
  add_to_pot:
    text: Raises the pot that the next player faces.
    takes: {count: number, player: player, card: card}
    do:
      - add: {pot: count, pot_cards: card}
      - set: {pot_by: player}
  take_pot:
    text: A player takes the whole pot, which is then gone.
    takes: [player]
    do:
      - take: {count: pot, reason: pot, cause: pot_by}
      - drop_pot
  drop_pot:
    text: Empties the pot.
    do:
      - set: {pot: 0, pot_cards: [], pot_by: none}
