name: Deeds
text: What house rules commonly make a player do. A sentence brings this file with it when it needs one.
extends: lib/shedding

variables:
  passing: {type: cards, per: player, text: The cards that a player has chosen to pass on.}

actions:
  play_again:
    text: A player takes the next turn. Cards that the play left owing are drawn by the next player at once.
    takes: [player]
    do:
      - {if: pot > 0 and player == turn, take_pot: next_after(player)}
      - go_next
  pass_over:
    text: The players after this one are skipped, whether or not it is in the middle of a play.
    takes: {count: number, player: player}
    do:
      - if: mid_play
        then:
          - skip: count
        else:
          - for_each: other in first_few(others(player), count)
            do:
              - miss_turn: other
  catch_up:
    text: The turn had passed on from this player before a rule changed who should have it.
    takes: [player]
    do:
      - {if: skips_due > 0 or next_up != none, end_turn: last_before(turn)}
      - if: turn != player and misses_turn(turn)
        then:
          - lose_turn: turn
          - end_turn: turn
  win_round:
    text: A player wins the round with cards in hand, which go under the deck.
    takes: [player]
    do:
      - if: player in players
        then:
          - {put: player.hand, under: deck}
          - finish_round: player
  sit_out:
    text: A player leaves the round. The last one left wins it.
    takes: [player]
    do:
      - if: player not in players
        then: [stop]
      - {put: player.hand, under: deck}
      - {leave: player, for: round}
      - {if: count(players) == 1, finish_round: {winner: first(players), because: last one left}}
      - if: turn == player
        then: [drop_pot, end_turn]

  trade_hands:
    text: A player swaps hands with a partner, if that is somebody else.
    takes: {player: player, partner: player}
    do:
      - {if: partner != none and partner != player, swap_hands: {other: partner}}
  send_hands:
    text: Every hand passes one player along in this direction, whichever way play is going.
    takes: {way: direction}
    do:
      - let: {going: direction}
      - set: {direction: way}
      - pass_hands
      - set: {direction: going}
  give_cards:
    text: A player gives cards of their choice, one at a time, to each of the takers.
    takes: {player: player, takers: players, count: number}
    do:
      - for_each: taker in takers where taker != player and taker in players
        do:
          - let: {due: "min(count, count(player.hand))"}
          - repeat: due
            do:
              - ask: player
                question: Which card do you give to {taker}?
                from: player.hand
                as: gift
                prefer: -1 if special(choice) else 0
              - {put: gift, from: player.hand, on: taker.hand}
              - {reveal: gift, to: taker, saying: You got}
          - say: '{player} gives {taker} {plural(due, "card")}.'
          - disclose
  send_cards:
    text: Everyone chooses cards, and then all pass them one player along in this direction.
    takes: {count: number, way: direction, first_giver: player}
    do:
      - for_each: giver in around(first_giver)
        do:
          - set: {giver.passing: []}
          - repeat: min(count, count(giver.hand))
            do:
              - ask: giver
                question: Which card do you pass on?
                from: giver.hand - giver.passing
                as: gift
                prefer: -1 if special(choice) else 0
              - add: {giver.passing: gift}
      - for_each: giver in players
        do:
          - let: {taker: left_of(giver) if way == clockwise else right_of(giver)}
          - {put: giver.passing, from: giver.hand, on: taker.hand}
          - {reveal: giver.passing, to: taker, saying: "{giver} passes you"}
          - set: {giver.passing: []}
      - say: Everyone passes {plural(count, "card")} {way}.
      - disclose
  steal_cards:
    text: A player takes cards by chance from each of the losers.
    takes: {player: player, losers: players, count: number}
    do:
      - for_each: loser in losers where loser != player and player in players
        do:
          - let: {due: "min(count, count(loser.hand))"}
          - repeat: due
            do:
              - {pick: loser.hand, as: loot}
              - {put: loot, from: loser.hand, on: player.hand}
              - {reveal: loot, to: "[player, loser]", saying: "{player} takes"}
          - say: '{player} takes {plural(due, "card")} from {loser}.'
          - disclose
  discard_cards:
    text: A player puts cards of their choice under the pile, one at a time. They have no effect.
    takes: {player: player, count: number, by_choice: {type: yes/no, default: no}}
    do:
      - repeat: min(count, count(player.hand))
        do:
          - let: {unwanted: first(player.hand)}
          - if: by_choice
            then:
              - ask: player
                question: Which card do you discard?
                from: player.hand
                or: none
                prefer: -2 if choice == none else -1 if special(choice) else 0
              - set: {unwanted: answer}
            else:
              - ask: player
                question: Which card do you discard?
                from: player.hand
                prefer: -1 if special(choice) else 0
              - set: {unwanted: answer}
          - if: unwanted == none
            then: [stop]
          - {put: unwanted, from: player.hand, under: pile}
          - {reveal: unwanted, saying: "{player} discards"}
          - disclose
  show_hand:
    text: Some players see a player's present cards.
    takes: {player: player, viewers: players}
    do:
      - if: player != none and count(viewers - player) > 0
        then:
          - say: "{player} shows their hand to {viewers - player}."
          - {reveal: player.hand, to: viewers - player, saying: "{player} holds"}
          - disclose
  show_cards:
    text: A player shows everyone cards of their choice, one at a time.
    takes: {player: player, count: number}
    do:
      - let: {unshown: each card in player.hand}
      - repeat: min(count, count(unshown))
        do:
          - ask: player
            question: Which card do you show?
            from: unshown
          - {reveal: answer, saying: "{player} shows"}
          - set: {unshown: unshown - answer}
          - disclose
