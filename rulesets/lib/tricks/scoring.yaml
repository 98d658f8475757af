name: Scoring tricks
text: What a round scores, and who wins the match.
extends: lib/tricks/trick

values:
  side: {text: A player and those who score with them., takes: [player], type: players, is: "[player]"}
  side_tricks:
    text: The tricks that a player's side has won this round.
    takes: [player]
    is: sum of p.tricks for p in side(player)
  round_score:
    text: What a player scores for this round, besides the points in their side's tricks.
    takes: [player]
    is: side_tricks(player)
  match_over: {text: Whether the round just scored was the last., is: yes}
  why_it_ends: {text: What the table is told when the match ends., type: text, is: '"last round"'}
  champions:
    text: Who wins the match if it ends now.
    is: each highest p in seats by p.score

actions:
  score_round:
    text: Everyone scores the round.
    do:
      - for_each: player in seats
        do:
          - let: {gained: round_score(player) + (sum of p.taken for p in side(player))}
          - add: {player.score: gained}
          - say: "{player} scores {gained}, and has {player.score}."
      - for_each: player in seats
        do:
          - set: {player.taken: 0}
  finish_round:
    text: The round is scored. The deal moves left, unless the match is over.
    never_returns: "Write `after: score_round`."
    do:
      - score_round
      - {if: match_over, end_match: champions, because: "{why_it_ends}"}
      # By seats, since a player may be sitting this round out.
      - set: {dealer: "item(seats, seat(dealer) % count(seats) + 1)"}
      - end_round
