name: Points
text: Everyone scores what they are left with, and the lowest score wins.
extends: bingo/set-up

options:
  rounds: {type: number, default: 1, min: 1, max: 100, clause: B29, text: Rounds in a match.}
  zombie_apocalypse:
    type: yes/no
    default: no
    clause: B30
    text: Whether scores are doubled from the start.

variables:
  zombies_are_here:
    text: Whether scores are doubled.
    type: yes/no
    start: zombie_apocalypse
    reset: match
    shown: Zombie apocalypse

values:
  hand_score:
    clause: B28
    text: What a player scores if the round ends now.
    takes: [player]
    is: sum of points(card) for card in player.hand

moves:
  zombies:
    clause: B30
    text: Call a zombie apocalypse. If more than half agree, scores are doubled from this round on.
    who: anyone
    conduct: yes
    if: not zombies_are_here
    refusal: The zombies are here already.
    do:
      - vote: Is there a zombie apocalypse, which doubles the scoring?
        bots: count(voter.hand) * count(players) < (sum of count(p.hand) for p in players)
        then:
          - set: {zombies_are_here: yes}

rules:
  score-what-you-hold:
    clause: B28
    text: >-
      The round ends when a player has no cards, and everyone scores what they still hold. The last card
      cannot be slapped and has no effect, except that a draw card is still drawn.
    instead_of: score_round
    do:
      - for_each: player in players where count(player.hand) > 0
        do:
          - add: {player.score: hand_score(player)}
          - {reveal: player.hand, saying: '{player} scores {plural(hand_score(player), "point")} for'}
  all-the-rounds:
    clause: B29
    text: The match ends after round {rounds}.
    forbid: match_over
    if: round < rounds
  lowest-wins:
    clause: [B29, B31]
    text: The lowest total among those still in the match wins, and a tie is shared.
    adjust: champions
    to: each lowest p in in_match by p.score
  lowest-leads:
    clause: B29
    text: The lowest total is in the lead.
    adjust: standing
    to: value - 2000 * player.score # `value` counts a point as 1000, so this turns its sign
  zombies-double:
    clause: B30
    text: In a zombie apocalypse every hand scores double. Earlier scores stand.
    adjust: hand_score
    if: zombies_are_here
    to: 2 * value
