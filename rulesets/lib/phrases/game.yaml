name: General phrases
text: The phrases of house rules that suit any game. A library adds its own.
extends:
  - lib/phrases/words
  - lib/phrases/cards
  - lib/phrases/players
  - lib/phrases/triggers
  - lib/phrases/outcomes
