name: Betting
text: Players stake chips on each hand. Whoever has none is out, and the most chips after the last hand win.
family: Betting
phrases: lib/betting/phrases
without: [direction, score]

options:
  starting_chips: {type: number, default: 200, min: 1, max: 1000000, text: The chips that each player brings.}
  stakes: {type: number, default: 10, min: 2, max: 10000, text: The smallest bet.}
  hands: {type: number, default: 20, min: 1, max: 1000, text: The most hands in a match.}

variables:
  chips: {type: number, per: player, start: starting_chips, reset: match, shown: Chips}
  staked: {type: number, per: player, text: All that a player has put in on this hand.}

values:
  least_bet: {text: The smallest bet on this hand., is: stakes}
  match_over: {text: Whether the hand just played was the last., is: round >= hands}
  champions:
    text: Who wins the match if it ends now.
    is: each highest player in in_match by player.chips

actions:
  stake:
    text: A player puts chips in.
    takes: {player: player, amount: number}
    do:
      - add: {player.chips: 0 - amount, player.staked: amount}
  pay:
    text: A player is handed chips.
    takes: {player: player, amount: number}
    do:
      - add: {player.chips: amount}
  win:
    text: A player's cards win them chips, their own stake included.
    takes: {player: player, amount: number}
    do: [pay]
  go_broke:
    text: A player has no chips at the end of a hand, and leaves the match.
    takes: [player]
    do:
      - leave: player
  finish_hand:
    text: Ends a hand that has been paid, and starts the next or ends the match.
    never_returns: "Write before: finish_hand."
    do:
      - for_each: player in in_match where player.chips == 0
        do: [go_broke]
      - {if: count(in_match) == 0, end_match: none, because: no chips left}
      - {if: count(in_match) == 1 and count(seats) > 1, end_match: in_match, because: last one left}
      - {if: match_over, end_match: champions, because: most chips}
      - end_round

rules:
  chips-lead:
    text: Whoever has the most chips is in the lead.
    adjust: standing
    to: player.chips + player.staked
