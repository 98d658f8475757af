name: Tricks in pairs
text: Players in pairs, who pool their tricks and share one score.
extends: [lib/tricks, lib/partners]

rules:
  partners-score-together:
    text: Partners sit opposite, pool their tricks and share one score.
    adjust: side
    to: value + partner(player)
