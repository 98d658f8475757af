name: The course of a hand
text: The bets, the deal, each player's hands in turn, and the house's.
extends: blackjack/hands

options:
  hits_soft_17: {type: yes/no, default: no, text: Whether the house draws to a 17 that counts an ace as 11.}

values:
  contested:
    text: Whether any hand is left for the house to beat. One that is bust, or a blackjack, is settled.
    is: >-
      any player in players where not has_blackjack(player)
      and any pile in player.boxes + [player.hand] where total(pile) <= 21
  house_draws: {is: total(house) < 17 or (hits_soft_17 and total(house) == 17 and is_soft(house))}

actions:
  place_bet:
    takes: {player: player, amount: number}
    do:
      - stake
      - set: {player.bet: amount}
      - if: player == last(players)
        then: [deal]
        else:
          - turn: left_of(player)
  deal:
    text: Two cards go to each player and two to the house, its second face down.
    do:
      - for_each: player in players
        do:
          - {put: 2, from: deck, on: player.hand}
          - {reveal: player.hand, saying: "{player} is dealt"}
      - {put: 1, from: deck, on: house}
      - {reveal: house, saying: The house shows}
      - {put: 1, from: deck, on: house, face: down}
      - next_player: {among: "[] if is_natural(house) else players"}
  draw:
    takes: [player]
    do:
      - {reveal: first(deck), saying: "{player} draws"}
      - {put: 1, from: deck, on: player.hand}
      - {if: holding(player) > 21, say: "{player} is bust."}
  fill_split_hand:
    text: A split card gets its second. An ace gets no more.
    takes: [player]
    do:
      - let: {was_ace: first(player.hand).rank == A}
      - draw
      - {if: was_ace or holding(player) == 21, next_hand: player}
  next_hand:
    text: A player takes up their next split hand, or else the next player's turn comes.
    takes: [player]
    do:
      - if: count(player.spares) == 0
        then:
          - next_player: each other in players where seat(other) > seat(player)
        else:
          - {put: player.hand, on: first_empty(player.boxes)}
          - {put: last(player.spares), on: player.hand}
          - fill_split_hand
  next_player:
    takes: {among: players}
    do:
      - let: {next: first player in among where holding(player) < 21}
      - if: next == none
        then: [house_plays]
        else:
          - turn: next
  house_plays:
    do:
      - {turn_over: first(house), face: up}
      - while: contested and house_draws and count(deck) > 0
        do:
          - {put: 1, from: deck, on: house}
      - {reveal: reversed(house), saying: "The house has {total(house)}, with"}
      - for_each: player in players
        do:
          - for_each: pile in player.boxes + [player.hand]
            do:
              - settle: {cards: pile}
      - finish_hand

rules:
  bets-first:
    text: Bets are placed from the first seat on.
    after: start_play
    do:
      - turn: first(players)
