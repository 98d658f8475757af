name: Sets and runs
text: What a card is worth, and which cards go together. Aces are low.
extends: lib/suits-and-ranks

words: {rank: [], suit: []}

values:
  height:
    text: A card's place in a run, from the Ace at 1 to the King at 13.
    takes: [card]
    is: 1 if card.rank == A else order(card.rank) + 1
  points:
    text: What a card counts. An Ace is 1, and a Jack, Queen or King is 10.
    takes: [card]
    is: min(height(card), 10)
  total:
    text: What some cards count together.
    takes: [cards]
    is: sum of points(card) for card in cards
  wild:
    text: Whether a card stands for any other in a set or run.
    takes: [card]
    is: no
  natural:
    text: The cards that are not wild.
    takes: [cards]
    is: each card in cards where not wild(card)
  one_rank:
    text: Whether these cards are all of one rank.
    takes: [cards]
    is: all card in natural(cards) where card.rank == first(natural(cards)).rank
  one_suit:
    text: Whether these cards are all of one suit.
    takes: [cards]
    is: all card in natural(cards) where card.suit == first(natural(cards)).suit
  span:
    text: How many ranks there are from the lowest of these cards to the highest.
    takes: [cards]
    is: (highest of height(card) for card in cards) - (lowest of height(card) for card in cards) + 1
  in_sequence:
    text: Whether these are three cards or more whose ranks follow one another, in any suits.
    takes: [cards]
    is: >-
      count(cards) >= 3 and span(natural(cards)) <= count(cards) and count(cards) <= count(every(rank))
      and count(distinct(each of card.rank for card in natural(cards))) == count(natural(cards))
  is_set:
    text: Whether these are three or four of a kind.
    takes: [cards]
    is: count(cards) >= 3 and count(cards) <= 4 and one_rank(cards)
  is_run:
    text: Whether these are three cards or more of one suit, in sequence.
    takes: [cards]
    is: one_suit(cards) and in_sequence(cards)
  is_meld:
    text: Whether these cards are a set or a run.
    takes: [cards]
    is: is_set(cards) or is_run(cards)
  melds_in:
    text: The melds among these cards that leave the fewest points over.
    takes: [cards]
    is: best_split(cards, is_meld, points)
  unmatched:
    text: The cards that those melds leave over.
    takes: [cards]
    is: cards - together(melds_in(cards))
  deadwood:
    text: The points that those melds leave over.
    takes: [cards]
    is: total(unmatched(cards))
