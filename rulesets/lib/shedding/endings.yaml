name: Endings
text: Going out, being knocked out, scoring, and winning the match.
extends: lib/shedding/deal

words:
  ending: [went out, last one left, stalled, no cards left]

variables:
  last_winner: {type: player, reset: match, text: Who won the last round.}
  round_decided: {type: yes/no, text: Whether the round has been decided and awaits only its scoring.}

values:
  side: {text: A player and those who win with them., takes: [player], type: players, is: "[player]"}
  points_against:
    text: What the cards of all the other players count.
    takes: [player]
    is: sum of (sum of points(card) for card in p.hand) for p in players where p != player
  prize: {text: What winning the round scores., takes: {winner: player}, is: 1}
  match_over: {text: Whether the round just scored was the last., is: yes}
  champions:
    text: Who wins the match if it ends now. The highest score does, unless nobody has scored.
    is: each p in in_match where p.score > 0 and p.score == (highest of rival.score for rival in in_match)

actions:
  go_out:
    text: A player has no cards left, and wins the round before the `cards` just laid take effect.
    takes: [player, cards]
    do:
      - say: "{player} goes out."
      - last_cards
      - finish_round: player
  last_cards:
    text: What the cards that end a round still do. Normally nothing.
    takes: [player, cards]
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
    do:
      - let: {won: prize(winner)}
      - for_each: player in side(winner)
        do:
          - add: {player.score: won}
      - {if: count(side(winner)) == 1, say: '{winner} wins the round and scores {plural(won, "point")}.'}
      - if: count(side(winner)) > 1
        say: '{side(winner)} win the round and score {plural(won, "point")} each.'
  finish_round:
    text: Ends the round, scores it, and starts the next or ends the match.
    takes: {winner: player, because: {type: ending, default: went out}}
    do:
      - set: {last_winner: winner, round_decided: yes}
      - score_round
      - {if: match_over, finish_match: because}
      - end_round
  finish_match:
    text: Ends the match on the scores so far.
    takes: {because: ending}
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
