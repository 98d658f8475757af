name: Blackjack
text: >-
  Get nearer to 21 than the house, without going over. The house draws to 17, and a blackjack pays 3 to 2. You
  may double down on any two cards, and split a pair up to three times. Split aces get one card each.
how_to_play: |
  Get nearer to 21 than the house, without going over. Jacks, Queens and Kings
  count 10, and an Ace 11 or 1. Bet, and you get two cards.

    bet 20   stake 20 chips (Enter bets the least)
    hit      take a card. Over 21, you lose at once
    stand    stop
    double   double your bet, for exactly one more card
    split    make two hands of a pair, with a bet on each

  The house then draws until it has 17. An Ace and a ten is a blackjack, and
  pays 3 to 2. The most chips after {hands} hands win. Alone, you win by
  ending with more than you brought.
extends: [blackjack/hands, blackjack/deal]
players: {min: 1, max: 6}
set: {hands: 10}

values:
  playing: {is: count(house) > 0, refusal: Bets come first.}
  can_match_bet:
    takes: [player]
    is: count(player.hand) == 2 and player.chips >= player.bet
    refusal: That takes your first two cards, and as many chips again as you bet.
  house_is_weak: {text: Whether it shows a card that often busts., is: "pips(last(house)) in range(2, 6)"}
  enough:
    text: The total on which the sensible bot stands.
    takes: [player]
    is: 18 if is_soft(player.hand) else 13 if house_is_weak else 17

moves:
  bet:
    text: Stake chips on the next hand.
    takes:
      amount: {type: number, min: "min(least_bet, player.chips)", max: player.chips, usual: [2 * least_bet]}
    if: not playing
    refusal: The cards are out already.
    useful: amount <= 2 * least_bet or round == hands # only the last hand is worth a plunge
    obvious: amount <= least_bet
    prefer: 0 - amount # the house has the edge
    do: [place_bet]
  hit:
    text: Take another card.
    typed: [hit, hit me, twist, h]
    if: playing and count(deck) > 0
    prefer: 1 if holding(player) < enough(player) else -1
    do:
      - draw
      - {if: holding(player) >= 21, next_hand: player}
  stand:
    text: Take no more cards.
    typed: [stand, stay, stick, s]
    if: playing
    do: [next_hand]
  double:
    text: Double your bet, and take exactly one more card.
    typed: [double, double down]
    if: playing and can_match_bet(player) and count(deck) > 0
    prefer: >- # most cards make a strong hand of 10 or 11
      2 if holding(player) in [10, 11] and holding(player) > total([last(house)]) else -2
    do:
      - stake: {amount: player.bet}
      - set: {first(deck).doubled: yes}
      - draw
      - next_hand
  split:
    text: Make two hands of a pair, with the same bet on each.
    if: >-
      playing and can_match_bet(player) and player.splits < 3
      and pips(first(player.hand)) == pips(last(player.hand))
    refusal: Only two cards of one value can be split, for as many chips again, and three times at most.
    prefer: 3 if first(player.hand).rank in [8, A] else -3
    do:
      - stake: {amount: player.bet}
      - add: {player.splits: 1}
      - {put: 1, from: player.hand, on: first_empty(player.spares)}
      - fill_split_hand

rules:
  beat-the-bank:
    text: A player who is alone must end with more chips than they brought.
    adjust: champions
    if: count(seats) == 1
    to: each player in value where player.chips > starting_chips

examples:
  - name: a blackjack pays 3 to 2, with nothing to decide
    players: [Ann]
    options: {hands: 1}
    stack: AS KD 9C 8C
    steps:
      - Ann: bet 20
      - expect: {winners: [Ann], that: Ann.chips == 230}
  - name: the hole card is hidden, and the house draws to 17
    players: [Ann]
    options: {hands: 1}
    stack: 10S 9D 6C 10C 5H
    steps:
      - Ann: bet 10
      - expect: {sees: {Ann: 6C}, hidden: {Ann: 10C}}
      - Ann: stand
      - expect: {winners: [], that: Ann.chips == 190}
  - name: split hands are played and paid one by one
    players: [Ann]
    options: {hands: 1}
    stack: 8S 8D 10C 9C 3H 10H 9H
    steps:
      - Ann: bet 10
      - Ann: split
      - Ann: double
      - Ann: stand
      - expect: {that: Ann.chips == 210}
  - name: with every hand bust, the house draws nothing
    players: [Ann]
    options: {hands: 1}
    stack: 10S 6S 2C 3C KH
    steps:
      - Ann: bet 10; hit
      - expect: {count: {house: 2}, that: Ann.chips == 190}
  - name: a hand that busts loses, even if the house busts too
    players: [Ann, Bo]
    options: {hands: 1}
    stack: 10S 6S 10D 2D 10C 6C KH QH
    steps:
      - Ann: bet 10
      - Bo: bet 10
      - Ann: hit
      - Bo: stand
      - expect: {winners: [Bo], that: Ann.chips == 190 and Bo.chips == 210}
