name: Endings
text: Going out, being knocked out, scoring, and winning the match.
extends: lib/shedding/deal

words:
  ending: [went out, last one left, stalled, no cards left]

variables:
  last_winner: {type: player, reset: match, text: Who won the last round.}
  previous_winner: {type: player, text: "Once a round is decided, who won the one before it."}
  round_decided: {type: yes/no, text: Whether the round has been decided and awaits only its scoring.}

values:
  side: {text: A player and those who win with them., takes: [player], type: players, is: "[player]"}
  points_against:
    text: What the cards of all the other players count.
    takes: [player]
    is: sum of (sum of points(card) for card in p.hand) for p in players where p != player
  losers:
    text: Who lost a round that this player won. Of the other sides, all who hold the most cards did.
    takes: {winner: player}
    is: each highest p in players where winner != none and p not in side(winner) by count(p.hand)
  rivals_left:
    text: Whether more than one side is still in the match.
    is: any p in in_match where p not in side(first(in_match))
  prize:
    text: What winning the round scores.
    takes: {winner: player}
    already_changed: {last_winner: Write `previous_winner` for who won the round before this one.}
    is: 1
  match_over: {text: Whether the round just scored was the last., is: yes}
  champions:
    text: Who wins the match if it ends now. The highest score does, unless nobody has scored.
    is: each highest p in in_match where p.score > 0 by p.score

actions:
  go_out:
    text: A player has no cards left, and wins the round before the `cards` just laid take effect.
    takes: [player, cards]
    also: {card: last(cards)}
    never_returns: "Write `before: go_out`, or `after: score_round` for what follows the scoring."
    do:
      - say: "{player} goes out."
      - last_cards
      - finish_round: player
  last_cards:
    text: What the cards that end a round still do. Normally nothing.
    takes: [player, cards]
    also: {card: last(cards)}
  knock_out:
    text: A player leaves the match. Their hand goes under the deck, and a pot that faces them is dropped.
    takes: [player]
    do:
      - {put: player.hand, from: player.hand, under: deck}
      - leave: player
      - {if: count(in_match) <= 1, end_match: in_match, because: last one left}
      - {if: count(players) <= 1, finish_round: {winner: none, because: last one left}}
      - {if: turn == player and pot > 0, say: "The pot of {pot} is dropped."}
      - if: turn == player
        then: [drop_pot, end_turn]
  score_round:
    text: Scores a round. `winner` is none if nobody won it.
    takes: {winner: player}
    already_changed: {last_winner: Write `previous_winner` for who won the round before this one.}
    do:
      - let: {won: prize(winner)}
      - for_each: player in side(winner)
        do:
          - add: {player.score: won}
      - {if: count(side(winner)) == 1, say: '{winner} wins the round and scores {plural(won, "point")}.'}
      - if: count(side(winner)) > 1
        say: '{side(winner)} win the round and score {plural(won, "point")} each.'
  lose_round:
    text: A player has lost the round, which has been scored. Normally nothing follows.
    takes: [player]
  finish_round:
    text: Ends the round, scores it, and starts the next or ends the match.
    takes: {winner: player, because: {type: ending, default: went out}}
    never_returns: "Write `after: score_round`, which sees the `winner`, or `after: lose_round`."
    do:
      - set: {previous_winner: last_winner, last_winner: winner, round_decided: yes}
      - check_rules
      - score_round
      - for_each: player in losers(winner)
        do: [lose_round]
      - {if: match_over, finish_match: because}
      - end_round
  finish_match:
    text: Ends the match on the scores so far.
    takes: {because: ending}
    never_returns: "Write `before: finish_match`."
    do:
      - {end_match: champions, because: "{because}"}

rules:
  hands-are-dealt:
    text: Once play begins, an empty hand means going out.
    before: start_play
    do:
      - for_each: player in players
        do:
          - set: {player.had_cards: count(player.hand) > 0}
  emptied-hand:
    text: A player whose hand a rule has emptied goes out.
    whenever: count(player.hand) == 0 and player.had_cards and not round_decided
    do:
      - set: {player.had_cards: no}
      - go_out: {cards: []}
  not-out-yet:
    text: A player who may not go out, and is left with no cards all the same, draws one.
    prevent: go_out
    if: not may_go_out(player, cards)
    do:
      - say: "{player} may not go out now."
      - take: 1
  one-ending:
    text: A round that has been decided is not decided again.
    prevent: finish_round
    if: round_decided
  stalled-round:
    text: >-
      If the rules leave nobody a move, the round ends with no winner. If nobody has laid a card, so does the
      match.
    instead_of: stalled
    do:
      - {if: laid_by == none, finish_match: stalled}
      - finish_round: {winner: none, because: stalled}
  who-leads:
    text: Among equal scores, the smallest hand is in the lead.
    adjust: standing
    # A point outweighs any hand, and a player who is out is behind any score.
    to: 1000 * value - count(player.hand) if player in in_match else -1000000000
