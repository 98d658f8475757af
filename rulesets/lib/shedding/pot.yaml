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
    also: {card: last(cards)}
    is: no
    refusal: "The pot of {pot} cannot be passed on with {cards}."
  with_mates:
    text: A card, and all of these others that may join it.
    takes: {player: player, card: card, mates: cards}
    is: "[card] + (each mate in mates where mate != card and joins(player, [card], mate))"
  can_answer:
    text: Whether a card answers the pot, alone or with all the cards that may join it.
    takes: [player, card]
    is: answers(player, [card]) or answers(player, with_mates(player, card, player.hand))
    refusal: "The pot of {pot} cannot be passed on with {card}. If nothing passes it on, type `draw`."
  can_lay:
    text: Whether a play may begin with this card. A rule that forbids it bars the card from any play.
    takes: {player: player, card: card, needs_no_match: {type: yes/no, default: no}}
    is: >-
      needs_no_match
      or ((can_answer(player, card) if pot > 0 else matches(player, card)) and may_cover(player, card, top))
  unbarred:
    text: Whether no rule forbids laying this card, be it the first of a play or not.
    takes: [player, card]
    is: can_lay(player, card, yes)
  may_follow:
    text: Whether no rule bars a card from going down next, on these cards or else on the pile.
    takes: [player, cards, card]
    is: unbarred(player, card) and may_cover(player, card, last(cards) if count(cards) > 0 else top)
  may_lay_alone:
    text: Whether no rule bars this card as a play of its own, whether or not it matches.
    takes: [player, card]
    is: may_follow(player, [], card) and may_part_with(player, [card])
  may_lay_together:
    text: Whether no rule or pot bars these cards as one play, whether or not they match or join.
    takes: [player, cards]
    is: >-
      (pot == 0 or answers(player, cards)) and may_part_with(player, cards)
      and (all n in range(1, count(cards)) where may_follow(player, first_few(cards, n - 1), item(cards, n)))
  passes_pot:
    text: Whether laying these cards would pass the pot on.
    takes: [player, cards]
    is: answers(player, cards) and may_part_with(player, cards)
  leads_an_answer:
    text: Whether a card passes the pot on, alone or with cards that no rule bars.
    takes: [player, card]
    is: >-
      passes_pot(player, [card])
      or passes_pot(player, with_mates(player, card, each c in player.hand where may_follow(player, card, c)))
  can_play:
    text: Whether a player holds a card that they could lay.
    takes: [player]
    is: >-
      (any card in player.hand where can_lay(player, card) and leads_an_answer(player, card)) if pot > 0
      else (any card in player.hand where can_lay(player, card) and may_part_with(player, [card]))
  pot_gain:
    text: How many cards the pot really gains when a card that was just laid adds `count`.
    takes: {count: number, player: player, card: card}
    already_changed: {top: "Write `card` for the card just laid, and `beneath(card)` for the one under it."}
    is: count
  pot_waits:
    text: Whether the pot waits for this player to answer or draw it. Otherwise they take it at once.
    takes: [player]
    is: can_play(player)

actions:
  add_to_pot:
    text: Raises the pot that the next player faces.
    takes: {count: number, player: player, card: card}
    already_changed: {top: "Write `card` for the card just laid, and `beneath(card)` for the one under it."}
    do:
      - add: {pot: "pot_gain(count, player, card)", pot_cards: card}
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
