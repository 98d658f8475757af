name: Playing to a target
text: Rounds are played until somebody's score reaches the target.
extends: lib/tricks

options:
  target: {type: number, default: 100, min: 1, max: 1000, text: The score that ends the match.}

values:
  beaten: {text: Whether a player is so far behind that the match ends., takes: [player], is: no}

rules:
  play-to-the-target:
    text: The match ends when somebody reaches {target}.
    forbid: match_over
    if: all p in seats where p.score < target and not beaten(p)
  target-reached:
    text: The table is told so.
    adjust: why_it_ends
    to: '"too far behind" if (any p in seats where beaten(p)) else "target reached"'
