for: goono
rules:
  covers: {text: Never a club on a heart., forbid: may_cover, if: card.suit == clubs and beneath.suit == hearts}
  fours: {text: You may not go out on a 4., forbid: may_go_out_on, if: card.rank == 4}
