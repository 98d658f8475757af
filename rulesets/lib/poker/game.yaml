name: Poker
text: The best hand among those who have not folded wins, but from each player no more than it staked itself.
extends: [lib/poker/hands, lib/poker/rounds]

variables:
  showing: {type: number, per: player, text: The strength of a hand that has been shown.}

values:
  cards_of: {text: The cards that a player makes a hand from., takes: [player], type: cards, is: player.hand}

actions:
  showdown:
    text: Those who are left show their cards, unless only one is, and the pots are paid.
    do:
      - for_each: player in around(left_of(dealer)) where count(players) > 1
        do:
          - show_hand: {cards: cards_of(player)}
      - while: any player in players where player.staked > 0
        do:
          - pay_pot: each player in around(left_of(dealer)) where player.staked > 0
      - finish_hand
  show_hand:
    takes: [player, cards]
    do:
      - set: {player.showing: strength(cards)}
      - {reveal: player.hand, saying: "{player} has {kind_of(cards)}, and shows"}
  pay_pot:
    text: >-
      Pays the main pot or a side pot, which is as much from everyone as the poorest of its rivals staked.
      Equal hands share it, and odd chips go to the first of them from the dealer's left.
    takes: {rivals: players}
    do:
      - let: {depth: lowest of player.staked for player in rivals}
      - let: {size: "sum of min(player.staked, depth) for player in seats"}
      - for_each: player in seats
        do:
          - set: {player.staked: "max(player.staked - depth, 0)"}
      - let: {best: each highest player in rivals by player.showing}
      - for_each: player in best
        do:
          - let: {amount: size / count(best) + (size % count(best) if player == first(best) else 0)}
          - if: size == depth
            then:
              - say: "{player} takes back {amount}, which nobody matched."
              - pay
            else:
              - say: "{player} wins {amount}."
              - win

rules:
  deal-moves-left:
    text: The deal moves left after each hand.
    after: between_rounds
    do:
      - set: {dealer: left_of(dealer)}
