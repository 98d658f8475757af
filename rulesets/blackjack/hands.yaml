name: Blackjack hands
text: What a hand counts, and what it wins against the house.
extends: [lib/betting, lib/standard-pack]
without: [dealer]

zones:
  house: {seen_by: everyone, laid_out: row, shown: House}
  hand: {per: player, seen_by: everyone}
  spare: {per: player, count: any, seen_by: everyone, laid_out: row, text: Split cards yet to be played.}
  box: {per: player, count: any, seen_by: everyone, laid_out: row, text: Split hands that are finished.}

variables:
  bet: {type: number, per: player, shown: Bet}
  splits: {type: number, per: player}
  doubled: {type: yes/no, per: card, text: Whether this card was drawn by doubling down.}

values:
  pips: {takes: [card], is: "1 if card.rank == A else 10 if card.rank > 10 else number(card.rank)"}
  hard_total: {takes: [cards], is: sum of pips(card) for card in cards}
  is_soft:
    text: Whether an ace counts 11.
    takes: [cards]
    is: hard_total(cards) <= 11 and any card in cards where card.rank == A
  total: {takes: [cards], is: hard_total(cards) + (10 if is_soft(cards) else 0)}
  holding: {takes: [player], shown: Total, is: total(player.hand)}
  is_natural: {takes: [cards], is: count(cards) == 2 and total(cards) == 21}
  has_blackjack: {takes: [player], is: is_natural(player.hand) and player.splits == 0}
  beats_the_house:
    takes: [cards]
    is: total(cards) <= 21 and (total(cards) > total(house) or total(house) > 21)
  winnings:
    text: What a hand wins beyond its stake, or loses.
    takes: {player: player, cards: cards, wager: number}
    is: >-
      (0 if is_natural(house) else wager * 3 / 2) if has_blackjack(player)
      else wager if beats_the_house(cards)
      else 0 if total(cards) <= 21 and total(cards) == total(house)
      else 0 - wager

actions:
  settle:
    text: One hand is paid, or loses its stake.
    takes: [player, cards]
    do:
      - let: {wager: player.bet * (2 if (any card in cards where card.doubled) else 1)}
      - let: {gain: "winnings(player, cards, wager)"}
      - add: {player.staked: 0 - wager}
      - {if: gain < 0, say: "{player} loses {wager}, with {total(cards)}."}
      - {if: gain == 0, say: "{player} ties, with {total(cards)}."}
      - {if: gain == 0, pay: {amount: wager}}
      - {if: gain > 0, say: "{player} wins {gain}, with {total(cards)}."}
      - {if: gain > 0, win: {amount: wager + gain}}
