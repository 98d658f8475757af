name: Poker hands
text: What beats what. An ace is high, but may be the low end of a straight.
extends: lib/standard-pack

words:
  poker_hand:
    - high card
    - a pair
    - two pair
    - three of a kind
    - a straight
    - a flush
    - a full house
    - four of a kind
    - a straight flush

values:
  height: {text: "2 for a 2, up to 14 for an ace.", takes: [card], is: order(card.rank) + 1}
  heights:
    text: The heights of these cards, from the top down.
    takes: [cards]
    is: reversed(sorted of height(card) for card in cards)
  sets_in:
    text: The cards sorted into ranks, the largest set first and then the highest.
    takes: [cards]
    is: grouped card in cards by height(card)
  flush_in:
    text: The cards of a suit, if it has five or more.
    takes: [cards]
    is: together(each group in (grouped card in cards by order(card.suit)) where count(group) >= 5)
  straight_to:
    text: The top of the best straight among these cards, or 0.
    takes: [cards]
    is: top_of_run(distinct(heights(cards)) + ([1] if (any card in cards where card.rank == A) else []))
  top_of_run:
    takes: {steps: numbers}
    is: first top in steps where top >= 5 and item(steps, place_in(steps, top) + 4) == top - 4
  kind_of:
    text: What the best five among these cards are called.
    takes: [cards]
    type: poker_hand
    is: kind_with(cards, sets_in(cards), flush_in(cards))
  kind_with:
    takes: {cards: cards, sets: groups, flush: cards}
    type: poker_hand
    is: >-
      "a straight flush" if count(flush) > 0 and straight_to(flush) > 0
      else "four of a kind" if count(first(sets)) >= 4
      else "a full house" if count(first(sets)) == 3 and count(item(sets, 2)) >= 2
      else "a flush" if count(flush) > 0
      else "a straight" if count(sets) >= 5 and straight_to(cards) > 0
      else "three of a kind" if count(first(sets)) == 3
      else "two pair" if count(item(sets, 2)) == 2
      else "a pair" if count(first(sets)) == 2
      else "high card"
  with_kickers:
    text: The heights of the sets that make a hand, and then of the best cards that fill it up to five.
    takes: {made: groups, cards: cards}
    is: >-
      (each of height(first(set)) for set in made)
      + first_few(heights(cards - together(made)), 5 - count(together(made)))
  tie_breaks:
    text: What settles it between two hands of one kind.
    takes: {cards: cards, kind: poker_hand}
    is: >-
      [straight_to(flush_in(cards))] if kind == "a straight flush"
      else first_few(heights(flush_in(cards)), 5) if kind == "a flush"
      else [straight_to(cards)] if kind == "a straight"
      else with_kickers(first_few(sets_in(cards), 2 if kind in ["a full house", "two pair"] else 1), cards)
  rating:
    text: The strength of up to seven cards, which are too few to need trying five at a time.
    takes: [cards]
    is: ranking([order(kind_of(cards))] + tie_breaks(cards, kind_of(cards)))
  strength:
    text: A number that is higher for the better hand of five among these cards.
    takes: [cards]
    is: rating(cards) if count(cards) <= 7 else (highest of rating(five) for five in groups(cards, 5))
