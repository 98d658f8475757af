name: Bidding for tricks
text: Before play, each player from the dealer's left says how many tricks they will win.
extends: lib/tricks

variables:
  bid: {type: number, per: player, shown: Bid, text: How many tricks a player has bid.}
  bid_nil: {type: yes/no, per: player, shown: Bid nil, text: Whether a player has bid to win none.}

values:
  may_bid: {text: Whether a player may bid this many tricks., takes: {player: player, count: number}, is: yes}
  side_bid: {text: What a player's side has bid., takes: [player], is: sum of p.bid for p in side(player)}
  chance:
    text: A bot's guess at how often in ten a card wins a trick.
    takes: [card]
    is: >-
      (9 if card.rank >= Q else 5) if is_trump(card)
      else 8 if card.rank == A else 5 if card.rank == K else 2 if card.rank == Q else 0
  likely_tricks:
    text: How many tenths of a trick a bot expects from its hand.
    takes: [player]
    is: sum of chance(card) for card in player.hand

actions:
  take_bids:
    text: Each player bids once, the dealer last.
    do:
      - for_each: player in around(left_of(dealer))
        do:
          - ask: player
            question: How many tricks do you bid?
            from: each count in range(0, count(player.hand)) where may_bid(player, count)
            default: (likely_tricks(player) + 5) / 10
            prefer: 0 - abs(10 * choice - likely_tricks(player)) # in tenths
          - make_bid: {count: answer}
  make_bid:
    text: A player bids.
    takes: {player: player, count: number}
    do:
      - set: {player.bid: count, player.bid_nil: count == 0}

rules:
  bots-play-to-their-bid:
    text: The sensible bot stops winning tricks once its bid is made.
    forbid: wants_trick
    if: player.bid_nil or side_tricks(player) >= side_bid(player)
