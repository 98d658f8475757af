name: OpenSpiel's Cribbage
text: The shipped game, but for the crib's flush and the moment at which a game is won.
extends: cribbage
remove: [counting-out]

actions:
  count_out:
    text: Of those who have reached the target, the earliest seat wins.
    do:
      - let: {winner: first player in seats where player.score >= target}
      - {if: winner != none, end_match: side(winner), because: target reached}

rules:
  crib-flush:
    text: Four cards of a suit are a flush in the crib too.
    adjust: flush
    if: is_crib
    to: flush(cards, starter, no)
  out-on-a-card:
    text: A card or the starter can win at once, unless the card makes 31.
    after: [peg, cut_starter]
    if: tally < 31
    do: [count_out]
  out-after-a-count:
    text: A go or a 31 wins once the count is over.
    after: play_on
    do: [count_out]
  out-after-the-show:
    text: The last go, every hand and the crib are all counted before anybody wins.
    after: the_show
    do: [count_out]
