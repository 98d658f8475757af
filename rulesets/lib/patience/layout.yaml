name: The layout
text: Where the cards lie, and what goes on what.
extends: lib/standard-pack

options:
  column_count: {type: number, default: 7, min: 4, max: 9, text: Columns in the layout.}
  free_cells: {type: number, default: 0, min: 0, max: 8, text: Cells that each hold one card.}

zones:
  cell: {count: free_cells, typed: x, laid_out: stack, seen_by: everyone, shown: Free cells}
  foundation: {per: suit, typed: f, laid_out: stack, seen_by: everyone, shown: Foundations}
  column: {count: column_count, typed: c, laid_out: fan, seen_by: everyone, shown: Columns}

values:
  height:
    text: A card's place in its suit, from 1 for an Ace to 13 for a King.
    takes: [card]
    is: 1 if card.rank == A else order(card.rank) + 1
  builds_on:
    text: Whether a card may lie on another in a column.
    takes: {card: card, under: card}
    is: height(card) + 1 == height(under) and card.colour != under.colour
    refusal: "{card} does not go on {under}."
  fills_gap:
    text: Whether a card may go into an empty column.
    takes: [card]
    is: yes
  goes_home:
    text: Whether a card is the next for its foundation.
    takes: [card]
    is: height(card) == count(foundation(card.suit)) + 1
    refusal: "{card} is not the next card for the foundations, which go up from the Ace."
  cards_home:
    text: How many cards are on the foundations.
    is: count(together(foundations))
  beneath:
    text: The card that this one lies on.
    takes: [card]
    is: item(zone_of(card), place_in(zone_of(card), card) + 1)
  carried:
    text: A card and those that lie on it, the top one first.
    takes: [card]
    is: first_few(zone_of(card), place_in(zone_of(card), card))
  lies_in_run:
    text: Whether a card is built on the one beneath it, which is none at the foot of a column.
    takes: {card: card, under: card}
    is: builds_on(card, under) and under != none and not face_down(under)
  loose_in:
    text: The cards of a column that may be moved. They lie face up at its top, and are built on one another.
    takes: {pile: zone}
    is: >-
      first_few(pile, 1 if not lies_in_run(first(pile), item(pile, 2))
      else first n in range(2, count(pile)) where not lies_in_run(item(pile, n), item(pile, n + 1)))
  longest_move:
    text: How many cards may be moved together to this column.
    takes: {to: zone}
    is: 13
  stacks:
    text: The piles from which only the top card may be taken.
    type: zones
    is: cells + foundations
  loose:
    text: Every card that may be moved.
    is: together(each of loose_in(pile) for pile in columns) + (each of first(pile) for pile in stacks)
  column_tops: each of first(pile) for pile in columns
  in_demand:
    text: Whether a card has a foundation, a card or a space to go to.
    takes: [card]
    is: >-
      goes_home(card) or (any top in column_tops where builds_on(card, top))
      or first_empty(cells) != none or first_empty(columns) != none
    refusal: "{card} has nowhere to go."
  fits:
    text: Whether a card, with those that lie on it, may go on a pile.
    takes: {card: card, to: zone}
    is: >-
      (fills_gap(card) if count(to) == 0 else builds_on(card, first(to))) and elsewhere(card, to)
      and few_enough(card, to) if to in columns
      else (is_free(to) if to in cells else goes_home(card) and own_suit(card, to)) and alone(card)
  elsewhere:
    takes: {card: card, to: zone}
    is: card not in to
    refusal: "{card} is there already."
  few_enough:
    takes: {card: card, to: zone}
    is: count(carried(card)) <= longest_move(to)
    refusal: "There is room to move only {plural(longest_move(to), 'card')} there."
  is_free:
    takes: {to: zone}
    is: count(to) == 0
    refusal: "{first(to)} is in {name_of(to)} already."
  own_suit:
    takes: {card: card, to: zone}
    is: to == foundation(card.suit)
    refusal: "{card} belongs on {name_of(foundation(card.suit))}."
  alone:
    takes: [card]
    is: card == first(zone_of(card))
    refusal: Only one card at a time can go there.
