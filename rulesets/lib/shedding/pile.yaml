name: The pile
# What lies on top, and what goes on it.
extends: lib/shedding/cards

zones:
  pile:
    text: The cards laid, the latest on top.
    seen_by: everyone
    bypassed: >-
      Write "counts_as: {play: {cards: card}}" in place of those steps, and let a card that does not match
      go down with a rule that has "allow: matches". For cards that fit only together, keep "lay", and test
      "may_lay_together(player, cards)" in a move that has "counts_as: none".

variables:
  named_suit: {type: suit, shown: Named, text: "What a wild card named, until the next play."}
  covered: {type: card, text: The card that was on top before the latest play.}
  covered_suit: {type: suit, text: The suit that was in force before the latest play.}
  last_play: {type: cards, text: "The cards of the latest play, in the order laid."}
  laid_by: {type: player, text: Who made the latest play of this round.}

values:
  top: {text: The top card of the pile., is: first(pile)}
  suit_in_force:
    text: The suit that was named, or else the top card's.
    is: top.suit if named_suit == none else named_suit
  suit_word: {text: What this game calls a suit., type: text, is: '"suit"'}
  matches:
    text: Whether a card goes on the pile when there is no pot.
    takes: [player, card]
    is: wild(card) or card.suit == suit_in_force or card.rank == top.rank or suit_in_force == none
    refusal: "{card} does not go on {top}. The {suit_word} to follow is {suit_in_force}."
  same_as_top:
    text: Whether a card has the rank and suit of the top one.
    takes: [card]
    is: card.rank == top.rank and card.suit == top.suit
  may_cover:
    text: Whether a card may lie directly on another. It is asked of every card, however it is laid.
    takes: {player: player, card: card, beneath: card}
    is: yes
  beneath:
    text: The card on which one of the latest play was laid.
    takes: [card]
    is: item(last_play, place_in(last_play, card) - 1) if place_in(last_play, card) > 1 else covered
  joins:
    text: Whether a card may be added to these cards in one play.
    takes: [player, cards, card]
    is: no
    refusal: "{card} cannot be laid together with {cards}."
  may_go_out_on:
    text: Whether this card may be in the play that takes a player out.
    takes: [player, card]
    is: yes
  may_go_out:
    text: Whether a player may go out with these cards, which are none if a rule has emptied the hand.
    takes: [player, cards]
    also: {card: last(cards)}
    # The last card is asked first, so that the refusal is its rule's own.
    is: >-
      (count(cards) == 0 or may_go_out_on(player, last(cards)))
      and (all card in cards where may_go_out_on(player, card))
    refusal: You may not go out on {cards}.
  may_part_with:
    text: Whether these cards leave the player some, or else may take them out.
    takes: [player, cards]
    is: may_go_out(player, cards) or count(cards) < count(player.hand)

actions:
  name_suit:
    text: Asks a player for the suit that must follow.
    takes: [player]
    do:
      - ask: player
        question: Which {suit_word}?
        for: suit
        prefer: count card in player.hand where card.suit == choice and not wild(card)
      - set: {named_suit: answer}
