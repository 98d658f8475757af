name: Melds
text: Cards count in groups, such as sets, runs and sums. Deals are played until someone has enough points.
family: Melds
extends: [lib/melds/cards, lib/melds/match]
phrases: lib/melds/phrases
without: [direction]
sort_by: [height(card), card.suit]
