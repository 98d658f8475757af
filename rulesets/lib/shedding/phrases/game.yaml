name: Phrases of shedding games
extends:
  - lib/phrases
  - lib/phrases/sides
  - lib/shedding/phrases/traits
  - lib/shedding/phrases/triggers
  - lib/shedding/phrases/turns
  - lib/shedding/phrases/hands
  - lib/shedding/phrases/statements
