name: Good moves
text: What bots, hints and Enter go by. None of it limits what a player may do.
extends: lib/patience/layout

variables:
  last_moved: {type: card, text: The card that was moved last.}
  idle: {type: number, text: Moves since a card was last turned up or taken home.}

values:
  safe_at_home:
    text: Whether no card that is still out could want to lie on this one.
    takes: [card]
    is: >-
      height(card) <= 2
      or all pile in foundations
      where count(pile) >= height(card) - (2 if first(pile).colour == card.colour else 1)
  may_help:
    text: Whether a card is worth finding a place for.
    takes: [card]
    is: card not in foundation(card.suit) and (card != last_moved or goes_home(card)) and in_demand(card)
  helps:
    text: Whether a move gets anywhere, and does not just shuffle the layout.
    takes: {card: card, to: zone}
    is: >-
      to != none and (to in foundations
      or (frees(beneath(card), card, to) if zone_of(card) in columns else to in columns))
  frees:
    text: Whether it is worth moving a card off the one beneath it, which is none at the foot of a column.
    takes: {under: card, card: card, to: zone}
    is: >-
      count(to) > 0 if under == none
      else to in cells or not lies_in_run(card, under) or goes_home(under)
  digging:
    text: How far a column is from sending a card home. A card that its suit lacks counts as three on top.
    takes: {pile: zone}
    is: >-
      lowest of place_in(pile, card) + 3 * (height(card) - count(foundation(card.suit)))
      for card in pile where not face_down(card)
  # In order: safely home, turning up the deepest column, building, home anyway, and using up a space.
  liking:
    text: How much the sensible bot likes a move.
    takes: {card: card, to: zone}
    is: >-
      (300 if safe_at_home(card) else 100) if to in foundations
      else 200 + count(zone_of(card)) if face_down(beneath(card)) and to in columns
      else 150 - digging(zone_of(card)) + digging(to) if count(to) > 0
      else 20 if zone_of(card) not in columns
      else 60 + count(carried(card)) - digging(zone_of(card))
  place_to_wait:
    text: The first column that a card builds on, or else a gap, or else a cell.
    takes: [card]
    is: >-
      first to in (each of zone_of(top) for top in column_tops where builds_on(card, top))
      + [first_empty(columns), first_empty(cells)] where fits(card, to)
  best_place:
    text: Where a card goes when no pile is named.
    takes: [card]
    is: foundation(card.suit) if goes_home(card) and alone(card) else place_to_wait(card)
  # A winning line seldom takes 60 moves to get one card home.
  hopeless: {text: Whether a bot would give up., is: idle >= 60}
