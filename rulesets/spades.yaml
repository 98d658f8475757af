name: Spades
text: >-
  Two pairs bid for tricks, with spades as trumps. A pair that makes its bid scores 10 a trick, and 1 for each
  trick over, a bag; one that fails loses 10 a trick. Ten bags cost 100. The first pair to {target} wins.
how_to_play: |
  You and the player opposite bid for tricks, and the first pair to {target}
  wins.

    3          when asked, bid the tricks that you will win; 0 is nil
    play 5C    play to the trick, and follow suit if you can

  Spades are trumps, and may not be led until one has been played. A pair
  scores 10 a trick bid if it wins that many, and otherwise loses as much.
  Each trick over is a bag, worth 1, but ten bags cost 100. A nil wins or
  loses {nil_bonus}.
extends: [lib/standard-pack, lib/tricks/pairs, lib/tricks/bids, lib/tricks/target]
players: 4
set: {target: 500}

options:
  nil_bonus: {type: number, default: 100, min: 0, max: 500, text: What a bid of nil wins or loses.}
  floor: {type: number, default: 200, min: 1, max: 1000, text: A pair this far below zero loses.}

variables:
  bags: {type: number, per: player, reset: match, shown: Bags, text: A pair's tricks over its bids.}

values:
  spare: {text: A pair's tricks over its bid., takes: [player], is: side_tricks(player) - side_bid(player)}

rules:
  spades-are-trumps: {text: Spades are always trumps., adjust: trumps, to: spades}
  deal: {text: "The whole pack is dealt, and everyone bids.", after: set_up, do: [deal_all, take_bids]}
  no-more-than-there-are:
    text: Partners may not bid more tricks than there are.
    forbid: may_bid
    if: count + partner(player).bid > count(player.hand)
  break-trumps-first:
    text: Trumps may not be led until one has been played, unless you hold nothing else.
    forbid: can_lay
    if: count(pile) == 0 and is_trump(card) and not trumps_broken and not only_trumps(player)
  score-the-bid:
    text: A bid scores 10 a trick, won or lost. A trick over it is a bag, which scores 1; ten bags cost 100.
    adjust: round_score
    to: >-
      0 - 10 * side_bid(player) if spare(player) < 0
      else 10 * side_bid(player) + spare(player) - 100 * ((player.bags + spare(player)) / 10)
  score-a-nil:
    text: A bid of nil wins {nil_bonus} if its player takes no trick, and otherwise loses as much.
    adjust: round_score
    to: value + (sum of (nil_bonus if p.tricks == 0 else 0 - nil_bonus) for p in side(player) where p.bid_nil)
  carry-the-bags:
    text: Bags short of ten carry over.
    after: score_round
    do:
      - for_each: player in seats where spare(player) > 0
        do:
          - set: {player.bags: (player.bags + spare(player)) % 10}
  too-far-behind: {text: "A pair at minus {floor} loses.", allow: beaten, if: player.score <= 0 - floor}
  no-ties: {text: A tie is played off., forbid: match_over, if: count(champions) == 4}

examples:
  - name: everyone bids, partners no more than 13, and trumps are not led before they are broken
    players: [Ann, Bo, Cy, Di]
    stack: AS 2C 3C 4C 2H
    steps:
      - Bo: 9
      - Cy: 0
      - {Di: 5, refused: true}
      - Di: 4
      - Ann: 3
      - {Bo: play AS, refused: Trumps may not be led}
      - Bo: play 2H
  - name: a trump wins, the tenth bag costs 100, and a bid that fails loses 10 a trick
    players: [Ann, Bo, Cy, Di]
    given:
      turn: Ann
      hand: {Ann: AH, Bo: 2S, Cy: KH, Di: 3H}
      set: {bid: {Ann: 2, Bo: 1, Cy: 1, Di: 1}, tricks: {Di: 2}, bags: {Bo: 9, Di: 9}}
    steps:
      - Ann: play AH
      - Bo: play 2S
      - Cy: play KH
      - Di: play 3H
      - expect: {round: 2, score: {Ann: -30, Bo: -79, Cy: -30, Di: -79}, that: Bo.bags == 0}
  - name: a nil that is made takes a pair to the target
    options: {target: 110}
    players: [Ann, Bo, Cy, Di]
    given:
      turn: Ann
      hand: {Ann: AH, Bo: 2H, Cy: KH, Di: 3H}
      set: {bid: {Ann: 1, Bo: 1, Di: 1}, bid_nil: {Cy: yes}}
    steps:
      - finish: sensible
      - expect: {winners: [Ann, Cy], score: {Ann: 110, Bo: -20}}
