name: Rounds of betting
text: No-limit betting. It goes round until everyone has matched the highest bet, folded or gone all in.
extends: lib/betting

variables:
  bet: {type: number, per: player, shown: Bet, text: What a player has put in during this round of betting.}
  acted: {type: yes/no, per: player, text: Whether a player has spoken in this round of betting.}
  level: {type: number, text: The bet that must be matched.}
  least_raise: {type: number, text: The largest raise so far. The next is at least as large.}

values:
  pot: {shown: Pot, is: sum of player.staked for player in seats}
  to_call: {takes: [player], is: "min(level - player.bet, player.chips)"}
  all_in: {text: The bet that takes all of a player's chips., takes: [player], is: player.bet + player.chips}
  most_bet: {text: The most that a player may bet., takes: [player], is: all_in(player)}
  must_speak:
    text: Whether the betting still waits for this player.
    takes: [player]
    is: >-
      player.chips > 0
      and any other in others(player) where other.bet > player.bet or (other.chips > 0 and not player.acted)
  may_raise:
    text: Whether a player may raise. An all-in that is short of a full raise does not open the betting again.
    takes: [player]
    is: >-
      all_in(player) > level and (not player.acted or level - player.bet >= least_raise)
      and any other in others(player) where all_in(other) > level
    refusal: You cannot raise now. Call or fold.
  confidence:
    text: How often in 100 the sensible bot expects its cards to beat one other hand.
    takes: [player]
    is: 50
  worth_calling:
    text: Whether the pot repays the price of a call, for those cards against this many.
    takes: [player]
    is: confidence(player) * (pot + to_call(player)) >= 50 * count(players) * to_call(player)

actions:
  open_betting:
    text: Starts a round of betting.
    do:
      - for_each: player in seats
        do:
          - set: {player.bet: 0, player.acted: no}
      - set: {level: 0, least_raise: least_bet}
  put_in:
    text: A player's bet goes up to this amount, or to all that they have.
    takes: {player: player, amount: number}
    do:
      - let: {more: "min(amount - player.bet, player.chips)"}
      - stake: {amount: more}
      - add: {player.bet: more}
      - {if: player.chips == 0, say: "{player} is all in."}
  speak:
    text: A player checks, calls, bets or raises to this amount.
    takes: {player: player, amount: number}
    do:
      - put_in
      - set: {least_raise: "max(least_raise, amount - level)", level: amount, player.acted: yes}
      - go_on: player
  go_on:
    text: Gives the turn to the next after this player who must speak. With none, the betting is over.
    takes: [player]
    do:
      - let: {next: first other in around(left_of(player)) where must_speak(other)}
      - if: next == none
        then: [betting_over]
        else:
          - turn: next
  betting_over:
    text: What follows a round of betting. The game says.

moves:
  check:
    text: Stay in without betting.
    if: to_call(player) == 0
    refusal: It is {to_call(player)} to call.
    obvious: yes
    do:
      - speak: {amount: level}
  call:
    text: Match the highest bet.
    if: to_call(player) > 0
    refusal: There is nothing to call. Type `check`.
    prefer: 1 if worth_calling(player) else -2
    do:
      - speak: {amount: level}
  fold:
    text: Give up the hand, and what you have staked on it.
    if: to_call(player) > 0
    refusal: You can `check` for nothing.
    do:
      - {leave: player, for: round}
      - go_on
  raise:
    text: Bet, or raise the highest bet, to this amount in all.
    typed: [raise, bet, raise to]
    takes:
      amount:
        type: number
        min: min(level + least_raise, most_bet(player))
        max: most_bet(player)
        usual: [level + pot / 2, level + pot]
    if: may_raise(player)
    prefer: >- # all in when nearly sure, a modest bet when better than even
      amount if confidence(player) >= 85 else 2 if confidence(player) >= 60 and amount <= pot else -1
    do: [speak]
  all-in:
    text: Put in all your chips.
    if: all_in(player) <= level or (may_raise(player) and all_in(player) == most_bet(player))
    refusal: You cannot raise that much now.
    useful: no # `call` and `raise` offer it already
    do:
      - speak: {amount: "max(all_in(player), level)"}
